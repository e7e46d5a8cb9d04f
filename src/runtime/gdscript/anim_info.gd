extends RefCounted
## One animation of an export's data, with types.
## Part of AnimEditor's player, under the MIT licence.

const Tweens := preload("anim_tweens.gd")

var name: String
var mode: String
var ping_pong: bool
var first: int
var last: int
var loop_first: int
var loop_last: int
var loop_count: int
var parameter_start: int
var parameter_count: int
## Empty when there is none.
var next: String
var flip_x: bool
var flip_y: bool
var snap: bool
var cels: Array[Cel] = []
var has_events: bool
## Null when there are none.
var tweens: Tweens


## Where a frame is in the atlas, and where that goes on its untrimmed canvas.
class Region:
	## From 0, or -1 when there is nothing to draw.
	var page: int
	var rect: Rect2
	var offset: Vector2
	var canvas_size: Vector2

	func _init(frame: Dictionary) -> void:
		page = frame.page
		rect = Rect2(pair(frame, "x", "y"), pair(frame, "width", "height"))
		offset = pair(frame, "offsetX", "offsetY")
		canvas_size = pair(frame, "canvasWidth", "canvasHeight")

	static func pair(source: Dictionary, x_key: String, y_key: String) -> Vector2:
		var x: float = source[x_key]
		var y: float = source[y_key]
		return Vector2(x, y)


class Cel:
	var frame: int
	## In flicks.
	var duration: int
	var region: Region
	var shadow_region: Region
	var pivot: Vector2
	## From the name of each that is on to a Rect2, or to a Vector2.
	var boxes: Dictionary = {}
	var points: Dictionary = {}
	## Each has a name and a text.
	var events: Array[Dictionary] = []


func _init(source: Dictionary, regions: Array[Region]) -> void:
	name = source.name
	mode = source.mode
	ping_pong = source.pingpong
	first = source.first
	last = source.last
	loop_first = source.get("loopFirst", 0)
	loop_last = source.get("loopLast", 0)
	loop_count = source.get("loopCount", 1)
	parameter_start = source.get("parameterStart", 0)
	parameter_count = source.get("parameterCount", 0)
	next = source.next if source.next else ""
	flip_x = source.flipX
	flip_y = source.flipY
	snap = source.snap
	if source.tweens:
		tweens = Tweens.new({"type": "parallel", "tweens": source.tweens})

	for index: int in len(source.cels):
		cels.append(_read_cel(source, index, regions))
	for event: Dictionary in source.events:
		var index: int = event.cel
		cels[index].events.append(event)
		has_events = true


func _read_cel(source: Dictionary, index: int, regions: Array[Region]) -> Cel:
	var entry: Dictionary = source.cels[index]
	var pivot: Dictionary = source.pivots[index]
	var shadow_frame: int = entry.get("shadowFrame", -1)
	var cel: Cel = Cel.new()
	cel.frame = entry.frame
	cel.duration = entry.duration
	cel.region = regions[cel.frame]
	cel.shadow_region = regions[shadow_frame] if shadow_frame >= 0 else null
	cel.pivot = Region.pair(pivot, "x", "y")

	for track: Dictionary in source.boxes:
		if track.cels[index]:
			var box: Dictionary = track.cels[index]
			var corner: Vector2 = Region.pair(box, "x", "y")
			cel.boxes[track.name] = Rect2(corner, Region.pair(box, "width", "height"))
	for track: Dictionary in source.points:
		if track.cels[index]:
			var point: Dictionary = track.cels[index]
			cel.points[track.name] = Region.pair(point, "x", "y")
	cel.boxes.make_read_only()
	cel.points.make_read_only()
	return cel

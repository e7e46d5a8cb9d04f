@tool
extends RefCounted
## One animation of an export's data, in one facing, with types.
## Part of AnimEditor's player, under the MIT licence.

const Info := preload("anim_info.gd")
const Tweens := preload("anim_tweens.gd")

var name: String
## Empty when there is none.
var character: String
var sprite: String
var regions: Array[Region]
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
var priority: int
## How long a request for it waits, in flicks, or -1 for the default.
var buffer: int
## As the data has them.
var cancels: Array
var choices: Array
var attachments: Array
var flip_x: bool
var flip_y: bool
var snap: bool
var cels: Array[Cel] = []
var has_events: bool
## Whether the pivot, a box or a point differs between two cels.
var has_moving_marks: bool
## From the names of the skins that are worn to each cel's look, as players have needed them.
var looks: Dictionary = {}
## Null when there are none.
var tweens: Tweens
var facing: Heading = Heading.new()
## The animation as it is in each other facing.
var facings: Array[Info] = []


## The way that something faces.
class Heading:
	## Such as "NE" or "22.5". It is empty for an animation that has no facing.
	var name: String
	## Clockwise from north, which is up the screen.
	var degrees: float
	## The same as a vector of length 1, with y down.
	var x: float
	var y: float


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

	## Its top left corner on the canvas, once that is flipped.
	func find_corner(across: bool, down: bool) -> Vector2:
		var flipped: Vector2 = canvas_size - offset - rect.size
		return Vector2(flipped.x if across else offset.x, flipped.y if down else offset.y)

	static func pair(source: Dictionary, x_key: String, y_key: String) -> Vector2:
		var x: float = source[x_key]
		var y: float = source[y_key]
		return Vector2(x, y)


class Cel:
	var frame: int
	## In flicks.
	var duration: int
	## -1 when there is none.
	var shadow_frame: int
	var pivot: Vector2
	## From the name of each that is on to a Rect2, or to a Vector2.
	var boxes: Dictionary = {}
	var points: Dictionary = {}
	## From the name of each point that is turned to its degrees.
	var angles: Dictionary = {}
	## The same number for the cels whose pivot, boxes and points are the same.
	var marks: int
	## Each has a name and a text.
	var events: Array[Dictionary] = []


func _init(source: Dictionary, sprite_regions: Array[Region]) -> void:
	name = source.name
	character = source.get("character", "")
	sprite = source.sprite
	regions = sprite_regions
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
	priority = source.get("priority", int(mode == "oneshot"))
	buffer = source.get("buffer", -1)
	cancels = source.get("cancels", [])
	choices = source.get("choices", [])
	attachments = source.get("attachments", [])
	flip_x = source.flipX
	flip_y = source.flipY
	snap = source.snap
	if source.tweens:
		tweens = Tweens.new({"type": "parallel", "tweens": source.tweens}, snap)
	if source.has("facing"):
		facing.name = source.facing.name
		facing.degrees = source.facing.degrees
		facing.x = source.facing.x
		facing.y = source.facing.y

	var numbers: Dictionary = {}
	for index: int in len(source.cels):
		var cel: Cel = _read_cel(source, index)
		var marks: Array = [cel.pivot, cel.boxes, cel.points, cel.angles]
		cel.marks = numbers.get(marks, index)
		numbers[marks] = cel.marks
		cels.append(cel)
	has_moving_marks = numbers.size() > 1
	for event: Dictionary in source.events:
		var index: int = event.cel
		cels[index].events.append(event)
		has_events = true


func _read_cel(source: Dictionary, index: int) -> Cel:
	var entry: Dictionary = source.cels[index]
	var pivot: Dictionary = source.pivots[index]
	var cel: Cel = Cel.new()
	cel.frame = entry.frame
	cel.duration = entry.duration
	cel.shadow_frame = entry.get("shadowFrame", -1)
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
			if point.has("angle"):
				cel.angles[track.name] = point.angle
	cel.boxes.make_read_only()
	cel.points.make_read_only()
	return cel

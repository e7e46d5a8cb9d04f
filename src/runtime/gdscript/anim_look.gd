@tool
extends RefCounted
## One cel in one facing and some skins, ready to draw. All players of an export share it.
## Part of AnimEditor's player, under the MIT licence.

const Index := preload("anim_index.gd")
const Info := preload("anim_info.gd")
const Look := preload("anim_look.gd")

var cel: Info.Cel
## From back to front, without attachments.
var parts: Array[Part] = []
## The one that is the frame itself.
var body: Part
var has_attachments: bool

## These are what a step reads, kept close at hand.
var duration: int
var has_events: bool
var marks: int
## If the body is all that there is to draw, its page, and otherwise -1.
var lone_page: int = -1
var rect: Rect2
## Of the body's top left corner, from the pivot.
var offset: Vector2
## The one that always follows it within a run, if that differs only in its rect and offset.
var next: Look


## Something to draw: flip its canvas, scale and then turn it about its pivot, and put the pivot at
## its position on the canvas of the frame on screen.
class Part:
	var region: Info.Region
	var frame: int
	var layer: int
	## It is drawn in translucent black.
	var shadow: bool
	## Only an attachment is scaled, turned, faded or tinted.
	var attached: bool
	var flip_x: bool
	var flip_y: bool
	var position: Vector2
	var pivot: Vector2
	var scale: Vector2 = Vector2.ONE
	## In degrees, clockwise.
	var angle: float = 0.0
	var opacity: float = 1.0
	var tint: Color = Color.WHITE

	func _init(view: Info, of: Info.Cel, drawn: Info.Region, number: int) -> void:
		region = drawn
		frame = number
		flip_x = view.flip_x
		flip_y = view.flip_y
		position = of.pivot
		pivot = of.pivot


## That of each cel. The skins are in order, from the lowest layer.
static func find_all(view: Info, worn: Array[Index.SkinInfo]) -> Array[Look]:
	var names: PackedStringArray = []
	for skin: Index.SkinInfo in worn:
		names.append(skin.name)
	if not view.looks.has(names):
		var looks: Array[Look] = []
		for each: Info.Cel in view.cels:
			looks.append(Look.new(view, each, worn))
		for i: int in 0 if view.ping_pong else looks.size() - 1:
			if i != maxi(view.loop_first, view.loop_last) and looks[i]._is_like(looks[i + 1]):
				looks[i].next = looks[i + 1]
		view.looks[names] = looks
	return view.looks[names]


func _init(view: Info, of: Info.Cel, worn: Array[Index.SkinInfo]) -> void:
	cel = of
	body = Part.new(view, cel, _find_body(view, worn, cel.frame), cel.frame)
	if cel.shadow_frame >= 0:
		parts.append(Part.new(view, cel, _find_body(view, worn, cel.shadow_frame), cel.shadow_frame))
		parts[0].shadow = true

	var behind: int = parts.size()
	for skin: Index.SkinInfo in worn:
		var swap: Info.Region = _find_swap(view, skin, cel.frame)
		if swap and skin.layer != 0:
			parts.append(Part.new(view, cel, swap, cel.frame))
			parts[-1].layer = skin.layer
			behind += int(skin.layer < 0)
	parts.insert(behind, body)
	parts.make_read_only()
	for attachment: Dictionary in view.attachments:
		has_attachments = has_attachments or cel.points.has(attachment.point)

	duration = cel.duration
	has_events = not cel.events.is_empty()
	marks = cel.marks
	rect = body.region.rect
	offset = body.region.find_corner(view.flip_x, view.flip_y) - cel.pivot
	if parts.size() == 1 and not has_attachments:
		lone_page = body.region.page


func _is_like(other: Look) -> bool:
	var is_same_page: bool = lone_page >= 0 and lone_page == other.lone_page
	return is_same_page and marks == other.marks and not other.has_events


# What a skin draws for a frame of the view's sprite, or null.
static func _find_swap(view: Info, skin: Index.SkinInfo, number: int) -> Info.Region:
	if not skin.swaps.has(view.sprite):
		return null
	var regions: Array[Info.Region] = skin.swaps[view.sprite]
	return regions[number] if number < regions.size() else null


static func _find_body(view: Info, worn: Array[Index.SkinInfo], number: int) -> Info.Region:
	for skin: Index.SkinInfo in worn:
		var swap: Info.Region = _find_swap(view, skin, number) if skin.layer == 0 else null
		if swap:
			return swap
	return view.regions[number]

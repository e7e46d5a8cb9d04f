extends "anim_turn.gd"
## What there is to draw: the cel on screen and its shadow, the skins that are worn, and attachments.
## Part of AnimEditor's player, under the MIT licence.

const Parts := preload("anim_parts.gd")
const Tweens := preload("anim_tweens.gd")

var frame: int
var flip_x: bool
var flip_y: bool
## That of the skin, if one replaces the art.
var region: Info.Region
## Null when there is no shadow.
var shadow_region: Info.Region
var pivot: Vector2

var _tick_numerator: float
var _tick_unit: float
var _parameter: float = 0.0
var _sample: Clip.Sample
# The cel on screen, as _show() last saw it.
var _shown_cel: Info.Cel
# From the lowest layer. It is replaced, and never changed.
var _worn: Array[Index.SkinInfo] = []
# Empty once they are out of date.
var _parts: Array[Part] = []


## Something to draw: flip its canvas, scale and then turn it about its pivot, and put the pivot at
## its position on the canvas of the frame on screen.
class Part:
	var region: Info.Region
	var frame: int
	var layer: int
	## It is drawn in translucent black.
	var shadow: bool
	## Only an attachment is scaled, turned or faded.
	var attached: bool
	var flip_x: bool
	var flip_y: bool
	var position: Vector2
	var pivot: Vector2
	var scale: Vector2 = Vector2.ONE
	## In degrees, clockwise.
	var angle: float = 0.0
	var opacity: float = 1.0


## What there is to draw, from back to front. It is the same array for as long as the cel, the
## facing and the skins are, unless the animation has attachments.
func parts() -> Array[Part]:
	if _parts.is_empty():
		_parts = []  # A copy of the player may share the empty one.
		if shadow_region:
			_parts.append(_make_part(shadow_region, _shown_cel.shadow_frame))
			_parts[0].shadow = true
		_add_attachments(true)
		_add_layers(0, _find_layer(0))
		_parts.append(_make_part(region, frame))
		_add_layers(_find_layer(1), _worn.size())
		_add_attachments(false)
		_parts.make_read_only()
	return _parts


## Where the tweens have put the sprite.
func pose() -> Tweens.Pose:
	var result: Tweens.Pose = Tweens.Pose.new()
	if _shown.tweens:
		var tick: float = _find_tick(_get_turn_time())
		_shown.tweens.sample(maxf(_count_ticks(_get_turn_time()), tick), result)
		result.opacity = clampf(result.opacity, 0.0, 1.0)
	if _clip.info.snap:
		result.x = roundf(result.x)
		result.y = roundf(result.y)
	result.parameter = _find_parameter()
	return result


# The ticks in so many flicks, with the fraction.
func _count_ticks(flicks: int) -> float:
	return flicks * _tick_numerator / _tick_unit


# The tick under way after so many flicks. A tick's start is rounded down to a flick.
func _find_tick(flicks: int) -> float:
	return ceilf(_count_ticks(flicks + 1)) - 1.0


# The time since the turn began. It stops at the turn's end, and so do the tweens.
func _get_turn_time() -> int:
	return mini(_now - _start, _clip.duration)


func _may_tween_parameter() -> bool:
	return _clip.info.tweens != null and _clip.info.mode == "parameterized"


func _find_parameter() -> float:
	if not _may_tween_parameter():
		return _parameter
	var values: Tweens.Pose = Tweens.Pose.new()
	values.parameter = _parameter
	_clip.info.tweens.sample(_find_tick(_get_turn_time()), values)
	return values.parameter


# The place in the worn skins of the first whose layer is this one or higher.
func _find_layer(layer: int) -> int:
	var place: int = 0
	while place < _worn.size() and _worn[place].layer < layer:
		place += 1
	return place


# What a skin draws for a frame of the sprite on screen, or null.
func _find_swap(skin: Index.SkinInfo, number: int) -> Info.Region:
	if not skin.swaps.has(_shown.sprite):
		return null
	var regions: Array[Info.Region] = skin.swaps[_shown.sprite]
	return regions[number] if number < regions.size() else null


func _find_body(number: int) -> Info.Region:
	for skin: Index.SkinInfo in _worn:
		var swap: Info.Region = _find_swap(skin, number) if skin.layer == 0 else null
		if swap:
			return swap
	return _shown.regions[number]


func _make_part(part_region: Info.Region, number: int) -> Part:
	var part: Part = Part.new()
	part.region = part_region
	part.frame = number
	part.flip_x = flip_x
	part.flip_y = flip_y
	part.position = pivot
	part.pivot = pivot
	return part


func _add_layers(from: int, to: int) -> void:
	for place: int in range(from, to):
		var swap: Info.Region = _find_swap(_worn[place], frame)
		if swap:
			_parts.append(_make_part(swap, frame))
			_parts[-1].layer = _worn[place].layer


# When a point that is on turned on.
func _find_switching_on(point: String) -> int:
	var since: int = 0
	for other: Info.Cel in _shown.cels:
		if not other.points.has(point):
			since = _sample.start
	while since > 0:
		var before: Clip.Sample = _clip.seek(since - 1, 0.0)
		if not _shown.cels[before.cel].points.has(point):
			break
		# The middle passes are alike, so after one whole one only the first two can be different.
		var skips: bool = before.pass_number > 2 and before.pass_number <= _sample.pass_number - 2
		since = _clip.find_pass_start(3) if skips else before.start
	return _start + since


# A player of what is attached, which has run for as long as its point has been on.
func _play_attachment(name: String, point: String) -> Parts:
	var attached: Parts = Parts.new()
	attached._share_settings(self)
	attached.facing = _shown.facing
	attached._face_x = _shown.facing.x
	attached._face_y = _shown.facing.y
	attached._picks = _picks
	attached._restart(_index.find_animation(name), _find_switching_on(point))
	attached._move_to(_now)
	return attached


func _share_settings(other: Parts) -> void:
	_seed = other._seed
	_index = other._index
	_tick_numerator = other._tick_numerator
	_tick_unit = other._tick_unit
	_parameter = other._parameter
	_worn = other._worn


# An attachment turns with its host if both have facings, and is otherwise flipped with it.
func _place_attachment(attached: Parts, point: String) -> Part:
	var turns: bool = not attached._clip.info.facings.is_empty() and _shown.facing.name != ""
	var across: float = -1.0 if flip_x and not turns else 1.0
	var down: float = -1.0 if flip_y and not turns else 1.0
	var angle: float = _shown_cel.angles.get(point, 0.0)
	var posed: Tweens.Pose = attached.pose()
	var part: Part = attached._make_part(attached.region, attached.frame)
	part.attached = true
	if across < 0.0:
		part.flip_x = not part.flip_x
		part.pivot.x = part.region.canvas_size.x - part.pivot.x
	if down < 0.0:
		part.flip_y = not part.flip_y
		part.pivot.y = part.region.canvas_size.y - part.pivot.y

	# A Vector2 would lose digits on the way.
	var sine: float = sin(deg_to_rad(angle))
	var cosine: float = cos(deg_to_rad(angle))
	part.position = _shown_cel.points[point]
	part.position.x += across * posed.x * cosine - down * posed.y * sine
	part.position.y += across * posed.x * sine + down * posed.y * cosine
	part.scale = Vector2(posed.scale_x, posed.scale_y)
	part.angle = angle + across * down * posed.rotation
	part.opacity = posed.opacity
	return part


func _add_attachments(behind: bool) -> void:
	for attachment: Dictionary in _clip.info.attachments:
		var name: String = attachment.animation
		var point: String = attachment.point
		if attachment.behind == behind and _shown_cel.points.has(point):
			_parts.append(_place_attachment(_play_attachment(name, point), point))


# Sets what depends on the cel, the facing and the skins.
func _show() -> void:
	_shown_cel = _shown.cels[cel]
	_parts = []
	frame = _shown_cel.frame
	flip_x = _shown.flip_x
	flip_y = _shown.flip_y
	region = _find_body(frame)
	shadow_region = _find_body(_shown_cel.shadow_frame) if _shown_cel.shadow_frame >= 0 else null
	pivot = _shown_cel.pivot


func _move_to(now: int) -> void:
	_now = now
	if _owed or _waiting or now - _start >= _clip.duration:
		_follow_turns()
	_checked = now
	_sample = _clip.seek(now - _start, _find_parameter())
	cel = _sample.cel
	finished = now - _start >= _clip.duration
	if _shown.cels[cel] != _shown_cel or _shown.attachments:
		_show()

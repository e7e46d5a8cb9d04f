@tool
extends "anim_turn.gd"
## What there is to draw: the cel on screen and its shadow, the skins that are worn, and attachments.
## Part of AnimEditor's player, under the MIT licence.

const Look := preload("anim_look.gd")
const Part := Look.Part
const Parts := preload("anim_parts.gd")
const Tweens := preload("anim_tweens.gd")

var frame: int:
	get:
		return _look.cel.frame
var flip_x: bool:
	get:
		return _shown.flip_x
var flip_y: bool:
	get:
		return _shown.flip_y
## That of the skin, if one replaces the art.
var region: Info.Region:
	get:
		return _look.body.region
## Null when there is no shadow.
var shadow_region: Info.Region:
	get:
		return _look.parts[0].region if _look.parts[0].shadow else null
var pivot: Vector2:
	get:
		return _look.cel.pivot

var _tick_numerator: float
var _tick_unit: float
var _parameter: float = 0.0
# The showing of the cel on screen, and its place in its run, which is null if it is parameterized.
var _cel_start: int
var _cel_end: int
var _pass: int
var _run: Clip.Run
var _place: int
# Before the first of these times, nothing changes but the pose. Before the second, the run's cels
# just follow each other. Both are 0 until a step has worked them out.
var _still_until: int
var _plain_until: int
# From the lowest layer. It is replaced, and never changed.
var _worn: Array[Index.SkinInfo] = []
# The animation in its facing, as _show() last saw it, and its cels in those skins.
var _looks_of: Info
var _looks: Array[Look]
var _look: Look
# With the attachments. It is empty once they are out of date.
var _parts: Array[Part] = []


## What there is to draw, from back to front. It is the same array for as long as the cel, the
## facing and the skins are, unless something is attached.
func parts() -> Array[Part]:
	if not _look.has_attachments:
		return _look.parts
	if _parts.is_empty():
		var shadows: int = int(_look.parts[0].shadow)
		_parts = []
		_parts.assign(_look.parts.slice(0, shadows))
		_add_attachments(true)
		_parts.append_array(_look.parts.slice(shadows))
		_add_attachments(false)
		_parts.make_read_only()
	return _parts


## Where the tweens have put the sprite.
func pose() -> Tweens.Sample:
	var result: Tweens.Sample = Tweens.Sample.new()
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
	var values: Tweens.Sample = Tweens.Sample.new()
	values.parameter = _parameter
	_clip.info.tweens.sample(_find_tick(_get_turn_time()), values)
	return values.parameter


# The place in the worn skins of the first whose layer is this one or higher.
func _find_layer(layer: int) -> int:
	var place: int = 0
	while place < _worn.size() and _worn[place].layer < layer:
		place += 1
	return place


# When a point that is on turned on.
func _find_switching_on(point: String) -> int:
	var since: int = 0
	for other: Info.Cel in _shown.cels:
		if not other.points.has(point):
			since = _cel_start - _start
	while since > 0:
		var before: Clip.Sample = _clip.seek(since - 1, 0.0)
		if not _shown.cels[before.cel].points.has(point):
			break
		# The middle passes are alike, so after one whole one only the first two can be different.
		var skips: bool = before.pass_number > 2 and before.pass_number <= _pass - 2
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
	_looks_of = null


# An attachment turns with its host if both have facings, and is otherwise flipped with it.
func _place_attachment(attached: Parts, point: String) -> Part:
	var turns: bool = not attached._clip.info.facings.is_empty() and _shown.facing.name != ""
	var across: float = -1.0 if flip_x and not turns else 1.0
	var down: float = -1.0 if flip_y and not turns else 1.0
	var angle: float = _look.cel.angles.get(point, 0.0)
	var posed: Tweens.Pose = attached.pose()
	var part: Part = Part.new(attached._shown, attached._look.cel, attached.region, attached.frame)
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
	part.position = _look.cel.points[point]
	part.position.x += across * posed.x * cosine - down * posed.y * sine
	part.position.y += across * posed.x * sine + down * posed.y * cosine
	part.scale = Vector2(posed.scale_x, posed.scale_y)
	part.angle = angle + across * down * posed.rotation
	part.opacity = posed.opacity
	part.tint = posed.tint
	return part


func _add_attachments(behind: bool) -> void:
	for attachment: Dictionary in _clip.info.attachments:
		var name: String = attachment.animation
		var point: String = attachment.point
		if attachment.behind == behind and _look.cel.points.has(point):
			_parts.append(_place_attachment(_play_attachment(name, point), point))


# Sets what depends on the cel, the facing and the skins.
func _show() -> void:
	if _looks_of != _shown:
		_looks_of = _shown
		_looks = Look.find_all(_shown, _worn)
	_look = _looks[cel]
	if _parts:
		_parts = []
	_still_until = 0
	_plain_until = 0


func _move_to(now: int) -> void:
	_now = now
	if _owed or _waiting or now - _start >= _clip.duration:
		_follow_turns()
	_checked = now

	var sample: Clip.Sample = _clip.seek(now - _start, _find_parameter())
	cel = sample.cel
	finished = now - _start >= _clip.duration
	_cel_start = _start + sample.start
	_cel_end = _cel_start + sample.duration
	_pass = sample.pass_number
	_run = sample.run
	_place = sample.place
	_show()

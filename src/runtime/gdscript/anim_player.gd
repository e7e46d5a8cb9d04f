extends RefCounted
## Plays AnimEditor's animations exactly as the editor does. Under the MIT licence.
##
## Positions are pixels from the top left of the frame's untrimmed canvas, already mirrored.

## Emitted during [method advance], with the player at the event's cel.
signal event_fired(event: String, text: String)

const Clip := preload("anim_clip.gd")
const Index := preload("anim_index.gd")
const Info := preload("anim_info.gd")
const Tweens := preload("anim_tweens.gd")

const SECOND: float = 705600000.0
const FLOAT_EPSILON: float = 1.0 / (1 << 23)
const FOREVER: int = Clip.FOREVER
# Facings whose dot products with a vector differ by no more than this are as near to it.
const FACING_TIE: float = 1e-6

## The name of the one on screen.
var animation: String
## Seconds since [method play].
var time: float
var cel: int
var frame: int
## It has ended, and has no Next.
var finished: bool
var flip_x: bool
var flip_y: bool
## That of the skin, if one replaces the art.
var region: Info.Region
## Null when there is no shadow.
var shadow_region: Info.Region
var pivot: Vector2
## The one shown last. Its name is empty until there has been one.
var facing: Info.Heading = Info.Heading.new()

var _index: Index
var _character: String
var _tick_numerator: float
var _tick_unit: float
var _parameter: float = 0.0
var _now: int
# The part of a flick that has yet to be counted.
var _carry: float
var _first: Clip
# The first turn, or the one released last.
var _origin: Clip
var _origin_start: int
var _released_at: int
var _clip: Clip
var _start: int
# The animation on screen, in its facing, and its cel as _show() last saw it.
var _shown: Info
var _shown_cel: Info.Cel
# A vector of length 1, or zeros until face().
var _face_x: float = 0.0
var _face_y: float = 0.0
# From the lowest layer.
var _worn: Array[Index.SkinInfo] = []
# Empty once they are out of date.
var _parts: Array[Part] = []
var _cel_start: int
var _cel_end: int
# The cel whose events were dealt with last.
var _fired: Array = []
# Changes when an advance under way has to stop.
var _jumps: int = 0


## Something to draw, on the canvas of the frame on screen.
class Part:
	var region: Info.Region
	var frame: int
	var layer: int
	## It is drawn in translucent black.
	var shadow: bool
	var flip_x: bool
	var flip_y: bool


## Plays the named animation of an export's data, or the first. With a character, it looks there.
func _init(data: JSON, name: String = "", character: String = "") -> void:
	var source: Dictionary = data.data
	_tick_numerator = source.tickRate.numerator
	_tick_unit = SECOND * source.tickRate.denominator
	if not data.has_meta(&"_anim_index"):
		data.set_meta(&"_anim_index", Index.new(source))
	_index = data.get_meta(&"_anim_index")
	_character = character

	if name.is_empty() or not play(name):
		_character = ""
		play(_index.find_first(character))


func has_animation(name: String) -> bool:
	return _index.find_animation(name, _character) != null


## Starts an animation from its beginning, even if it is playing. Returns whether it exists. The
## name is looked up in the character of the last one played, and then as it is.
func play(name: String) -> bool:
	var clip: Clip = _index.find_animation(name, _character)
	if clip == null:
		push_error('There is no animation called "%s".' % name)
		return false
	_first = clip
	_character = clip.info.character
	_released_at = FOREVER
	seek(0.0)
	_fired = []
	return true


## Lets time pass, and emits [signal event_fired] for each event on the way.
func advance(seconds: float) -> void:
	var exact: float = _to_flicks(seconds) + _carry
	var step: int = floori(exact + 0.5)
	var target: int = mini(_now + step, FOREVER - 1)
	_carry = exact - step
	_jumps += 1

	var jumps: int = _jumps
	while _jumps == jumps:
		if not _has_fired():
			_fire()
		elif _now < target:
			_move_to(mini(_find_next_change(), target))
		else:
			break


## Jumps to a time since [method play], and fires nothing. Going back past a release forgets all
## releases.
func seek(seconds: float) -> void:
	var now: int = mini(roundi(_to_flicks(seconds)), FOREVER - 1)
	if now < _released_at:
		_origin = _first
		_origin_start = 0
		_released_at = 0
	_clip = _origin
	_start = _origin_start
	_choose_facing()
	_carry = 0.0
	_jumps += 1
	_move_to(now)
	_mark_fired()


## Makes the pass in progress the last, or ends a parameterized animation.
func release() -> void:
	_clip = _clip.release(_now - _start)
	_origin = _clip
	_origin_start = _start
	_released_at = _now
	_move_to(_now)


## Sets what picks the cel of a parameterized animation, from 0 to 1.
func set_parameter(parameter: float) -> void:
	_parameter = parameter
	_move_to(_now)


## Makes this and every later animation show its facing nearest to a vector, such as a velocity. A
## zero vector changes nothing.
func face(direction: Vector2) -> void:
	# A Vector2 has too few digits to tell a tie.
	var x: float = direction.x
	var y: float = direction.y
	var length: float = sqrt(x * x + y * y)
	if length > 0.0 and length < INF:
		_face_x = x / length
		_face_y = y / length
		_choose_facing()
		if _shown.cels[cel] != _shown_cel:
			_show()


## Puts a skin on, in the place of whatever is on its layer. Returns whether it exists. The name is
## looked up as by [method play].
func wear(name: String) -> bool:
	var skin: Index.SkinInfo = _find_skin(name)
	if skin and not _worn.has(skin):
		var place: int = _find_layer(skin.layer)
		if place < _find_layer(skin.layer + 1):
			_worn.remove_at(place)
		_worn.insert(place, skin)
		_show()
	return skin != null


func take_off(name: String) -> void:
	var skin: Index.SkinInfo = _find_skin(name)
	if skin and _worn.has(skin):
		_worn.erase(skin)
		_show()


## What there is to draw, from back to front. It is the same array until any of that changes.
func parts() -> Array[Part]:
	if _parts.is_empty():
		_add_part(shadow_region, _shown_cel.shadow_frame, 0, true)
		_add_layers(0, _find_layer(0))
		_add_part(region, frame, 0, false)
		_add_layers(_find_layer(1), _worn.size())
		_parts.make_read_only()
	return _parts


## The Rect2 of each box that is on, by name.
func boxes() -> Dictionary:
	return _shown_cel.boxes


## The Vector2 of each point that is on, by name.
func points() -> Dictionary:
	return _shown_cel.points


## It has no area when the box is off.
func box(name: String) -> Rect2:
	return boxes().get(name, Rect2())


## It is Vector2.INF when the point is off.
func point(name: String) -> Vector2:
	return points().get(name, Vector2.INF)


## Where the tweens have put the sprite.
func pose() -> Tweens.Pose:
	var result: Tweens.Pose = Tweens.Pose.new()
	var tick: float = _find_tick(_get_turn_time())
	if _shown.tweens:
		_shown.tweens.sample(maxf(_count_ticks(_get_turn_time()), tick), result)
		result.opacity = clampf(result.opacity, 0.0, 1.0)
	if _clip.info.snap:
		result.x = roundf(result.x)
		result.y = roundf(result.y)
	result.parameter = _parameter_at(tick)
	return result


func _to_flicks(seconds: float) -> float:
	var flicks: float = minf(seconds * SECOND, FOREVER) if seconds > 0.0 else 0.0
	var meant: float = 100.0 * roundf(flicks / 100.0)
	# A 32-bit float such as 1/50 misses its flick, always on the same side, and so would drift. A
	# step at any common rate is a multiple of 100 flicks.
	if flicks != meant and seconds < 0.25 and absf(flicks - meant) <= flicks * FLOAT_EPSILON:
		return meant if PackedFloat32Array([seconds])[0] == seconds else flicks
	return flicks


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


func _parameter_at(tick: float) -> float:
	if not _may_tween_parameter():
		return _parameter
	var values: Tweens.Pose = Tweens.Pose.new()
	values.parameter = _parameter
	_clip.info.tweens.sample(tick, values)
	return values.parameter


func _is_nearer(one: Info.Heading, other: Info.Heading) -> bool:
	var x: float = one.x - other.x
	var y: float = one.y - other.y
	var lead: float = x * _face_x + y * _face_y
	if absf(lead) <= FACING_TIE:
		lead = x * facing.x + y * facing.y
	return lead > 0.0 if absf(lead) > FACING_TIE else one.degrees < other.degrees


func _choose_facing() -> void:
	_shown = _clip.info
	if _face_x != 0.0 or _face_y != 0.0:
		for other: Info in _clip.info.facings:
			if _is_nearer(other.facing, _shown.facing):
				_shown = other
	if _shown.facing.name:
		facing = _shown.facing


func _find_skin(name: String) -> Index.SkinInfo:
	var skin: Index.SkinInfo = _index.find_skin(name, _character)
	if skin == null:
		push_error('There is no skin called "%s".' % name)
	return skin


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


func _add_part(part_region: Info.Region, number: int, layer: int, shadow: bool) -> void:
	if part_region:
		var part: Part = Part.new()
		part.region = part_region
		part.frame = number
		part.layer = layer
		part.shadow = shadow
		part.flip_x = flip_x
		part.flip_y = flip_y
		_parts.append(part)


func _add_layers(from: int, to: int) -> void:
	for place: int in range(from, to):
		_add_part(_find_swap(_worn[place], frame), frame, _worn[place].layer, false)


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


# Follows Next to the turn that is under way. To skip whole rounds of a cycle, it watches for an
# animation to come again in the same facing, and picks a later one to watch for each time its walk
# has doubled.
func _follow_next() -> void:
	var watched: Clip = null
	var watched_facing: Info.Heading = null
	var watched_start: int = 0
	var steps: int = 0
	while _now - _start >= _clip.duration and _clip.info.next:
		_start += _clip.duration
		_clip = _index.find_animation(_clip.info.next)
		_choose_facing()
		if _clip == watched and facing == watched_facing:
			_start = _now - (_now - _start) % (_start - watched_start)
		steps += 1
		if steps & (steps - 1) == 0:
			watched = _clip
			watched_facing = facing
			watched_start = _start


func _move_to(now: int) -> void:
	_now = now
	_follow_next()

	var parameter: float = _parameter_at(_find_tick(_get_turn_time()))
	var sample: Clip.Sample = _clip.seek(now - _start, parameter)
	animation = _clip.info.name
	time = now / SECOND
	cel = sample.cel
	finished = now - _start >= _clip.duration
	_cel_start = _start + sample.start
	_cel_end = _cel_start + sample.duration
	if _shown.cels[cel] != _shown_cel:
		_show()


# The first time at which another event could fire.
func _find_next_change() -> int:
	if finished:
		return FOREVER
	if not _clip.info.has_events:
		return _start + _clip.duration
	var tick: float = _find_tick(_get_turn_time())
	if not _may_tween_parameter() or tick >= _clip.info.tweens.length:
		return _cel_end
	var tick_end: int = int(minf((tick + 1.0) * _tick_unit / _tick_numerator, FOREVER))
	return mini(maxi(_start + tick_end, _now + 1), _cel_end)


func _mark_fired() -> void:
	_fired = [animation, cel, _cel_start]


func _has_fired() -> bool:
	return _fired == [animation, cel, _cel_start]


func _fire() -> void:
	var jumps: int = _jumps
	_mark_fired()
	if finished:
		return
	for event: Dictionary in _clip.info.cels[cel].events:
		if _jumps == jumps:
			event_fired.emit(event.name, event.text)

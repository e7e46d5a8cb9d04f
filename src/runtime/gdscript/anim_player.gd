extends RefCounted
## Plays AnimEditor's animations exactly as the editor does. Under the MIT licence.
##
## Positions are pixels from the top left of the frame's untrimmed canvas, already mirrored.

## Emitted during [method advance], with the player at the event's cel.
signal event_fired(event: String, text: String)

const Clip := preload("anim_clip.gd")
const Info := preload("anim_info.gd")
const Tweens := preload("anim_tweens.gd")

const SECOND: float = 705600000.0
const FLOAT_EPSILON: float = 1.0 / (1 << 23)
const FOREVER: int = Clip.FOREVER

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
var region: Info.Region
## Null when there is no shadow.
var shadow_region: Info.Region
var pivot: Vector2

var _clips: Dictionary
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
var _cel_start: int
var _cel_end: int
# The cel whose events were dealt with last.
var _fired: Array = []
# Changes when an advance under way has to stop.
var _jumps: int = 0


## Plays the named animation of an export's data, or the first.
func _init(data: JSON, name: String = "") -> void:
	var source: Dictionary = data.data
	_tick_numerator = source.tickRate.numerator
	_tick_unit = SECOND * source.tickRate.denominator
	if not data.has_meta(&"_anim_clips"):
		data.set_meta(&"_anim_clips", _compile(source))
	_clips = data.get_meta(&"_anim_clips")

	if name.is_empty() or not play(name):
		var first: String = source.animations[0].name
		play(first)


func has_animation(name: String) -> bool:
	return _clips.has(name)


## Starts an animation from its beginning, even if it is playing. Returns whether it exists.
func play(name: String) -> bool:
	if not has_animation(name):
		push_error('There is no animation called "%s".' % name)
		return false
	_first = _clips[name]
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


## The Rect2 of each box that is on, by name.
func boxes() -> Dictionary:
	return _clip.info.cels[cel].boxes


## The Vector2 of each point that is on, by name.
func points() -> Dictionary:
	return _clip.info.cels[cel].points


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
	if _clip.info.tweens:
		_clip.info.tweens.sample(maxf(_count_ticks(_get_turn_time()), tick), result)
		result.opacity = clampf(result.opacity, 0.0, 1.0)
	if _clip.info.snap:
		result.x = roundf(result.x)
		result.y = roundf(result.y)
	result.parameter = _parameter_at(tick)
	return result


func _compile(source: Dictionary) -> Dictionary:
	var sprites: Dictionary = {}
	for sprite: Dictionary in source.sprites:
		var regions: Array[Info.Region] = []
		for entry: Dictionary in sprite.frames:
			regions.append(Info.Region.new(entry))
		sprites[sprite.name] = regions

	var clips: Dictionary = {}
	for entry: Dictionary in source.animations:
		var regions: Array[Info.Region] = sprites[entry.sprite]
		clips[entry.name] = Clip.compile(Info.new(entry, regions))
	return clips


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


# Follows Next to the turn that is under way, and skips whole rounds of a cycle.
func _follow_next() -> void:
	var seen: Dictionary = {}
	while _now - _start >= _clip.duration and has_animation(_clip.info.next):
		_start += _clip.duration
		_clip = _clips[_clip.info.next]
		if seen.has(_clip):
			var period: int = _start - seen[_clip]
			_start = _now - (_now - _start) % period
		seen[_clip] = _start


func _move_to(now: int) -> void:
	_now = now
	_follow_next()

	var parameter: float = _parameter_at(_find_tick(_get_turn_time()))
	var sample: Clip.Sample = _clip.seek(now - _start, parameter)
	var shown: Info.Cel = _clip.info.cels[sample.cel]
	animation = _clip.info.name
	time = now / SECOND
	cel = sample.cel
	frame = shown.frame
	finished = now - _start >= _clip.duration
	flip_x = _clip.info.flip_x
	flip_y = _clip.info.flip_y
	region = shown.region
	shadow_region = shown.shadow_region
	pivot = shown.pivot
	_cel_start = _start + sample.start
	_cel_end = _cel_start + sample.duration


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

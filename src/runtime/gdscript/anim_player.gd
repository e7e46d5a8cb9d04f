@tool
extends "anim_parts.gd"
## Plays AnimEditor's animations exactly as the editor does. Under the MIT licence.
##
## Positions are pixels from the top left of the frame's untrimmed canvas, already mirrored.

## Emitted during [method advance], with the player at the event's cel.
signal event_fired(event: String, text: String)
## Emitted during [method advance] once an animation has played to its end, whatever follows.
signal animation_ended(animation: String)
# A call is changing something. A sprite first hands over the time that it has been keeping back.
signal _disturbed

# What a step has changed, apart from the pose. With ANYTHING, it is not known.
enum { NOTHING = 0, CEL = 1, LOOPED = 2, ANYTHING = 4 }

const Player := preload("anim_player.gd")

const SECOND: float = 705600000.0
const FLOAT_EPSILON: float = 1.0 / (1 << 23)
# Handlers that keep starting each other's animations get this many cels' events at one instant.
const MOST_CELS_AT_ONCE: int = 16

## The name of the one on screen.
var animation: String:
	get:
		return _clip.info.name
## Seconds since [method play].
var time: float:
	get:
		return _now / SECOND
## The time at which the animation on screen began.
var started: float:
	get:
		return _start / SECOND
## What its random choices come from, from 0 to under 2 ** 32.
@warning_ignore("shadowed_global_identifier")
var seed: int:
	get:
		return _seed
	set(value):
		_seed = value & 0xFFFFFFFF
		_parts = []
		_disturbed.emit()

var _data: JSON
var _character: String
# The part of a flick that has yet to be counted.
var _carry: float
# The last step, and the same in flicks.
var _step_seconds: float
var _step_flicks: float
# An animation whose end has yet to be told.
var _ended: String
# The animation that was played, and the count of random choices then.
var _first: Clip
var _first_picks: int
# Where seeking starts: the first turn, or the one after the last call.
var _origin: Array
var _called_at: int
# What hold() was given last.
var _held_name: String
# The cel whose events were dealt with last.
var _fired_info: Info
var _fired_cel: int
var _fired_start: int
# Changes when an advance under way has to stop.
var _jumps: int = 0


## Plays the named animation of an export's data, or the first. With a character, it looks there.
func _init(data: JSON, name: String = "", character: String = "") -> void:
	_take_data(data)
	_character = character

	if name.is_empty() or not play(name):
		_character = ""
		play(_index.find_first(character))


func has_animation(name: String) -> bool:
	return _index.find_animation(name, _character) != null


## How long an animation lasts in seconds, without what follows it: by default, the one on screen.
## It is INF for one that waits for a release, and 0 if there is no such animation.
func get_duration(name: String = "") -> float:
	var clip: Clip = _find_animation(name) if name else _index.find_again(_clip)
	return _to_seconds(clip.duration) if clip else 0.0


## The same for one of its cels, counted from 0.
func get_cel_duration(number: int, name: String = "") -> float:
	var clip: Clip = _find_animation(name) if name else _clip
	if clip == null or number < 0 or number >= clip.info.cels.size():
		return 0.0
	return _to_seconds(clip.info.cels[number].duration)


## The seconds until the animation on screen ends. It is INF while that waits for a release.
func get_time_left() -> float:
	return INF if _clip.duration >= FOREVER else (_clip.duration - _get_turn_time()) / SECOND


## Starts an animation from its beginning, even if it is playing, and forgets what is held and
## requested. Returns whether it exists. The name is looked up in the character of the last one
## played, and then as it is.
func play(name: String) -> bool:
	var clip: Clip = _find_animation(name)
	if clip:
		_first = clip
		_first_picks = _picks
		_character = clip.info.character
		_called_at = FOREVER
		seek(0.0)
		_fired_info = null
	return clip != null


## Says what should play whenever nothing else has to, such as an idle or a run. It is safe to call
## on every frame. Returns whether it exists.
func hold(name: String) -> bool:
	if _held and name == _held_name:
		return true
	var clip: Clip = _find_animation(name)
	if clip:
		_held_name = name
		if clip != _held:
			_disturbed.emit()
			_hold(clip)
			_end_call()
	return clip != null


## Asks for an animation once. If it can't start now, it waits for as long as its buffer. Returns
## whether it exists.
func request(name: String) -> bool:
	var clip: Clip = _find_animation(name)
	if clip:
		_disturbed.emit()
		_request(clip, clip.info.buffer if clip.info.buffer >= 0 else _find_tick_start(6.0))
		_end_call()
	return clip != null


## Lets time pass, and emits [signal event_fired] for each event on the way.
func advance(seconds: float) -> void:
	_disturbed.emit()
	if seconds != _step_seconds:
		_step_seconds = seconds
		_step_flicks = _to_flicks(seconds)
	_step(_step_flicks)
	_disturbed.emit()


## Jumps to a time since [method play], and fires nothing. Going back past a release, a request, a
## change of hold or a reload forgets what was released, requested and held.
func seek(seconds: float) -> void:
	_disturbed.emit()
	var now: int = mini(roundi(_to_flicks(seconds)), FOREVER - 1)
	if now < _called_at:
		_picks = _first_picks
		_restart(_first, 0)
		_origin = _save_turn()
		_called_at = 0
	_load_turn(_origin)
	_choose_facing()
	_carry = 0.0
	_ended = ""
	_jumps += 1
	_move_to(now)
	_mark_fired()


## Takes new data, and fires nothing. It keeps the time, the facing and the seed, and by name the
## animation, the skins, and what is held or waiting. If the animation is gone, it starts the first
## of the player's character, or else the first. Returns whether the data has any animations.
func reload(data: JSON) -> bool:
	var source: Dictionary = data.data if data and data.data is Dictionary else {}
	if not source.get("animations"):
		push_error("There are no animations.")
		return false

	_disturbed.emit()
	_take_data(data)
	var spare: Clip = _index.find_animation(_index.find_first(_character))
	var first: Clip = _index.find_again(_first)
	var held: Clip = _index.find_again(_held)
	var worn: Array[Index.SkinInfo] = _worn
	var has_fired: bool = _has_fired()
	var playing: String = "" if finished else _clip.info.name
	var start: int = _start

	_first = first if first else spare
	_character = _first.info.character
	_held_name = ""
	_worn = []
	_looks_of = null
	_jumps += 1
	_reload_turn(spare)
	_end_call()
	# Code that awaits its end must go on, so the next step tells of it.
	if playing and (finished or _start != start or _clip.info.name != playing):
		_ended = playing
	if held and held != _held:
		_hold(held)
		_end_call()

	for old: Index.SkinInfo in worn:
		_wear(_index.find_skin(old.name, ""))

	_fired_info = null
	if has_fired:
		_mark_fired()
	return true


## Makes the pass in progress the last, or ends a parameterized animation.
func release() -> void:
	_disturbed.emit()
	if _clip.info.mode == "parameterized" and not finished:
		_ended = _clip.info.name
	_release_turn(_now - _start)
	_end_call()


## Sets what picks the cel of a parameterized animation, from 0 to 1.
func set_parameter(parameter: float) -> void:
	_disturbed.emit()
	var before: int = cel
	_parameter = parameter
	_move_to(_now)
	if cel != before and not finished and _cancel(cel, _now):
		_end_call()


## Makes this and every later animation show its facing nearest to a vector, such as a velocity. A
## zero vector changes nothing.
func face(direction: Vector2) -> void:
	# A Vector2 has too few digits to tell a tie.
	var x: float = direction.x
	var y: float = direction.y
	var length: float = sqrt(x * x + y * y)
	if length > 0.0 and length < INF and (x / length != _face_x or y / length != _face_y):
		_face_x = x / length
		_face_y = y / length
		_choose_facing()
		if _shown != _looks_of:
			_show_anew()


## Puts a skin on, in the place of whatever is on its layer. Returns whether it exists. The name is
## looked up as by [method play].
func wear(name: String) -> bool:
	var skin: Index.SkinInfo = _find_skin(name)
	_wear(skin)
	return skin != null


func take_off(name: String) -> void:
	var skin: Index.SkinInfo = _find_skin(name)
	if skin and _worn.has(skin):
		_worn = _worn.duplicate()
		_worn.erase(skin)
		_show_anew()


## A player in the same state, with nothing connected to it.
func copy() -> Player:
	var result: Player = Player.new(_data)
	result.restore(self)
	return result


## Takes the state of a copy, which stays as it is. It keeps its connections, and fires nothing.
func restore(other: Player) -> void:
	_disturbed.emit()
	_share_settings(other)
	_load_turn(other._save_turn())
	facing = other.facing
	_face_x = other._face_x
	_face_y = other._face_y
	_shown = other._shown
	_data = other._data
	_character = other._character
	_carry = other._carry
	_first = other._first
	_first_picks = other._first_picks
	_origin = other._origin
	_called_at = other._called_at
	_held_name = other._held_name
	_fired_info = other._fired_info
	_fired_cel = other._fired_cel
	_fired_start = other._fired_start
	_ended = other._ended
	_jumps += 1
	_move_to(other._now)


## The Rect2 of each box that is on, by name.
func boxes() -> Dictionary:
	return _look.cel.boxes


## The Vector2 of each point that is on, by name.
func points() -> Dictionary:
	return _look.cel.points


## It has no area when the box is off.
func box(name: String) -> Rect2:
	return boxes().get(name, Rect2())


## It is Vector2.INF when the point is off.
func point(name: String) -> Vector2:
	return points().get(name, Vector2.INF)


## How far a point is turned, in degrees clockwise.
func point_angle(name: String) -> float:
	return _look.cel.angles.get(name, 0.0)


func _take_data(data: JSON) -> void:
	var source: Dictionary = data.data
	_data = data
	_tick_numerator = source.tickRate.numerator
	_tick_unit = SECOND * source.tickRate.denominator
	_index = Index.of(data)


func _wear(skin: Index.SkinInfo) -> void:
	if skin and not _worn.has(skin):
		var place: int = _find_layer(skin.layer)
		_worn = _worn.duplicate()
		if place < _find_layer(skin.layer + 1):
			_worn.remove_at(place)
		_worn.insert(place, skin)
		_show_anew()


func _show_anew() -> void:
	_looks_of = null
	_show()
	_disturbed.emit()


static func _to_seconds(flicks: int) -> float:
	return flicks / SECOND if flicks < FOREVER else INF


static func _to_flicks(seconds: float) -> float:
	var flicks: float = minf(seconds * SECOND, FOREVER) if seconds > 0.0 else 0.0
	var meant: float = 100.0 * roundf(flicks / 100.0)
	# A 32-bit float such as 1/50 misses its flick, always on the same side, and so would drift. A
	# step at any common rate is a multiple of 100 flicks.
	if flicks != meant and seconds < 0.25 and absf(flicks - meant) <= flicks * FLOAT_EPSILON:
		return meant if PackedFloat32Array([seconds])[0] == seconds else flicks
	return flicks


func _find_tick_start(tick: float) -> int:
	return int(minf(tick * _tick_unit / _tick_numerator, FOREVER))


func _find_animation(name: String) -> Clip:
	var clip: Clip = _index.find_animation(name, _character)
	if clip == null:
		push_error('There is no animation called "%s".' % name)
	return clip


func _find_skin(name: String) -> Index.SkinInfo:
	var skin: Index.SkinInfo = _index.find_skin(name, _character)
	if skin == null:
		push_error('There is no skin called "%s".' % name)
	return skin


# Makes the state after a call the one that seeking starts from, and shows it.
func _end_call() -> void:
	_origin = _save_turn()
	_called_at = _now
	_move_to(_now)


# Advances, and returns what that changed. Most steps stay within a cel, and most others within
# a pass, so those two are written out here.
func _step(flicks: float) -> int:
	var exact: float = flicks + _carry
	var step: int = int(exact + 0.5)
	var target: int = _now + step
	_carry = exact - step
	if target < _still_until:
		_now = target
		_checked = target
		return NOTHING
	if target >= _plain_until:
		return _walk_to(target)

	var cels: PackedInt32Array = _run.cels
	var change: int = CEL
	while target >= _cel_end:
		_place += 1
		if _place == cels.size():
			_place = 0
			_pass += 1
			change |= LOOPED
		cel = cels[_place]
		_look = _looks[cel]
		_cel_start = _cel_end
		_cel_end += _look.duration
		if _look.has_events or (_place == 0 and target >= _cel_end):
			_now = _cel_start
			_checked = _cel_start
			return change | _walk_to(target)

	_now = target
	_checked = target
	_still_until = _cel_end
	_fired_cel = cel
	_fired_start = _cel_start
	return change


# Goes from one change to the next, and emits the signals of each.
func _walk_to(flicks: int) -> int:
	var target: int = mini(flicks, FOREVER - 1)
	var change: int = ANYTHING
	var at_once: int = 0
	_still_until = 0
	_plain_until = 0
	_jumps += 1

	var jumps: int = _jumps
	while _jumps == jumps:
		if _ended:
			var name: String = _ended
			_ended = ""
			animation_ended.emit(name)
		elif not _has_fired():
			at_once += 1
			if at_once <= MOST_CELS_AT_ONCE:
				_fire()
			else:
				_mark_fired()
		else:
			_look_ahead()
			if target < _still_until or target == _now:
				_now = target
				_checked = target
				break
			change |= _reach(mini(_find_next_change(), target))
			at_once = 0
	return change


# Takes a time no later than the turn's end. Returns LOOPED if another pass has begun.
func _reach(now: int) -> int:
	var start: int = _start
	var number: int = _pass
	if now - start >= _clip.duration and not finished:
		_ended = _clip.info.name
	_move_to(now)
	return LOOPED if _start == start and _pass > number else NOTHING


# Works out for how long steps can be simple. The cel's events have fired.
func _look_ahead() -> void:
	if _look.has_attachments:
		return
	if _may_tween_parameter() and not finished:
		if _find_tick(_now - _start) < _clip.info.tweens.length:
			return
	_still_until = FOREVER if finished else mini(_cel_end, FOREVER)
	if _run and not finished and _shown.attachments.is_empty() and not _may_cancel():
		_plain_until = mini(_start + _run.end, FOREVER)


# Whether time can only change which frame is drawn, and the pose, for good.
func _is_idling() -> bool:
	if _still_until == 0:
		return false
	var is_plain: bool = not (_shown.has_events or _shown.has_moving_marks or _may_cancel())
	return finished or (is_plain and _clip.duration >= FOREVER and _shown.attachments.is_empty())


# The first time at which another event could fire.
func _find_next_change() -> int:
	if finished:
		return FOREVER
	if not _clip.info.has_events and not _may_cancel():
		return _start + _clip.duration
	var tick: float = _find_tick(_get_turn_time())
	if not _may_tween_parameter() or tick >= _clip.info.tweens.length:
		return _cel_end
	return mini(maxi(_start + _find_tick_start(tick + 1.0), _now + 1), _cel_end)


func _mark_fired() -> void:
	_fired_info = _clip.info
	_fired_cel = cel
	_fired_start = _cel_start


func _has_fired() -> bool:
	return _fired_info == _clip.info and _fired_cel == cel and _fired_start == _cel_start


func _fire() -> void:
	var jumps: int = _jumps
	_mark_fired()
	if finished:
		return
	for event: Dictionary in _clip.info.cels[cel].events:
		if _jumps == jumps:
			event_fired.emit(event.name, event.text)

@tool
extends RefCounted
## Which animation is on screen, and in which facing: Next, random choices, holds and requests.
## Times are in flicks. Part of AnimEditor's player, under the MIT licence.

const Clip := preload("anim_clip.gd")
const Index := preload("anim_index.gd")
const Info := preload("anim_info.gd")

const FOREVER: int = Clip.FOREVER
# Facings whose dot products with a vector differ by no more than this are as near to it.
const FACING_TIE: float = 1e-6
# A player's random choices repeat after this many, which keeps a long seek short.
const PICK_SIDE: int = 16
const PICK_PERIOD: int = PICK_SIDE * PICK_SIDE
const HASH_PRIME: int = 67108859

var cel: int
## It has ended, and nothing follows.
var finished: bool
## The one shown last. Its name is empty until there has been one.
var facing: Info.Heading = Info.Heading.new()

var _index: Index
var _now: int
var _seed: int
# The animation on screen, in its facing.
var _shown: Info
# A vector of length 1, or zeros until face().
var _face_x: float = 0.0
var _face_y: float = 0.0

# The turn: one animation's time on screen, with all that decides what follows it.
var _clip: Clip
var _start: int
# Cels that began no later than this have had their chance to be cancelled.
var _checked: int
var _released: bool
# Counted from the start.
var _released_at: int
# How many random choices have been made. It wraps.
var _picks: int
var _held: Clip
# The held animation has yet to start.
var _owed: bool
# A request.
var _waiting: Clip
var _waits_until: int


## A turn that is being watched for, to see whether the turns have begun to repeat.
class Watch:
	var steps: int
	var state: Array
	var start: int


static func _hash(a: int, b: int) -> int:
	var x: int = (a + b * 40503 + 12345678) % HASH_PRIME
	for _round: int in 3:
		x = (x * x + b + 1) % HASH_PRIME
	return x


# A number from 0 to under 1. The seed shuffles equal slices of that range, and each pick of a
# period has its own, so that a period matches the weights closely.
func _draw() -> float:
	var key: int = _hash(_seed % HASH_PRIME, int(float(_seed) / HASH_PRIME))
	var high: int = int(float(_picks) / PICK_SIDE)
	var low: int = _picks % PICK_SIDE
	for step: int in 4:
		var mixed: int = (high + _hash(key, step * PICK_SIDE + low)) % PICK_SIDE
		high = low
		low = mixed
	var within: float = float(_hash(key, PICK_PERIOD + _picks)) / HASH_PRIME
	return (high * PICK_SIDE + low + within) / PICK_PERIOD


func _save_turn() -> Array:
	return [
		_clip, _start, _checked, _released, _picks, _held, _owed, _waiting, _waits_until, _released_at
	]


func _load_turn(turn: Array) -> void:
	_clip = turn[0]
	_start = turn[1]
	_checked = turn[2]
	_released = turn[3]
	_picks = turn[4]
	_held = turn[5]
	_owed = turn[6]
	_waiting = turn[7]
	_waits_until = turn[8]
	_released_at = turn[9]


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


func _waiting_at(time: int) -> Clip:
	return _waiting if time <= _waits_until else null


func _begin_turn(clip: Clip, start: int) -> void:
	_clip = clip
	_start = start
	_checked = start
	_released = false
	_owed = _owed and clip != _held
	_waiting = _waiting_at(start)
	_choose_facing()


# Starts an animation, and forgets what is held and requested.
func _restart(clip: Clip, start: int) -> void:
	_held = null
	_owed = false
	_start_held(clip, start)


func _start_requested(clip: Clip, start: int) -> void:
	_owed = _held != null
	_start_held(clip, start)


func _start_held(clip: Clip, start: int) -> void:
	_waiting = null
	_begin_turn(clip, start)


func _is_free() -> bool:
	return finished or _clip.info.priority == 0


func _has_outro_to_play() -> bool:
	var info: Info = _clip.info
	return not finished and info.loop_count < 0 and info.last > maxi(info.loop_first, info.loop_last)


func _release_turn(into: int) -> void:
	var clip: Clip = _clip.release(into)
	if clip != _clip:
		_released = true
		_released_at = into
		_clip = clip


# Goes on in the index's data. If the animation is gone, it starts the spare one, and holds nothing.
func _reload_turn(spare: Clip) -> void:
	var clip: Clip = _index.find_again(_clip)
	var held: Clip = _index.find_again(_held)
	var owed: bool = _owed
	var released: bool = _released
	var checked: int = _checked
	var faced: Info.Heading = facing

	facing = Info.Heading.new()
	facing.name = _index.name_facing(faced.degrees) if faced.name else ""
	facing.degrees = faced.degrees
	facing.x = faced.x
	facing.y = faced.y
	_waiting = _index.find_again(_waiting)
	_held = null
	_owed = false
	if clip:
		_begin_turn(clip, _start)
		if released:
			_release_turn(_released_at)
		_checked = checked
		_held = held
		_owed = owed and held != null
	else:
		_begin_turn(spare, _now)


# Takes an animation that isn't the one held already.
func _hold(clip: Clip) -> void:
	var starts: Clip = null if finished else _find_window(clip, cel)
	_held = clip
	_owed = clip.info != _clip.info or _released
	if _owed and _is_free() and _has_outro_to_play():
		_release_turn(_now - _start)
	elif _owed and (starts or _is_free()):
		_start_held(starts if starts else clip, _now)


func _request(clip: Clip, buffer: int) -> void:
	var starts: Clip = null if finished else _find_window(clip, cel)
	if starts or _is_free() or clip.info.priority > _clip.info.priority:
		_start_requested(starts if starts else clip, _now)
	else:
		_waiting = clip
		_waits_until = _now + buffer


# What a window on a cel starts for an animation, or null.
func _find_window(wanted: Clip, on: int) -> Clip:
	for window: Dictionary in _clip.info.cancels:
		if wanted and window.wanted == wanted.info.name and window.first <= on and on <= window.last:
			var starts: String = window.starts
			return _index.find_animation(starts)
	return null


# Whether the start of a cel could let another animation in.
func _may_cancel() -> bool:
	return not _clip.info.cancels.is_empty() and (_owed or _waiting_at(_checked) != null)


# Lets in what a window on a cel allows, and returns whether anything started.
func _cancel(on: int, time: int) -> bool:
	var requested: Clip = _find_window(_waiting_at(time), on)
	var held: Clip = _find_window(_held, on) if _owed else null
	if requested:
		_start_requested(requested, time)
	elif held:
		_start_held(held, time)
	return requested != null or held != null


# Cancels the first unchecked cel that can be, if it has begun. Returns whether it did.
func _cancel_unchecked() -> bool:
	var sample: Clip.Sample = _clip.seek(_checked - _start, 0.0)
	var enough: int = maxi(sample.pass_number, 2) + 2
	var into: int = sample.start + sample.duration
	while into < _clip.duration and _start + into <= _now:
		sample = _clip.seek(into, 0.0)
		if _cancel(sample.cel, _start + into):
			return true
		into = sample.start + sample.duration
		# The middle passes are alike, so after one whole one only the last can be different.
		if sample.pass_number >= enough and sample.pass_number < _clip.passes:
			into = _clip.find_pass_start(_clip.passes)
	return false


func _pick_next() -> Clip:
	var name: String = _clip.info.next
	if not _clip.info.choices.is_empty():
		var rest: float = 0.0
		for choice: Dictionary in _clip.info.choices:
			rest += choice.weight
		rest *= _draw()
		_picks = (_picks + 1) % PICK_PERIOD
		for choice: Dictionary in _clip.info.choices:
			name = choice.animation
			if rest < choice.weight:
				break
			rest -= choice.weight
	return _index.find_animation(name) if name else null


# Starts what follows the turn's end. Returns false if nothing does.
func _end_turn() -> bool:
	var end: int = _start + _clip.duration
	var next: Clip = _pick_next()
	var yields: bool = next == null or next.info.priority == 0
	if yields and _waiting_at(end):
		_start_requested(_waiting, end)
	elif (yields and _owed) or (next == null and _held and _held.info != _clip.info):
		_start_held(_held, end)
	elif next:
		_begin_turn(next, end)
	else:
		return false
	return true


# Skips whole rounds once the watched turn comes again. A later one is watched each time that the
# walk has doubled, since the first turns may be no part of the cycle.
func _skip_rounds(watched: Watch) -> Watch:
	var watch: Watch = watched if watched else Watch.new()
	var state: Array = [_clip, _picks, _waiting, _owed, facing.degrees]
	if state == watch.state:
		var limit: int = mini(_now, _waits_until) if _waiting else _now
		_start = limit - (limit - _start) % (_start - watch.start)
		_checked = _start
	watch.steps += 1
	if watch.steps & (watch.steps - 1) == 0:
		watch.state = state
		watch.start = _start
	return watch


# Goes on to the turn that is under way.
func _follow_turns() -> void:
	var picks: int = _picks
	var first_pick: int = (picks + 1) % PICK_PERIOD
	var every_turn: Watch = null
	var every_period: Watch = null
	while (
		(_may_cancel() and _cancel_unchecked())
		or (_now - _start >= _clip.duration and _end_turn())
	):
		if _picks == picks:
			every_turn = _skip_rounds(every_turn)
		elif _picks == first_pick:
			every_period = _skip_rounds(every_period)
		picks = _picks

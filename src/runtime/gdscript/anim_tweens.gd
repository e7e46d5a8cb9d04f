extends RefCounted
## A tween or a group of them, as a function of a time in ticks.
## Part of AnimEditor's player, under the MIT licence.

const Easing := preload("anim_easing.gd")
const Tweens := preload("anim_tweens.gd")

# The members of a pose that each property moves.
const CHANNELS: Dictionary = {
	"position": [&"x", &"y"],
	"x": [&"x"],
	"y": [&"y"],
	"scale": [&"scale_x", &"scale_y"],
	"scale-x": [&"scale_x"],
	"scale-y": [&"scale_y"],
	"rotation": [&"rotation"],
	"opacity": [&"opacity"],
	"parameter": [&"parameter"],
}

## Of its delay and all its plays.
var length: float

var _delay: float
var _period: float
var _sequence: bool
var _members: Array[Tweens] = []
var _channels: Array[StringName] = []
var _from: PackedFloat64Array
var _to: PackedFloat64Array
var _yoyo: bool
var _easing: Easing


## To draw: flip the frame, scale and then rotate it about its pivot, and move it.
class Pose:
	var x: float = 0.0
	var y: float = 0.0
	var scale_x: float = 1.0
	var scale_y: float = 1.0
	## In degrees, clockwise.
	var rotation: float = 0.0
	var opacity: float = 1.0
	var parameter: float = 0.0


func _init(tween: Dictionary) -> void:
	var repeat: float = tween.get("repeat", 0.0)
	_delay = tween.get("delay", 0.0)
	_period = tween.get("ticks", 0.0)
	_sequence = tween.type == "sequence"

	if tween.type == "tween":
		var channels: Array = CHANNELS[tween.property]
		var shape: Dictionary = tween.shape
		_channels.assign(channels)
		_from = tween.from if tween.from is Array else [tween.from]
		_to = tween.to if tween.to is Array else [tween.to]
		_yoyo = tween.yoyo
		_easing = Easing.new(shape)
		_period = maxf(_period, 1.0) * (2.0 if _yoyo else 1.0)
	for source: Dictionary in tween.get("tweens", []):
		var member: Tweens = Tweens.new(source)
		_members.append(member)
		_period = maxf(_period, (_period if _sequence else 0.0) + member.length)

	length = _delay
	if _period > 0.0:
		length += INF if repeat < 0.0 else _period * (repeat + 1.0)


## Writes each member of the pose that a tween has moved by then, and leaves the rest.
func sample(ticks: float, pose: Pose) -> void:
	_visit(pose, {}, ticks, INF)


# The time counts from before the delay. "earlier" is how long ago this finished in an earlier play
# of a group round it. An age is the ticks since a tween finished, and negative while it runs.
func _visit(pose: Pose, ages: Dictionary, time: float, earlier: float) -> void:
	var into: float = time - _delay
	var age: float = time - length if time >= length else -1.0
	if into < 0.0 and earlier == INF:
		return
	if into < 0.0:
		age = earlier

	if age >= 0.0:
		into = _period
	elif into >= _period:
		into -= floorf(into / _period) * _period
		earlier = into

	if _easing:
		_claim(pose, ages, into / _period, age)

	var offset: float = 0.0
	for member: Tweens in _members:
		var before: float = earlier + _period - offset - member.length if earlier < INF else INF
		member._visit(pose, ages, into + maxf(age, 0.0) - offset, before)
		if _sequence:
			offset += member.length
		if offset == INF:
			break


# A channel follows whichever of its tweens ran last, or of several at once, the later one.
func _claim(pose: Pose, ages: Dictionary, played: float, age: float) -> void:
	var eased: float = _easing.at(2.0 * minf(played, 1.0 - played) if _yoyo else played)
	for i: int in _channels.size():
		if age <= ages.get(_channels[i], INF):
			ages[_channels[i]] = age
			# The end is exact, which the sum need not be.
			pose.set(_channels[i], _to[i] if eased == 1.0 else lerpf(_from[i], _to[i], eased))

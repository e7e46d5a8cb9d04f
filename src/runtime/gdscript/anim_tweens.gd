@tool
extends RefCounted
## A tween or a group of them, as a function of a time in ticks.
## Part of AnimEditor's player, under the MIT licence.

# In the order of CHANNELS.
enum Property { POSITION, X, Y, SCALE, SCALE_X, SCALE_Y, ROTATION, OPACITY, TINT, PARAMETER }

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
	"tint": [&"_tint"],
	"parameter": [&"parameter"],
}

# Times that differ by less than this part of a tick differ only by rounding.
const GRAIN: float = 1.0 / (1 << 20)

## Of its delay and all its plays.
var length: float

var _delay: float
var _period: float
var _sequence: bool
var _members: Array[Tweens] = []
var _channels: Array[StringName] = []
var _property: int
# A property with one channel has it in both.
var _from_x: float
var _from_y: float
var _to_x: float
var _to_y: float
var _color: Color
var _yoyo: bool
var _snaps: bool
var _easing: Easing
# The same again, as Godot's own functions take it. The rate is in one-way trips a tick.
var _from: Vector2
var _to: Vector2
var _rate: float
var _curve: float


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
	## Multiply all but the shadow by it.
	var tint: Color = Color.WHITE

	# The amount of that, if a tween has begun to give one.
	var _has_tint: bool
	var _tint: float


## A pose with what a sprite needs to move on from it, until a tween starts or ends.
class Sample:
	extends Pose

	## For how many more ticks the same tweens run.
	var lasts: float = INF
	var running: Array[Tweens] = []
	## How many ticks each of those is into its play.
	var intos: PackedFloat64Array

	var _ages: Dictionary = {}


func _init(tween: Dictionary, snap: bool) -> void:
	var repeat: float = tween.get("repeat", 0.0)
	_delay = tween.get("delay", 0.0)
	_period = tween.get("ticks", 0.0)
	_sequence = tween.type == "sequence"

	if tween.type == "tween":
		var channels: Array = CHANNELS[tween.property]
		var shape: Dictionary = tween.shape
		var from: Array = tween.from if tween.from is Array else [tween.from]
		var to: Array = tween.to if tween.to is Array else [tween.to]
		_channels.assign(channels)
		_property = CHANNELS.keys().find(tween.property)
		_from_x = from[0]
		_from_y = from[-1]
		_to_x = to[0]
		_to_y = to[-1]
		if _property == Property.TINT:
			var levels: Array = tween.color
			var bytes: PackedByteArray = PackedByteArray(levels)
			_color = Color8(bytes[0], bytes[1], bytes[2])
		_yoyo = tween.yoyo
		_snaps = snap and _property <= Property.Y
		_easing = Easing.new(shape)
		_from = Vector2(_from_x, _from_y)
		_to = Vector2(_to_x, _to_y)
		_rate = 1.0 / maxf(_period, 1.0)
		_curve = _easing.find_curve()
		_period = maxf(_period, 1.0) * (2.0 if _yoyo else 1.0)
	for source: Dictionary in tween.get("tweens", []):
		var member: Tweens = Tweens.new(source, snap)
		_members.append(member)
		_period = maxf(_period, (_period if _sequence else 0.0) + member.length)

	length = _delay
	if _period > 0.0:
		length += INF if repeat < 0.0 else _period * (repeat + 1.0)


## Writes each member of the pose that a tween has moved by then, and leaves the rest.
func sample(ticks: float, pose: Sample) -> void:
	_visit(pose, ticks, INF)


## Sets a node's property as this one tween has it, so many ticks into its play. The side is 1, or
## -1 for a mirror. GDScript finds a property by its name each time, so this calls the setters.
func drive(node: Node2D, ticks: float, side: float) -> void:
	if _snaps:
		_drive_snapped(node, ticks, side)
		return
	var value: Vector2 = _from.lerp(
		_to, ease(pingpong(ticks * _rate, 1.0), _curve) if _curve else _ease(snappedf(ticks, GRAIN))
	)
	if _property == Property.Y:
		node.set_position(Vector2(node.get_position().x, value.y))
	elif _property == Property.SCALE:
		value.x *= side
		node.set_scale(value)
	elif _property == Property.POSITION:
		value.x *= side
		node.set_position(value)
	elif _property == Property.X:
		node.set_position(Vector2(value.x * side, node.get_position().y))
	elif _property == Property.ROTATION:
		node.set_rotation_degrees(value.x * side)
	elif _property == Property.OPACITY:
		node.set_modulate(Color(node.get_modulate(), clampf(value.x, 0.0, 1.0)))
	elif _property == Property.SCALE_X:
		node.set_scale(Vector2(value.x * side, node.get_scale().y))
	elif _property == Property.SCALE_Y:
		node.set_scale(Vector2(node.get_scale().x, value.y))
	elif _property == Property.TINT:
		node.set_modulate(Color(_dilute(value.x), node.get_modulate().a))


# Whole pixels need every digit, to round a half as the editor does.
func _drive_snapped(node: Node2D, ticks: float, side: float) -> void:
	var eased: float = _ease(snappedf(ticks, GRAIN))
	var position: Vector2 = node.get_position()
	if _property != Property.Y:
		position.x = roundf(lerpf(_from_x, _to_x, eased)) * side
	if _property != Property.X:
		position.y = roundf(lerpf(_from_y, _to_y, eased))
	node.set_position(position)


func _dilute(amount: float) -> Color:
	return Color.WHITE.lerp(_color, clampf(amount, 0.0, 1.0))


func _ease(ticks: float) -> float:
	var played: float = ticks / _period
	return _easing.at(2.0 * minf(played, 1.0 - played) if _yoyo else played)


# The time counts from before the delay. "earlier" is how long ago this finished in an earlier play
# of a group round it. An age is the ticks since a tween finished, and negative while it runs.
func _visit(pose: Sample, time: float, earlier: float) -> void:
	var into: float = time - _delay
	var age: float = time - length if time >= length else -1.0
	if into < 0.0:
		pose.lasts = minf(pose.lasts, -into - GRAIN)
		if earlier == INF:
			return
		age = earlier

	if age >= 0.0:
		into = _period
	elif into >= _period:
		into -= floorf(into / _period) * _period
		earlier = into

	if age < 0.0:
		pose.lasts = minf(pose.lasts, _period - into - GRAIN)
	if _easing:
		_claim(pose, into, age)

	var offset: float = 0.0
	for member: Tweens in _members:
		var before: float = earlier + _period - offset - member.length if earlier < INF else INF
		member._visit(pose, into + maxf(age, 0.0) - offset, before)
		if _sequence:
			offset += member.length
		if offset == INF:
			break


# A channel follows whichever of its tweens ran last, or of several at once, the later one.
func _claim(pose: Sample, into: float, age: float) -> void:
	var eased: float = _ease(into)
	for i: int in _channels.size():
		if age <= pose._ages.get(_channels[i], INF):
			var to: float = _to_y if i else _to_x
			pose._ages[_channels[i]] = age
			# The end is exact, which the sum need not be.
			pose.set(_channels[i], to if eased == 1.0 else lerpf(_from_y if i else _from_x, to, eased))
			if _property == Property.TINT:
				pose.tint = _dilute(pose._tint)
				pose._has_tint = true
	if age < 0.0:
		pose.running.append(self)
		pose.intos.append(into)

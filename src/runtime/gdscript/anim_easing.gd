@tool
extends RefCounted
## A curve that takes a tween's progress, from 0 to 1, to how far its value has gone.
## Part of AnimEditor's player, under the MIT licence.

# Nearer to critical damping than this, a spring's other two formulas lose their precision.
const CRITICAL_BAND: float = 1e-9
const POWERS: Dictionary = {"quad": 2.0, "cubic": 3.0, "quart": 4.0, "quint": 5.0}

var _kind: String
var _way: String
var _power: float
var _shape: Dictionary


func _init(shape: Dictionary) -> void:
	_kind = shape.kind
	_way = shape.get("way", "")
	_power = POWERS.get(_kind, 0.0)
	_shape = shape


func at(progress: float) -> float:
	var t: float = clampf(progress, 0.0, 1.0)
	if t == 0.0 or t == 1.0:
		return _steps_at(t) if _kind == "steps" else t
	if _way == "out":
		return 1.0 - _ease_in(1.0 - t)
	if _way == "in":
		return _ease_in(t)
	if _way:
		return _ease_in(2.0 * t) / 2.0 if t < 0.5 else 1.0 - _ease_in(2.0 - 2.0 * t) / 2.0
	if _kind == "linear":
		return t
	if _kind == "bezier":
		return _bezier_at(t)
	if _kind == "steps":
		return _steps_at(t)
	var ratio: float = _shape.ratio
	var settle: float = _shape.settle
	return 1.0 - _displacement(ratio, t * settle)


## The second argument with which Godot's faster ease() is this easing, or 0 if there is none.
func find_curve() -> float:
	if _kind == "linear":
		return 1.0
	if _power and _way == "out":
		return 1.0 / _power
	return _power if _way == "in" else -_power


func _ease_in(t: float) -> float:
	if _power:
		return pow(t, _power)
	var value: float
	match _kind:
		"sine":
			value = 1.0 - cos(t * PI / 2.0)
		"expo":
			value = pow(2.0, 10.0 * t - 10.0)
		"circ":
			value = 1.0 - sqrt(1.0 - t * t)
		"back":
			var pull: float = 1.70158 * (1.525 if _way == "inOut" else 1.0)
			value = t * t * ((pull + 1.0) * t - pull)
		"bounce":
			value = 1.0 - _bounce_out(1.0 - t)
		"elastic":
			value = (pow(2.0, 10.0 * t) - 1.0) / 1023.0 * cos((1.0 - t) * TAU / 0.3)
	return value


func _bounce_out(t: float) -> float:
	var x: float = t * 2.75
	if x < 1.0:
		return x * x
	if x < 2.0:
		return (x - 1.5) * (x - 1.5) + 0.75
	if x < 2.5:
		return (x - 2.25) * (x - 2.25) + 0.9375
	return (x - 2.625) * (x - 2.625) + 0.984375


# One coordinate of a Bézier curve from 0 to 1 whose handles are at a and b.
func _bezier(a: float, b: float, u: float) -> float:
	return (((1.0 + 3.0 * a - 3.0 * b) * u + 3.0 * b - 6.0 * a) * u + 3.0 * a) * u


# Newton's method, which halves a bracket instead wherever it would step outside it.
func _bezier_at(t: float) -> float:
	var a: float = _shape.x1
	var b: float = _shape.x2
	var low: float = 0.0
	var high: float = 1.0
	var u: float = t
	for _try: int in 64:
		var miss: float = _bezier(a, b, u) - t
		var slope: float = (
			(3.0 * (1.0 + 3.0 * a - 3.0 * b) * u + 2.0 * (3.0 * b - 6.0 * a)) * u + 3.0 * a
		)
		if absf(miss) < 1e-14:
			break
		if miss < 0.0:
			low = u
		else:
			high = u
		u = u - miss / slope if slope > 0.0 else low
		if u <= low or u >= high:
			u = (low + high) / 2.0

	var y1: float = _shape.y1
	var y2: float = _shape.y2
	return _bezier(y1, y2, u)


func _steps_at(t: float) -> float:
	var jump: String = _shape.jump
	var count: float = _shape.count
	count = maxf(count, 2.0 if jump == "none" else 1.0)
	var jumps: float = count + float(jump == "both") - float(jump == "none")
	# A progress such as 1/49 times 49 falls a hair short of the step that it lands on.
	var step: float = floorf(t * count + 1e-9) + float(jump == "start" or jump == "both")
	return minf(step, jumps) / jumps


# How far a spring let go from 1 is from 0, x radians of its undamped swing later.
func _displacement(ratio: float, x: float) -> float:
	var root: float = sqrt(absf(1.0 - ratio * ratio))
	if ratio < 1.0 - CRITICAL_BAND:
		return exp(-ratio * x) * (cos(root * x) + ratio / root * sin(root * x))
	if ratio <= 1.0 + CRITICAL_BAND:
		return exp(-x) * (1.0 + x)
	var fast: float = ratio + root
	var slow: float = 1.0 / fast
	return (fast * exp(-slow * x) - slow * exp(-fast * x)) / (fast - slow)

extends RefCounted
## The playback rules: one animation, compiled to a few runs of identical passes.
## Times are in flicks. Part of AnimEditor's player, under the MIT licence.

const Clip := preload("anim_clip.gd")
const Info := preload("anim_info.gd")

const FOREVER: int = 1 << 53

var info: Info
var duration: int = 0

var _passes: int
var _runs: Array[Run] = []


class Run:
	var start: int
	var period: int
	var first_pass: int
	## What one pass shows, and when each of those begins.
	var cels: PackedInt32Array
	var starts: PackedInt64Array
	## How many of them are ping-pong's way home.
	var back: int


class Showing:
	var cel: int
	var start: int
	var duration: int
	var pass_number: int
	var going_home: bool


## A loop of so many passes, whose last runs on to the cel "last".
func _init(animation: Info, passes: int, last: int) -> void:
	var endless: bool = passes == FOREVER
	info = animation
	_passes = passes
	if passes == 1:
		_add_run(1, 1, info.first, last)
	else:
		# The second pass has a run of its own, since its way home can differ.
		_add_run(1, 1, info.first, info.loop_last)
		_add_run(2, int(passes > 2), info.loop_first, info.loop_last)
		_add_run(3, FOREVER if endless else passes - 3, info.loop_first, info.loop_last)
		_add_run(passes, int(not endless), info.loop_first, last)

	if info.mode == "parameterized":
		duration = FOREVER
	elif info.mode == "oneshot" and info.ping_pong:
		_add_run(1, int(info.last > info.first), info.first, info.first)


static func compile(animation: Info) -> Clip:
	var passes: int = FOREVER if animation.loop_count < 0 else animation.loop_count
	return Clip.new(animation, passes, animation.last)


## What is on screen at a time.
func seek(time: int, parameter: float) -> Showing:
	var showing: Showing = Showing.new()
	if info.mode == "parameterized":
		var part: float = minf(parameter, 1.0) if parameter > 0.0 else 0.0
		var cel: int = info.parameter_start + int(part * info.parameter_count)
		showing.cel = maxi(mini(cel, info.last), info.first)
		showing.duration = duration
		return showing

	time = mini(time, duration - 1)
	var number: int = _runs.size() - 1
	while _runs[number].start > time:
		number -= 1

	var run: Run = _runs[number]
	var into: int = (time - run.start) % run.period
	var index: int = run.starts.bsearch(into, false) - 1
	showing.cel = run.cels[index]
	showing.start = time - into + run.starts[index]
	showing.duration = info.cels[showing.cel].duration
	showing.pass_number = run.first_pass + int(float(time - into - run.start) / run.period)
	showing.going_home = index < run.back
	return showing


## The clip as it plays when it is released at a time.
func release(time: int) -> Clip:
	if time >= duration or info.mode == "oneshot":
		return self
	if info.mode == "parameterized":
		var ended: Clip = compile(info)
		ended.duration = time
		return ended

	var showing: Showing = seek(time, 0.0)
	if showing.pass_number == _passes:
		return self
	var last: int = info.last if showing.going_home else maxi(info.last, showing.cel)
	return Clip.new(info, showing.pass_number, last)


func _add_run(first_pass: int, repeats: int, first: int, last: int) -> void:
	if repeats <= 0:
		return

	var run: Run = Run.new()
	if info.ping_pong and not _runs.is_empty():
		run.cels = range(_runs[-1].cels[-1] - 1, first, -1)
	run.back = run.cels.size()
	run.cels.append_array(range(first, maxi(first, last) + 1))
	for cel: int in run.cels:
		run.starts.append(run.period)
		run.period = mini(run.period + info.cels[cel].duration, FOREVER)

	run.start = duration
	run.first_pass = first_pass
	_runs.append(run)
	duration = int(minf(duration + float(run.period) * repeats, FOREVER))

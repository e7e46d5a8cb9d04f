@tool
extends RefCounted
## The playback rules: one animation, compiled to a few runs of identical passes.
## Times are in flicks. Part of AnimEditor's player, under the MIT licence.

const Clip := preload("anim_clip.gd")
const Info := preload("anim_info.gd")

const FOREVER: int = 1 << 53

var info: Info
var duration: int = 0
var passes: int

var _runs: Array[Run] = []


class Run:
	var start: int
	var end: int
	var period: int
	var first_pass: int
	## What one pass shows, and when each of those begins.
	var cels: PackedInt32Array
	var starts: PackedInt64Array
	## How many of them are ping-pong's way home.
	var back: int


class Sample:
	var cel: int
	var start: int
	var duration: int
	var pass_number: int
	var going_home: bool
	## Null for a parameterized animation.
	var run: Run
	## In the run's cels.
	var place: int


static func compile(animation: Info) -> Clip:
	var count: int = FOREVER if animation.loop_count < 0 else animation.loop_count
	var clip: Clip = _compile_loop(animation, count, animation.last)
	if animation.mode == "parameterized":
		clip.duration = FOREVER
	elif animation.mode == "oneshot" and animation.ping_pong:
		clip._add_run(1, int(animation.last > animation.first), animation.first, animation.first)
	return clip


# A loop of so many passes, whose last runs on to the cel "last".
static func _compile_loop(animation: Info, count: int, last: int) -> Clip:
	var endless: bool = count == FOREVER
	var clip: Clip = Clip.new()
	clip.info = animation
	clip.passes = count
	if count == 1:
		clip._add_run(1, 1, animation.first, last)
		return clip

	# The second pass has a run of its own, since its way home can differ.
	clip._add_run(1, 1, animation.first, animation.loop_last)
	clip._add_run(2, int(count > 2), animation.loop_first, animation.loop_last)
	clip._add_run(3, FOREVER if endless else count - 3, animation.loop_first, animation.loop_last)
	clip._add_run(count, int(not endless), animation.loop_first, last)
	return clip


## What is on screen at a time.
func seek(time: int, parameter: float) -> Sample:
	if info.mode != "parameterized":
		return _seek_runs(mini(time, duration - 1))

	var sample: Sample = Sample.new()
	var part: float = minf(parameter, 1.0) if parameter > 0.0 else 0.0
	var cel: int = info.parameter_start + int(part * info.parameter_count)
	sample.cel = maxi(mini(cel, info.last), info.first)
	sample.duration = duration
	return sample


## When the third pass or the last one starts, or FOREVER.
func find_pass_start(number: int) -> int:
	for run: Run in _runs:
		if run.first_pass == number:
			return run.start
	return FOREVER


## The clip as it plays when it is released at a time.
func release(time: int) -> Clip:
	if time >= duration or info.mode == "oneshot":
		return self
	if info.mode == "parameterized":
		var ended: Clip = compile(info)
		ended.duration = time
		return ended

	var sample: Sample = _seek_runs(time)
	if sample.pass_number == passes:
		return self
	var last: int = info.last if sample.going_home else maxi(info.last, sample.cel)
	return _compile_loop(info, sample.pass_number, last)


# Takes a time inside the clip.
func _seek_runs(time: int) -> Sample:
	var sample: Sample = Sample.new()
	var number: int = _runs.size() - 1
	while _runs[number].start > time:
		number -= 1

	var run: Run = _runs[number]
	var into: int = (time - run.start) % run.period
	var index: int = run.starts.bsearch(into, false) - 1
	sample.cel = run.cels[index]
	sample.start = time - into + run.starts[index]
	sample.duration = info.cels[sample.cel].duration
	sample.pass_number = run.first_pass + int(float(time - into - run.start) / run.period)
	sample.going_home = index < run.back
	sample.run = run
	sample.place = index
	return sample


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
	run.end = duration

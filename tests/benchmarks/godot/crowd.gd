extends SceneTree
## Times whole frames of 1,000 exported sprites against those of 1,000 AnimatedSprite2D, less an
## empty frame. It needs --fixed-fps 60, and fails if a target is missed.

const Fox := preload("res://art/animeditor/anim_sprite.gd")
const SCENE: PackedScene = preload("res://art/crowd-fox-sprite.tscn")
const FRAMES: SpriteFrames = preload("res://art/crowd-frames.tres")

const COUNT: int = 1000
const ROUNDS: int = 3
# Linux counts a thread's time in steps of some milliseconds, so each timing lasts this long.
const LEAST_MS: float = 300.0
## What is measured, with its animation and its target, which is 0 if there is none.
const CASES: Dictionary = {
	"running": ["run", 10.0],
	"with tweens": ["bounce", 40.0],
	"finished": ["fall", 1.0],
	"paused": ["run", 1.0],
	"hidden": ["run", 1.0],
	"with events and a changing box": ["busy", 0.0],
}


func _initialize() -> void:
	var best: Dictionary = {}
	var misses: int = 0
	await process_frame
	for _round: int in ROUNDS:
		for kind: String in ["empty", "native"] + CASES.keys():
			var took: float = await _time(kind)
			if took < best.get(kind, INF):
				best[kind] = took

	var native: float = best.native - best.empty
	print("1,000 AnimatedSprite2D: %.3f ms a frame" % native)
	for kind: String in CASES:
		var ours: float = best[kind] - best.empty
		var target: float = CASES[kind][1]
		var verdict: String = "no target"
		if target:
			verdict = "target %d×%s" % [target, "" if ours / native <= target else ", MISSED"]
			misses += int(ours / native > target)
		print("%s: %.2f× (%.3f ms), %s" % [kind, ours / native, ours, verdict])
	quit(misses)


func _get_processor_ms() -> float:
	var file: FileAccess = FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ)
	return file.get_line().get_slice(" ", 0).to_int() / 1e6


# The sprites are at different places in their loop, as a crowd's are.
func _make(kind: String, number: int) -> Node2D:
	if kind == "native":
		var native: AnimatedSprite2D = AnimatedSprite2D.new()
		native.sprite_frames = FRAMES
		native.play("fox/run")
		native.set_frame_and_progress(number % 8, number % 6 / 6.0)
		return native

	var fox: Fox = SCENE.instantiate()
	fox.autoplay = CASES[kind][0]
	fox.paused = kind == "paused"
	fox.visible = kind != "hidden"
	fox.seek(number % 48 / 60.0)
	return fox


# No two steps in a row are as long, as in a real game.
func _run(frames: int) -> void:
	for frame: int in frames:
		Engine.time_scale = 0.99 + frame % 3 * 0.01
		await process_frame


# In milliseconds a frame.
func _time(kind: String) -> float:
	var crowd: Node2D = Node2D.new()
	for number: int in 0 if kind == "empty" else COUNT:
		var sprite: Node2D = _make(kind, number)
		sprite.position = Vector2(number % 40, floorf(number / 40.0)) * 64.0
		crowd.add_child(sprite)
	root.add_child(crowd)
	await _run(120)

	var frames: int = 0
	var start: float = _get_processor_ms()
	while _get_processor_ms() - start < LEAST_MS:
		await _run(96)
		frames += 96
	var took: float = _get_processor_ms() - start
	crowd.free()
	return took / frames

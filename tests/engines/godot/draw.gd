extends SceneTree
## Plays every scene at once on the engine's own clock, through the exported scene and through the
## SpriteFrames, and saves what is drawn. Those of "roll" are played by the examples.
## It needs --fixed-fps 200. Argument: the folder for the results.

const Hero := preload("res://hero/animeditor/anim_sprite.gd")
const SceneExample := preload("res://scene_example.gd")
const FramesExample := preload("res://frames_example.gd")
const FRAMES: SpriteFrames = preload("res://hero/hero-frames.tres")
const STEP: int = 5

var folder: String = OS.get_cmdline_user_args()[0]
var seen: PackedStringArray
var stages: Dictionary = {}


class Stage:
	var hero: Hero
	var native: AnimatedSprite2D
	var events: PackedStringArray
	var release: int

	func on_event_fired(event: String, text: String) -> void:
		events.append(event + "=" + text if text else event)


func _initialize() -> void:
	var samples: Array[PackedStringArray] = []
	var path: String = OS.get_environment("ENGINE_FIXTURE") + "/samples.tsv"
	RenderingServer.render_loop_enabled = false
	await process_frame
	for line: String in FileAccess.get_file_as_string(path).split("\n", false):
		samples.append(line.split("\t"))
		if not stages.has(samples[-1][1]):
			stages[samples[-1][1]] = _make_stage(samples[-1])

	var now: int = 0
	while seen.size() < samples.size():
		await process_frame
		now += STEP
		for stage: Stage in stages.values():
			if _is_due(stage.release, now):
				_press_space(stage)
		for sample: PackedStringArray in samples:
			if _is_due(sample[5].to_int(), now):
				await _save(sample)

	FileAccess.open(folder + "/scene/seen.tsv", FileAccess.WRITE).store_string("\n".join(seen))
	quit()


func _is_due(time: int, now: int) -> bool:
	return time > now - STEP and time <= now


func _show(node: Node) -> void:
	var viewport: SubViewport = SubViewport.new()
	viewport.size = Vector2i(48, 48)
	viewport.transparent_bg = true
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewport.add_child(node)
	root.add_child(viewport)


func _make_stage(sample: PackedStringArray) -> Stage:
	var stage: Stage = Stage.new()
	stage.release = sample[3].to_int()
	if sample[2] == "roll":
		var example: SceneExample = SceneExample.new()
		stage.hero = example.hero
		stage.native = FramesExample.new()
		_show(example)
	else:
		stage.hero = preload("res://hero/hero-sprite.tscn").instantiate()
		stage.hero.autoplay = sample[2]
		stage.hero.set_parameter(sample[4].to_float())
		stage.native = AnimatedSprite2D.new()
		stage.native.sprite_frames = FRAMES
		stage.native.play(sample[2])
		_show(stage.hero)
	stage.hero.event_fired.connect(stage.on_event_fired)
	stage.native.centered = false
	_show(stage.native)
	return stage


func _press_space(stage: Stage) -> void:
	var key: InputEventKey = InputEventKey.new()
	key.keycode = KEY_SPACE
	key.pressed = true
	stage.hero.get_viewport().push_input(key)


# Nodes redraw at the end of a frame, so time stands still for one.
func _save(sample: PackedStringArray) -> void:
	var stage: Stage = stages[sample[1]]
	stage.hero.position = stage.hero.player.pivot
	paused = true
	await process_frame
	RenderingServer.force_draw(false)
	paused = false

	stage.hero.get_viewport().get_texture().get_image().save_png(
		"%s/scene/%s.png" % [folder, sample[0]]
	)
	stage.native.get_viewport().get_texture().get_image().save_png(
		"%s/frames/%s.png" % [folder, sample[0]]
	)
	var columns: Array = [sample[0], stage.hero.player.animation, stage.hero.player.frame]
	seen.append("%s\t%s\t%d\t" % columns + ";".join(stage.events))
	stage.events.clear()

extends "check.gd"
## Edits live.animproj and exports it while sprites play it, whole and in pieces. Argument: the
## project, beside frog.png and glint.wav.

const Hero := preload("res://live/animeditor/anim_sprite.gd")
const SCENE: PackedScene = preload("res://live/live-sprite.tscn")
const DATA: String = "live-data.json"
const PAGE: String = "live-atlas.png"

var project: String = OS.get_cmdline_user_args()[0]
var staged: String = project.get_base_dir() + "/staged"
var live: String = ProjectSettings.globalize_path("res://live")
var hero: Hero
var heard: int = 0


func _check() -> void:
	hero = _add_hero()
	var listeners: int = process_frame.get_connections().size()
	_add_hero()
	expect("Watchers after a second sprite", process_frame.get_connections().size(), listeners)
	hero.advance(0.25)
	hero.event_fired.connect(_on_signal.unbind(2))
	hero.frame_changed.connect(_on_signal)

	await _check_times_and_marks()
	await _check_broken_data()
	await _check_late_page()
	await _check_sounds()
	await _check_deleted_animation()
	await _check_cut_short()


func _on_signal() -> void:
	heard += 1


func _add_hero() -> Hero:
	var added: Hero = SCENE.instantiate()
	added.autoplay = "wave"
	added.clock = Hero.Clock.MANUAL
	root.add_child(added)
	return added


func _write(path: String, bytes: PackedByteArray) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_buffer(bytes)


func _save(old: String, new: String, folder: String = live) -> void:
	_write(project, FileAccess.get_file_as_string(project).replace(old, new).to_utf8_buffer())
	run_cli(["export", project, "--format", "godot4", "--output", folder])
	if folder == live:
		await wait_for_reload()


func _deliver(file: String) -> void:
	_write(live.path_join(file), FileAccess.get_file_as_bytes(staged.path_join(file)))
	await wait_for_reload()


func _get_pixels(sprite: Hero) -> PackedByteArray:
	var drawn: Sprite2D = sprite.get_node("Pose/Sprite")
	return drawn.texture.get_image().get_data()


func _check_times_and_marks() -> void:
	var page: Texture2D = hero.pages[0]
	var older: Hero.Player = hero.player.copy()
	await _save("Fps=10\nEvents", "Fps=5\nBox shield=0:1,2,4x6;\nPoint eye=0:7,8;\nEvents")
	expect("The time and the cel", [hero.player.time, hero.player.cel], [0.25, 1])
	expect("Signals", heard, 0)
	expect("The unchanged page", hero.pages[0], page)
	hero.player.restore(older)
	hero.advance(0.0)
	for sprite: Hero in [hero, _add_hero()]:
		var collider: CollisionShape2D = sprite.get_area("shield").get_node("Shape")
		await process_frame
		expect("The duration", sprite.get_cel_duration(0), 0.2)
		expect("The new box", [collider.shape.get_rect().size, collider.disabled], [Vector2(4, 6), false])
		expect("The new point", sprite.get_marker("eye").position + sprite.player.pivot, Vector2(7, 8))
	await tick(3)
	expect("What the new box touches", hero.get_area("shield").get_overlapping_areas().size(), 2)


func _check_broken_data() -> void:
	await _save("Fps=5", "Fps=4", staged)
	var whole: PackedByteArray = FileAccess.get_file_as_bytes(staged.path_join(DATA))
	for broken: PackedByteArray in [whole.slice(0, 900), "{}".to_utf8_buffer()]:
		_write(live.path_join(DATA), broken)
		await wait_for_reload()
		expect("With broken data", [hero.get_cel_duration(0), _add_hero().get_cel_duration(0)], [0.2, 0.2])
	await _deliver(DATA)
	expect("With whole data again", hero.get_cel_duration(0), 0.25)


func _check_late_page() -> void:
	var old: PackedByteArray = _get_pixels(hero)
	await _save("Fps=4", "Fps=2", staged)
	await _save("fox.png", "frog.png", staged)
	await _deliver(DATA)
	expect("Before the page", [hero.get_cel_duration(0), _get_pixels(hero) == old], [0.25, true])
	await _deliver(PAGE)
	var new: PackedByteArray = Image.load_from_file(staged.path_join(PAGE)).get_data()
	expect("After the page", [hero.get_cel_duration(0), _get_pixels(hero) == new], [0.5, true])
	expect("A new sprite's art", _get_pixels(_add_hero()) == new, true)


func _get_length(sprite: Hero, event: String) -> int:
	var stream: AudioStream = sprite.sounds.get(event)
	return roundi(stream.get_length() * 1000.0) if stream else 0


# The step lasts 60 ms and the glint 200.
func _check_sounds() -> void:
	expect("The first sound", _get_length(hero, "step"), 60)
	await _save("Fps=2", "Fps=1", staged)
	await _save("step.wav", "glint.wav", staged)
	await _deliver(DATA)
	expect("Before the sound", hero.get_cel_duration(0), 0.5)
	await _deliver("live-sound-step.wav")
	expect("A changed sound", [_get_length(hero, "step"), _get_length(_add_hero(), "step")], [200, 200])
	await _save("step", "ping")
	expect("A renamed sound", [_get_length(hero, "step"), _get_length(hero, "ping")], [0, 200])


func _check_deleted_animation() -> void:
	var other: Hero = _add_hero()
	await _save("[Animation wave]", "[Animation other]")
	expect("Without its animation", hero.player.animation, "idle")
	other.play("other")
	await _save("[Sound", "[Animation wave]\nSprite=fox\nFrames=1;\n\n[Sound")
	expect("With it back", [hero.player.animation, other.player.animation], ["wave", "other"])


func _check_cut_short() -> void:
	var told: Array[String] = []
	await _save("Frames=1;", "Frames=1;\nDurations=900ms;\nMode=oneshot\nNext=idle")
	hero.play("wave")
	hero.advance(0.5)
	hero.animation_ended.connect(func(animation: String) -> void: told.append("ended " + animation))
	hero.animation_changed.connect(func(animation: String) -> void: told.append(animation))
	await _save("900ms", "800ms")
	hero.advance(0.0)
	expect("With time still left", told, [])
	await _save("800ms", "100ms")
	hero.advance(0.0)
	hero.advance(0.01)
	expect("Once the new times have ended it", told, ["ended wave", "idle"])

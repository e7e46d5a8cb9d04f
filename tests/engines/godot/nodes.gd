extends SceneTree
## Checks the scene's areas, markers, tweens and signals, and that odd names come through a second
## export in the same game. Argument: the file for those names.

const Hero := preload("res://hero/animeditor/anim_sprite.gd")
const Odd := preload("res://art/odd/animeditor/anim_sprite.gd")

var heard: PackedStringArray
var failures: int = 0


func _initialize() -> void:
	await process_frame
	await _check_boxes()
	_check_pose_and_signals()
	_check_reload()
	_check_names()
	quit(failures)


func _expect(actual: Variant, expected: Variant) -> void:
	if actual != expected:
		push_error("Expected %s, got %s" % [expected, actual])
		failures += 1


func _add_hero(animation: String, position: Vector2) -> Hero:
	var hero: Hero = preload("res://hero/hero-sprite.tscn").instantiate()
	hero.autoplay = animation
	hero.clock = Hero.Clock.MANUAL
	hero.position = position
	root.add_child(hero)
	return hero


func _settle() -> void:
	for _step: int in 3:
		await physics_frame


func _get_box(hero: Hero, box: String) -> Rect2:
	var collider: CollisionShape2D = hero.get_area(box).get_node("Shape")
	return Rect2() if collider.disabled else collider.global_transform * collider.shape.get_rect()


# The slash's hit box is 35,10,13x31 from 350 ms, its tip 46,37 and its pivot 20,46.
func _check_boxes() -> void:
	var right: Hero = _add_hero("slash", Vector2(100, 100))
	var left: Hero = _add_hero("slash left", Vector2(100, 100))
	var victim: Hero = _add_hero("idle", Vector2(130, 100))
	var on_hit: Callable = func(box: String, area: Area2D) -> void:
		heard.append(box + ">" + area.name)
		victim.play("slash")
	right.box_entered.connect(on_hit)
	left.box_entered.connect(on_hit)
	await _settle()
	_expect(_get_box(right, "hit"), Rect2())
	_expect(_get_box(victim, "hurt"), Rect2(122, 70, 18, 30))
	_expect(" ".join(heard), "")

	right.advance(0.36)
	left.advance(0.36)
	await _settle()
	_expect(_get_box(right, "hit"), Rect2(115, 64, 13, 31))
	_expect(_get_box(left, "hit"), Rect2(72, 64, 13, 31))
	_expect(_get_box(victim, "hurt"), Rect2())
	_expect(right.get_marker("tip").global_position, Vector2(126, 91))
	_expect(left.get_marker("tip").global_position, Vector2(74, 91))
	_expect(" ".join(heard), "hit>hurt")


func _check_pose_and_signals() -> void:
	var hero: Hero = _add_hero("slide", Vector2(500, 0))
	var sprite: Sprite2D = hero.get_node("Pose/Sprite")
	heard.clear()
	hero.animation_changed.connect(func(animation: String) -> void: heard.append(animation))
	hero.animation_finished.connect(func(animation: String) -> void: heard.append(animation + "."))
	hero.advance(5.0 / 60.0)
	_expect(sprite.global_position, Vector2(505, 0))
	_expect(hero.get_marker("tip").visible, false)

	hero.advance(1.0)
	hero.advance(1.0)
	hero.play("roll")
	hero.release()
	hero.advance(1.0)
	_expect(" ".join(heard), "slide. roll idle")


# The hero's export has other animations, boxes and points than the cast's, and more pages.
func _check_reload() -> void:
	var hero: Hero = _add_hero("idle", Vector2(900, 0))
	var sprite: Sprite2D = hero.get_node("Pose/Sprite")
	var pages: Array[Texture2D] = hero.pages
	var data: JSON = JSON.new()
	var missing: int = 0
	hero.pages = [pages[0]]
	for path: String in ["res://cast/cast-data.json", "res://hero/hero-data.json"]:
		data.parse(FileAccess.get_file_as_string(path))
		hero.player.reload(data)
		for animation: Dictionary in data.data.animations:
			var name: String = animation.name
			hero.play(name)
			hero.advance(0.2)
			_expect(sprite.texture, pages[0] if hero.player.region.page == 0 else null)
			missing += int(hero.player.region.page > 0)
	_expect(missing > 0, true)

	hero.pages = pages
	hero.player.reload(hero.data)
	hero.advance(0.0)
	_expect(sprite.texture, pages[hero.player.region.page])
	_expect(sprite.region_rect, hero.player.region.rect)


func _check_names() -> void:
	var odd: Odd = preload("res://art/odd/1 é-sprite.tscn").instantiate()
	var frames: SpriteFrames = preload("res://art/odd/1 é-frames.tres")
	var on_event: Callable = func(event: String, text: String) -> void:
		var collider: CollisionShape2D = odd.get_area(event).get_node("Shape")
		var words: Array = [odd.player.animation, event, text, collider.shape.get_rect().size.x]
		var file: FileAccess = FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
		file.store_line("%s|%s|%s|%d" % words)
	root.add_child(odd)
	odd.event_fired.connect(on_event)
	odd.advance(0.0)
	_expect(frames.get_frame_count(odd.player.animation), 2)
	_expect(odd.get_area("a.b") != odd.get_area("a/b"), true)

extends SceneTree
## Makes the calls of looks.tsv on a character's scene, and saves what is drawn. It also draws two
## facings of the SpriteFrames. Argument: the folder for the results.

const Hero := preload("res://cast/animeditor/anim_sprite.gd")

var folder: String = OS.get_cmdline_user_args()[0]


func _initialize() -> void:
	var hero: Hero = preload("res://cast/cast-hero-sprite.tscn").instantiate()
	var path: String = OS.get_environment("ENGINE_FIXTURE") + "/looks.tsv"
	hero.autoplay = "hover"
	hero.clock = Hero.Clock.MANUAL
	hero.position = Vector2(24, 46)
	await process_frame
	_show(hero)
	if hero.player.animation != "hero/hover":
		push_error("It started with " + hero.player.animation)

	for line: String in FileAccess.get_file_as_string(path).split("\n", false):
		var columns: PackedStringArray = line.split("\t")
		for words: String in columns[1].split(";"):
			_call(hero, words.split(" "))
		await _save(hero, "looks/" + columns[0])

		var collider: CollisionShape2D = hero.get_area("hurt").get_node("Shape")
		var box: Rect2 = collider.transform * collider.shape.get_rect()
		if "%d %d %d %d" % [box.position.x, box.position.y, box.size.x, box.size.y] != columns[2]:
			push_error("%s: the box is %s" % [columns[0], box])

	hero.play("zap")
	if not is_equal_approx(hero.get_marker("hand").rotation_degrees, -90.0):
		push_error("The marker has not turned with its point")

	await _save_native("hero/walk_w", 0, "mirrored")
	await _save_native("hero/walk_n", 1, "north")
	quit()


func _call(hero: Hero, words: PackedStringArray) -> void:
	if words[0] == "face":
		hero.face(Vector2(words[1].to_float(), words[2].to_float()))
	elif words[0] == "advance":
		hero.advance(words[1].to_float())
	elif words[0] == "dye":
		hero.modulate.r = words[1].to_float()
	else:
		hero.call(words[0], words[1])


func _show(node: Node) -> void:
	var viewport: SubViewport = SubViewport.new()
	viewport.size = Vector2i(48, 48)
	viewport.transparent_bg = true
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewport.add_child(node)
	root.add_child(viewport)


func _save(node: Node, stem: String) -> void:
	await process_frame
	RenderingServer.force_draw(false)
	node.get_viewport().get_texture().get_image().save_png("%s/%s.png" % [folder, stem])


func _save_native(animation: String, frame: int, id: String) -> void:
	var native: AnimatedSprite2D = AnimatedSprite2D.new()
	native.sprite_frames = preload("res://cast/cast-frames.tres")
	native.animation = animation
	native.frame = frame
	native.centered = false
	_show(native)
	await _save(native, "frames/" + id)

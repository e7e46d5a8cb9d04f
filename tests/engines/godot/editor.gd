@tool
extends "check.gd"
## Runs in Godot's editor. It picks from the inspector's drop-downs, looks at what the scene then
## shows, and saves that scene.

const PATH: String = "res://edited.tscn"


func _check() -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	while files.is_scanning() or files.get_file_type("res://cast/cast-atlas.png") == "":
		await process_frame
	FileAccess.open(PATH, FileAccess.WRITE).store_string("""[gd_scene format=3]
[ext_resource type="PackedScene" path="res://cast/cast-hero-sprite.tscn" id="1"]
[node name="Level" type="Node2D"]
[node name="Hero" parent="." instance=ExtResource("1")]
initial_skins = Array[String]([""])
""")
	while EditorInterface.get_edited_scene_root() == null:
		EditorInterface.open_scene_from_path(PATH)
		await process_frame
	var hero: Node = EditorInterface.get_edited_scene_root().get_node("Hero")
	EditorInterface.edit_node(hero)

	await _pick("autoplay", "walk")
	await _pick("initial_facing", "W")
	var unfold: Button = (await _find_row("initial_skins")).find_children("", "Button", true, false)[0]
	unfold.button_pressed = true
	unfold.pressed.emit()
	await _pick("indices/0", "gold")
	(await _find_row("boxes/hurt/collision_mask")).emit_changed("boxes/hurt/collision_mask", 12)

	var player_script: GDScript = load("res://cast/animeditor/anim_player.gd")
	var player: Object = player_script.new(hero.get("data"), "hero/walk")
	var sprite: Sprite2D = hero.get_node("Pose/Sprite")
	player.call("face", Vector2.LEFT)
	player.call("wear", "gold")
	expect("The preview", sprite.region_rect, player.get_indexed("region:rect"))
	expect("Its mirror", sprite.flip_h, true)

	EditorInterface.save_scene_as(PATH, false)
	var saved: String = FileAccess.get_file_as_string(PATH).get_slice('[node name="Hero"', 1)
	expect("What is saved", saved.strip_edges().split("\n").slice(1), PackedStringArray([
		'autoplay = "walk"',
		'initial_facing = "W"',
		'initial_skins = Array[String](["gold"])',
		"boxes/hurt/collision_mask = 12",
	]))


func _find_row(property: String) -> EditorProperty:
	for _frame: int in 100:
		await process_frame
		var inspector: Node = EditorInterface.get_inspector()
		for row: EditorProperty in inspector.find_children("", "EditorProperty", true, false):
			if row.get_edited_property() == property:
				return row
	push_error("The inspector has no row for " + property)
	quit(1)
	return null


func _pick(property: String, choice: String) -> void:
	var row: EditorProperty = await _find_row(property)
	var list: OptionButton = row.find_children("", "OptionButton", true, false)[0]
	for i: int in list.item_count:
		if list.get_item_text(i) == choice:
			list.item_selected.emit(i)
			return
	expect("A choice of " + property, null, choice)

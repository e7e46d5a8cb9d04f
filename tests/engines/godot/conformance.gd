extends SceneTree
## Runs a conformance trace through the exported player. Arguments: SET CALLS OUTPUT

const Player := preload("res://sets/animeditor/anim_player.gd")

var data: JSON
var player: Player
var saved: Player
var output: FileAccess


func _initialize() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	data = _load_set(arguments[0])
	_call(["new", ""])
	output = FileAccess.open(arguments[2], FileAccess.WRITE)

	for line: String in FileAccess.get_file_as_string(arguments[1]).split("\n", false):
		for words: String in line.split(";"):
			_call(words.split(" "))
		_put_state()
	output.close()
	quit()


func _load_set(name: String) -> JSON:
	return load("res://sets/%s-data.json" % name)


func _call(words: PackedStringArray) -> void:
	var verb: String = "set_parameter" if words[0] == "parameter" else words[0]
	if verb == "new":
		player = Player.new(data, words[1])
		player.event_fired.connect(_on_event_fired)
	elif verb == "save":
		saved = player.copy()
	elif verb == "restore":
		player.restore(saved)
	elif verb == "reload":
		player.reload(_load_set(words[1]))
	elif verb == "seed":
		player.seed = words[1].to_int()
	elif verb == "face":
		player.face(Vector2(words[1].to_int(), words[2].to_int()))
	elif words.size() == 3:
		player.call(verb, float(words[1].to_int()) / words[2].to_int())
	else:
		player.callv(verb, words.slice(1))


func _put(kind: String, values: Array) -> void:
	var words: PackedStringArray = [kind, "%.14f" % player.time, player.animation, str(player.cel)]
	for value: Variant in values:
		words.append("%d" % (1 if value else 0) if value is bool else str(value))
	output.store_line(" ".join(words))


func _put_state() -> void:
	var pose: Player.Tweens.Pose = player.pose()
	var values: Array = [player.frame, player.finished, player.flip_x, player.flip_y]
	values.append(player.region.canvas_size.x)
	values.append(str(player.shadow_region.canvas_size.x) if player.shadow_region else "-")
	values += [player.pivot.x, player.pivot.y, pose.x, pose.y, pose.scale_x, pose.scale_y]
	values += [pose.rotation, pose.opacity, pose.tint.r, pose.tint.g, pose.tint.b]
	for box: Rect2 in [player.box("hit"), player.box("hurt")]:
		values += [box.position.x, box.position.y, box.size.x, box.size.y] if box else ["-"]
	var tip: Vector2 = player.point("tip")
	values += [tip.x, tip.y] if tip.is_finite() else ["-"]
	values.append(player.facing.name if player.facing.name else "-")
	for part: Player.Part in player.parts():
		values += [part.shadow, part.flip_x, part.flip_y, part.frame]
		values += [part.region.offset.x, part.region.offset.y]
		values += [part.region.rect.size.x, part.region.canvas_size.x]
		values += [part.position.x, part.position.y, part.pivot.x, part.pivot.y]
		values += [part.scale.x, part.scale.y, part.angle, part.opacity]
		values += [part.tint.r, part.tint.g, part.tint.b]
	_put("state", values)


func _on_event_fired(event: String, text: String) -> void:
	_put("event", [event, text if text else "-"])
	if event == "release":
		player.release()
	elif event in ["play", "hold", "request", "reload"]:
		_call([event, text])

extends "check.gd"
## Plays each animation with tweens of a conformance set in a sprite, which moves its pose on by
## itself, and holds that to a bare player. It needs --fixed-fps 60.

const Sprite := preload("res://sets/animeditor/anim_sprite.gd")


func _check() -> void:
	var players: Dictionary = {}
	var data: JSON = preload("res://sets/set0-data.json")
	for animation: Dictionary in data.data.animations:
		if animation.tweens:
			var sprite: Sprite = preload("res://sets/set0-sprite.tscn").instantiate()
			sprite.autoplay = animation.name
			sprite.flip_h = players.size() % 2 == 1
			players[sprite] = sprite.player.copy()
			root.add_child(sprite)
	expect("Whether there are enough", players.size() > 30, true)
	await create_timer(0.0).timeout

	# Whole ticks, and then uneven steps.
	for frame: int in 200:
		Engine.time_scale = 1.0 if frame < 100 else 0.3 + frame % 7 * 0.2
		await process_frame
		var delta: float = root.get_process_delta_time()
		await create_timer(0.0).timeout
		for sprite: Sprite in players:
			var player: Sprite.Player = players[sprite]
			player.advance(delta)
			_compare(sprite, player)


func _compare(sprite: Sprite, player: Sprite.Player) -> void:
	var node: Node2D = sprite.get_node("Pose")
	var pose: Sprite.Tweens.Pose = player.pose()
	var side: float = -1.0 if sprite.flip_h else 1.0
	var seen: Array[float] = [node.position.x * side, node.position.y, node.scale.x * side]
	var meant: Array[float] = [pose.x, pose.y, pose.scale_x]
	seen.append_array([node.scale.y, node.rotation_degrees * side, node.modulate.a])
	meant.append_array([pose.scale_y, pose.rotation, pose.opacity])
	seen.append_array([node.modulate.r, node.modulate.g, node.modulate.b])
	meant.append_array([pose.tint.r, pose.tint.g, pose.tint.b])
	for i: int in seen.size():
		if absf(seen[i] - meant[i]) > 0.005 and failures == 0:
			expect("%s at %f" % [sprite.autoplay, player.time], seen, meant)

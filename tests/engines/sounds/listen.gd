extends SceneTree
## Prints when each sound is started, and its length.

const Walker := preload("res://art/animeditor/anim_sprite.gd")


func _initialize() -> void:
	await process_frame
	var walker: Walker = preload("res://art/sounds-sprite.tscn").instantiate()
	walker.clock = Walker.Clock.MANUAL
	root.add_child(walker)
	for ms: int in range(10, 800, 10):
		walker.play_sounds = ms < 450
		walker.advance(0.01)
		for node: Node in walker.get_children():
			var speaker: AudioStreamPlayer2D = node as AudioStreamPlayer2D
			if speaker and speaker.playing:
				print("heard %d %.1f" % [ms, speaker.stream.get_length()])
				speaker.stop()
	walker.free()
	quit()

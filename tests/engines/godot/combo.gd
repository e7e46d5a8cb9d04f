extends SceneTree
## Plays combo.tsv on the physics clock, with calls from before and after the sprite's own step.

const Hero := preload("res://cast/animeditor/anim_sprite.gd")
const SCENE: PackedScene = preload("res://cast/cast-hero-sprite.tscn")


class Game:
	extends Node
	signal ticked

	func _physics_process(_delta: float) -> void:
		ticked.emit()


func _initialize() -> void:
	var game: Game = Game.new()
	var seeds: Array[int] = []
	await process_frame
	root.add_child(game)
	for place: Signal in [physics_frame, game.ticked]:
		var hero: Hero = SCENE.instantiate()
		hero.autoplay = "hover"
		hero.clock = Hero.Clock.PHYSICS
		root.add_child(hero)
		seeds.append(hero.player.seed)
		await _play(hero, place)
	if seeds[0] == seeds[1]:
		push_error("Two sprites have the same seed")
	quit()


func _play(hero: Hero, place: Signal) -> void:
	var path: String = OS.get_environment("ENGINE_FIXTURE") + "/combo.tsv"
	var lines: PackedStringArray = FileAccess.get_file_as_string(path).split("\n", false)
	for tick: int in lines.size():
		var columns: PackedStringArray = lines[tick].split("\t")
		await place
		hero.hold("walk")
		if columns[0] != "-":
			hero.request(columns[0])

		# A timer goes off after every node.
		await create_timer(0.0, true, true).timeout
		var seen: String = "%s %d" % [hero.player.animation, hero.player.cel]
		if seen != columns[1]:
			push_error("From %s, tick %d shows %s, not %s" % [place, tick, seen, columns[1]])

extends "check.gd"
## Checks that finished, paused and hidden sprites aren't processed, and that a game can't tell. It
## needs --fixed-fps 60.

const Hero := preload("res://hero/animeditor/anim_sprite.gd")
const SCENE: PackedScene = preload("res://hero/hero-sprite.tscn")
const ANIMATIONS: Array[String] = ["idle", "run", "slash", "slide", "nap", "roll", "hover", "aim"]


func _check() -> void:
	for clock: Hero.Clock in [Hero.Clock.PROCESS, Hero.Clock.PHYSICS]:
		await _check_resting(clock)
		await _check_history(clock)


func _add_hero(clock: Hero.Clock, animation: String) -> Hero:
	var hero: Hero = SCENE.instantiate()
	hero.clock = clock
	hero.autoplay = animation
	root.add_child(hero)
	return hero


func _is_processed(hero: Hero) -> bool:
	return hero.is_processing() or hero.is_physics_processing()


func _check_resting(clock: Hero.Clock) -> void:
	var heroes: Array[Hero] = []
	for animation: String in ["slash", "idle", "idle", "idle", "roll", "slash"]:
		heroes.append(_add_hero(clock, animation))
	var kept: Hero.Player = heroes[5].player
	heroes[1].paused = true
	heroes[2].speed_scale = 0.0
	heroes[3].hide()
	heroes[4].hide()
	await tick(60)
	expect("Processed", heroes.map(_is_processed), [false, false, false, false, true, true])

	await heroes[3].animation_looped
	expect("The cel at which a hidden one loops", heroes[3].player.cel, 0)
	var restart: Callable = heroes[0].player.play.bind("slash")
	await tick(10)
	restart.call()
	expect("The time after a call that went round the sprite", heroes[0].player.time, 0.0)
	kept.play("idle")
	await heroes[5].frame_changed
	for hero: Hero in heroes:
		hero.queue_free()


func _describe(hero: Hero) -> Array:
	var player: Hero.Player = hero.player
	return [player.animation, player.cel, player.time, player.finished]


func _describe_nodes(hero: Hero) -> Array:
	var sprite: Sprite2D = hero.get_node("Pose/Sprite")
	return [sprite.texture, sprite.region_rect, sprite.offset, sprite.global_transform]


# The same is done to a sprite on the engine's clock, and to one that is advanced by hand. At the
# end of each step that is looked at, the first must be as a new sprite draws the second's player.
func _check_history(clock: Hero.Clock) -> void:
	var random: RandomNumberGenerator = RandomNumberGenerator.new()
	var hero: Hero = _add_hero(clock, "idle")
	var by_hand: Hero.Player = Hero.Player.new(hero.data, "idle")
	var end_of_step: Callable = func() -> Signal:
		return create_timer(0.0, true, clock == Hero.Clock.PHYSICS).timeout
	random.seed = 1
	await end_of_step.call()
	hero.play("idle")

	for number: int in 400:
		for _step: int in random.randi_range(1, 40):
			await end_of_step.call()
			if hero.can_process() and not hero.paused:
				by_hand.advance(hero.speed_scale / 60.0)
		match random.randi() % 9:
			0, 1:
				var animation: String = ANIMATIONS[random.randi() % ANIMATIONS.size()]
				hero.play(animation)
				by_hand.play(animation)
			2:
				hero.visible = not hero.visible
			3:
				hero.paused = random.randf() < 0.3
			4:
				hero.speed_scale = [0.0, 0.5, 1.0, 2.0][random.randi() % 4]
			5:
				paused = random.randf() < 0.3
			6:
				hero.process_mode = Node.PROCESS_MODE_INHERIT
				if random.randf() < 0.3:
					hero.process_mode = Node.PROCESS_MODE_DISABLED
			7:
				root.remove_child(hero)
				await end_of_step.call()
				root.add_child(hero)
		if random.randf() < 0.3:
			_compare("Step %d on clock %d" % [number, clock], hero, by_hand)
	paused = false
	hero.free()


func _compare(what: String, hero: Hero, by_hand: Hero.Player) -> void:
	var fresh: Hero = SCENE.instantiate()
	fresh.player.restore(by_hand)
	root.add_child(fresh)
	if hero.visible:
		expect(what, _describe_nodes(hero), _describe_nodes(fresh))
	expect(what, _describe(hero), _describe(fresh))
	fresh.free()

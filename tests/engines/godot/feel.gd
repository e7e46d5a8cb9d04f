extends "check.gd"
## Checks flip_h, the durations, the signals that can be awaited, and collision layers. It needs
## --fixed-fps 60.

const Hero := preload("res://hero/animeditor/anim_sprite.gd")
const SCENE: PackedScene = preload("res://hero/hero-sprite.tscn")


func _check() -> void:
	await _check_flip()
	_check_durations()
	await _check_waits()
	await _check_layers()


func _add_hero(properties: Dictionary) -> Hero:
	var hero: Hero = SCENE.instantiate()
	hero.clock = Hero.Clock.PHYSICS
	for property: String in properties:
		hero.set(property, properties[property])
	root.add_child(hero)
	return hero


func _get_places(hero: Hero) -> Array:
	var sprite: Sprite2D = hero.get_node("Pose/Sprite")
	var collider: CollisionShape2D = hero.get_area("hit").get_node("Shape")
	return [
		sprite.global_transform * sprite.get_rect(),
		collider.global_transform * collider.shape.get_rect(),
		hero.get_marker("tip").global_position,
	]


# The editor's own mirror says where everything belongs.
func _check_flip() -> void:
	var flipped: Hero = _add_hero({"autoplay": "slash", "paused": true})
	var mirror: Hero = _add_hero({"autoplay": "slash left", "paused": true})
	flipped.seek(0.36)
	mirror.seek(0.36)
	await tick(3)
	flipped.flip_h = true
	expect("Flipped", _get_places(flipped), _get_places(mirror))
	expect("What its box touches", flipped.get_overlaps("hit"), [mirror.get_area("hit")])
	flipped.play("slide")
	flipped.advance(5.0 / 60.0)
	expect("A flipped tween", flipped.get_node("Pose").get("position"), Vector2(-5, 0))
	flipped.free()
	mirror.free()


func _check_durations() -> void:
	var hero: Hero = _add_hero({"autoplay": "slash"})
	hero.advance(0.25)
	expect("The slash", [hero.get_duration(), hero.get_time_left()], [0.85, 0.6])
	expect("Its cels", [hero.get_cel_duration(1), hero.get_cel_duration(5)], [0.25, 0.0])
	expect("An intro, three passes and an outro", hero.get_duration("nap"), 0.9)
	hero.play("roll")
	expect("The roll", [hero.get_duration(), hero.get_time_left()], [INF, INF])
	hero.release()
	expect("The released roll", [hero.get_duration(), hero.get_time_left()], [INF, 0.8])
	hero.free()


func _count_ticks(awaited: Signal) -> int:
	var start: int = Engine.get_physics_frames()
	await awaited
	return Engine.get_physics_frames() - start


func _check_waits() -> void:
	var hero: Hero = _add_hero({})
	await tick(2)
	hero.play("idle")
	expect("Until the next cel", await _count_ticks(hero.frame_changed), 6)
	expect("Until the loop's end", await _count_ticks(hero.animation_looped), 18)
	for _pass: int in 3:
		expect("A whole pass", await _count_ticks(hero.animation_looped), 24)
	hero.play("crouch")
	expect("Until an end with a Next", await _count_ticks(hero.animation_ended), 12)
	expect("The end of that Next", await hero.animation_ended, "leap")
	hero.play("aim")
	hero.release()
	expect("The end of a parameterized one", await hero.animation_ended, "aim")
	hero.play("slash")
	expect("Until an end with no Next", await _count_ticks(hero.animation_ended), 51)
	await hero.animation_finished
	hero.play("crouch")
	expect("From a finish until the next end", await _count_ticks(hero.animation_ended), 12)

	var ended: Array[String] = []
	hero.animation_ended.connect(ended.append)
	hero.play("crouch")
	hero.seek(0.25)
	hero.advance(0.5)
	expect("A seek, and then a long step", ended, ["leap", "crouch", "leap"])
	hero.queue_free()
	await tick(2)


# What the first of two sprites hears, as the second goes through its slash and then stands idle.
func _listen(properties: Dictionary) -> String:
	var heard: PackedStringArray = []
	var note: Callable = func(box: String, area: Area2D, mark: String) -> void:
		heard.append(box + mark + area.name)
	var victim: Hero = _add_hero(properties.merged({"autoplay": "idle", "position": Vector2(15, 0)}))
	var attacker: Hero = _add_hero(properties.merged({"autoplay": "slash"}))
	victim.box_entered.connect(note.bind("+"))
	victim.box_exited.connect(note.bind("-"))
	await tick(40)
	attacker.play("idle")
	await tick(4)
	var result: String = " ".join(heard)
	victim.free()
	attacker.free()
	return result


func _check_layers() -> void:
	expect("By default", await _listen({}), "hurt+hit hurt-hit hurt+hurt")
	expect("Separated", await _listen({"separate_hurt_boxes": true}), "hurt+hit hurt-hit")
	expect("With a layer set", await _listen({"boxes/hit/collision_layer": 4}), "hurt+hurt")
	var both: Dictionary = {"separate_hurt_boxes": true, "boxes/hurt/collision_mask": 2}
	expect("Separated, with a mask set", await _listen(both), "hurt+hurt")

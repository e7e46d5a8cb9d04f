extends "check.gd"
## Does the same to a sprite on the engine's clock and to one that is advanced by hand, and so takes
## no shortcuts: between steps, and from their own signals. They must draw and emit the same. It
## needs --fixed-fps 60.

const Hero := preload("res://twins/animeditor/anim_sprite.gd")

const STEPS: int = 1000
const SIGNALS: Array[String] = [
	"animation_changed", "animation_ended", "animation_finished", "animation_looped", "frame_changed"
]


class Twin:
	var sprite: Hero
	var said: Array[String] = []
	var random: RandomNumberGenerator = RandomNumberGenerator.new()

	var _animations: Array
	var _is_acting: bool = false

	func _init(scene: PackedScene, clock: Hero.Clock, signals: Array[String], parent: Node) -> void:
		sprite = scene.instantiate()
		sprite.clock = clock
		sprite.player.seed = 1
		random.seed = 1
		_animations = sprite.data.data.animations
		sprite.event_fired.connect(_hear.bind("event_fired").unbind(1))
		for name: String in signals:
			var has_argument: bool = name not in ["animation_looped", "frame_changed"]
			sprite.connect(name, _hear.bind(name) if has_argument else _hear.bind("", name))
		parent.add_child(sprite)

	func act() -> void:
		var animation: String = _animations[random.randi() % _animations.size()].name
		var choice: int = random.randi() % 12
		_is_acting = true
		said.append("Choice %d with %s" % [choice, animation])
		match choice:
			0:
				sprite.play(animation)
			1:
				sprite.hold(animation)
			2:
				sprite.request(animation)
			3:
				sprite.release()
			4, 5:
				sprite.face(Vector2.from_angle(random.randf() * TAU))
			6:
				sprite.visible = not sprite.visible
			7:
				sprite.paused = random.randf() < 0.2
			8:
				sprite.speed_scale = [0.0, 0.5, 1.0, 1.0, 2.0, 7.0][random.randi() % 6]
			9:
				sprite.flip_h = not sprite.flip_h
			10:
				sprite.reparent(sprite.get_node(^"/root/Here" if random.randf() < 0.5 else ^"/root/There"))
			11:
				said.append("%s %d" % [sprite.player.animation, sprite.player.cel])
		_is_acting = false

	func describe() -> Array:
		var node: Sprite2D = sprite.get_node(^"Pose/Sprite")
		var corner: Vector2 = node.to_global(node.offset).snappedf(0.01)
		return [said, node.region_rect, corner] if sprite.visible else [said]

	func _hear(argument: String, name: String) -> void:
		said.append(name + " " + argument)
		if not _is_acting and random.randf() < 0.1:
			act()


func _check() -> void:
	for name: String in ["Here", "There"]:
		var node: Node2D = Node2D.new()
		node.name = name
		root.add_child(node)
	for path: String in ["res://twins/hero-sprite.tscn", "res://twins/cast-sprite.tscn"]:
		for clock: Hero.Clock in [Hero.Clock.PROCESS, Hero.Clock.PHYSICS]:
			await _check_twins(load(path) as PackedScene, clock, SIGNALS)
			await _check_twins(load(path) as PackedScene, clock, SIGNALS.slice(0, 3))


func _check_twins(scene: PackedScene, clock: Hero.Clock, signals: Array[String]) -> void:
	await create_timer(0.0, true, clock == Hero.Clock.PHYSICS).timeout
	var own: Twin = Twin.new(scene, clock, signals, root.get_node(^"Here"))
	var by_hand: Twin = Twin.new(scene, Hero.Clock.MANUAL, signals, root.get_node(^"Here"))
	var before: int = failures
	for step: int in STEPS:
		for twin: Twin in [own, by_hand]:
			twin.said.clear()
			if step == 0:
				twin.sprite.seek(0.0)
			elif twin.random.randf() < 0.08:
				twin.act()
		await create_timer(0.0, true, clock == Hero.Clock.PHYSICS).timeout
		by_hand.sprite.advance(0.0 if by_hand.sprite.paused else by_hand.sprite.speed_scale / 60.0)
		# The first events of what a handler has started.
		if by_hand.sprite._is_stale or not by_hand.sprite._player._has_fired():
			by_hand.sprite.advance(0.0)
		expect("Step %d on clock %d" % [step, clock], own.describe(), by_hand.describe())
		if failures > before:
			break
	own.sprite.free()
	by_hand.sprite.free()

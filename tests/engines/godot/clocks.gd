extends SceneTree
## Starts an animation from each place that a game can, on both clocks, and counts the steps for
## which each cel is up. Argument: the rate that --fixed-fps gives.

const Hero := preload("res://hero/animeditor/anim_sprite.gd")
const SCENE: PackedScene = preload("res://hero/hero-sprite.tscn")

## The slash's cels last 100, 250, 50, 150 and 300 ms.
const SLASH_TICKS: Array[int] = [6, 15, 3, 9]
const PLACES: Array[String] = [
	"autoplay",
	"ready",
	"parent",
	"earlier sibling",
	"later sibling",
	"child",
	"other clock",
	"input",
	"step signal",
	"overlap signal",
	"timer",
	"deferred",
	"own event",
	"earlier sprite's event",
	"later sprite's event",
	"spawn",
	"seek",
	"release",
]

var failures: int = 0
var frame_rate: int = OS.get_cmdline_user_args()[0].to_int()


## Passes on what the engine tells a node.
class Script2D:
	extends Node2D
	signal ticked
	signal processed
	signal got_input

	func _physics_process(_delta: float) -> void:
		ticked.emit()

	func _process(_delta: float) -> void:
		processed.emit()

	func _input(_event: InputEvent) -> void:
		got_input.emit()


func _initialize() -> void:
	for clock: Hero.Clock in [Hero.Clock.PHYSICS, Hero.Clock.PROCESS]:
		if clock == Hero.Clock.PHYSICS or frame_rate % 60 == 0:
			for place: String in PLACES:
				await _check_start(clock, place)
	await _check_first_event()
	await _check_overlaps()
	quit(failures)


func _expect(what: String, actual: Variant, expected: Variant) -> void:
	if actual != expected:
		push_error("%s: expected %s, got %s" % [what, expected, actual])
		failures += 1


func _add_script(parent: Node) -> Script2D:
	var node: Script2D = Script2D.new()
	parent.add_child(node)
	return node


func _make_hero(clock: Hero.Clock, animation: String) -> Hero:
	var hero: Hero = SCENE.instantiate()
	hero.clock = clock
	hero.autoplay = animation
	return hero


func _add_square(parent: Node, object: CollisionObject2D, position: Vector2) -> void:
	var collider: CollisionShape2D = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	object.add_child(collider)
	object.position = position
	parent.add_child(object)


# A timer goes off after every node, and after their deferred calls.
func _end_of_step(clock: Hero.Clock) -> Signal:
	return create_timer(0.0, true, clock == Hero.Clock.PHYSICS).timeout


func _step_of(node: Script2D, clock: Hero.Clock) -> Signal:
	return node.ticked if clock == Hero.Clock.PHYSICS else node.processed


# How many steps each of the first cels is in a list for.
func _count(cels: Array[int]) -> Array[int]:
	return [cels.count(0), cels.count(1), cels.count(2), cels.count(3)]


func _check_start(clock: Hero.Clock, place: String) -> void:
	await process_frame
	var first: Dictionary = {"autoplay": "slash", "own event": "roll", "release": "draw"}
	var hero: Hero = _make_hero(clock, str(first.get(place, "idle")))
	var other: Hero = _make_hero(clock, "roll")
	var parent: Script2D = Script2D.new()
	var earlier: Script2D = _add_script(parent)
	parent.add_child(hero)
	parent.add_child(other)
	var later: Script2D = _add_script(parent)
	var child: Script2D = _add_script(hero)
	var play: Callable = hero.play.bind("slash")
	var on_event: Callable = play.unbind(2)
	other.position.x = 500.0
	if place == "ready":
		parent.ready.connect(play)
	root.add_child(parent)

	if place not in ["autoplay", "ready"]:
		await _end_of_step(clock)
		await _end_of_step(clock)
	match place:
		"parent":
			_step_of(parent, clock).connect(play, CONNECT_ONE_SHOT)
		"earlier sibling":
			_step_of(earlier, clock).connect(play, CONNECT_ONE_SHOT)
		"later sibling":
			_step_of(later, clock).connect(play, CONNECT_ONE_SHOT)
		"child":
			_step_of(child, clock).connect(play, CONNECT_ONE_SHOT)
		"other clock":
			var step: Signal = parent.processed if clock == Hero.Clock.PHYSICS else parent.ticked
			step.connect(play, CONNECT_ONE_SHOT)
		"input":
			parent.got_input.connect(play, CONNECT_ONE_SHOT)
			_press_key()
		"step signal":
			var step: Signal = physics_frame if clock == Hero.Clock.PHYSICS else process_frame
			step.connect(play, CONNECT_ONE_SHOT)
		"overlap signal":
			hero.box_entered.connect(on_event, CONNECT_ONE_SHOT)
			_add_square(parent, Area2D.new(), Vector2(0, -10))
		"timer":
			_end_of_step(clock).connect(play)
		"deferred":
			_step_of(parent, clock).connect(play, CONNECT_ONE_SHOT | CONNECT_DEFERRED)
		"own event":
			hero.event_fired.connect(on_event, CONNECT_ONE_SHOT)
		"earlier sprite's event", "later sprite's event":
			parent.move_child(other, 0 if place.begins_with("earlier") else -1)
			other.event_fired.connect(on_event, CONNECT_ONE_SHOT)
		"spawn":
			hero = _make_hero(clock, "slash")
			_step_of(parent, clock).connect(parent.add_child.bind(hero), CONNECT_ONE_SHOT)
		"seek":
			parent.got_input.connect(hero.seek.bind(0.0), CONNECT_ONE_SHOT)
			hero.play("slash")
			hero.advance(10.0)
			_press_key()
		"release":
			parent.got_input.connect(hero.release, CONNECT_ONE_SHOT)
			_press_key()

	var seen: Array[int] = []
	var seen_by_parent: Array[int] = []
	var look: Callable = func(cels: Array[int]) -> void:
		if hero.is_inside_tree() and hero.player.animation == "slash":
			cels.append(hero.player.cel)
	_step_of(parent, clock).connect(look.bind(seen_by_parent))
	var steps_a_tick: int = 1 if clock == Hero.Clock.PHYSICS else roundi(frame_rate / 60.0)
	for _step: int in 60 * steps_a_tick:
		await _end_of_step(clock)
		look.call(seen)

	var what: String = "%s, on the clock %s" % [place, Hero.Clock.keys()[clock]]
	var expected: Array = SLASH_TICKS.map(func(ticks: int) -> int: return ticks * steps_a_tick)
	_expect(what, _count(seen), expected)
	if place in ["parent", "input", "ready"]:
		_expect(what + ", as the parent sees it", _count(seen_by_parent), expected)
	parent.free()


func _press_key() -> void:
	var key: InputEventKey = InputEventKey.new()
	key.keycode = KEY_SPACE
	Input.parse_input_event(key)


# Even two sprites that keep starting each other fire once a tick, from the tick of play() on.
func _check_first_event() -> void:
	var parent: Script2D = _add_script(root)
	var heroes: Array[Hero] = []
	var ticks: Array[int] = []
	for _i: int in 2:
		heroes.append(_make_hero(Hero.Clock.PHYSICS, "idle"))
		parent.add_child(heroes[-1])
	heroes[0].event_fired.connect(heroes[1].play.bind("draw").unbind(2))
	heroes[1].event_fired.connect(heroes[0].play.bind("draw").unbind(2))
	var note: Callable = func() -> void: ticks.append(Engine.get_physics_frames())
	heroes[0].event_fired.connect(note.unbind(2))

	for _step: int in 3:
		await parent.ticked
	var start: int = Engine.get_physics_frames()
	heroes[0].play("draw")
	await _end_of_step(Hero.Clock.PHYSICS)
	_expect("The ticks of a first cel's event", ticks, [start])
	parent.queue_free()


# The slash's hit box is on for ticks 21 to 32, and at both its places it covers 18,-20.
func _check_overlaps() -> void:
	var parent: Script2D = _add_script(root)
	var hero: Hero = _make_hero(Hero.Clock.PHYSICS, "idle")
	var wall: StaticBody2D = StaticBody2D.new()
	var zone: Area2D = Area2D.new()
	var victims: Array[Hero] = []
	parent.add_child(hero)
	_add_square(parent, wall, Vector2(25, -20))
	_add_square(parent, zone, Vector2(25, -20))
	for _i: int in 6:
		victims.append(_make_hero(Hero.Clock.PHYSICS, "idle"))
		victims[-1].position.x = 25.0
		parent.add_child(victims[-1])
	victims[2].position.x = 200.0
	victims[3].get_area("hurt").collision_layer = 2
	victims[4].process_mode = Node.PROCESS_MODE_DISABLED
	victims[5].get_area("hurt").monitorable = false

	var hits: Dictionary = {}
	for _step: int in 3:
		await parent.ticked
	hero.play("slash")
	for tick: int in 40:
		if tick == 25:
			victims[1].play("slide")
			victims[2].position.x = 25.0
		for object: CollisionObject2D in hero.get_overlaps("hit"):
			var ticks: Array = hits.get_or_add(object, [])
			ticks.append(tick)
		await parent.ticked

	var expected: Dictionary = {
		wall: range(21, 33),
		zone: range(21, 33),
		victims[0].get_area("hurt"): range(21, 33),
		victims[1].get_area("hurt"): range(21, 25),
		victims[2].get_area("hurt"): range(25, 33),
	}
	_expect("Overlaps", hits, expected)
	_expect("Overlaps of no box", hero.get_overlaps("missing"), [])
	parent.queue_free()

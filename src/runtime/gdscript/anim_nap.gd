@tool
extends Node
## Counts the time that a sprite misses while it isn't processed, on a clock that all sprites share.
## It is the sprite's hidden child, and so learns when that is paused or leaves the tree.
## Part of AnimEditor's player, under the MIT licence.

## The sprite has to take the time that it missed.
signal interrupted

const Nap := preload("anim_nap.gd")
const Player := preload("anim_player.gd")

var _clock: SharedClock
var _since: int
# The signals that the sprite would emit if it were awake.
var _silenced: Array[Signal]


class SharedClock:
	# Nothing tells an object of a new connection, so each step asks this many naps.
	const ASKED_AT_ONCE: int = 8

	var flicks: int
	## The engine's number for the frame or the tick that was counted last.
	var step: int = -1
	## The naps that have silenced signals, as keys.
	var silencing: Dictionary = {}

	var _unasked: Array

	func count(root: Node, physics: bool) -> void:
		var delta: float = (
			root.get_physics_process_delta_time() if physics else root.get_process_delta_time()
		)
		if _unasked.is_empty():
			_unasked = silencing.keys()
		for _i: int in mini(ASKED_AT_ONCE, _unasked.size()):
			var id: int = _unasked.pop_back()
			if silencing.has(id):
				var nap: Nap = silencing[id]
				if Nap.is_heard(nap._silenced):
					nap.interrupted.emit()
		flicks += roundi(Player._to_flicks(delta))
		step = Engine.get_physics_frames() if physics else Engine.get_process_frames()


static func is_heard(signals: Array[Signal]) -> bool:
	for each: Signal in signals:
		if not each.get_connections().is_empty():
			return true
	return false


func _notification(what: int) -> void:
	if _clock and what in [NOTIFICATION_PAUSED, NOTIFICATION_DISABLED, NOTIFICATION_EXIT_TREE]:
		interrupted.emit()


## Call it in the sprite's own step. It is interrupted once one of the signals has a listener.
func begin(physics: bool, silenced: Array[Signal]) -> void:
	# Exports in other folders have other copies of this script, and clocks of their own.
	var script: Script = get_script()
	var key: String = "_anim_clock_%d_%d" % [absi(script.get_instance_id()), int(physics)]
	var tree: SceneTree = get_tree()
	if not tree.has_meta(key):
		var clock: SharedClock = SharedClock.new()
		var stepped: Signal = tree.physics_frame if physics else tree.process_frame
		stepped.connect(clock.count.bind(tree.root, physics))
		tree.set_meta(key, clock)

	_clock = tree.get_meta(key)
	_since = _clock.flicks
	_silenced = silenced
	if silenced:
		_clock.silencing[get_instance_id()] = self


## The frame or the tick whose time is the last that [method end] includes.
func get_last_step() -> int:
	return _clock.step


## Returns the flicks since [method begin].
func end() -> int:
	var flicks: int = _clock.flicks - _since
	_clock.silencing.erase(get_instance_id())
	_clock = null
	return flicks

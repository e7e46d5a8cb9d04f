extends "check.gd"
## Plays the game in game/ with its keys. Given the project's path, it then changes that and
## exports it while the game runs. It needs --fixed-fps 60.

const Fox := preload("res://fox.gd")
const Frog := preload("res://frog.gd")

var fox: Fox
var frog: Frog
var shown: PackedStringArray


func _check() -> void:
	var main: Node = preload("res://main.tscn").instantiate()
	root.add_child(main)
	fox = main.get_node("Fox")
	frog = main.get_node("Frog")
	# Godot reports a sound that is playing at its exit as a leak.
	fox.sprite.play_sounds = false
	frog.sprite.play_sounds = false
	fox.sprite.animation_changed.connect(func(name: String) -> void: shown.append(name))
	await _check_moves()
	await _check_fight()
	if OS.get_cmdline_user_args():
		await _check_save(OS.get_cmdline_user_args()[0])
	else:
		expect("Whether a pack is watched", fox.sprite._watcher, null)


func _press(action: String, ticks: int) -> void:
	Input.action_press(action)
	await tick(ticks)
	Input.action_release(action)


func _check_moves() -> void:
	await tick()
	expect("The frog's facing", frog.sprite.player.facing.name, "W")
	expect("The frog and its hat", frog.sprite.player.parts().size(), 2)
	await _press("ui_left", 10)
	expect("Going left", [roundi(fox.position.x), fox.sprite.player.facing.name], [85, "W"])
	await _press("ui_right", 74)
	expect("Going right", [roundi(fox.position.x), fox.sprite.player.facing.name], [196, "E"])
	await _press("ui_left", 16)
	await _press("ui_right", 2)
	expect("Hits from walking into each other", [fox.hits_taken, frog.hits_taken], [0, 0])


# The slash's window opens after 23 ticks, and the uppercut's after 13. The frog lashes at 3 s.
func _check_fight() -> void:
	shown.clear()
	for ticks: int in [24, 14, 30]:
		await _press("ui_accept", 1)
		await tick(ticks)
	expect("The combo", shown.slice(-3), PackedStringArray(["fox/slash", "fox/uppercut", "fox/smash"]))
	expect("Hits on the frog", frog.hits_taken, 3)
	await tick(35)
	expect("The lashed fox", [fox.hits_taken, fox.sprite.player.animation], [1, "fox/hurt"])
	await fox.sprite.animation_ended
	expect("After that", fox.sprite.player.animation, "fox/idle")


func _check_save(project: String) -> void:
	run_cli(["set", project, "fox/slash", "Durations=1t;1t;1t;1t;1t;1t;1t;"])
	run_cli(["export", project])
	await wait_for_reload()
	await tick()
	await _press("ui_accept", 1)
	await tick(6)
	expect("The slash's seventh tick", fox.sprite.player.cel, 6)
	await tick(2)
	expect("After the short slash", fox.sprite.player.animation, "fox/idle")

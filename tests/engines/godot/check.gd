extends SceneTree
## What the checks share. Each overrides _check().

var failures: int = 0


func _initialize() -> void:
	await process_frame
	await call(&"_check")
	quit(failures)


func expect(what: String, actual: Variant, expected: Variant) -> void:
	if actual != expected:
		push_error("%s: expected %s, got %s" % [what, expected, actual])
		failures += 1


## Waits for the end of so many physics ticks.
func tick(count: int = 1) -> void:
	for _i: int in count:
		await create_timer(0.0, true, true).timeout


func run_cli(arguments: PackedStringArray) -> void:
	var output: Array = []
	var status: int = OS.execute(OS.get_environment("ANIMEDITOR_CLI"), arguments, output, true)
	expect("%s, which said %s" % [arguments, output], status, 0)


## Lets half a second of real time pass, and then a whole frame, however busy the machine is.
func wait_for_reload() -> void:
	OS.delay_msec(500)
	await process_frame
	await process_frame

@tool
extends "anim_node.gd"
## Shows AnimEditor's animations, with their pivot at this node's origin, and keeps an Area2D on
## each box and a Marker2D on each point. Under the MIT licence.

## Emitted with the sprite at the event's cel, however long the step was.
signal event_fired(event: String, text: String)
## Emitted when another cel or facing is on screen.
signal frame_changed
signal animation_changed(animation: String)
## Emitted after a step in which a loop began another pass.
signal animation_looped
## Emitted when an animation has played to its end, whatever follows.
signal animation_ended(animation: String)
## Emitted when an animation ends and nothing follows.
signal animation_finished(animation: String)
## Emitted when a box begins to overlap an area that isn't one of this sprite's.
signal box_entered(box: String, area: Area2D)
## Emitted when they part, or the box turns off.
signal box_exited(box: String, area: Area2D)

const Info := preload("anim_info.gd")
const Look := preload("anim_look.gd")
const Nap := preload("anim_nap.gd")
const Picture := preload("anim_picture.gd")
const Tweens := preload("anim_tweens.gd")
const Watcher := preload("anim_watcher.gd")

const MOST_OF_ONE_SOUND: int = 4
const NEXT_TICK: int = -1
const NO_PAGE: int = -2

## Read the frame, the time and the rest from this. It starts with a seed of its own.
var player: Player:
	get:
		if _player == null:
			_take_player(_make_player())
		elif _is_napping:
			_wake()
		elif _owed:
			_catch_up()
		_slack = 0.0
		_plain_slack = 0.0
		_may_be_kept = true
		return _player
	set(value):
		_wake()
		_take_player(value if value else _make_player())

# What every step reads comes first, and together, since a crowd doesn't fit the processor's cache.
# The clock that it is on, for as long as its steps need no special care.
var _steady_on: Clock = Clock.MANUAL
# The seconds that the player has yet to be given, and how many there may be before it changes.
var _owed: float
var _slack: float
# How many there may be before it does more than go on to a look's next.
var _plain_slack: float
# The tweens that ran when the pose was last asked for, and how far into their plays they were.
var _running: Array[Tweens] = []
var _intos: PackedFloat64Array
# The ticks since then, how many there may be before it has to ask again, and how many a second has.
var _ticks: float
var _most_ticks: float = INF
var _tick_rate: float
var _side: float = 1.0
var _pose: Node2D

var _player: Player
# Whether the game may have a reference to the player, which then has to be kept up to date.
var _may_be_kept: bool
var _sprite: Sprite2D
# What is on screen. If the sprite is all that is drawn, the lone page is its page.
var _look: Look
var _marks_number: int
var _lone_page: int = NO_PAGE
var _view: Info
var _shown: String
var _was_finished: bool = false
# A call has changed the player since.
var _is_stale: bool = true

var _picture: Picture
var _speakers: Dictionary = {}
var _watcher: Watcher
# The animation that a reload took away, for as long as the game starts no other.
var _lost: String

# The clock that it is processed on.
var _processed_on: int = -1
# The frame and the physics tick that show an animation's start, and so must not advance it.
var _start_frame: int = -1
var _start_tick: int = NEXT_TICK
var _nap: Nap
var _is_napping: bool = false
# The frame or the tick whose time a nap has counted.
var _counted_step: int = -1


func _ready() -> void:
	_pose = $Pose
	_sprite = $Pose/Sprite
	_picture = Picture.new(_pose)
	_marks = Marks.new(self)
	if Engine.is_editor_hint():
		set_physics_process(false)
		_on_start_changed()
		return

	_watcher = Watcher.find(data, get_tree())
	if not visibility_changed.is_connected(_on_visibility_changed):
		visibility_changed.connect(_on_visibility_changed)
		for box: String in _marks.areas:
			_prepare_area(box)
		if _watcher:
			_watcher.reloaded.connect(_on_reloaded)
	if _watcher and _watcher.has_reloaded:
		_take_new_files()

	_processed_on = -1
	_note_start()
	_update_silently()


func _process(delta: float) -> void:
	if _steady_on == Clock.PROCESS:
		_owed += delta
		if _owed >= _slack:
			_end_cel()
		elif _running:
			_glide()
	elif Engine.is_editor_hint():
		_preview(delta)
	elif _processed_on == Clock.PROCESS:
		_step_with_care(delta, Engine.get_process_frames(), _start_frame)


func _physics_process(delta: float) -> void:
	if _steady_on == Clock.PHYSICS:
		_owed += delta
		if _owed >= _slack:
			_end_cel()
		elif _running:
			_glide()
	elif _processed_on == Clock.PHYSICS:
		if _start_tick == NEXT_TICK:
			_start_tick = Engine.get_physics_frames()
		_step_with_care(delta, Engine.get_physics_frames(), _start_tick)


## Starts an animation from its beginning, even if it is playing.
func play(animation: String) -> void:
	if player.play(animation):
		_note_start()
		_update()


## Says what should play whenever nothing else has to. It is safe to call on every frame.
func hold(animation: String) -> void:
	if _player == null or _player._held == null or animation != _player._held_name:
		_call(player.hold.bind(animation))


## Asks for an animation once. If it can't start now, it waits for as long as its buffer.
func request(animation: String) -> void:
	_call(player.request.bind(animation))


func advance(seconds: float) -> void:
	# A copy from before a reload may have been restored.
	if _is_stale and _watcher and _watcher.has_reloaded:
		_renew_player()
	var change: int = player._step(Player._to_flicks(seconds))
	_ticks += seconds * _tick_rate if seconds > 0.0 else 0.0
	if _picture:
		_follow(change | Player.ANYTHING if _is_stale else change)


func seek(seconds: float) -> void:
	player.seek(seconds)
	_note_start()
	_update()


func release() -> void:
	_call(player.release)


func set_parameter(parameter: float) -> void:
	_call(player.set_parameter.bind(parameter))


## Turns it to the facing nearest to a vector, such as its velocity. A zero vector changes nothing.
func face(direction: Vector2) -> void:
	(_player if _player else player).face(direction)
	if _is_stale:
		_update()


## Puts a skin on, in the place of whatever is on its layer.
func wear(skin: String) -> void:
	player.wear(skin)
	_update()


func take_off(skin: String) -> void:
	player.take_off(skin)
	_update()


## How long an animation lasts in seconds at a speed of 1: by default, the one on screen. It is INF
## for one that waits for a release.
func get_duration(animation: String = "") -> float:
	return player.get_duration(animation)


## The same for one of its cels, counted from 0.
func get_cel_duration(cel: int, animation: String = "") -> float:
	return player.get_cel_duration(cel, animation)


## The same for what is left of the animation on screen.
func get_time_left() -> float:
	return player.get_time_left()


## The area that follows a box, or null. Its shape is disabled while the box is off.
func get_area(box: String) -> Area2D:
	return _marks.areas.get(box) if _marks else null


## The marker that follows a point, or null. It is hidden while the point is off.
func get_marker(point: String) -> Marker2D:
	return _marks.markers.get(point) if _marks else null


## The areas and bodies that a box touches in this tick, of those in its area's collision mask.
## An Area2D itself only learns of an overlap in the tick after.
func get_overlaps(box: String) -> Array[CollisionObject2D]:
	if _marks == null:
		return []
	return _marks.find_overlaps(box)


func _take_player(taken: Player) -> void:
	_player = taken
	_is_stale = true
	if not Engine.is_editor_hint():
		taken.event_fired.connect(_on_event_fired)
		taken.animation_ended.connect(_on_animation_ended)
		taken._disturbed.connect(_on_disturbed)


# Makes a call on the player that may start an animation.
func _call(action: Callable) -> void:
	var before: String = _player._clip.info.name
	var started: int = _player._start
	action.call()
	if _player._clip.info.name != before or _player._start != started:
		_note_start()
	_update()


func _note_start() -> void:
	var frame: int = Engine.get_process_frames()
	var tick: int = Engine.get_physics_frames() if Engine.is_in_physics_frame() else NEXT_TICK
	# This sprite's turn in the step may be over. Once a step is all, as an event may play again.
	if (
		(clock == Clock.PROCESS and frame != _start_frame)
		or (clock == Clock.PHYSICS and tick != _start_tick and tick != NEXT_TICK)
	):
		_fire_first_events.call_deferred()
	_start_frame = frame
	_start_tick = tick
	_lost = ""
	_wake()


func _fire_first_events() -> void:
	if is_inside_tree() and can_process() and clock != Clock.MANUAL:
		advance(0.0)


# The cel's time is up. If the next only has another frame, the player needn't know yet.
func _end_cel() -> void:
	var next: Look = _look.next
	if next and _owed < _plain_slack:
		var end: float = _slack + next.duration / (Player.SECOND * speed_scale)
		if _owed < end:
			_slack = minf(end, _plain_slack)
			_look = next
			_sprite.set_region_rect(next.rect)
			_sprite.set_offset(next.offset)
			if _running:
				_glide()
			frame_changed.emit()
			return
	_step()


# Gives the player what it is owed, and works out how long it can then be left alone.
func _step() -> void:
	var seconds: float = _owed * speed_scale
	_owed = 0.0
	_ticks += seconds * _tick_rate
	_follow(_player._step(seconds * Player.SECOND))
	if _may_be_kept:
		_may_be_kept = _player.get_reference_count() > 1
	if not _may_be_kept:
		# The player rounds a step to the nearest flick.
		var early: float = _player._carry + 0.5
		var still: float = (_player._still_until - _player._now - early) / Player.SECOND
		var plain: float = (_player._plain_until - _player._now - early) / Player.SECOND
		var posed: float = (_most_ticks - _ticks) / _tick_rate
		_slack = minf(still, posed) / speed_scale
		_plain_slack = minf(plain, posed) / speed_scale


# Brings the player up to what is on screen.
func _catch_up() -> void:
	var seconds: float = maxf(_owed * speed_scale, 0.0)
	_owed = 0.0
	_ticks += seconds * _tick_rate
	_player._step(seconds * Player.SECOND)


func _step_with_care(delta: float, step: int, start: int) -> void:
	advance(0.0 if paused or step == start or step == _counted_step else delta * speed_scale)
	var is_told: bool = not _is_stale and not _player._ended and _player._has_fired()
	if is_told and (paused or speed_scale <= 0.0):
		_run_on(Clock.MANUAL)
	elif is_told:
		_steady_on = clock
		_try_nap()


# A player that the game keeps has to stay up to date.
func _try_nap() -> void:
	if _player.finished or not is_visible_in_tree():
		var silenced: Array[Signal] = []
		if not _player.finished:
			silenced = [frame_changed, animation_looped]
		if _player._is_idling() and _most_ticks == INF and _player.get_reference_count() == 1:
			if is_inside_tree() and can_process() and not Nap.is_heard(silenced):
				_begin_nap(silenced)


func _begin_nap(silenced: Array[Signal]) -> void:
	if _nap == null:
		_nap = Nap.new()
		_nap.interrupted.connect(_wake)
		add_child(_nap, false, INTERNAL_MODE_BACK)
	_nap.begin(clock == Clock.PHYSICS, silenced)
	_is_napping = true
	_run_on(Clock.MANUAL)


# Takes the time that it missed, and has its next step look at everything.
func _wake() -> void:
	if _is_napping:
		_is_napping = false
		_counted_step = _nap.get_last_step()
		_player._step(_nap.end() * speed_scale)
		# What a call has changed is shown later, with its signals.
		if not _is_stale:
			_redraw()
	elif _owed:
		_catch_up()
	if _picture and not Engine.is_editor_hint():
		_run_on(clock)


func _run_on(wanted: Clock) -> void:
	_steady_on = Clock.MANUAL
	_slack = 0.0
	_plain_slack = 0.0
	if wanted != _processed_on:
		_processed_on = wanted
		# A script that extends this one may have steps of its own.
		var script: Script = get_script()
		if script.get_base_script() == preload("anim_node.gd"):
			set_process(wanted == Clock.PROCESS)
			set_physics_process(wanted == Clock.PHYSICS)


# Shows what a step has changed. A handler may start another animation, which has not looped.
func _follow(change: int) -> void:
	if change & Player.ANYTHING:
		_update()
		if change & Player.LOOPED and _player._pass > 1:
			animation_looped.emit()
		if _steady_on != Clock.MANUAL:
			_try_nap()
		return

	if _ticks >= _most_ticks:
		_show_pose()
	elif _running:
		_glide()
	if change & Player.CEL:
		var look: Look = _player._look
		if look != _look:
			_look = look
			if look.lone_page == _lone_page:
				_sprite.set_region_rect(look.rect)
				_sprite.set_offset(look.offset)
			else:
				_show_parts()
			if look.marks != _marks_number:
				_marks_number = look.marks
				_marks.place(look.cel)
			frame_changed.emit()
		if change & Player.LOOPED and _player._pass > 1:
			animation_looped.emit()


func _update() -> void:
	if _picture == null:
		return

	var before: Look = _look
	_show()
	if before and before.cel != _look.cel:
		frame_changed.emit()
	if _shown != _view.name:
		_shown = _view.name
		animation_changed.emit(_shown)
	if _was_finished != _player.finished:
		_was_finished = _player.finished
		if _was_finished:
			animation_finished.emit(_view.name)


func _update_silently() -> void:
	_shown = player.animation
	_redraw()


func _redraw() -> void:
	var was_stale: bool = _is_stale
	_look = null
	_show()
	_is_stale = was_stale


func _show() -> void:
	var look: Look = _player._look
	var view: Info = _player._shown
	_is_stale = false
	if view.tweens or view != _view or _look == null:
		_show_pose()
	if look != _look or look.has_attachments:
		_show_parts()
	if view != _view or look.marks != _marks_number:
		_marks.place(look.cel)
	_look = look
	_view = view
	_marks_number = look.marks


func _show_parts() -> void:
	var look: Look = _player._look
	_picture.show(look, _player.parts(), pages)
	_lone_page = look.lone_page if look.lone_page >= 0 else NO_PAGE


func _show_pose() -> void:
	var pose: Tweens.Sample = _player.pose()
	_side = -1.0 if flip_h else 1.0
	_tick_rate = _player._count_ticks(int(Player.SECOND))
	_ticks = 0.0
	_most_ticks = INF if _player.finished else pose.lasts
	_running = pose.running
	_intos = pose.intos
	if _player.finished:
		_running.clear()
	_picture.move(pose, _side)


# Moves the pose on without the player. Of two tweens of one property, the later one counts.
func _glide() -> void:
	var ticks: float = _ticks + _owed * speed_scale * _tick_rate
	for i: int in _running.size():
		_running[i].drive(_pose, _intos[i] + ticks, _side)


func _preview(delta: float) -> void:
	if data and (_player == null or _player._index != Index.of(data)):
		_on_start_changed()
	elif data and play_in_editor:
		if _player.finished:
			_player.seek(0.0)
		_player.advance(delta * speed_scale)
		_show()


func _prepare_area(box: String) -> void:
	var area: Area2D = get_area(box)
	_set_collisions(box, area)
	area.area_entered.connect(_tell_overlap.bind(box, box_entered))
	area.area_exited.connect(_tell_overlap.bind(box, box_exited))


func _tell_overlap(area: Area2D, box: String, told: Signal) -> void:
	if not is_ancestor_of(area):
		told.emit(box, area)


func _renew_player() -> void:
	if _player._data == data and _player._index != Index.of(data):
		var before: String = _lost if _lost else _player.animation
		var was_lost: bool = _lost != ""
		_player.reload(data)
		_lost = "" if _player.has_animation(before) else before
		if was_lost and not _lost:
			_player.play(before)


func _take_new_files() -> void:
	var source: Dictionary = data.data
	if _player:
		_renew_player()
	for box: String in _marks.add_missing(Index.of(data)):
		_prepare_area(box)
	sounds = _watcher.renew_sounds(source, sounds)
	pages = _watcher.renew_pages(source, pages)


func _play_sound(event: String) -> void:
	var speaker: AudioStreamPlayer2D = _speakers.get(event)
	if speaker == null:
		speaker = AudioStreamPlayer2D.new()
		speaker.max_polyphony = MOST_OF_ONE_SOUND
		_speakers[event] = speaker
		add_child(speaker)
	if speaker.stream != sounds[event]:
		speaker.stream = sounds[event]
	speaker.bus = sound_bus
	speaker.play()


func _on_start_changed() -> void:
	if Engine.is_editor_hint() and _picture and data:
		_player = _make_player()
		_update_silently()


func _on_look_changed() -> void:
	if _look:
		_wake()
		_redraw()


func _on_disturbed() -> void:
	_is_stale = true
	_wake()


func _on_visibility_changed() -> void:
	if not paused:
		_wake()


# If the new times have ended the animation, the next step tells of that.
func _on_reloaded() -> void:
	_take_new_files()
	_redraw()
	_on_disturbed()


func _on_event_fired(event: String, text: String) -> void:
	_update()
	if play_sounds and sounds.has(event) and is_inside_tree():
		_play_sound(event)
	event_fired.emit(event, text)


# It comes before the signals of what follows, so that code which awaited those doesn't hear it.
func _on_animation_ended(animation: String) -> void:
	animation_ended.emit(animation)

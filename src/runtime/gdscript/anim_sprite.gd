extends Node2D
## Shows AnimEditor's animations, with their pivot at this node's origin, and keeps an Area2D on
## each box and a Marker2D on each point. Under the MIT licence.

## Emitted with the sprite at the event's cel, however long the step was.
signal event_fired(event: String, text: String)
signal animation_changed(animation: String)
## Emitted when an animation ends and nothing follows.
signal animation_finished(animation: String)
## Emitted when a box begins to overlap an area that isn't one of this sprite's.
signal box_entered(box: String, area: Area2D)

enum Clock { PROCESS, PHYSICS, MANUAL }

const Info := preload("anim_info.gd")
const Player := preload("anim_player.gd")
const Tweens := preload("anim_tweens.gd")

# The group of every export's areas whose boxes are on.
const BOXES_ON: StringName = &"_anim_boxes_on"
const MOST_OVERLAPS: int = 2048
const MOST_OF_ONE_SOUND: int = 4
const NEXT_TICK: int = -1

## The animation to start with. Empty is the first.
@export var autoplay: String = ""
## What advances it. With Manual, call [method advance].
@export var clock: Clock = Clock.PROCESS
@export_range(0.0, 4.0, 0.01, "or_greater") var speed_scale: float = 1.0
## Whether events play their sounds.
@export var play_sounds: bool = true
@export var sound_bus: StringName = &"Master"
@export_group("Exported Files")
## Whose animations it starts with. Empty is the whole export.
@export var character: String = ""
@export var data: JSON
@export var pages: Array[Texture2D] = []
## An AudioStream for each name of an event.
@export var sounds: Dictionary = {}

## Read the frame, the time and the rest from this. It starts with a seed of its own.
var player: Player:
	get:
		if player == null:
			player = Player.new(data, autoplay, character)
			player.seed = hash(get_instance_id())
			player.event_fired.connect(_on_event_fired)
		return player

var _shown: String
var _parts: Array[Player.Part] = []
# For layers and attachments: as many as it has ever drawn at once. They take their material and
# colour from the sprite.
var _layers: Array[Sprite2D] = []
var _was_finished: bool = false
# The frame and the physics tick that show an animation's start, and so must not advance it.
var _start_frame: int = -1
var _start_tick: int = NEXT_TICK
var _areas: Dictionary = {}
var _markers: Dictionary = {}
var _speakers: Dictionary = {}
# Those that markers were given last. A game may turn the marker of a point that has none.
var _angles: Dictionary = {}

@onready var _pose: Node2D = $Pose
@onready var _shadow: Sprite2D = $Pose/Shadow
@onready var _sprite: Sprite2D = $Pose/Sprite


func _ready() -> void:
	for node: Node in $Pose/Boxes.get_children():
		var area: Area2D = node as Area2D
		if area and area.has_meta(&"mark"):
			_areas[area.get_meta(&"mark")] = area
			area.area_entered.connect(_on_area_entered.bind(area.get_meta(&"mark")))
	for node: Node in $Pose/Points.get_children():
		if node.has_meta(&"mark"):
			_markers[node.get_meta(&"mark")] = node
	_shown = player.animation
	_note_start()
	_update()


func _process(delta: float) -> void:
	if clock == Clock.PROCESS:
		advance(0.0 if _start_frame == Engine.get_process_frames() else delta * speed_scale)


func _physics_process(delta: float) -> void:
	if _start_tick == NEXT_TICK:
		_start_tick = Engine.get_physics_frames()
	if clock == Clock.PHYSICS:
		advance(0.0 if _start_tick == Engine.get_physics_frames() else delta * speed_scale)


## Starts an animation from its beginning, even if it is playing.
func play(animation: String) -> void:
	if player.play(animation):
		_note_start()
		_update()


## Says what should play whenever nothing else has to. It is safe to call on every frame.
func hold(animation: String) -> void:
	var before: String = player.animation
	var started: float = player.started
	player.hold(animation)
	if _note_any_start(before, started):
		_update()


## Asks for an animation once. If it can't start now, it waits for as long as its buffer.
func request(animation: String) -> void:
	var before: String = player.animation
	var started: float = player.started
	player.request(animation)
	_note_any_start(before, started)
	_update()


func advance(seconds: float) -> void:
	player.advance(seconds)
	_update()


func seek(seconds: float) -> void:
	player.seek(seconds)
	_note_start()
	_update()


func release() -> void:
	var before: String = player.animation
	var started: float = player.started
	player.release()
	_note_any_start(before, started)
	_update()


func set_parameter(parameter: float) -> void:
	var before: String = player.animation
	var started: float = player.started
	player.set_parameter(parameter)
	_note_any_start(before, started)
	_update()


## Turns it to the facing nearest to a vector, such as its velocity. A zero vector changes nothing.
func face(direction: Vector2) -> void:
	player.face(direction)
	if not is_same(player.parts(), _parts):
		_update()


## Puts a skin on, in the place of whatever is on its layer.
func wear(skin: String) -> void:
	player.wear(skin)
	_update()


func take_off(skin: String) -> void:
	player.take_off(skin)
	_update()


## The area that follows a box, or null. Its shape is disabled while the box is off.
func get_area(box: String) -> Area2D:
	return _areas.get(box)


## The marker that follows a point, or null. It is hidden while the point is off.
func get_marker(point: String) -> Marker2D:
	return _markers.get(point)


## The areas and bodies that a box touches in this tick, of those in its area's collision mask.
## An Area2D itself only learns of an overlap in the tick after.
func get_overlaps(box: String) -> Array[CollisionObject2D]:
	var found: Array[CollisionObject2D] = []
	var area: Area2D = get_area(box)
	if area == null or not area.is_in_group(BOXES_ON) or not is_inside_tree():
		return found

	var own: CollisionShape2D = area.get_node(^"Shape")
	var query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
	query.shape = own.shape
	query.transform = own.global_transform
	query.collision_mask = area.collision_mask
	query.collide_with_areas = true
	for hit: Dictionary in get_world_2d().direct_space_state.intersect_shape(query, MOST_OVERLAPS):
		if hit.collider is CollisionObject2D:
			var object: CollisionObject2D = hit.collider
			if not object.has_meta(&"mark") and _may_touch(area, object) and not found.has(object):
				found.append(object)

	# Physics still has the other sprites' boxes as they were in the last tick.
	for other: Area2D in get_tree().get_nodes_in_group(BOXES_ON):
		var theirs: CollisionShape2D = other.get_node(^"Shape")
		if _may_touch(area, other):
			if own.shape.collide(query.transform, theirs.shape, theirs.global_transform):
				found.append(other)
	return found


func _may_touch(area: Area2D, object: CollisionObject2D) -> bool:
	var other: Area2D = object as Area2D
	if is_ancestor_of(object) or not area.collision_mask & object.collision_layer:
		return false
	if other == null:
		return true
	# An area has no space while it is disabled.
	var space: RID = PhysicsServer2D.area_get_space(other.get_rid())
	return other.monitorable and space == get_world_2d().space


# Returns whether a call has started an animation, given what was on screen before it.
func _note_any_start(before: String, started: float) -> bool:
	var is_new: bool = player.animation != before or player.started != started
	if is_new:
		_note_start()
	return is_new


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


func _fire_first_events() -> void:
	if is_inside_tree() and can_process() and clock != Clock.MANUAL:
		advance(0.0)


func _update() -> void:
	if not is_node_ready():
		return

	var pose: Tweens.Pose = player.pose()
	_pose.position = Vector2(pose.x, pose.y)
	_pose.rotation_degrees = pose.rotation
	_pose.scale = Vector2(pose.scale_x, pose.scale_y)
	_pose.modulate.a = pose.opacity
	if not is_same(player.parts(), _parts):
		_parts = player.parts()
		_show_parts()
		_place_marks()

	if _shown != player.animation:
		_shown = player.animation
		animation_changed.emit(_shown)
	if _was_finished != player.finished:
		_was_finished = player.finished
		if _was_finished:
			animation_finished.emit(player.animation)


func _show_parts() -> void:
	var used: int = 0
	var is_behind: bool = true
	for part: Player.Part in _parts:
		if part.layer == 0 and not part.attached:
			_show(_shadow if part.shadow else _sprite, part)
			is_behind = part.shadow
			continue
		if used == _layers.size():
			_add_layer()
		var layer: Sprite2D = _layers[used]
		layer.show_behind_parent = is_behind
		layer.position = part.position - player.pivot
		layer.rotation_degrees = part.angle
		layer.scale = part.scale
		layer.self_modulate.a = part.opacity
		_show(layer, part)
		used += 1

	if player.shadow_region == null:
		_shadow.texture = null
	for unused: int in range(used, _layers.size()):
		_layers[unused].texture = null


func _add_layer() -> void:
	var layer: Sprite2D = Sprite2D.new()
	layer.centered = false
	layer.region_enabled = true
	layer.use_parent_material = true
	_sprite.add_child(layer)
	_layers.append(layer)


func _show(sprite: Sprite2D, part: Player.Part) -> void:
	var region: Info.Region = part.region
	if region.page < 0 or region.page >= pages.size():
		sprite.texture = null
		return

	var flipped: Vector2 = region.canvas_size - region.offset - region.rect.size
	var corner: Vector2 = Vector2(
		flipped.x if part.flip_x else region.offset.x,
		flipped.y if part.flip_y else region.offset.y
	)
	sprite.texture = pages[region.page]
	sprite.region_rect = region.rect
	sprite.offset = corner - part.pivot
	sprite.flip_h = part.flip_x
	sprite.flip_v = part.flip_y


func _place_marks() -> void:
	for box: String in _areas:
		var rect: Rect2 = player.box(box)
		var collider: CollisionShape2D = get_area(box).get_node(^"Shape")
		var shape: RectangleShape2D = collider.shape
		if rect.has_area():
			get_area(box).add_to_group(BOXES_ON)
			collider.position = rect.get_center() - player.pivot
			if shape.size != rect.size:
				shape.size = rect.size
		else:
			get_area(box).remove_from_group(BOXES_ON)
		# Physics refuses this while it reports overlaps, which is when games change animation.
		collider.set_deferred(&"disabled", not rect.has_area())

	for point: String in _markers:
		var marker: Marker2D = get_marker(point)
		marker.visible = player.point(point).is_finite()
		if marker.visible:
			marker.position = player.point(point) - player.pivot
		if _angles.get(point, 0.0) != player.point_angle(point):
			_angles[point] = player.point_angle(point)
			marker.rotation_degrees = player.point_angle(point)


func _on_event_fired(event: String, text: String) -> void:
	_update()
	if play_sounds and sounds.has(event) and is_inside_tree():
		_play_sound(event)
	event_fired.emit(event, text)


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


func _on_area_entered(area: Area2D, box: String) -> void:
	if not is_ancestor_of(area):
		box_entered.emit(box, area)

extends Node2D
## Shows AnimEditor's animations, with their pivot at this node's origin, and keeps an Area2D on
## each box and a Marker2D on each point. Under the MIT licence.

## Emitted with the sprite at the event's cel, however long the step was.
signal event_fired(event: String, text: String)
signal animation_changed(animation: String)
## Emitted when an animation ends and has no Next.
signal animation_finished(animation: String)
## Emitted when a box begins to overlap an area that isn't one of this sprite's.
signal box_entered(box: String, area: Area2D)

enum Clock { PROCESS, PHYSICS, MANUAL }

const Info := preload("anim_info.gd")
const Player := preload("anim_player.gd")
const Tweens := preload("anim_tweens.gd")

## The animation to start with. Empty is the first.
@export var autoplay: String = ""
## What advances it. With Manual, call [method advance].
@export var clock: Clock = Clock.PROCESS
@export_range(0.0, 4.0, 0.01, "or_greater") var speed_scale: float = 1.0
@export_group("Exported Files")
@export var data: JSON
@export var pages: Array[Texture2D] = []

## Read the frame, the time and the rest from this.
var player: Player:
	get:
		if player == null:
			player = Player.new(data, autoplay)
			player.event_fired.connect(_on_event_fired)
		return player

var _shown: String
var _shown_cel: int = -1
var _was_finished: bool = false
var _areas: Dictionary = {}
var _markers: Dictionary = {}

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
	_update()


func _process(delta: float) -> void:
	if clock == Clock.PROCESS:
		advance(delta * speed_scale)


func _physics_process(delta: float) -> void:
	if clock == Clock.PHYSICS:
		advance(delta * speed_scale)


## Starts an animation from its beginning, even if it is playing.
func play(animation: String) -> void:
	if player.play(animation):
		_update()


func advance(seconds: float) -> void:
	player.advance(seconds)
	_update()


func seek(seconds: float) -> void:
	player.seek(seconds)
	_update()


func release() -> void:
	player.release()
	_update()


func set_parameter(parameter: float) -> void:
	player.set_parameter(parameter)
	_update()


## The area that follows a box, or null. Its shape is disabled while the box is off.
func get_area(box: String) -> Area2D:
	return _areas.get(box)


## The marker that follows a point, or null. It is hidden while the point is off.
func get_marker(point: String) -> Marker2D:
	return _markers.get(point)


func _update() -> void:
	if not is_node_ready():
		return

	var pose: Tweens.Pose = player.pose()
	_pose.position = Vector2(pose.x, pose.y)
	_pose.rotation_degrees = pose.rotation
	_pose.scale = Vector2(pose.scale_x, pose.scale_y)
	_pose.modulate.a = pose.opacity
	if _shown != player.animation or _shown_cel != player.cel:
		_shown_cel = player.cel
		_show(_shadow, player.shadow_region)
		_show(_sprite, player.region)
		_place_marks()

	if _shown != player.animation:
		_shown = player.animation
		animation_changed.emit(_shown)
	if _was_finished != player.finished:
		_was_finished = player.finished
		if _was_finished:
			animation_finished.emit(player.animation)


func _show(sprite: Sprite2D, region: Info.Region) -> void:
	if region == null or region.page < 0:
		sprite.texture = null
		return

	var flipped: Vector2 = region.canvas_size - region.offset - region.rect.size
	var corner: Vector2 = Vector2(
		flipped.x if player.flip_x else region.offset.x,
		flipped.y if player.flip_y else region.offset.y
	)
	sprite.texture = pages[region.page]
	sprite.region_rect = region.rect
	sprite.offset = corner - player.pivot
	sprite.flip_h = player.flip_x
	sprite.flip_v = player.flip_y


func _place_marks() -> void:
	for box: String in _areas:
		var rect: Rect2 = player.box(box)
		var collider: CollisionShape2D = get_area(box).get_node(^"Shape")
		var shape: RectangleShape2D = collider.shape
		if rect.has_area():
			collider.position = rect.get_center() - player.pivot
			if shape.size != rect.size:
				shape.size = rect.size
		# Physics refuses this while it reports overlaps, which is when games change animation.
		collider.set_deferred(&"disabled", not rect.has_area())

	for point: String in _markers:
		var marker: Marker2D = get_marker(point)
		marker.visible = player.point(point).is_finite()
		if marker.visible:
			marker.position = player.point(point) - player.pivot


func _on_event_fired(event: String, text: String) -> void:
	_update()
	event_fired.emit(event, text)


func _on_area_entered(area: Area2D, box: String) -> void:
	if not is_ancestor_of(area):
		box_entered.emit(box, area)

@tool
extends RefCounted
## Keeps a sprite's Pose node, and the Sprite2Ds in it, in step with its player.
## Part of AnimEditor's player, under the MIT licence.

const Info := preload("anim_info.gd")
const Look := preload("anim_look.gd")
const Tweens := preload("anim_tweens.gd")

var _pose: Node2D
# Without a tint, the Pose node's colour is left to the game.
var _had_tint: bool
var _shadow: Sprite2D
var _sprite: Sprite2D
# For layers and attachments: as many as it has ever drawn at once. They take their material and
# colour from the sprite.
var _layers: Array[Sprite2D] = []


func _init(pose: Node2D) -> void:
	_pose = pose
	_shadow = pose.get_node(^"Shadow")
	_sprite = pose.get_node(^"Sprite")


## The side is 1, or -1 to mirror it all. Each change makes Godot move all that is in the node.
func move(pose: Tweens.Pose, side: float) -> void:
	var position: Vector2 = Vector2(pose.x * side, pose.y)
	var scale: Vector2 = Vector2(pose.scale_x * side, pose.scale_y)
	if _pose.position != position:
		_pose.position = position
	if _pose.scale != scale:
		_pose.scale = scale
	if _pose.rotation_degrees != pose.rotation * side:
		_pose.rotation_degrees = pose.rotation * side
	if pose._has_tint or _had_tint:
		_pose.modulate = pose.tint
		_had_tint = pose._has_tint
	_pose.modulate.a = pose.opacity


## The parts are the look's, with any attachments.
func show(look: Look, parts: Array[Look.Part], pages: Array[Texture2D]) -> void:
	var used: int = 0
	var is_behind: bool = true
	for part: Look.Part in parts:
		if part.layer == 0 and not part.attached:
			_show_part(_shadow if part.shadow else _sprite, part, pages)
			is_behind = part.shadow
			continue
		if used == _layers.size():
			_add_layer()
		var layer: Sprite2D = _layers[used]
		layer.show_behind_parent = is_behind
		layer.position = part.position - look.cel.pivot
		layer.rotation_degrees = part.angle
		layer.scale = part.scale
		layer.self_modulate = Color(part.tint, part.opacity)
		_show_part(layer, part, pages)
		used += 1

	if not parts[0].shadow:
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


func _show_part(node: Sprite2D, part: Look.Part, pages: Array[Texture2D]) -> void:
	var region: Info.Region = part.region
	node.texture = pages[region.page] if region.page >= 0 and region.page < pages.size() else null
	node.region_rect = region.rect
	node.offset = region.find_corner(part.flip_x, part.flip_y) - part.pivot
	node.flip_h = part.flip_x
	node.flip_v = part.flip_y

@tool
extends RefCounted
## A sprite's Area2D for each box and Marker2D for each point.
## Part of AnimEditor's player, under the MIT licence.

const Index := preload("anim_index.gd")
const Info := preload("anim_info.gd")

# The group of every export's areas whose boxes are on.
const BOXES_ON: StringName = &"_anim_boxes_on"
const MOST_OVERLAPS: int = 2048

## By the names of their boxes and points.
var areas: Dictionary = {}
var markers: Dictionary = {}

var _sprite: Node2D
# Where each box was put last. It has no area while the box is off.
var _rects: Dictionary = {}
# Those that markers were given last. A game may turn the marker of a point that has none.
var _angles: Dictionary = {}


func _init(sprite: Node2D) -> void:
	_sprite = sprite
	for node: Node in sprite.get_node(^"Pose/Boxes").get_children():
		if node is Area2D and node.has_meta(&"mark"):
			areas[node.get_meta(&"mark")] = node
	for node: Node in sprite.get_node(^"Pose/Points").get_children():
		if node.has_meta(&"mark"):
			markers[node.get_meta(&"mark")] = node


## Makes nodes for what newer data has and the scene lacks. Returns the names of the new boxes.
func add_missing(index: Index) -> PackedStringArray:
	var added: PackedStringArray = []
	for box: String in index.list_marks("boxes"):
		if not areas.has(box):
			var area: Area2D = Area2D.new()
			var collider: CollisionShape2D = CollisionShape2D.new()
			collider.name = "Shape"
			collider.shape = RectangleShape2D.new()
			collider.disabled = true
			area.add_child(collider)
			areas[box] = _add(area, box, ^"Pose/Boxes")
			added.append(box)
	for point: String in index.list_marks("points"):
		if not markers.has(point):
			markers[point] = _add(Marker2D.new(), point, ^"Pose/Points")
	return added


func place(cel: Info.Cel) -> void:
	for box: String in areas:
		var rect: Rect2 = cel.boxes.get(box, Rect2())
		rect = Rect2(rect.position - cel.pivot, rect.size) if rect.has_area() else Rect2()
		if rect != _rects.get(box):
			_place_box(box, rect)

	for point: String in markers:
		var marker: Marker2D = markers[point]
		var angle: float = cel.angles.get(point, 0.0)
		marker.visible = cel.points.has(point)
		if marker.visible:
			marker.position = cel.points[point] - cel.pivot
		if _angles.get(point, 0.0) != angle:
			_angles[point] = angle
			marker.rotation_degrees = angle


func find_overlaps(box: String) -> Array[CollisionObject2D]:
	var found: Array[CollisionObject2D] = []
	var area: Area2D = areas.get(box)
	if area == null or not area.is_in_group(BOXES_ON) or not area.is_inside_tree():
		return found

	var own: CollisionShape2D = area.get_node(^"Shape")
	var space: PhysicsDirectSpaceState2D = area.get_world_2d().direct_space_state
	var query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
	query.shape = own.shape
	query.transform = own.global_transform
	query.collision_mask = area.collision_mask
	query.collide_with_areas = true
	for hit: Dictionary in space.intersect_shape(query, MOST_OVERLAPS):
		if hit.collider is CollisionObject2D:
			var object: CollisionObject2D = hit.collider
			if not object.has_meta(&"mark") and _may_touch(area, object) and not found.has(object):
				found.append(object)

	# Physics still has the other sprites' boxes as they were in the last tick.
	for other: Area2D in area.get_tree().get_nodes_in_group(BOXES_ON):
		if _may_touch(area, other):
			var theirs: CollisionShape2D = other.get_node(^"Shape")
			if own.shape.collide(query.transform, theirs.shape, theirs.global_transform):
				found.append(other)
	return found


func _add(node: Node2D, mark: String, parent: NodePath) -> Node2D:
	node.name = mark.validate_node_name()
	node.set_meta(&"mark", mark)
	_sprite.get_node(parent).add_child(node, true)
	return node


func _place_box(box: String, rect: Rect2) -> void:
	var area: Area2D = areas[box]
	var collider: CollisionShape2D = area.get_node(^"Shape")
	var shape: RectangleShape2D = collider.shape
	var is_on: bool = rect.has_area()
	if is_on:
		collider.position = rect.get_center()
		if shape.size != rect.size:
			shape.size = rect.size

	if is_on != area.is_in_group(BOXES_ON) or not _rects.has(box):
		if is_on:
			area.add_to_group(BOXES_ON)
		else:
			area.remove_from_group(BOXES_ON)
		# Physics refuses this while it reports overlaps, which is when games change animation.
		collider.set_deferred(&"disabled", not is_on)
	_rects[box] = rect


func _may_touch(area: Area2D, object: CollisionObject2D) -> bool:
	var other: Area2D = object as Area2D
	if not area.collision_mask & object.collision_layer or _sprite.is_ancestor_of(object):
		return false
	if other == null:
		return true
	# An area has no space while it is disabled.
	var space: RID = PhysicsServer2D.area_get_space(other.get_rid())
	return other.monitorable and space == area.get_world_2d().space

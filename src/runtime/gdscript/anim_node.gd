@tool
extends Node2D
## What a sprite has in Godot's inspector: its files, how it starts, and its boxes' collision layers.
## Part of AnimEditor's player, under the MIT licence.

enum Clock { PROCESS, PHYSICS, MANUAL }

const Index := preload("anim_index.gd")
const Marks := preload("anim_marks.gd")
const Player := preload("anim_player.gd")

const BOXES: String = "boxes/"
const COLLISION_KEYS: Array[String] = ["collision_layer", "collision_mask"]

## The animation to start with. Empty is the first.
@export var autoplay: String = "":
	set(value):
		autoplay = value
		_on_start_changed()
## The way to face at the start, such as "SE". Empty is the animation's own.
@export var initial_facing: String = "":
	set(value):
		initial_facing = value
		_on_start_changed()
## The skins to wear at the start.
@export var initial_skins: Array[String] = []:
	set(value):
		initial_skins = value
		_on_start_changed()
## Mirrors the art, the boxes, the points and the tweens about the pivot.
@export var flip_h: bool = false:
	set(value):
		if value != flip_h:
			flip_h = value
			_on_look_changed()
## What advances it. With Manual, call [method advance].
@export var clock: Clock = Clock.PROCESS:
	set(value):
		if value != clock:
			_wake()
			clock = value
			_wake()
@export_range(0.0, 4.0, 0.01, "or_greater") var speed_scale: float = 1.0:
	set(value):
		if value != speed_scale:
			_wake()
			speed_scale = value
## Stops its clock.
@export var paused: bool = false:
	set(value):
		if value != paused:
			_wake()
			paused = value
## Whether it moves in Godot's editor too.
@export var play_in_editor: bool = false:
	set(value):
		play_in_editor = value
		_on_start_changed()
## Whether events play their sounds.
@export var play_sounds: bool = true
@export var sound_bus: StringName = &"Master"
## Puts hurt boxes on collision layer 2, for which only the other boxes look.
@export var separate_hurt_boxes: bool = false
@export_group("Exported Files")
## Whose animations it starts with. Empty is the whole export.
@export var character: String = "":
	set(value):
		character = value
		_on_start_changed()
@export var data: JSON
@export var pages: Array[Texture2D] = []:
	set(value):
		pages = value
		_on_look_changed()
## An AudioStream for each name of an event.
@export var sounds: Dictionary = {}

# Null until it is ready.
var _marks: Marks
# From a property such as "boxes/hurt/collision_mask" to the bits that it was set to.
var _collisions: Dictionary = {}


func _validate_property(property: Dictionary) -> void:
	if not Engine.is_editor_hint() or data == null:
		return
	if property.name == "autoplay":
		_offer(property, Index.of(data).list_names("animations", character))
	elif property.name == "initial_facing":
		_offer(property, Index.of(data).list_facings(character).keys())
	elif property.name == "initial_skins":
		_offer(property, Index.of(data).list_names("skins", character))
		property.hint_string = "%d/%d:%s" % [TYPE_STRING, property.hint, property.hint_string]
		property.hint = PROPERTY_HINT_TYPE_STRING


func _get_property_list() -> Array[Dictionary]:
	var names: Dictionary = _collisions.duplicate()
	for box: String in _marks.areas if _marks else {}:
		for key: String in COLLISION_KEYS:
			names[BOXES + box + "/" + key] = 0

	# A group with no name ends the one above.
	var list: Array[Dictionary] = [{"name": "", "type": TYPE_NIL, "usage": PROPERTY_USAGE_GROUP}]
	for property: String in names:
		var stored: int = PROPERTY_USAGE_STORAGE if _collisions.has(property) else 0
		list.append({"name": property, "type": TYPE_INT, "usage": PROPERTY_USAGE_EDITOR | stored})
		list[-1].hint = PROPERTY_HINT_LAYERS_2D_PHYSICS
	return list


func _get(property: StringName) -> Variant:
	if not property.begins_with(BOXES):
		return null
	return _collisions.get(String(property), _property_get_revert(property))


func _set(property: StringName, value: Variant) -> bool:
	if not property.begins_with(BOXES):
		return false
	_collisions[String(property)] = value
	if Engine.is_editor_hint() and value == _property_get_revert(property):
		_collisions.erase(String(property))
	elif not Engine.is_editor_hint() and _find_area(property):
		_find_area(property).set(property.get_file(), value)
	return true


func _property_can_revert(property: StringName) -> bool:
	return _find_area(property) != null


# What a box has unless the property is set. An area that was changed in the editor keeps its own.
func _property_get_revert(property: StringName) -> Variant:
	var area: Area2D = _find_area(property)
	if area == null:
		return null
	if not separate_hurt_boxes or area.collision_layer != 1 or area.collision_mask != 1:
		return area.get(property.get_file())
	var is_hurt: bool = str(area.get_meta(&"mark")).to_lower().begins_with("hurt")
	if property.ends_with("layer"):
		return 0b10 if is_hurt else 0b01
	return 0b01 if is_hurt else 0b11


# The sprite overrides these three.
func _on_start_changed() -> void:
	pass


func _on_look_changed() -> void:
	pass


func _wake() -> void:
	pass


func _find_area(property: String) -> Area2D:
	if _marks == null or not property.begins_with(BOXES):
		return null
	return _marks.areas.get(property.substr(len(BOXES), property.rfind("/") - len(BOXES)))


func _set_collisions(box: String, area: Area2D) -> void:
	var layer: int = _get(BOXES + box + "/collision_layer")
	var mask: int = _get(BOXES + box + "/collision_mask")
	area.collision_layer = layer
	area.collision_mask = mask


# A drop-down can't list a name with one of its separators, which has to be typed.
func _offer(property: Dictionary, names: PackedStringArray) -> void:
	var listed: PackedStringArray = []
	for each: String in names:
		if not (each.contains(",") or each.contains(":")):
			listed.append(each)
	property.hint = PROPERTY_HINT_ENUM_SUGGESTION
	property.hint_string = ",".join(listed)


func _make_player() -> Player:
	var made: Player = Player.new(data, autoplay, character)
	made.seed = hash(get_instance_id())
	if initial_facing:
		var direction: Vector2 = Index.of(data).list_facings("").get(initial_facing, Vector2.ZERO)
		made.face(direction)
	for skin: String in initial_skins:
		if skin:
			made.wear(skin)
	return made

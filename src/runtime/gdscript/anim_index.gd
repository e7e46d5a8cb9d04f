@tool
extends RefCounted
## An export's animations and skins, by name. Each is made ready when it is first asked for.
## Part of AnimEditor's player, under the MIT licence.

const Clip := preload("anim_clip.gd")
const Index := preload("anim_index.gd")
const Info := preload("anim_info.gd")

var _source: Dictionary
var _sprites: Dictionary
var _animations: Dictionary
var _skins: Dictionary
var _ready_sprites: Dictionary = {}
var _ready_animations: Dictionary = {}
var _ready_skins: Dictionary = {}
var _marks: Dictionary = {}


## A skin, made ready to wear.
class SkinInfo:
	var name: String
	var layer: int
	## From a sprite's name to the regions that are drawn for it, on that sprite's canvases.
	var swaps: Dictionary = {}


## The one that all users of a resource share. A resource that was loaded again gets a new one.
static func of(data: JSON) -> Index:
	var source: Dictionary = data.data
	var index: Index = data.get_meta(&"_anim_index") if data.has_meta(&"_anim_index") else null
	if index == null or not is_same(source, index._source):
		index = Index.new(source)
		data.set_meta(&"_anim_index", index)
	return index


func _init(source: Dictionary) -> void:
	_source = source
	_sprites = _by_name(source, "sprites")
	_animations = _by_name(source, "animations")
	_skins = _by_name(source, "skins")


## The name of a character's first animation, or else of the first of all.
func find_first(character: String) -> String:
	for name: String in _animations:
		var source: Dictionary = _animations[name]
		if character.is_empty() or source.get("character", "") == character:
			return name
	return find_first("")


## Looks in the character first. Null if there is none.
func find_animation(name: String, character: String = "") -> Clip:
	var full: String = _qualify(_animations, name, character)
	if _animations.has(full) and not _ready_animations.has(full):
		var source: Dictionary = _animations[full]
		var views: Array[Dictionary] = [source]
		var info: Info = Info.new(source, _find_regions(source, "sprite"))
		for facing: Dictionary in source.get("facings", []):
			views.append(_expand_facing(facing, views))
			info.facings.append(Info.new(views[-1], _find_regions(facing, "sprite")))
		_ready_animations[full] = Clip.compile(info)
	return _ready_animations.get(full)


## This data's animation of the same name as another's, or null.
func find_again(clip: Clip) -> Clip:
	return find_animation(clip.info.name) if clip else null


## The "animations" or the "skins" of a character by their short names, or with none, all of them.
func list_names(key: String, character: String) -> PackedStringArray:
	var names: PackedStringArray = []
	var prefix: String = character + "/" if character else ""
	for name: String in _by_name(_source, key):
		if name.begins_with(prefix):
			names.append(name.trim_prefix(prefix))
	return names


## From the name of each way that a character faces, or that anything does, to its Vector2.
func list_facings(character: String) -> Dictionary:
	var facings: Dictionary = {}
	for source: Dictionary in _animations.values():
		for view: Dictionary in [source] + source.get("facings", []):
			if view.has("facing") and character in ["", source.get("character")]:
				var facing: Dictionary = view.facing
				facings[facing.name] = Info.Region.pair(facing, "x", "y")
	return facings


## The names of all "boxes" or all "points".
func list_marks(key: String) -> Array:
	if not _marks.has(key):
		var names: Dictionary = {}
		for source: Dictionary in _animations.values():
			for view: Dictionary in [source] + source.get("facings", []):
				for track: Variant in view[key]:
					if track is Dictionary:
						names[track.name] = true
		_marks[key] = names.keys()
	return _marks[key]


## The name that the data has for a direction, or an empty one.
func name_facing(degrees: float) -> String:
	for source: Dictionary in _animations.values():
		for view: Dictionary in [source] + source.get("facings", []):
			if view.has("facing") and view.facing.degrees == degrees:
				return view.facing.name
	return ""


## Looks in the character first. Null if there is none.
func find_skin(name: String, character: String) -> SkinInfo:
	var full: String = _qualify(_skins, name, character)
	if _skins.has(full) and not _ready_skins.has(full):
		var source: Dictionary = _skins[full]
		var skin: SkinInfo = SkinInfo.new()
		skin.name = full
		skin.layer = source.layer
		for swap: Dictionary in source.swaps:
			skin.swaps[swap.sprite] = _center(swap)
		_ready_skins[full] = skin
	return _ready_skins.get(full)


static func _by_name(source: Dictionary, key: String) -> Dictionary:
	var named: Dictionary = {}
	for entry: Dictionary in source.get(key, []):
		named[entry.name] = entry
	return named


static func _qualify(named: Dictionary, name: String, character: String) -> String:
	return character + "/" + name if character and named.has(character + "/" + name) else name


# The whole animation as a facing shows it. The facing's numbers stand for the earlier views.
static func _expand_facing(facing: Dictionary, views: Array[Dictionary]) -> Dictionary:
	var view: Dictionary = views[0].duplicate()
	var cels: Array[Dictionary] = []
	view.merge(facing, true)
	for i: int in len(facing.frames):
		cels.append({"frame": facing.frames[i], "duration": views[0].cels[i].duration})
		if facing.has("shadowFrames") and facing.shadowFrames[i] != null:
			cels[i].shadowFrame = facing.shadowFrames[i]
	view.cels = cels

	for key: String in ["pivots", "tweens"]:
		if not facing[key] is Array:
			var number: int = facing[key]
			view[key] = views[number][key]
	for key: String in ["boxes", "points"]:
		var tracks: Array = []
		for track: Variant in facing[key]:
			if track is Dictionary:
				tracks.append(track)
			else:
				var number: int = track
				tracks.append(views[number][key][tracks.size()])
		view[key] = tracks
	return view


# Of the sprite that a member of the source names.
func _find_regions(source: Dictionary, key: String) -> Array[Info.Region]:
	var name: String = source[key]
	if not _ready_sprites.has(name):
		_ready_sprites[name] = _read_regions(name)
	return _ready_sprites[name]


func _read_regions(sprite: String) -> Array[Info.Region]:
	var regions: Array[Info.Region] = []
	for entry: Dictionary in _sprites[sprite].frames:
		regions.append(Info.Region.new(entry))
	return regions


func _center(swap: Dictionary) -> Array[Info.Region]:
	var sprite: String = swap.with
	var hosts: Array[Info.Region] = _find_regions(swap, "sprite")
	var regions: Array[Info.Region] = _read_regions(sprite)
	regions.resize(mini(regions.size(), hosts.size()))
	for i: int in regions.size():
		regions[i].offset += ((hosts[i].canvas_size - regions[i].canvas_size) / 2.0).floor()
		regions[i].canvas_size = hosts[i].canvas_size
	return regions

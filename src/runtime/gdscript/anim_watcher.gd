@tool
extends RefCounted
## Watches one export's files in a debug run, and puts each whole new export into its JSON resource.
## Part of AnimEditor's player, under the MIT licence.

signal reloaded

const Watcher := preload("anim_watcher.gd")

const INTERVAL_MSEC: int = 200

var has_reloaded: bool = false

# Weak, since the resource keeps its watcher.
var _data: WeakRef
var _path: String
var _next_look: int
# From a file's name to its time, when it was read, and its SHA-256 then.
var _seen: Dictionary = {}
# From a file's name to the SHA-256 of what the game has.
var _taken: Dictionary = {}
# From a file's name to the texture or the sound that stands in for what Godot imported.
var _fresh: Dictionary = {}
# The JSON file as it was parsed last, and its SHA-256.
var _parsed: Variant
var _parsed_hash: String


## That of an export. It is null in a release build, and in a pack, whose files never change.
static func find(data: JSON, tree: SceneTree) -> Watcher:
	if not OS.is_debug_build() or Engine.is_editor_hint():
		return null
	if not data.has_meta(&"_anim_watcher"):
		var on_disk: bool = data.resource_path and FileAccess.file_exists("res://project.godot")
		data.set_meta(&"_anim_watcher", [Watcher.new(data, tree) if on_disk else null])
	return data.get_meta(&"_anim_watcher")[0]


func _init(data: JSON, tree: SceneTree) -> void:
	var source: Dictionary = data.data
	_data = weakref(data)
	_path = data.resource_path
	var files: Dictionary = _list_files(source)
	for file: String in files:
		# The resource may be older than the files.
		if _is_imported(file) and _hash(file) == files[file]:
			_taken[file] = files[file]
	_look()
	tree.process_frame.connect(_look)


## A sprite's pages, with the new ones in their places.
func renew_pages(source: Dictionary, old: Array[Texture2D]) -> Array[Texture2D]:
	var pages: Array[Texture2D] = old.duplicate()
	pages.resize(len(source.pages))
	for i: int in pages.size():
		pages[i] = _fresh.get(source.pages[i].image, pages[i])
	return pages


## The same for its sounds. Those that the game gave it stay.
func renew_sounds(source: Dictionary, old: Dictionary) -> Dictionary:
	var sounds: Dictionary = {}
	for event: String in old:
		var stream: AudioStream = old[event]
		if stream and not _is_exported(stream):
			sounds[event] = stream
	for sound: Dictionary in source.get("sounds", []):
		var stream: AudioStream = _fresh.get(sound.file, old.get(sound.name))
		if stream and not sounds.has(sound.name):
			sounds[sound.name] = stream
	return sounds


# From the name of each page and sound to the SHA-256 that it should have.
static func _list_files(source: Dictionary) -> Dictionary:
	var files: Dictionary = {}
	for entry: Dictionary in source.pages + source.get("sounds", []):
		files[entry.get("image", entry.get("file"))] = entry.get("sha256", "")
	return files


func _is_exported(stream: AudioStream) -> bool:
	var prefix: String = _path.trim_suffix("data.json") + "sound-"
	return stream.has_meta(&"_anim_fresh") or stream.resource_path.begins_with(prefix)


func _locate(file: String) -> String:
	return _path.get_base_dir().path_join(file)


# Godot imports only while its editor has the focus, so what it has loaded may be out of date.
func _is_imported(file: String) -> bool:
	var path: String = _locate(file)
	var record: String = "res://.godot/imported/%s-%s.md5" % [file, path.md5_text()]
	return (
		not FileAccess.file_exists(record)
		or FileAccess.get_file_as_string(record).contains(FileAccess.get_md5(path))
	)


# It is empty for a missing file. File times are whole seconds, so one that has not changed counts
# only if the file was read well after it.
func _hash(file: String) -> String:
	var path: String = _locate(file)
	if not FileAccess.file_exists(path):
		return ""
	var time: int = FileAccess.get_modified_time(path)
	var seen: Array = _seen.get(file, [-1])
	if seen[0] != time or seen[1] < time + 2:
		seen = [time, Time.get_unix_time_from_system(), FileAccess.get_sha256(path)]
		_seen[file] = seen
	return seen[2]


func _look() -> void:
	if Time.get_ticks_msec() < _next_look:
		return
	_next_look = Time.get_ticks_msec() + INTERVAL_MSEC

	var data: JSON = _data.get_ref()
	var hashes: Dictionary = _hash_export()
	if data == null or hashes.is_empty() or hashes == _taken:
		return
	var fresh: Dictionary = {}
	for file: String in hashes:
		if file != _path.get_file() and hashes[file] != _taken.get(file):
			fresh[file] = _load(file, str(hashes[file]))
			if fresh[file] == null:
				return

	_taken = hashes
	if fresh.is_empty() and _parsed == data.data:
		return
	_fresh.merge(fresh, true)
	data.data = _parsed
	has_reloaded = true
	reloaded.emit()


# From the name of each file to its SHA-256. It is empty unless they make one whole export.
func _hash_export() -> Dictionary:
	var hashes: Dictionary = {_path.get_file(): _hash(_path.get_file())}
	if hashes[_path.get_file()] != _parsed_hash:
		var json: JSON = JSON.new()
		_parsed_hash = hashes[_path.get_file()]
		var is_whole: bool = _parsed_hash and json.parse(FileAccess.get_file_as_string(_path)) == OK
		_parsed = json.data if is_whole else null

	var source: Dictionary = _parsed if _parsed is Dictionary else {}
	if source.get("format") != "animeditor" or source.get("version") != 1.0:
		return {}
	if not source.get("animations") or not source.has_all(["pages", "sprites", "tickRate"]):
		return {}
	var files: Dictionary = _list_files(source)
	for file: String in files:
		if _hash(file) != files[file]:
			return {}
	hashes.merge(files)
	return hashes


# It is null if the file has changed again. load() would give what was imported.
func _load(file: String, sha256: String) -> Resource:
	var bytes: PackedByteArray = FileAccess.get_file_as_bytes(_locate(file))
	var hasher: HashingContext = HashingContext.new()
	hasher.start(HashingContext.HASH_SHA256)
	if bytes.is_empty() or hasher.update(bytes) != OK or hasher.finish().hex_encode() != sha256:
		return null

	if file.ends_with(".png"):
		var image: Image = Image.new()
		image.load_png_from_buffer(bytes)
		return ImageTexture.create_from_image(image)

	# Before Godot 4.4, only the importer reads WAV. A sound that can't be read is silent.
	var blank: AudioStream = AudioStreamWAV.new()
	if file.ends_with(".ogg"):
		blank = AudioStreamOggVorbis.new()
	var stream: AudioStream = null
	if blank.has_method(&"load_from_buffer"):
		stream = blank.call(&"load_from_buffer", bytes)
	stream = stream if stream else AudioStreamWAV.new()
	stream.set_meta(&"_anim_fresh", true)
	return stream

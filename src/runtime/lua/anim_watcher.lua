-- Reads an export's files in LÖVE 11, and looks for a newer export.
-- Under the MIT licence.

local POLL_SECONDS = 0.25

---The pages by their number, and the sounds by their name.
---@alias AnimFiles { images: table<integer, table>, sounds: table<string, table> }

---@class AnimWatcher
---@field private path string of the export's data
---@field private folder string
---@field private polled_at number
---@field private text string of the data that was taken last
---@field private stamp? string the size and time of the file with that text
local Watcher = {}
Watcher.__index = Watcher

---Whether the game runs from a folder on a desktop, and is neither fused nor in an archive.
---@return boolean
function Watcher.is_debug_run()
  local source = love.filesystem.getSource():lower()
  local system = love.system and love.system.getOS()

  return not (love.filesystem.isFused() or source:match("%.love$") or source:match("%.zip$"))
    and (system == nil or system == "Linux" or system == "OS X" or system == "Windows")
end

---@param path string
---@return AnimWatcher
function Watcher.new(path)
  return setmetatable({ path = path, folder = path:match("^.*/") or "", polled_at = -math.huge, text = "" }, Watcher)
end

---@param files? { name: string?, image: string?, sha256: string }[]
---@return table<string, string>
local function hashes_by_name(files)
  local hashes = {}

  for _, file in ipairs(files or {}) do
    hashes[file.name or file.image] = file.sha256
  end
  return hashes
end

---@private
---@param name string
---@param sha256? string it is an error if the file has another hash
---@return table file a love.FileData
function Watcher:read(name, sha256)
  local file = assert(love.filesystem.newFileData(self.folder .. name))

  assert(not sha256 or love.data.encode("string", "hex", love.data.hash("sha256", file)) == sha256)
  return file
end

---Loads an export's pages and sounds. Given an older export, it loads only those that differ, and
---it is an error if any is not yet the one that the data names.
---@private
---@param data AnimData
---@param old? AnimData
---@return AnimFiles
function Watcher:load_files(data, old)
  local old_pages, old_sounds = hashes_by_name(old and old.pages), hashes_by_name(old and old.sounds)
  local images, sounds = {}, {}

  for i, page in ipairs(data.pages) do
    images[i] = old_pages[page.image] ~= page.sha256 and self:read(page.image, old and page.sha256) or nil
  end
  for _, sound in ipairs(love.audio and love.sound and data.sounds or {}) do
    sounds[sound.name] = old_sounds[sound.name] ~= sound.sha256 and self:read(sound.file, old and sound.sha256) or nil
  end

  for name, file in pairs(sounds) do
    sounds[name] = love.audio.newSource(file, "static")
  end
  for i, file in pairs(images) do
    images[i] = love.graphics.newImage(file)
  end
  return { images = images, sounds = sounds }
end

---Loads the export, or given an older one, what it changes.
---@param old? AnimData
---@param text? string of the data, if it has been read already
---@return AnimData
---@return AnimFiles
function Watcher:load(old, text)
  text = text or assert(love.filesystem.read(self.path))
  -- Lua 5.1's load() takes no string, but only a function that gives its pieces.
  ---@type AnimData
  local data = assert(load(text:gmatch(".+"), "@" .. self.path))()

  assert(not old or data.animations[1])
  local files = self:load_files(data, old)
  self.text = text
  return data, files
end

---@private
---@param old AnimData
---@return AnimData?
---@return AnimFiles?
function Watcher:load_newer(old)
  local info = love.filesystem.getInfo(self.path)
  local stamp = info.size .. " " .. info.modtime
  if stamp == self.stamp then
    return
  end

  -- A file's time is in whole seconds, so one that was written just now may change and keep it.
  local is_settled = math.abs(os.time() - info.modtime) > 2
  local text, data, files = assert(love.filesystem.read(self.path)), nil, nil
  if text ~= self.text then
    data, files = self:load(old, text)
  end
  self.stamp = is_settled and stamp or nil
  return data, files
end

---Gives a newer export's data and the files that it changes, once all of it is there.
---@param old AnimData
---@return AnimData?
---@return AnimFiles?
function Watcher:poll(old)
  local now = love.timer and love.timer.getTime() or os.time()
  if now - self.polled_at < POLL_SECONDS then
    return
  end

  -- An export that is still being written fails, and is tried again.
  local is_whole, data, files = pcall(self.load_newer, self, old)
  self.polled_at = now
  if is_whole then
    return data, files
  end
end

return Watcher

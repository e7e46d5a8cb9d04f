-- Loads and draws AnimEditor's animations in LÖVE 11.
-- Under the MIT licence.

local modules = (...):match("^(.-)anim_love$")
---@type AnimPlayer
local Player = require(modules .. "anim_player")
---@type AnimWatcher
local Watcher = require(modules .. "anim_watcher")

---An export's data and pages, which any number of players can share.
---@class AnimSheet
---@field data AnimData
---@field images table[] one love.Image a page
---@field shadow_opacity number
---@field sounds table<string, table> a love.Source for each name of an event
---@field play_sounds boolean
---@field live_reload boolean whether it takes each newer export as it is saved
---@field private quads table<AnimRegion, table>
---@field private watcher AnimWatcher
---@field private outdated table<AnimData, boolean> what its data was before
local Sheet = { live_reload = Watcher.is_debug_run() }
Sheet.__index = Sheet

---Where each player was when it was last updated or drawn.
---@type table<AnimPlayer, { animation: string, time: number, started: number }>
local places = setmetatable({}, { __mode = "k" })

---The animation that an export took from a player, with the one that began in its place.
---@type table<AnimPlayer, { name: string, spare: string, started: number }>
local losses = setmetatable({}, { __mode = "k" })

---Each player's seed is its number, so that a crowd doesn't make the same random choices.
local players_made = 0

---That of the player that is being drawn.
local drawn_pose = {}

---@param player AnimPlayer
local function note_place(player)
  local place = places[player] or {}

  place.animation, place.time, place.started = player.animation, player.time, player.started
  places[player] = place
end

---A player goes back to an animation that returns, unless another has started since.
---@param player AnimPlayer
---@param data AnimData
local function reload(player, data)
  local loss = losses[player]
  local is_lost = loss and loss.spare == player.animation and loss.started == player.started
  local wanted, is_there = is_lost and loss.name or player.animation, false

  for _, animation in ipairs(data.animations) do
    is_there = is_there or animation.name == wanted
  end
  player:reload(data)
  if is_there and is_lost then
    local time = player.time

    player:play(wanted)
    player:seek(time)
  end
  losses[player] = not is_there and { name = wanted, spare = player.animation, started = player.started } or nil
end

---@param path string of the export's data, such as "art/hero-data.lua"
---@return AnimSheet
function Sheet.load(path)
  local sheet = { images = {}, sounds = {}, play_sounds = true, shadow_opacity = 0.45 }
  local self = setmetatable(sheet, Sheet)

  self.watcher, self.outdated = Watcher.new(path), setmetatable({}, { __mode = "k" })
  self:take(self.watcher:load())
  return self
end

---Puts an export in the place of the last, and frees the pages that it replaces.
---@private
---@param data AnimData
---@param files AnimFiles
function Sheet:take(data, files)
  local old = self.data or { pages = {} }
  local filter = self.images[1] and { self.images[1]:getFilter() } or { "nearest", "nearest" }

  for i = 1, math.max(#old.pages, #data.pages) do
    if files.images[i] then
      files.images[i]:setFilter(filter[1], filter[2], filter[3])
    end
    if files.images[i] or i > #data.pages then
      if self.images[i] then
        self.images[i]:release()
      end
      self.images[i] = files.images[i]
    end
  end

  local sounds = {}
  for _, sound in ipairs(data.sounds or {}) do
    sounds[sound.name] = files.sounds[sound.name] or self.sounds[sound.name]
  end
  for _, sound in ipairs(old.sounds or {}) do
    self.sounds[sound.name] = nil
  end
  for name, source in pairs(sounds) do
    self.sounds[name] = source
  end
  self.data, self.outdated[old], self.quads = data, true, setmetatable({}, { __mode = "k" })
end

---Takes a newer export if there is one, and brings a player up to it.
---@private
---@param player AnimPlayer
function Sheet:keep_up(player)
  if self.live_reload then
    local data, files = self.watcher:poll(self.data)

    if data and files then
      self:take(data, files)
    end
  end
  if player.data ~= self.data and self.outdated[player.data] then
    reload(player, self.data)
  end
end

---Makes a player with a seed of its own, which plays the named animation, or the first.
---@param name? string
---@return AnimPlayer
function Sheet:new_player(name)
  local player = Player.new(self.data, name)

  players_made = players_made + 1
  player.seed = players_made
  player.on_sound = (self.live_reload or next(self.sounds))
    and function(event)
      if self.play_sounds and self.sounds[event] then
        self.sounds[event]:clone():play()
      end
    end
  return player
end

---Advances a player by a frame. An animation that has begun since the last update, and has yet to be
---drawn, stays at its start for this frame, so that its first cel gets its whole time.
---@param player AnimPlayer
---@param seconds number
function Sheet:update(player, seconds)
  local place = places[player]
  local goes_on = place
    and place.animation == player.animation
    and place.time == player.time
    and place.started == player.started

  self:keep_up(player)
  player:advance(goes_on and seconds or 0)
  note_place(player)
end

---Draws what a player shows, tinted by the current colour, with its pivot at x, y.
---@param player AnimPlayer
---@param x number
---@param y number
function Sheet:draw(player, x, y)
  self:keep_up(player)
  local pose = player:pose(drawn_pose)
  local red, green, blue, alpha = love.graphics.getColor()

  note_place(player)
  love.graphics.push()
  love.graphics.translate(x + pose.x, y + pose.y)
  love.graphics.rotate(math.rad(pose.rotation))
  love.graphics.scale(pose.scale_x, pose.scale_y)
  love.graphics.translate(-player.pivot.x, -player.pivot.y)
  for _, part in ipairs(player:parts()) do
    if part.shadow then
      love.graphics.setColor(0, 0, 0, alpha * pose.opacity * self.shadow_opacity)
    else
      love.graphics.setColor(
        red * pose.red * part.red,
        green * pose.green * part.green,
        blue * pose.blue * part.blue,
        alpha * pose.opacity * part.opacity
      )
    end
    self:draw_part(part)
  end
  love.graphics.setColor(red, green, blue, alpha)
  love.graphics.pop()
end

---@private
---@param part AnimPart
function Sheet:draw_part(part)
  local region = part.region
  local image = self.images[region.page + 1]
  if not image then
    return
  end

  self.quads[region] = self.quads[region]
    or love.graphics.newQuad(region.x, region.y, region.width, region.height, image:getDimensions())
  love.graphics.draw(
    image,
    self.quads[region],
    part.x,
    part.y,
    math.rad(part.angle),
    part.flip_x and -part.scale_x or part.scale_x,
    part.flip_y and -part.scale_y or part.scale_y,
    (part.flip_x and region.canvasWidth - part.pivot_x or part.pivot_x) - region.offsetX,
    (part.flip_y and region.canvasHeight - part.pivot_y or part.pivot_y) - region.offsetY
  )
end

return Sheet

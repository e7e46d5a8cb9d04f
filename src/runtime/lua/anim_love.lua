-- Loads and draws AnimEditor's animations in LÖVE 11.
-- Under the MIT licence.

---@type AnimPlayer
local Player = require((...):match("^(.-)anim_love$") .. "anim_player")

---An export's data and pages, which any number of players can share.
---@class AnimSheet
---@field data AnimData
---@field images table[] one love.Image a page
---@field shadow_opacity number
---@field sounds table<string, table> a love.Source for each name of an event
---@field play_sounds boolean
---@field private quads table<AnimRegion, table>
local Sheet = {}
Sheet.__index = Sheet

---Where each player was when it was last updated or drawn.
---@type table<AnimPlayer, { animation: string, time: number, started: number }>
local places = setmetatable({}, { __mode = "k" })

---Each player's seed is its number, so that a crowd doesn't make the same random choices.
local players_made = 0

---@param player AnimPlayer
local function note_place(player)
  local place = places[player] or {}

  place.animation, place.time, place.started = player.animation, player.time, player.started
  places[player] = place
end

---@param path string of the export's data, such as "art/hero-data.lua"
---@return AnimSheet
function Sheet.load(path)
  ---@type AnimData
  local data = assert(love.filesystem.load(path))()
  local folder, images, sounds = path:match("^.*/") or "", {}, {}
  local quads = setmetatable({}, { __mode = "k" })

  for i, page in ipairs(data.pages) do
    images[i] = love.graphics.newImage(folder .. page.image)
    images[i]:setFilter("nearest", "nearest")
  end
  for _, sound in ipairs(love.audio and love.sound and data.sounds or {}) do
    sounds[sound.name] = love.audio.newSource(folder .. sound.file, "static")
  end
  return setmetatable(
    { data = data, images = images, sounds = sounds, play_sounds = true, shadow_opacity = 0.45, quads = quads },
    Sheet
  )
end

---Makes a player with a seed of its own, which plays the named animation, or the first.
---@param name? string
---@return AnimPlayer
function Sheet:new_player(name)
  local player = Player.new(self.data, name)

  players_made = players_made + 1
  player.seed = players_made
  player.on_sound = next(self.sounds)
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
function Sheet:update(player, seconds) -- luacheck: no self
  local place = places[player]
  local goes_on = place
    and place.animation == player.animation
    and place.time == player.time
    and place.started == player.started

  player:advance(goes_on and seconds or 0)
  note_place(player)
end

---Draws what a player shows, tinted by the current colour, with its pivot at x, y.
---@param player AnimPlayer
---@param x number
---@param y number
function Sheet:draw(player, x, y)
  local pose = player:pose()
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
      love.graphics.setColor(red, green, blue, alpha * pose.opacity * part.opacity)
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

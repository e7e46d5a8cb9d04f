-- Loads and draws AnimEditor's animations in LÖVE 11.
-- Under the MIT licence.

---@type AnimPlayer
local Player = require((...):match("^(.-)anim_love$") .. "anim_player")

---An export's data and pages, which any number of players can share.
---@class AnimSheet
---@field data AnimData
---@field images table[] one love.Image a page
---@field shadow_opacity number
---@field private quads table<AnimRegion, table>
local Sheet = {}
Sheet.__index = Sheet

---Where each player was when it was last updated or drawn.
---@type table<AnimPlayer, string>, table<AnimPlayer, number>
local animations, times = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

---@param path string of the export's data, such as "art/hero-data.lua"
---@return AnimSheet
function Sheet.load(path)
  ---@type AnimData
  local data = assert(love.filesystem.load(path))()
  local images = {}

  for i, page in ipairs(data.pages) do
    images[i] = love.graphics.newImage((path:match("^.*/") or "") .. page.image)
    images[i]:setFilter("nearest", "nearest")
  end
  return setmetatable({ data = data, images = images, shadow_opacity = 0.45, quads = {} }, Sheet)
end

---Makes a player, which plays the named animation, or the first.
---@param name? string
---@return AnimPlayer
function Sheet:new_player(name)
  return Player.new(self.data, name)
end

---Advances a player by a frame. An animation that has begun since the last update, and has yet to be
---drawn, stays at its start for this frame, so that its first cel gets its whole time.
---@param player AnimPlayer
---@param seconds number
function Sheet:update(player, seconds) -- luacheck: no self
  local is_starting = animations[player] ~= player.animation or times[player] ~= player.time

  player:advance(is_starting and 0 or seconds)
  animations[player], times[player] = player.animation, player.time
end

---Draws what a player shows, tinted by the current colour, with its pivot at x, y.
---@param player AnimPlayer
---@param x number
---@param y number
function Sheet:draw(player, x, y)
  local pose = player:pose()
  local red, green, blue, alpha = love.graphics.getColor()

  animations[player], times[player] = player.animation, player.time
  love.graphics.push()
  love.graphics.translate(x + pose.x, y + pose.y)
  love.graphics.rotate(math.rad(pose.rotation))
  love.graphics.scale(pose.scale_x, pose.scale_y)
  love.graphics.translate(-player.pivot.x, -player.pivot.y)
  for _, part in ipairs(player:parts()) do
    if part.shadow then
      love.graphics.setColor(0, 0, 0, alpha * pose.opacity * self.shadow_opacity)
    else
      love.graphics.setColor(red, green, blue, alpha * pose.opacity)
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
    part.flip_x and region.canvasWidth - region.offsetX or region.offsetX,
    part.flip_y and region.canvasHeight - region.offsetY or region.offsetY,
    0,
    part.flip_x and -1 or 1,
    part.flip_y and -1 or 1
  )
end

return Sheet

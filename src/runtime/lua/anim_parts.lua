-- What there is to draw: the frame and its shadow, the skins that are worn, and attachments.
-- Part of AnimEditor's player, under the MIT licence.

---Something to draw: flip its canvas, scale and then turn it about its pivot, and put the pivot at
---x and y on the canvas of the frame on screen.
---@class AnimPart
---@field region AnimRegion
---@field frame integer
---@field layer integer
---@field shadow boolean it is drawn in translucent black
---@field attached boolean only an attachment is scaled, turned, faded or tinted
---@field flip_x boolean
---@field flip_y boolean
---@field x number
---@field y number
---@field pivot_x number
---@field pivot_y number
---@field scale_x number
---@field scale_y number
---@field angle number degrees clockwise
---@field opacity number
---@field red number
---@field green number
---@field blue number

---@class AnimPlayer
local Player = require((...):match("^(.-)anim_parts$") .. "anim_turn")

local NONE = {}

---@private
---@param name string
---@return AnimSkin
function Player:find_skin(name)
  return self.index:find_skin(name, self.first.animation.character)
    or error(("there is no skin called %q"):format(tostring(name)), 3)
end

---Puts a skin on, in the place of whatever is on its layer.
---@param name string looked up as by play()
function Player:wear(name)
  self:wear_skin(self:find_skin(name))
end

---@private
---@param skin AnimSkin
function Player:wear_skin(skin)
  local worn = { skin }

  for _, other in ipairs(self.worn) do
    if other.layer ~= skin.layer then
      table.insert(worn, other.layer < skin.layer and #worn or #worn + 1, other)
    end
  end
  self.worn = self.index:find_outfit(worn)
  self:show()
end

---@param name string looked up as by play()
function Player:take_off(name)
  local skin, worn = self:find_skin(name), {}

  for _, other in ipairs(self.worn) do
    worn[#worn + 1] = other ~= skin and other or nil
  end
  self.worn = self.index:find_outfit(worn)
  self:show()
end

---What there is to draw, from back to front. Don't change the list, which players share.
---@return AnimPart[]
function Player:parts()
  if self.info.animation.attachments then
    if not self.listed or self.listed_at ~= self.now or self.listed_seed ~= self.seed then
      self.listed, self.listed_at, self.listed_seed = self:list_parts(), self.now, self.seed
    end
  elseif not self.listed then
    local cels = self.shown.parts[self.worn] or {}

    self.listed = cels[self.cel] or self:list_parts()
    self.shown.parts[self.worn], cels[self.cel] = cels, self.listed
  end
  return self.listed
end

---@private
---@param skin AnimSkin
---@param frame integer
---@return AnimRegion?
function Player:find_swap(skin, frame)
  local regions = skin.swaps[self.shown.animation.sprite]
  return regions and regions[frame + 1]
end

---@private
---@param frame integer
---@return AnimRegion
function Player:find_body(frame)
  for _, skin in ipairs(self.worn) do
    if skin.layer == 0 then
      return self:find_swap(skin, frame) or self.shown.regions[frame + 1]
    end
  end
  return self.shown.regions[frame + 1]
end

---@private
---@param region AnimRegion
---@param frame integer
---@param layer integer
---@param shadow boolean
---@return AnimPart
function Player:make_part(region, frame, layer, shadow)
  return {
    region = region,
    frame = frame,
    layer = layer,
    shadow = shadow,
    attached = false,
    flip_x = self.flip_x,
    flip_y = self.flip_y,
    x = self.pivot.x,
    y = self.pivot.y,
    pivot_x = self.pivot.x,
    pivot_y = self.pivot.y,
    scale_x = 1,
    scale_y = 1,
    angle = 0,
    opacity = 1,
    red = 1,
    green = 1,
    blue = 1,
  }
end

---When a point that is on turned on.
---@private
---@param places (table|false)[]
---@return number
function Player:find_switching_on(places)
  local since = 0.0

  for _, place in ipairs(places) do
    since = place and since or self.cel_start - self.start
  end

  local last_pass = select(4, self.clip:seek(since, 0))
  while since > 0 do
    local cel, start, _, pass = self.clip:seek(since - 1, 0)
    if not places[cel + 1] then
      break
    end

    -- The middle passes are alike, so after one whole one only the first two can be different.
    since = pass > 2 and pass <= last_pass - 2 and self.clip.runs[3].start or start
  end
  return self.start + since
end

---A player of what is attached, which has run for as long as its point has been on.
---@private
---@param name string
---@param places (table|false)[]
---@return AnimPlayer
function Player:play_attachment(name, places)
  local attached, facing = self:copy(), self.shown.animation.facing or Player.NO_FACING

  attached.facing, attached.face_x, attached.face_y = facing, facing.x, facing.y
  attached:restart(assert(self.index:find_animation(name)), self:find_switching_on(places))
  attached:move_to(self.now)
  return attached
end

---An attachment turns with its host if both have facings, and is otherwise flipped with it.
---@private
---@param attached AnimPlayer
---@param point AnimPoint
---@return AnimPart
function Player:place_attachment(attached, point)
  local turns = #attached.info.facings > 0 and self.shown.animation.facing ~= nil
  local angle = point.angle or 0
  local across, down = self.flip_x and not turns and -1 or 1, self.flip_y and not turns and -1 or 1
  local sine, cosine = math.sin(math.rad(angle)), math.cos(math.rad(angle))
  local pose, part = attached:pose(), attached:make_part(attached.region, attached.frame, 0, false)

  if across < 0 then
    part.flip_x, part.pivot_x = not part.flip_x, part.region.canvasWidth - part.pivot_x
  end
  if down < 0 then
    part.flip_y, part.pivot_y = not part.flip_y, part.region.canvasHeight - part.pivot_y
  end
  part.x = point.x + across * pose.x * cosine - down * pose.y * sine
  part.y = point.y + across * pose.x * sine + down * pose.y * cosine
  part.attached, part.scale_x, part.scale_y = true, pose.scale_x, pose.scale_y
  part.angle, part.opacity = angle + across * down * pose.rotation, pose.opacity
  part.red, part.green, part.blue = pose.red, pose.green, pose.blue
  return part
end

---@private
---@param parts AnimPart[]
---@param behind boolean
function Player:add_attachments(parts, behind)
  for _, attachment in ipairs(self.info.animation.attachments or NONE) do
    for _, track in ipairs(self.shown.animation.points) do
      local point = attachment.behind == behind and track.name == attachment.point and track.cels[self.cel + 1]

      if point then
        parts[#parts + 1] = self:place_attachment(self:play_attachment(attachment.animation, track.cels), point)
      end
    end
  end
end

---@private
---@param parts AnimPart[]
---@param side integer -1 for the layers under the frame, or 1
function Player:add_layers(parts, side)
  for _, skin in ipairs(self.worn) do
    local region = skin.layer * side > 0 and self:find_swap(skin, self.frame)

    if region then
      parts[#parts + 1] = self:make_part(region, self.frame, skin.layer, false)
    end
  end
end

---@private
---@return AnimPart[]
function Player:list_parts()
  local parts, shadow_frame = {}, self.shown.animation.cels[self.cel + 1].shadowFrame

  if shadow_frame then
    parts[1] = self:make_part(self.shadow_region, shadow_frame, 0, true)
  end
  self:add_attachments(parts, true)
  self:add_layers(parts, -1)
  parts[#parts + 1] = self:make_part(self.region, self.frame, 0, false)
  self:add_layers(parts, 1)
  self:add_attachments(parts, false)
  return parts
end

---Sets what depends on the cel, the facing and the skins.
---@private
function Player:show()
  local animation = self.shown.animation
  local cel = animation.cels[self.cel + 1]

  self.frame, self.pivot = cel.frame, animation.pivots[self.cel + 1]
  self.flip_x, self.flip_y = animation.flipX, animation.flipY
  self.region = self:find_body(cel.frame)
  self.shadow_region = cel.shadowFrame and self:find_body(cel.shadowFrame)
  self.listed, self.stale = nil, false
end

return Player

-- An animation's tweens, as a function of a time in ticks.
-- Part of AnimEditor's player, under the MIT licence.

---@type fun(shape: AnimShape, t: number): number
local easing_at = require((...):match("^(.-)anim_tweens$") .. "anim_easing")

local ENDLESS = math.huge

---The members of a pose that each property moves. A tint's amount is not one, but gives three.
---@type table<string, string[]>
local CHANNELS = {
  position = { "x", "y" },
  x = { "x" },
  y = { "y" },
  scale = { "scale_x", "scale_y" },
  ["scale-x"] = { "scale_x" },
  ["scale-y"] = { "scale_y" },
  rotation = { "rotation" },
  opacity = { "opacity" },
  tint = { "tint" },
  parameter = { "parameter" },
}

---@class AnimTween
---@field type "tween"|"delay"|"sequence"|"parallel"
---@field tweens? AnimTween[]
---@field ticks? integer
---@field delay? integer
---@field repeat? integer
---@field property? string
---@field from? number|number[]
---@field to? number|number[]
---@field color? integer[] a tint's red, green and blue, from 0 to 255
---@field yoyo? boolean
---@field shape? AnimShape

---@class AnimTweens
---@field tween AnimTween
---@field members AnimTweens[]
---@field delay number
---@field period number of one play
---@field length number of its delay and all its plays
local Tweens = {}
Tweens.__index = Tweens

---@param tween AnimTween
---@return AnimTweens
function Tweens.new(tween)
  local members, delay, repeats = {}, tween.delay or 0, tween["repeat"] or 0
  local period = tween.ticks or 0.0

  if tween.type == "tween" then
    period = math.max(period, 1) * (tween.yoyo and 2 or 1)
  end
  for i, member in ipairs(tween.tweens or {}) do
    members[i] = Tweens.new(member)
    period = math.max(period, (tween.type == "sequence" and period or 0) + members[i].length)
  end

  local plays = period > 0 and period * (repeats < 0 and ENDLESS or repeats + 1.0) or 0
  return setmetatable(
    { tween = tween, members = members, delay = delay, period = period, length = delay + plays },
    Tweens
  )
end

---How long ago each channel's tween finished, or -1, in the sampling under way.
---@type table<string, number>
local ages = {}

---@param value number|number[]
---@param part integer
---@return number
local function pick(value, part)
  if type(value) == "table" then
    return value[part]
  end
  return value
end

---A channel follows whichever of its tweens ran last, or of several at once, the later one.
---@param values table<string, number>
---@param tween AnimTween
---@param played number from 0 to 1
---@param age number
local function claim(values, tween, played, age)
  local eased = easing_at(tween.shape, tween.yoyo and 2 * math.min(played, 1 - played) or played)

  for part, channel in ipairs(CHANNELS[tween.property]) do
    if age <= ages[channel] then
      local from, to = pick(tween.from, part), pick(tween.to, part)

      -- The end is exact, which the sum need not be.
      local value, color = eased == 1 and to or from + (to - from) * eased, tween.color

      ages[channel] = age
      if color then
        value = math.max(0, math.min(value, 1))
        values.red = 1 - (255 - color[1]) * value / 255
        values.green = 1 - (255 - color[2]) * value / 255
        values.blue = 1 - (255 - color[3]) * value / 255
      else
        values[channel] = value
      end
    end
  end
end

---@param values table<string, number>
---@param node AnimTweens
---@param time number since it was started, before its delay
---@param earlier number how long ago it finished in an earlier play of a group round it
local function visit(values, node, time, earlier)
  local into = time - node.delay
  local age = time >= node.length and time - node.length or -1

  if into < 0 and earlier == ENDLESS then
    return
  elseif into < 0 then
    age = earlier
  end

  if age >= 0 then
    into = node.period
  elseif into >= node.period then
    into = into - math.floor(into / node.period) * node.period
    earlier = into
  end

  if node.tween.type == "tween" then
    claim(values, node.tween, into / node.period, age)
  end

  local offset = 0.0
  for _, member in ipairs(node.members) do
    local before = earlier < ENDLESS and earlier + node.period - offset - member.length or ENDLESS

    visit(values, member, into + math.max(age, 0) - offset, before)
    offset = node.tween.type == "sequence" and offset + member.length or 0.0
    if offset == ENDLESS then
      break
    end
  end
end

---Writes each channel that a tween has moved by then, and leaves the rest.
---@param ticks number
---@param values table<string, number>
function Tweens:sample(ticks, values)
  ages.x, ages.y, ages.scale_x, ages.scale_y = ENDLESS, ENDLESS, ENDLESS, ENDLESS
  ages.rotation, ages.opacity, ages.tint, ages.parameter = ENDLESS, ENDLESS, ENDLESS, ENDLESS
  visit(values, self, ticks, ENDLESS)
end

return Tweens

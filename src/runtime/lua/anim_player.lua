-- Plays AnimEditor's animations exactly as the editor does. For Lua 5.1 to 5.4, and LuaJIT.
-- Under the MIT licence.

local folder = (...):match("^(.-)anim_player$")
---@type AnimClip
local Clip = require(folder .. "anim_clip")
---@type AnimIndex
local Index = require(folder .. "anim_index")

local SECOND = 705600000.0
local FOREVER = Clip.FOREVER

---Facings whose dot products with a vector differ by no more than this are as near to it.
local FACING_TIE = 1e-6

---@type AnimHeading
local NO_FACING = { name = "", degrees = 0, x = 0, y = 0 }

---Something to draw, on the canvas of the frame on screen.
---@class AnimPart
---@field region AnimRegion
---@field frame integer
---@field layer integer
---@field shadow boolean it is drawn in translucent black
---@field flip_x boolean
---@field flip_y boolean

---To draw: flip the frame, scale and then rotate it about its pivot, and move it.
---@class AnimPose
---@field x number
---@field y number
---@field scale_x number
---@field scale_y number
---@field rotation number degrees clockwise
---@field opacity number
---@field parameter number

---One playing of one animation.
---@alias AnimTurn { info: AnimInfo, clip: AnimClip, start: number }

---A player never changes a table that it holds, so a copy of its fields saves its state.
---@class AnimPlayer
---@field on_event? fun(name: string, text: string) called during advance()
---@field animation string the one on screen
---@field time number seconds since play()
---@field cel integer from 0
---@field frame integer from 0
---@field finished boolean it has ended, and has no Next
---@field flip_x boolean
---@field flip_y boolean
---@field region AnimRegion of the skin, if one replaces the art
---@field shadow_region? AnimRegion
---@field pivot AnimPoint
---@field facing AnimHeading the one shown last; its name is empty until there has been one
---@field private data AnimData
---@field private index AnimIndex
---@field private parameter number
---@field private now number
---@field private carry number the part of a flick that advance() has yet to count
---@field private first AnimTurn
---@field private origin AnimTurn the first turn, or the one released last
---@field private turn AnimTurn
---@field private shown AnimInfo the animation on screen, in its facing
---@field private stale? boolean show() has yet to see that
---@field private face_x number with face_y, a vector of length 1, or zeros until face()
---@field private face_y number
---@field private worn AnimSkin[] from the lowest layer
---@field private listed? AnimPart[] the parts, unless they are out of date
---@field private released_at number
---@field private cel_start number
---@field private cel_end number
---@field private fired_animation? string with the next two, the cel whose events were dealt with last
---@field private fired_cel integer
---@field private fired_start number
---@field private jumps integer changes when an advance() under way has to stop
local Player = {}
Player.__index = Player

---Whether a 32-bit float can hold the value. Veltkamp's split rounds it to a float's 24 bits.
---@param value number
---@return boolean
local function is_float(value)
  local scaled = value * (2 ^ 29 + 1)
  return scaled - (scaled - value) == value
end

---@param seconds number
---@return number
local function to_flicks(seconds)
  local flicks = seconds > 0 and math.min(seconds * SECOND, FOREVER) or 0.0
  local meant = 100.0 * math.floor(flicks / 100 + 0.5)

  -- A 32-bit float such as 1/50 misses its flick, always on the same side, and so would drift. A
  -- step at any common rate is a multiple of 100 flicks.
  if seconds < 0.25 and math.abs(flicks - meant) <= flicks * 2 ^ -23 and is_float(seconds) then
    return meant
  end
  return flicks
end

---Halves go away from 0.
---@param value number
---@return number
local function round(value)
  local whole, part = math.modf(value)
  return whole + (part >= 0.5 and 1 or part <= -0.5 and -1 or 0)
end

---Makes a player, which plays the named animation, or the first.
---@param data AnimData
---@param name? string
---@return AnimPlayer
function Player.new(data, name)
  local self = setmetatable({ data = data, index = Index.of(data), parameter = 0, jumps = 0 }, Player)

  self.facing, self.face_x, self.face_y, self.worn = NO_FACING, 0, 0, {}
  self:play(name or assert(data.animations[1], "there are no animations").name)
  return self
end

---Starts an animation from its beginning, even if it is playing.
---@param name string looked up in the character of the last one played, and then as it is
function Player:play(name)
  local info = self.index:find_animation(name, self.first and self.first.info.animation.character)
  if not info then
    error(("there is no animation called %q"):format(tostring(name)), 2)
  end

  self.first = { info = info, clip = info.clip, start = 0.0 }
  self.released_at = FOREVER
  self:seek(0)
  self.fired_animation = nil
end

---Jumps to a time since play(), and fires nothing. Going back past a release forgets all releases.
---@param seconds number
function Player:seek(seconds)
  local time = math.min(round(to_flicks(seconds)), FOREVER - 1)

  if time < self.released_at then
    self.origin, self.released_at = self.first, 0
  end
  self.turn, self.carry, self.jumps = self.origin, 0, self.jumps + 1
  self:choose_facing()
  self:move_to(time)
  self:mark_fired()
end

---Lets time pass, and calls on_event for each event on the way, with the player at that event's cel.
---@param seconds number
function Player:advance(seconds)
  local exact = to_flicks(seconds) + self.carry
  local step = math.floor(exact + 0.5)
  local target = math.min(self.now + step, FOREVER - 1)
  local jumps = self.jumps + 1

  self.carry, self.jumps = exact - step, jumps
  while self.on_event and self.jumps == jumps do
    local change = self:has_fired() and self:find_next_change()

    if not change then
      self:fire()
    elseif change <= target then
      self:move_to(change)
    else
      break
    end
  end

  if self.jumps == jumps then
    self:move_to(target)
    self:mark_fired()
  end
end

---Makes the pass in progress the last, or ends a parameterized animation.
function Player:release()
  local turn = self.turn

  self.turn = { info = turn.info, clip = turn.clip:release(self.now - turn.start), start = turn.start }
  self.origin, self.released_at = self.turn, self.now
  self:move_to(self.now)
end

---Sets what picks the cel of a parameterized animation.
---@param parameter number from 0 to 1
function Player:set_parameter(parameter)
  self.parameter = parameter
  self:move_to(self.now)
end

---Makes this and every later animation show its facing nearest to a vector, whose y is down. A zero
---vector changes nothing.
---@param x number
---@param y number
function Player:face(x, y)
  local longest = math.max(math.abs(x), math.abs(y))
  if longest == 0 or not (math.abs(x) < math.huge and math.abs(y) < math.huge) then
    return
  end

  x, y = x / longest, y / longest
  local length = math.sqrt(x * x + y * y)
  self.face_x, self.face_y = x / length, y / length
  self:choose_facing()
  if self.stale then
    self:show()
  end
end

---@private
---@param name string
---@return AnimSkin
function Player:find_skin(name)
  return self.index:find_skin(name, self.first.info.animation.character)
    or error(("there is no skin called %q"):format(tostring(name)), 3)
end

---Puts a skin on, in the place of whatever is on its layer.
---@param name string looked up as by play()
function Player:wear(name)
  local skin = self:find_skin(name)
  local worn = { skin }

  for _, other in ipairs(self.worn) do
    if other.layer ~= skin.layer then
      table.insert(worn, other.layer < skin.layer and #worn or #worn + 1, other)
    end
  end
  self.worn = worn
  self:show()
end

---@param name string looked up as by play()
function Player:take_off(name)
  local skin, worn = self:find_skin(name), {}

  for _, other in ipairs(self.worn) do
    worn[#worn + 1] = other ~= skin and other or nil
  end
  self.worn = worn
  self:show()
end

---What there is to draw, from back to front. Don't change the list, which is kept for the next call.
---@return AnimPart[]
function Player:parts()
  self.listed = self.listed or self:list_parts()
  return self.listed
end

---@param tracks AnimTrack[]
---@param cel integer
---@return table<string, table>
local function marks_on(tracks, cel)
  local marks = {}

  for _, track in ipairs(tracks) do
    marks[track.name] = track.cels[cel + 1] or nil
  end
  return marks
end

---The boxes that are on, by name.
---@return table<string, AnimBox>
function Player:boxes()
  return marks_on(self.shown.animation.boxes, self.cel)
end

---The points that are on, by name.
---@return table<string, AnimPoint>
function Player:points()
  return marks_on(self.shown.animation.points, self.cel)
end

---@param name string
---@return AnimBox?
function Player:box(name)
  return self:boxes()[name]
end

---@param name string
---@return AnimPoint?
function Player:point(name)
  return self:points()[name]
end

---Where the tweens have put the sprite.
---@return AnimPose
function Player:pose()
  local pose = { x = 0, y = 0, scale_x = 1, scale_y = 1, rotation = 0, opacity = 1 }
  local tweens = self.shown.tweens
  local time = self:get_turn_time()

  if tweens then
    tweens:sample(math.max(self:count_ticks(time), self:find_tick(time)), pose)
    pose.opacity = math.max(0, math.min(pose.opacity, 1))
    if self.turn.clip.animation.snap then
      pose.x, pose.y = round(pose.x), round(pose.y)
    end
  end
  pose.parameter = self:parameter_at(self:find_tick(time))
  return pose
end

---The ticks in a time, with the fraction.
---@private
---@param time number
---@return number
function Player:count_ticks(time)
  return (time + 0.0) * self.data.tickRate.numerator / (SECOND * self.data.tickRate.denominator)
end

---The tick under way at a time. A tick's start is rounded down to a flick.
---@private
---@param time number
---@return number
function Player:find_tick(time)
  return math.ceil(self:count_ticks(time + 1)) - 1
end

---The time since the turn began. It stops at the turn's end, and so do the tweens.
---@private
---@return number
function Player:get_turn_time()
  return math.min(self.now - self.turn.start, self.turn.clip.duration)
end

---@private
---@return boolean
function Player:may_tween_parameter()
  local animation = self.turn.clip.animation
  return #animation.tweens > 0 and animation.mode == "parameterized"
end

---@private
---@param tick number
---@return number
function Player:parameter_at(tick)
  if not self:may_tween_parameter() then
    return self.parameter
  end

  local values = { parameter = self.parameter }
  self.shown.tweens:sample(tick, values)
  return values.parameter
end

---@private
---@param one AnimHeading
---@param other AnimHeading
---@return boolean
function Player:is_nearer(one, other)
  local x, y = one.x - other.x, one.y - other.y
  local lead = x * self.face_x + y * self.face_y

  if math.abs(lead) <= FACING_TIE then
    lead = x * self.facing.x + y * self.facing.y
  end
  return lead > FACING_TIE or (lead >= -FACING_TIE and one.degrees < other.degrees)
end

---@private
function Player:choose_facing()
  local shown = self.turn.info
  local facings = shown.facings

  for i = 1, (self.face_x ~= 0 or self.face_y ~= 0) and #facings or 0 do
    if self:is_nearer(facings[i].animation.facing, shown.animation.facing) then
      shown = facings[i]
    end
  end
  self.stale = self.stale or shown ~= self.shown
  self.shown, self.facing = shown, shown.animation.facing or self.facing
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
---@return AnimPart[]
function Player:list_parts()
  local parts, flip_x, flip_y = {}, self.flip_x, self.flip_y
  local function add(region, frame, layer, shadow)
    parts[#parts + 1] = region
      and { region = region, frame = frame, layer = layer, shadow = shadow, flip_x = flip_x, flip_y = flip_y }
  end
  local function add_layers(side)
    for _, skin in ipairs(self.worn) do
      if skin.layer * side > 0 then
        add(self:find_swap(skin, self.frame), self.frame, skin.layer, false)
      end
    end
  end

  add(self.shadow_region, self.shown.animation.cels[self.cel + 1].shadowFrame, 0, true)
  add_layers(-1)
  add(self.region, self.frame, 0, false)
  add_layers(1)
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

---Follows Next to the turn that is under way. To skip whole rounds of a cycle, it watches for an
---animation to come again in the same facing, and picks a later one to watch for each time its walk
---has doubled.
---@private
function Player:follow_next()
  local turn, steps, watch_at, watched, watched_facing = self.turn, 0, 1, nil, nil

  while self.now - turn.start >= turn.clip.duration do
    local name = turn.info.animation.next
    local info = name and self.index:find_animation(name)
    if not info then
      break
    end

    turn = { info = info, clip = info.clip, start = turn.start + turn.clip.duration }
    self.turn, steps = turn, steps + 1
    self:choose_facing()
    if watched and watched.info == info and watched_facing == self.facing then
      turn.start = self.now - math.fmod(self.now - turn.start, turn.start - watched.start)
    end
    if steps == watch_at then
      watched, watched_facing, watch_at = turn, self.facing, 2 * steps
    end
  end
end

---@private
---@param time number no earlier than the turn's start
function Player:move_to(time)
  self.now = time + 0.0
  self:follow_next()

  local clip, turn_start = self.turn.clip, self.turn.start
  local parameter = self:parameter_at(self:find_tick(self:get_turn_time()))
  local cel, start, duration = clip:seek(time - turn_start, parameter)

  self.cel_start, self.cel_end = turn_start + start, turn_start + start + duration
  self.time, self.finished = time / SECOND, time - turn_start >= clip.duration
  if self.stale or cel ~= self.cel then
    self.animation, self.cel = clip.animation.name, cel
    self:show()
  end
end

---The first time at which another event could fire.
---@private
---@return number
function Player:find_next_change()
  local clip, start = self.turn.clip, self.turn.start
  local tick, rate = self:find_tick(self:get_turn_time()), self.data.tickRate

  if self.finished then
    return FOREVER
  elseif #clip.animation.events == 0 then
    return start + clip.duration
  elseif self:may_tween_parameter() and tick < self.shown.tweens.length then
    local tick_end = SECOND * (tick + 1) * rate.denominator / rate.numerator
    return math.min(math.max(start + math.floor(tick_end), self.now + 1), self.cel_end)
  end
  return self.cel_end
end

---@private
function Player:mark_fired()
  self.fired_animation, self.fired_cel, self.fired_start = self.animation, self.cel, self.cel_start
end

---@private
---@return boolean
function Player:has_fired()
  return self.fired_animation == self.animation and self.fired_cel == self.cel and self.fired_start == self.cel_start
end

---@private
function Player:fire()
  local cel, jumps = self.cel, self.jumps

  self:mark_fired()
  if self.finished then
    return
  end
  for _, event in ipairs(self.turn.clip.animation.events) do
    if event.cel == cel and self.on_event and self.jumps == jumps then
      self.on_event(event.name, event.text)
    end
  end
end

return Player

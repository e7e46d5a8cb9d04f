-- Plays AnimEditor's animations exactly as the editor does. For Lua 5.1 to 5.4, and LuaJIT.
-- Under the MIT licence.

local folder = (...):match("^(.-)anim_player$")
---@type AnimClip
local Clip = require(folder .. "anim_clip")
---@type AnimIndex
local Index = require(folder .. "anim_index")

local SECOND = 705600000.0
local FOREVER = Clip.FOREVER

---Handlers that keep starting each other's animations get this many cels' events at one instant.
local MOST_CELS_AT_ONCE = 16

---To draw: flip the frame, scale and then rotate it about its pivot, and move it.
---@class AnimPose
---@field x number
---@field y number
---@field scale_x number
---@field scale_y number
---@field rotation number degrees clockwise
---@field opacity number
---@field red number with green and blue, the tint: multiply all but the shadow by it
---@field green number
---@field blue number
---@field parameter number

---A player never changes a table that it holds, so a copy of its fields saves its state.
---@class AnimPlayer
---@field on_event? fun(name: string, text: string) called during advance()
---@field on_sound? fun(name: string) called before on_event, for the sheet that plays sounds
---@field animation string the one on screen
---@field time number seconds since play()
---@field started number the time at which the animation on screen began
---@field cel integer from 0
---@field frame integer from 0
---@field finished boolean it has ended, and nothing follows
---@field flip_x boolean
---@field flip_y boolean
---@field region AnimRegion of the skin, if one replaces the art
---@field shadow_region? AnimRegion
---@field pivot AnimPoint
---@field facing AnimHeading the one shown last; its name is empty until there has been one
---@field data AnimData what it was made with, or last reloaded or restored to
---@field private index AnimIndex
---@field private parameter number
---@field private now number
---@field private carry number the part of a flick that advance() has yet to count
---@field private quiet_until number a step that ends before this has only the time to change
---@field private first AnimInfo the animation that was played
---@field private first_picks integer
---@field private origin table where seeking starts: the first turn, or the one after the last call
---@field private held_name? string what hold() was given last
---@field private shown AnimInfo the animation on screen, in its facing
---@field private stale? boolean show() has yet to see that
---@field private face_x number with face_y, a vector of length 1, or zeros until face()
---@field private face_y number
---@field private worn AnimSkin[] one of the index's outfits
---@field private listed? AnimPart[] the parts, unless they are out of date
---@field private listed_at? number with the next, what attachments were listed for
---@field private listed_seed? integer
---@field private called_at number
---@field private cel_start number
---@field private cel_end number the first time at which another cel could be up
---@field private fired_animation? string with the next two, the cel whose events were dealt with last
---@field private fired_cel integer
---@field private fired_start number
---@field private jumps integer changes when an advance() under way has to stop
local Player = require(folder .. "anim_parts")
Player.__index = Player

---@private
---@type AnimHeading
Player.NO_FACING = { name = "", degrees = 0, x = 0, y = 0 }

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

---The last step that was turned into flicks. A crowd's players all take the same one.
local step_seconds, step_flicks = 0.0, 0.0

---Working space that all players share.
---@type table<string, number>
local tweened = {}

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

  self.facing, self.face_x, self.face_y, self.worn = Player.NO_FACING, 0, 0, self.index:find_outfit({})
  self.seed, self.picks, self.waits_until = 0, 0, 0
  self:play(name or self.index:find_first().animation.name)
  return self
end

---A player in the same state, with no on_event.
---@return AnimPlayer
function Player:copy()
  local copy = setmetatable({ jumps = 0 }, Player)

  copy:restore(self)
  return copy
end

---Takes the state of a copy, which stays as it is. It keeps its own on_event, and fires nothing.
---@param copy AnimPlayer
function Player:restore(copy)
  local on_event, on_sound, jumps = self.on_event, self.on_sound, self.jumps

  for key in pairs(self) do
    self[key] = copy[key]
  end
  for key, value in pairs(copy) do
    self[key] = value
  end
  self.on_event, self.on_sound, self.jumps = on_event, on_sound, jumps + 1
end

---@private
---@param name string
---@return AnimInfo
function Player:find_animation(name)
  return self.index:find_animation(name, self.first and self.first.animation.character)
    or error(("there is no animation called %q"):format(tostring(name)), 3)
end

---Starts an animation from its beginning, even if it is playing, and forgets what is held and requested.
---@param name string looked up in the character of the last one played, and then as it is
function Player:play(name)
  self.first, self.first_picks, self.called_at = self:find_animation(name), self.picks, FOREVER
  self:seek(0)
  self.fired_animation = nil
end

---Jumps to a time since play(), and fires nothing. Going back past a release, a request, a change of
---hold or a reload forgets what was released, requested and held.
---@param seconds number
function Player:seek(seconds)
  local time = math.min(round(to_flicks(seconds)), FOREVER - 1)

  if time < self.called_at then
    self.picks = self.first_picks
    self:restart(self.first, 0.0)
    self.origin, self.called_at = self:copy_turn({}), 0
  end
  Player.copy_turn(self.origin, self)
  self.carry, self.jumps = 0, self.jumps + 1
  self:choose_facing()
  self:move_to(time)
  self:mark_fired()
end

---Takes new data, and fires nothing. It keeps the time, the facing and the seed, and by name the
---animation, the skins, and what is held or waiting. If the animation is gone, it starts the first of
---the player's character, or else the first.
---@param data AnimData another table, and not the old one changed
function Player:reload(data)
  local index = Index.of(data)
  local spare = index:find_first(self.first.animation.character)
  local held, worn, has_fired = index:find_again(self.held), self.worn, self:has_fired()

  self.data, self.first = data, index:find_again(self.first) or spare
  self.held_name, self.worn, self.jumps = nil, index:find_outfit({}), self.jumps + 1
  self:reload_turn(index, spare)
  self:end_call()
  if held then
    self:hold_info(held)
  end

  for _, old in ipairs(worn) do
    local skin = index:find_skin(old.name)

    if skin then
      self:wear_skin(skin)
    end
  end

  self.fired_animation = nil
  if has_fired then
    self:mark_fired()
  end
end

---Lets time pass, and calls on_event for each event on the way, with the player at that event's cel.
---@param seconds number
function Player:advance(seconds)
  if seconds ~= step_seconds then
    step_flicks, step_seconds = to_flicks(seconds), seconds
  end
  local exact = step_flicks + self.carry
  local step = exact + 0.5 - (exact + 0.5) % 1
  local target = self.now + step

  self.carry = exact - step
  if target < self.quiet_until then
    self.now, self.checked, self.time = target, target, target / SECOND
  else
    self:walk_to(math.min(target, FOREVER - 1))
  end
end

---Goes to a time by way of each at which an event could fire.
---@private
---@param target number
function Player:walk_to(target)
  local jumps, at_once = self.jumps + 1, 0

  self.jumps = jumps
  while (self.on_event or self.on_sound) and self.jumps == jumps do
    local change = (self:has_fired() or at_once == MOST_CELS_AT_ONCE) and self:find_next_change()

    if not change then
      at_once = at_once + 1
      self:fire()
    elseif change <= target then
      self:mark_fired()
      self:move_to(change)
      at_once = 0
    else
      break
    end
  end

  if self.jumps ~= jumps then
    return
  elseif target < self.cel_end then
    self.now, self.checked, self.time = target, target, target / SECOND
  else
    self:move_to(target)
  end
  self:mark_fired()
  self.quiet_until = self.cel_end
end

---Makes the state after a call the one that seeking starts from, and shows it.
---@private
function Player:end_call()
  self.origin, self.called_at = self:copy_turn({}), self.now
  self:move_to(self.now)
end

---Sets what picks the cel of a parameterized animation.
---@param parameter number from 0 to 1
function Player:set_parameter(parameter)
  local cel = self.cel

  self.parameter = parameter
  self:move_to(self.now)
  if self.cel ~= cel and not self.finished and self:cancel(self.cel, self.now) then
    self:end_call()
  end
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

---@param tracks AnimTrack[]
---@param name string
---@param cel integer
---@return table?
local function find_mark(tracks, name, cel)
  for i = 1, #tracks do
    if tracks[i].name == name then
      return tracks[i].cels[cel + 1] or nil
    end
  end
  return nil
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
  return find_mark(self.shown.animation.boxes, name, self.cel)
end

---@param name string
---@return AnimPoint?
function Player:point(name)
  return find_mark(self.shown.animation.points, name, self.cel)
end

---Where the tweens have put the sprite.
---@param into? table one that you keep, to be filled in; by default, a new one
---@return AnimPose
function Player:pose(into)
  local pose, tweens = into or {}, self.shown.tweens

  pose.x, pose.y, pose.scale_x, pose.scale_y, pose.rotation, pose.opacity = 0, 0, 1, 1, 0, 1
  pose.red, pose.green, pose.blue = 1, 1, 1
  if tweens then
    local time = self:get_turn_time()

    tweens:sample(math.max(self:count_ticks(time), self:find_tick(time)), pose)
    pose.opacity = math.max(0, math.min(pose.opacity, 1))
    if self.clip.animation.snap then
      pose.x, pose.y = round(pose.x), round(pose.y)
    end
  end
  pose.parameter = self:find_parameter()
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

---@private
---@param tick number
---@return number
function Player:find_tick_start(tick)
  return math.floor(SECOND * tick * self.data.tickRate.denominator / self.data.tickRate.numerator)
end

---The time since the turn began. It stops at the turn's end, and so do the tweens.
---@private
---@return number
function Player:get_turn_time()
  return math.min(self.now - self.start, self.clip.duration)
end

---@private
---@return boolean
function Player:may_tween_parameter()
  local animation = self.clip.animation
  return #animation.tweens > 0 and animation.mode == "parameterized"
end

---@private
---@return number
function Player:find_parameter()
  if not self:may_tween_parameter() then
    return self.parameter
  end

  tweened.parameter = self.parameter
  self.shown.tweens:sample(self:find_tick(self:get_turn_time()), tweened)
  return tweened.parameter
end

---@private
---@param time number no earlier than the turn's start
function Player:move_to(time)
  self.now = time + 0.0
  if self.owed or self.waiting or time - self.start >= self.clip.duration then
    self:follow_turns()
  end
  self.checked, self.quiet_until = self.now, 0

  local clip, turn_start = self.clip, self.start
  local cel, start, duration = clip:seek(time - turn_start, self:find_parameter())

  self.time, self.finished = time / SECOND, time - turn_start >= clip.duration
  self.started, self.cel_start = turn_start / SECOND, turn_start + start
  self.cel_end = self.finished and FOREVER or math.min(turn_start + start + duration, FOREVER)
  if self:may_tween_parameter() and not self.finished then
    self:end_cel_at_tick()
  end
  if self.stale or cel ~= self.cel or clip.animation.attachments then
    self.animation, self.cel = clip.animation.name, cel
    self:show()
  end
end

---While the tweens run, each tick may pick another cel.
---@private
function Player:end_cel_at_tick()
  local tick = self:find_tick(self:get_turn_time())

  if tick < self.shown.tweens.length then
    self.cel_end = math.min(math.max(self.start + self:find_tick_start(tick + 1), self.now + 1), self.cel_end)
  end
end

---The first time at which another event could fire.
---@private
---@return number
function Player:find_next_change()
  if not self.finished and #self.clip.animation.events == 0 and not self:may_cancel() then
    return self.start + self.clip.duration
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
  for _, event in ipairs(self.clip.animation.events) do
    if event.cel == cel and self.on_sound and self.jumps == jumps then
      self.on_sound(event.name)
    end
    if event.cel == cel and self.on_event and self.jumps == jumps then
      self.on_event(event.name, event.text)
    end
  end
end

return Player

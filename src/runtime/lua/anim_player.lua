-- Plays AnimEditor's animations exactly as the editor does. For Lua 5.1 to 5.4, and LuaJIT.
-- Under the MIT licence.

local folder = (...):match("^(.-)anim_player$")
---@type AnimClip
local Clip = require(folder .. "anim_clip")
---@type AnimTweens
local Tweens = require(folder .. "anim_tweens")

local SECOND = 705600000.0
local FOREVER = Clip.FOREVER

---@alias AnimPoint { x: number, y: number }
---@alias AnimBox { x: number, y: number, width: number, height: number }
---@alias AnimTrack { name: string, cels: (table|false)[] }

---Where a frame is in the atlas, and where that goes on its untrimmed canvas.
---@class AnimRegion
---@field page integer from 0, or -1 when there is nothing to draw
---@field x integer
---@field y integer
---@field width integer
---@field height integer
---@field offsetX integer
---@field offsetY integer
---@field canvasWidth integer
---@field canvasHeight integer

---@class AnimAnimation
---@field name string
---@field sprite string
---@field flipX boolean
---@field flipY boolean
---@field mode "oneshot"|"loop"|"parameterized"
---@field pingpong boolean
---@field first integer
---@field last integer
---@field loopFirst integer
---@field loopLast integer
---@field loopCount integer
---@field parameterStart integer
---@field parameterCount integer
---@field next string|false
---@field cels { frame: integer, duration: number, shadowFrame: integer? }[]
---@field pivots AnimPoint[]
---@field boxes AnimTrack[]
---@field points AnimTrack[]
---@field events { cel: integer, name: string, text: string }[]
---@field snap boolean
---@field tweens AnimTween[]

---@class AnimData
---@field tickRate { numerator: number, denominator: number }
---@field pages { image: string, width: integer, height: integer }[]
---@field sprites { name: string, frames: AnimRegion[] }[]
---@field animations AnimAnimation[]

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
---@alias AnimTurn { clip: AnimClip, start: number }

---What all the players of some data share, by name.
---@class AnimIndex
---@field animations table<string, AnimAnimation>
---@field frames table<string, AnimRegion[]>
---@field tweens table<string, AnimTweens>

---@class AnimPlayer
---@field on_event? fun(name: string, text: string) called during advance()
---@field animation string the one on screen
---@field time number seconds since play()
---@field cel integer from 0
---@field frame integer from 0
---@field finished boolean it has ended, and has no Next
---@field flip_x boolean
---@field flip_y boolean
---@field region AnimRegion
---@field shadow_region? AnimRegion
---@field pivot AnimPoint
---@field private data AnimData
---@field private index AnimIndex
---@field private parameter number
---@field private now number
---@field private carry number the part of a flick that advance() has yet to count
---@field private first AnimTurn
---@field private origin AnimTurn the first turn, or the one released last
---@field private turn AnimTurn
---@field private released_at number
---@field private cel_start number
---@field private cel_end number
---@field private fired_animation? string with the next two, the cel whose events were dealt with last
---@field private fired_cel integer
---@field private fired_start number
---@field private jumps integer changes when an advance() under way has to stop
local Player = {}
Player.__index = Player

---@type table<AnimData, AnimIndex>
local indexes = setmetatable({}, { __mode = "k" })

---@param data AnimData
---@return AnimIndex
local function index_of(data)
  if not indexes[data] then
    local index = { animations = {}, frames = {}, tweens = {} }

    for _, sprite in ipairs(data.sprites) do
      index.frames[sprite.name] = sprite.frames
    end
    for _, animation in ipairs(data.animations) do
      index.animations[animation.name] = animation
      if #animation.tweens > 0 then
        index.tweens[animation.name] = Tweens.new({ type = "parallel", tweens = animation.tweens })
      end
    end
    indexes[data] = index
  end
  return indexes[data]
end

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
  local self = setmetatable({ data = data, index = index_of(data), parameter = 0, jumps = 0 }, Player)

  self:play(name or assert(data.animations[1], "there are no animations").name)
  return self
end

---Starts an animation from its beginning, even if it is playing.
---@param name string
function Player:play(name)
  local animation = self.index.animations[name]
  if not animation then
    error(("there is no animation called %q"):format(tostring(name)), 2)
  end

  self.first = { clip = Clip.compile(animation), start = 0.0 }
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

  self.turn = { clip = turn.clip:release(self.now - turn.start), start = turn.start }
  self.origin, self.released_at = self.turn, self.now
  self:move_to(self.now)
end

---Sets what picks the cel of a parameterized animation.
---@param parameter number from 0 to 1
function Player:set_parameter(parameter)
  self.parameter = parameter
  self:move_to(self.now)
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
  return marks_on(self.turn.clip.animation.boxes, self.cel)
end

---The points that are on, by name.
---@return table<string, AnimPoint>
function Player:points()
  return marks_on(self.turn.clip.animation.points, self.cel)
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
  local tweens = self.index.tweens[self.animation]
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
  self.index.tweens[self.turn.clip.animation.name]:sample(tick, values)
  return values.parameter
end

---Follows Next to the turn that is under way, and skips whole rounds of a cycle.
---@private
function Player:follow_next()
  local turn, seen = self.turn, nil

  while self.now - turn.start >= turn.clip.duration do
    local animation = self.index.animations[turn.clip.animation.next]
    if not animation then
      break
    end

    local start = turn.start + turn.clip.duration
    seen = seen or {}
    if seen[animation] then
      start = self.now - math.fmod(self.now - start, start - seen[animation])
    end
    seen[animation] = start
    turn = { clip = Clip.compile(animation), start = start }
  end
  self.turn = turn
end

---@private
---@param time number no earlier than the turn's start
function Player:move_to(time)
  self.now = time + 0.0
  self:follow_next()

  local clip, turn_start = self.turn.clip, self.turn.start
  local animation = clip.animation
  local parameter = self:parameter_at(self:find_tick(self:get_turn_time()))
  local cel, start, duration = clip:seek(time - turn_start, parameter)
  local frames, shown = self.index.frames[animation.sprite], animation.cels[cel + 1]

  self.animation, self.cel, self.frame = animation.name, cel, shown.frame
  self.cel_start, self.cel_end = turn_start + start, turn_start + start + duration
  self.time, self.finished = time / SECOND, time - turn_start >= clip.duration
  self.flip_x, self.flip_y, self.pivot = animation.flipX, animation.flipY, animation.pivots[cel + 1]
  self.region = frames[shown.frame + 1]
  self.shadow_region = shown.shadowFrame and frames[shown.shadowFrame + 1]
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
  elseif self:may_tween_parameter() and tick < self.index.tweens[self.animation].length then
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

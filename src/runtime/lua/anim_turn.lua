-- Which animation is on screen, and in which facing: Next, random choices, holds and requests.
-- Part of AnimEditor's player, under the MIT licence.

---@type AnimClip
local Clip = require((...):match("^(.-)anim_turn$") .. "anim_clip")

local FOREVER = Clip.FOREVER
local NONE = {}

---Facings whose dot products with a vector differ by no more than this are as near to it.
local FACING_TIE = 1e-6

---A player's random choices repeat after this many, which keeps a long seek short.
local PICK_SIDE = 16
local PICK_PERIOD = PICK_SIDE * PICK_SIDE

---The square of a number below this prime is exact.
local HASH_PRIME = 67108859

---One animation's time on screen, with all that decides what follows it.
local TURN =
  { "info", "clip", "start", "checked", "released", "released_at", "picks", "held", "owed", "waiting", "waits_until" }

---@class AnimPlayer
---@field seed integer what its random choices come from, from 0 to under 2 ^ 32
---@field private info AnimInfo
---@field private clip AnimClip
---@field private start number
---@field private checked number cels that began no later than this have had their chance to be cancelled
---@field private released boolean
---@field private released_at? number counted from the start
---@field private picks integer how many random choices have been made; it wraps
---@field private held? AnimInfo
---@field private owed boolean the held animation has yet to start
---@field private waiting? AnimInfo a request
---@field private waits_until number
local Player = {}

---@param a number
---@param b number
---@return number
local function hash(a, b)
  local x = math.fmod(a + b * 40503 + 12345678, HASH_PRIME)

  for _ = 1, 3 do
    x = math.fmod(x * x + b + 1, HASH_PRIME)
  end
  return x
end

---A number from 0 to under 1. The seed shuffles equal slices of that range, and each pick of a
---period has its own, so that a period matches the weights closely.
---@param seed number
---@param pick integer
---@return number
local function draw(seed, pick)
  local key = hash(math.fmod(seed, HASH_PRIME), math.floor(seed / HASH_PRIME))
  local high, low = math.floor(pick / PICK_SIDE), pick % PICK_SIDE

  for step = 0, 3 do
    high, low = low, math.floor(high + hash(key, step * PICK_SIDE + low)) % PICK_SIDE
  end
  return (high * PICK_SIDE + low + hash(key, PICK_PERIOD + pick) / HASH_PRIME) / PICK_PERIOD
end

---Copies the fields of a turn between two tables, and returns the second.
---@private
---@param from table
---@param to table
---@return table
function Player.copy_turn(from, to)
  for _, key in ipairs(TURN) do
    to[key] = from[key]
  end
  return to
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
  local shown = self.info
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
---@param time number
---@return AnimInfo?
function Player:waiting_at(time)
  return time <= self.waits_until and self.waiting or nil
end

---@private
---@param info AnimInfo
---@param start number
function Player:begin_turn(info, start)
  self.info, self.clip, self.start, self.checked, self.released = info, info.clip, start, start, false
  self.owed, self.waiting = self.owed and info ~= self.held, self:waiting_at(start)
  self:choose_facing()
end

---Starts an animation, and forgets what is held and requested.
---@private
---@param info AnimInfo
---@param start number
function Player:restart(info, start)
  self.held, self.waiting, self.owed = nil, nil, false
  self:begin_turn(info, start)
end

---@private
---@param info AnimInfo
---@param start number
function Player:start_requested(info, start)
  self.waiting, self.owed = nil, self.held ~= nil
  self:begin_turn(info, start)
end

---@private
---@param info AnimInfo
---@param start number
function Player:start_held(info, start)
  self.waiting = nil
  self:begin_turn(info, start)
end

---What a window on a cel starts for an animation.
---@private
---@param info? AnimInfo
---@param cel integer
---@return AnimInfo?
function Player:find_window(info, cel)
  for _, window in ipairs(self.info.animation.cancels or NONE) do
    if info and window.wanted == info.animation.name and window.first <= cel and cel <= window.last then
      return self.index:find_animation(window.starts)
    end
  end
end

---Whether the start of a cel could let another animation in.
---@private
---@return boolean
function Player:may_cancel()
  return self.info.animation.cancels ~= nil and (self.owed or self:waiting_at(self.checked) ~= nil)
end

---Lets in what a window on a cel allows, and returns whether anything started.
---@private
---@param cel integer
---@param time number
---@return boolean
function Player:cancel(cel, time)
  local requested = self:find_window(self:waiting_at(time), cel)
  local held = self.owed and self:find_window(self.held, cel) or nil

  if requested then
    self:start_requested(requested, time)
  elseif held then
    self:start_held(held, time)
  end
  return (requested or held) ~= nil
end

---Cancels the first unchecked cel that can be, if it has begun. Returns whether it did.
---@private
---@return boolean
function Player:cancel_unchecked()
  local clip = self.clip
  local _, start, duration, pass = clip:seek(self.checked - self.start, 0)
  local enough = math.max(pass, 2) + 2

  repeat
    local into = start + duration
    local cel

    -- The middle passes are alike, so after one whole one only the last can be different.
    if pass >= enough and pass < clip.passes then
      into = clip.passes < FOREVER and clip.runs[#clip.runs].start or FOREVER
    end
    if into >= clip.duration or self.start + into > self.now then
      return false
    end
    cel, start, duration, pass = clip:seek(into, 0)
  until self:cancel(cel, self.start + into)
  return true
end

---@private
---@return AnimInfo?
function Player:pick_next()
  local choices, name = self.info.animation.choices, self.info.animation.next
  if not choices then
    return name and self.index:find_animation(name) or nil
  end

  local rest, i = 0.0, 1
  for _, choice in ipairs(choices) do
    rest = rest + choice.weight
  end
  rest = rest * draw(math.floor(self.seed) % 2 ^ 32, self.picks)
  self.picks = (self.picks + 1) % PICK_PERIOD
  while i < #choices and rest >= choices[i].weight do
    rest, i = rest - choices[i].weight, i + 1
  end
  return self.index:find_animation(choices[i].animation)
end

---Starts what follows the turn's end. Returns false if nothing does.
---@private
---@return boolean
function Player:end_turn()
  local time = self.start + self.clip.duration
  local follows, waiting, held = self:pick_next(), self:waiting_at(time), self.held
  local yields = not follows or follows.priority == 0

  if yields and waiting then
    self:start_requested(waiting, time)
  elseif held and ((yields and self.owed) or (not follows and held ~= self.info)) then
    self:start_held(held, time)
  elseif follows then
    self:begin_turn(follows, time)
  else
    return false
  end
  return true
end

---Skips whole rounds once the watched turn comes again. A later one is watched each time that the
---walk has doubled, since the first turns may be no part of the cycle.
---@private
---@param watch? table
---@return table
function Player:skip_rounds(watch)
  watch = watch or { steps = 0, renewed_at = 2 }
  if
    watch.info == self.info
    and watch.picks == self.picks
    and watch.waiting == self.waiting
    and watch.owed == self.owed
    and watch.degrees == self.facing.degrees
  then
    local limit = math.min(self.now, self.waiting and self.waits_until or FOREVER)

    self.start = limit - math.fmod(limit - self.start, self.start - watch.start)
    self.checked = self.start
  end

  watch.steps = watch.steps + 1
  if watch.steps == watch.renewed_at then
    self:copy_turn(watch)
    watch.degrees, watch.renewed_at = self.facing.degrees, 2 * watch.steps
  end
  return watch
end

---Goes on to the turn that is under way.
---@private
function Player:follow_turns()
  local picks = self.picks
  local first_pick, every_turn, every_period = (picks + 1) % PICK_PERIOD, nil, nil

  while
    (self:may_cancel() and self:cancel_unchecked())
    or (self.now - self.start >= self.clip.duration and self:end_turn())
  do
    if self.picks == picks then
      every_turn = self:skip_rounds(every_turn)
    elseif self.picks == first_pick then
      every_period = self:skip_rounds(every_period)
    end
    picks = self.picks
  end
end

---@private
---@param into number the time since the start
function Player:release_turn(into)
  local clip = self.clip:release(into)

  if clip ~= self.clip then
    self.released, self.released_at, self.clip = true, into, clip
  end
end

---Goes on in other data. If the animation is gone, it starts the spare one, and holds nothing.
---@private
---@param index AnimIndex
---@param spare AnimInfo
function Player:reload_turn(index, spare)
  local old, info, facing = self:copy_turn({}), index:find_again(self.info), self.facing
  local name = facing.name ~= "" and index:name_facing(facing.degrees) or ""

  self.index, self.facing = index, { name = name, degrees = facing.degrees, x = facing.x, y = facing.y }
  self.waiting, self.held, self.owed = index:find_again(old.waiting), nil, false
  if info then
    self:begin_turn(info, old.start)
    if old.released then
      self:release_turn(old.released_at)
    end
    self.checked, self.held = old.checked, index:find_again(old.held)
    self.owed = old.owed and self.held ~= nil
  else
    self:begin_turn(spare, self.now)
  end
end

---Makes the pass in progress the last, or ends a parameterized animation.
function Player:release()
  self:release_turn(self.now - self.start)
  self:end_call()
end

---@private
---@return boolean
function Player:is_free()
  return self.finished or self.info.priority == 0
end

---@private
---@return boolean
function Player:has_outro_to_play()
  local animation = self.info.animation

  return not self.finished
    and animation.loopCount == -1
    and animation.last > math.max(animation.loopFirst, animation.loopLast)
end

---Says what should play whenever nothing else has to, such as an idle or a run. It is safe to call
---on every frame.
---@param name string looked up as by play()
function Player:hold(name)
  if self.held and name == self.held_name then
    return
  end

  self:hold_info(self:find_animation(name))
  self.held_name = name
end

---@private
---@param info AnimInfo
function Player:hold_info(info)
  if info == self.held then
    return
  end

  local starts = not self.finished and self:find_window(info, self.cel)
  self.held, self.owed = info, info ~= self.info or self.released
  if self.owed and self:is_free() and self:has_outro_to_play() then
    self:release_turn(self.now - self.start)
  elseif self.owed and (starts or self:is_free()) then
    self:start_held(starts or info, self.now)
  end
  self:end_call()
end

---Asks for an animation once. If it can't start now, it waits for as long as its buffer.
---@param name string looked up as by play()
function Player:request(name)
  local info = self:find_animation(name)
  local starts = not self.finished and self:find_window(info, self.cel)

  if starts or self:is_free() or info.priority > self.info.priority then
    self:start_requested(starts or info, self.now)
  else
    self.waiting, self.waits_until = info, self.now + (info.animation.buffer or self:find_tick_start(6))
  end
  self:end_call()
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

return Player

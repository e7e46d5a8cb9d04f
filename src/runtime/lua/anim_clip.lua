-- The playback rules: one animation, compiled to a few runs of identical passes.
-- Part of AnimEditor's player, under the MIT licence.
--
-- Times are whole flicks, kept as floats so that no Lua overflows. Cels count from 0.

local FOREVER = 2 ^ 53

---@class AnimRun
---@field start number
---@field period number
---@field pass number the number of its first pass, from 1
---@field cels integer[] what one pass shows
---@field starts number[] when each of those begins
---@field back integer how many of them are ping-pong's way home

---@class AnimClip
---@field animation AnimAnimation
---@field runs AnimRun[]
---@field passes number
---@field duration number
local Clip = { FOREVER = FOREVER }
Clip.__index = Clip

---@type table<AnimAnimation, AnimClip>
local compiled = setmetatable({}, { __mode = "kv" })

---@param clip AnimClip
---@param pass number
---@param repeats number
---@param first integer
---@param last integer
local function add_run(clip, pass, repeats, first, last)
  if repeats <= 0 then
    return
  end

  local cels, starts, period = {}, {}, 0.0
  local previous = clip.runs[#clip.runs]
  if previous and clip.animation.pingpong then
    for cel = previous.cels[#previous.cels] - 1, first + 1, -1 do
      cels[#cels + 1] = cel
    end
  end
  local back = #cels
  for cel = first, math.max(first, last) do
    cels[#cels + 1] = cel
  end
  for i, cel in ipairs(cels) do
    starts[i] = period
    period = math.min(period + clip.animation.cels[cel + 1].duration, FOREVER)
  end

  clip.runs[#clip.runs + 1] =
    { start = clip.duration, period = period, pass = pass, cels = cels, starts = starts, back = back }
  clip.duration = math.min(clip.duration + period * repeats, FOREVER)
end

---A loop of so many passes, whose last runs on to `last`.
---@param animation AnimAnimation
---@param passes number
---@param last integer
---@return AnimClip
local function compile_loop(animation, passes, last)
  local clip = setmetatable({ animation = animation, runs = {}, passes = passes, duration = 0.0 }, Clip)

  if passes == 1 then
    add_run(clip, 1, 1, animation.first, last)
    return clip
  end

  -- The second pass has a run of its own, since its way home can differ.
  local endless = passes == FOREVER
  add_run(clip, 1, 1, animation.first, animation.loopLast)
  add_run(clip, 2, passes > 2 and 1 or 0, animation.loopFirst, animation.loopLast)
  add_run(clip, 3, endless and FOREVER or passes - 3, animation.loopFirst, animation.loopLast)
  add_run(clip, passes, endless and 0 or 1, animation.loopFirst, last)
  return clip
end

---@param animation AnimAnimation
---@return AnimClip
function Clip.compile(animation)
  local clip = compiled[animation]
  if clip then
    return clip
  end

  local passes = animation.mode == "loop" and animation.loopCount or 1
  clip = compile_loop(animation, passes < 0 and FOREVER or passes, animation.last)
  if animation.mode == "parameterized" then
    clip.duration = FOREVER
  elseif animation.mode == "oneshot" and animation.pingpong and animation.last > animation.first then
    add_run(clip, 1, 1, animation.first, animation.first)
  end
  compiled[animation] = clip
  return clip
end

---@param clip AnimClip
---@param time number inside the clip
---@return AnimRun run
---@return integer index in the run's cels
---@return number pass_start
local function seek_runs(clip, time)
  local number = #clip.runs
  while clip.runs[number].start > time do
    number = number - 1
  end

  local run = clip.runs[number]
  local into = math.fmod(time - run.start, run.period)
  local low, high = 1, #run.cels
  while low < high do
    local middle = math.ceil((low + high) / 2)
    if run.starts[middle] <= into then
      low = middle
    else
      high = middle - 1
    end
  end
  return run, low, time - into
end

---What is on screen at a time.
---@param time number
---@param parameter number
---@return integer cel
---@return number start
---@return number duration
---@return number pass from 1
function Clip:seek(time, parameter)
  local animation = self.animation

  if animation.mode == "parameterized" then
    local part = parameter > 0 and math.min(parameter, 1) or 0
    local cel = animation.parameterStart + math.floor((math.modf(part * animation.parameterCount)))
    return math.max(math.min(cel, animation.last), animation.first), 0, self.duration, 1
  end

  local run, index, pass_start = seek_runs(self, math.min(time, self.duration - 1))
  local cel, pass = run.cels[index], run.pass + (pass_start - run.start) / run.period
  return cel, pass_start + run.starts[index], animation.cels[cel + 1].duration, pass
end

---The clip as it plays when it is released at a time.
---@param time number
---@return AnimClip
function Clip:release(time)
  local animation = self.animation

  if time >= self.duration or animation.mode == "oneshot" then
    return self
  elseif animation.mode == "parameterized" then
    return setmetatable({ animation = animation, runs = self.runs, passes = 1, duration = time }, Clip)
  end

  local run, index, pass_start = seek_runs(self, time)
  local pass = run.pass + (pass_start - run.start) / run.period
  if pass == self.passes then
    return self
  end
  return compile_loop(animation, pass, math.max(animation.last, index > run.back and run.cels[index] or 0))
end

return Clip

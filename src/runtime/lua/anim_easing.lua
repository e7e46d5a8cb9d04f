-- Easings: curves that take a tween's progress, from 0 to 1, to how far its value has gone.
-- Part of AnimEditor's player, under the MIT licence.

-- Nearer to critical damping than this, a spring's other two formulas lose their precision.
local CRITICAL_BAND = 1e-9

---@class AnimShape
---@field kind string
---@field way "in"|"out"|"inOut"
---@field x1 number
---@field y1 number
---@field x2 number
---@field y2 number
---@field count integer
---@field jump "end"|"start"|"none"|"both"
---@field ratio number
---@field settle number

---@param t number
---@return number
local function bounce_out(t)
  local x = t * 2.75

  if x < 1 then
    return x * x
  elseif x < 2 then
    return (x - 1.5) ^ 2 + 0.75
  elseif x < 2.5 then
    return (x - 2.25) ^ 2 + 0.9375
  end
  return (x - 2.625) ^ 2 + 0.984375
end

---@type table<string, fun(t: number, way: string): number>
local EASE_IN = {
  quad = function(t) return t * t end,
  cubic = function(t) return t * t * t end,
  quart = function(t) return t * t * t * t end,
  quint = function(t) return t * t * t * t * t end,
  sine = function(t) return 1 - math.cos(t * math.pi / 2) end,
  expo = function(t) return 2 ^ (10 * t - 10) end,
  circ = function(t) return 1 - math.sqrt(1 - t * t) end,
  bounce = function(t) return 1 - bounce_out(1 - t) end,
  elastic = function(t) return (2 ^ (10 * t) - 1) / 1023 * math.cos((1 - t) * 2 * math.pi / 0.3) end,
  back = function(t, way)
    local pull = way == "inOut" and 1.70158 * 1.525 or 1.70158
    return t * t * ((pull + 1) * t - pull)
  end,
}

---@param shape AnimShape
---@param t number
---@return number
local function named_at(shape, t)
  local ease_in, way = EASE_IN[shape.kind], shape.way

  if way == "in" then
    return ease_in(t, way)
  elseif way == "out" then
    return 1 - ease_in(1 - t, way)
  end
  return t < 0.5 and ease_in(2 * t, way) / 2 or 1 - ease_in(2 - 2 * t, way) / 2
end

---One coordinate of a Bézier curve from 0 to 1 whose handles are at `a` and `b`.
---@param a number
---@param b number
---@param u number
---@return number
local function bezier(a, b, u)
  return (((1 + 3 * a - 3 * b) * u + 3 * b - 6 * a) * u + 3 * a) * u
end

---Newton's method, which halves a bracket instead wherever it would step outside it.
---@param shape AnimShape
---@param t number
---@return number
local function bezier_at(shape, t)
  local a, b = shape.x1, shape.x2
  local low, high, u = 0.0, 1.0, t

  for _ = 1, 64 do
    local miss = bezier(a, b, u) - t
    local slope = (3 * (1 + 3 * a - 3 * b) * u + 2 * (3 * b - 6 * a)) * u + 3 * a

    if math.abs(miss) < 1e-14 then
      break
    elseif miss < 0 then
      low = u
    else
      high = u
    end
    u = slope > 0 and u - miss / slope or low
    if u <= low or u >= high then
      u = (low + high) / 2
    end
  end
  return bezier(shape.y1, shape.y2, u)
end

---@param shape AnimShape
---@param t number
---@return number
local function steps_at(shape, t)
  local jump = shape.jump
  local count = math.max(shape.count, jump == "none" and 2 or 1)
  local jumps = count + (jump == "both" and 1 or 0) - (jump == "none" and 1 or 0)

  -- A progress such as 1/49 times 49 falls a hair short of the step that it lands on.
  local step = math.floor(t * count + 1e-9) + ((jump == "start" or jump == "both") and 1 or 0)
  return math.min(step, jumps) / jumps
end

---How far a spring let go from 1 is from 0, `x` radians of its undamped swing later.
---@param ratio number
---@param x number
---@return number
local function displacement(ratio, x)
  local root = math.sqrt(math.abs(1 - ratio * ratio))

  if ratio < 1 - CRITICAL_BAND then
    return math.exp(-ratio * x) * (math.cos(root * x) + ratio / root * math.sin(root * x))
  elseif ratio <= 1 + CRITICAL_BAND then
    return math.exp(-x) * (1 + x)
  end
  local fast = ratio + root
  local slow = 1 / fast
  return (fast * math.exp(-slow * x) - slow * math.exp(-fast * x)) / (fast - slow)
end

---@param shape AnimShape
---@param t number
---@return number
return function(shape, t)
  t = t > 0 and math.min(t, 1) or 0

  if shape.kind == "steps" then
    return steps_at(shape, t)
  elseif shape.kind == "linear" or t == 0 or t == 1 then
    return t
  elseif shape.kind == "bezier" then
    return bezier_at(shape, t)
  elseif shape.kind == "spring" then
    return 1 - displacement(shape.ratio, t * shape.settle)
  end
  return named_at(shape, t)
end

-- An export's animations and skins, by name. Each is made ready when it is first asked for.
-- Part of AnimEditor's player, under the MIT licence.

local folder = (...):match("^(.-)anim_index$")
---@type AnimClip
local Clip = require(folder .. "anim_clip")
---@type AnimTweens
local Tweens = require(folder .. "anim_tweens")

---@alias AnimPoint { x: number, y: number, angle: number? }
---@alias AnimBox { x: number, y: number, width: number, height: number }
---@alias AnimTrack { name: string, cels: (table|false)[] }

---The way that something faces: degrees clockwise from north, and a vector of length 1 with y down.
---@alias AnimHeading { name: string, degrees: number, x: number, y: number }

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
---@field character? string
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
---@field priority? integer
---@field buffer? number
---@field cancels? { wanted: string, starts: string, first: integer, last: integer }[]
---@field choices? { animation: string, weight: number }[]
---@field attachments? { point: string, animation: string, behind: boolean }[]
---@field cels { frame: integer, duration: number, shadowFrame: integer? }[]
---@field pivots AnimPoint[]
---@field boxes AnimTrack[]
---@field points AnimTrack[]
---@field events { cel: integer, name: string, text: string }[]
---@field snap boolean
---@field tweens AnimTween[]
---@field facing? AnimHeading
---@field facings? AnimFacing[]

---A number stands for what the animation (0) or an earlier facing (from 1) has in the same place.
---@class AnimFacing
---@field facing AnimHeading
---@field sprite string
---@field flipX boolean
---@field frames integer[]
---@field shadowFrames? (integer|false)[]
---@field pivots AnimPoint[]|integer
---@field boxes (AnimTrack|integer)[]
---@field points (AnimTrack|integer)[]
---@field tweens AnimTween[]|integer

---@alias AnimSkinData { name: string, layer: integer, swaps: { sprite: string, with: string }[] }

---@class AnimData
---@field tickRate { numerator: number, denominator: number }
---@field pages { image: string, width: integer, height: integer, sha256: string }[]
---@field sprites { name: string, frames: AnimRegion[] }[]
---@field animations AnimAnimation[]
---@field skins? AnimSkinData[]
---@field sounds? { name: string, file: string, sha256: string }[]

---An animation in one facing, made ready to play.
---@class AnimInfo
---@field animation AnimAnimation
---@field regions AnimRegion[]
---@field clip AnimClip
---@field priority integer
---@field tweens? AnimTweens
---@field facings AnimInfo[] the animation as it is in each other facing
---@field parts table<AnimSkin[], AnimPart[][]> what each cel draws in an outfit, once it has been shown

---A skin, made ready to wear.
---@class AnimSkin
---@field name string
---@field layer integer
---@field swaps table<string, AnimRegion[]> what it draws for each sprite, on that sprite's canvases

---@class AnimIndex
---@field private listed AnimAnimation[] in the export's order
---@field private sprites table<string, { frames: AnimRegion[] }>
---@field private animations table<string, AnimAnimation>
---@field private skins table<string, AnimSkinData>
---@field private ready_animations table<AnimAnimation, AnimInfo>
---@field private ready_skins table<AnimSkinData, AnimSkin>
---@field private outfits table<string, AnimSkin[]>
local Index = {}
Index.__index = Index

---@type table<AnimData, AnimIndex>
local indexes = setmetatable({}, { __mode = "k" })

---@param list { name: string }[]
---@return table<string, any>
local function by_name(list)
  local named = {}

  for _, item in ipairs(list) do
    named[item.name] = item
  end
  return named
end

---Players of the same data share one.
---@param data AnimData
---@return AnimIndex
function Index.of(data)
  indexes[data] = indexes[data]
    or setmetatable({
      listed = data.animations,
      sprites = by_name(data.sprites),
      animations = by_name(data.animations),
      skins = by_name(data.skins or {}),
      ready_animations = {},
      ready_skins = {},
      outfits = setmetatable({}, { __mode = "v" }),
    }, Index)
  return indexes[data]
end

---@param source table
---@return table
local function copy(source)
  local result = {}

  for key, value in pairs(source) do
    result[key] = value
  end
  return result
end

---The whole animation as a facing shows it.
---@param facing AnimFacing
---@param views AnimAnimation[] the animation and its earlier facings
---@return AnimAnimation
local function expand_facing(facing, views)
  local view = copy(views[1])

  view.facing, view.sprite, view.flipX, view.cels = facing.facing, facing.sprite, facing.flipX, {}
  for i, frame in ipairs(facing.frames) do
    local shadow = facing.shadowFrames and facing.shadowFrames[i] or nil
    view.cels[i] = { frame = frame, duration = views[1].cels[i].duration, shadowFrame = shadow }
  end
  for _, key in ipairs({ "pivots", "tweens" }) do
    view[key] = type(facing[key]) == "number" and views[facing[key] + 1][key] or facing[key]
  end
  for _, key in ipairs({ "boxes", "points" }) do
    view[key] = {}
    for i, track in ipairs(facing[key]) do
      view[key][i] = type(track) == "number" and views[track + 1][key][i] or track
    end
  end
  return view
end

---@private
---@param view AnimAnimation
---@param clip AnimClip
---@return AnimInfo
function Index:make_info(view, clip)
  local tweens = #view.tweens > 0 and Tweens.new({ type = "parallel", tweens = view.tweens }) or nil
  local regions, priority = self.sprites[view.sprite].frames, view.priority or (view.mode == "oneshot" and 1 or 0)

  return {
    animation = view,
    regions = regions,
    clip = clip,
    priority = priority,
    tweens = tweens,
    facings = {},
    parts = setmetatable({}, { __mode = "k" }),
  }
end

---Looks in the character first.
---@param name string
---@param character? string
---@return AnimInfo?
function Index:find_animation(name, character)
  local animation = character and self.animations[character .. "/" .. tostring(name)] or self.animations[name]

  if animation and not self.ready_animations[animation] then
    local info, views = self:make_info(animation, Clip.compile(animation)), { animation }

    for i, facing in ipairs(animation.facings or {}) do
      views[i + 1] = expand_facing(facing, views)
      info.facings[i] = self:make_info(views[i + 1], info.clip)
    end
    self.ready_animations[animation] = info
  end
  return self.ready_animations[animation]
end

---This data's animation of the same name as another's.
---@param info? AnimInfo
---@return AnimInfo?
function Index:find_again(info)
  return info and self:find_animation(info.animation.name)
end

---A character's first animation, or else the first of all.
---@param character? string
---@return AnimInfo
function Index:find_first(character)
  local first = assert(self.listed[1], "there are no animations")

  for _, animation in ipairs(character and self.listed or {}) do
    if animation.character == character then
      first = animation
      break
    end
  end
  return assert(self:find_animation(first.name))
end

---The name that the data has for a direction, or an empty one.
---@param degrees number
---@return string
function Index:name_facing(degrees)
  for _, animation in ipairs(self.listed) do
    for i = 0, #(animation.facings or {}) do
      local facing = (i == 0 and animation or animation.facings[i]).facing

      if facing and facing.degrees == degrees then
        return facing.name
      end
    end
  end
  return ""
end

---@param regions AnimRegion[]
---@param hosts AnimRegion[]
---@return AnimRegion[]
local function center(regions, hosts)
  local centered = {}

  for i = 1, math.min(#regions, #hosts) do
    local region, host = copy(regions[i]), hosts[i]

    region.offsetX = region.offsetX + math.floor((host.canvasWidth - region.canvasWidth) / 2)
    region.offsetY = region.offsetY + math.floor((host.canvasHeight - region.canvasHeight) / 2)
    region.canvasWidth, region.canvasHeight = host.canvasWidth, host.canvasHeight
    centered[i] = region
  end
  return centered
end

---Looks in the character first.
---@param name string
---@param character? string
---@return AnimSkin?
function Index:find_skin(name, character)
  local skin = character and self.skins[character .. "/" .. tostring(name)] or self.skins[name]

  if skin and not self.ready_skins[skin] then
    local swaps = {}

    for _, swap in ipairs(skin.swaps) do
      swaps[swap.sprite] = center(self.sprites[swap.with].frames, self.sprites[swap.sprite].frames)
    end
    self.ready_skins[skin] = { name = skin.name, layer = skin.layer, swaps = swaps }
  end
  return self.ready_skins[skin]
end

---The same skins, as a list that all who wear them share.
---@param skins AnimSkin[] from the lowest layer
---@return AnimSkin[]
function Index:find_outfit(skins)
  local key = ""

  for _, skin in ipairs(skins) do
    key = key .. #skin.name .. ":" .. skin.name
  end
  local outfit = self.outfits[key] or skins
  self.outfits[key] = outfit
  return outfit
end

return Index

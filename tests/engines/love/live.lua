-- Saves a project again and again under a running game, whose clock moves only when it is told to.

local Sheet = require("hero.anim_love")

local clock = 0

local function run(command)
  local status = os.execute(command)
  assert(status == 0 or status == true, command)
end

---@param project string JSON, for support/live.js
local function save(folder, project)
  run(("node \"$ENGINE_SUPPORT/live.js\" love %s '%s'"):format(folder, project))
end

local function expect(sheet, player, frame, art, state)
  local canvas = love.graphics.newCanvas(48, 48)

  clock = clock + 1
  sheet:update(player, 0)
  love.graphics.origin()
  canvas:renderTo(function() sheet:draw(player, 24, 48) end)
  local red, green, blue = canvas:newImageData():getPixel(24, 24)
  local seen = ("%.0f %.0f %.0f %s %d %.2f"):format(
    red * 5, green * 5, blue, player.animation, player.cel, player.time)
  assert(seen == ("%d %d 1 %s"):format(frame, art, state), seen)
end

return function()
  love.timer.getTime = function() return clock end -- luacheck: ignore 122
  save("game/live", '{"art": 0, "walk": "0;1;"}')

  local sheet, still = Sheet.load("live/live-data.lua"), Sheet.load("live/live-data.lua")
  local player, unmoved = sheet:new_player("walk"), still:new_player("walk")
  still.live_reload = false
  sheet.images[1]:setFilter("linear", "linear")
  player:advance(0.15)
  function player.on_event() error("a reload fired an event") end
  local copy, first_page = player:copy(), sheet.images[1]
  expect(sheet, player, 1, 0, "walk 1 0.15")

  save("game/live", '{"art": 1, "walk": "0;2;"}')
  expect(sheet, player, 2, 1, "walk 1 0.15")
  expect(still, unmoved, 0, 0, "walk 0 0.00")
  assert(not first_page:release() and sheet.images[1]:getFilter() == "linear")

  local page = sheet.images[1]
  save("game/live", '{"art": 1, "walk": "0;0;"}')
  expect(sheet, player, 0, 1, "walk 1 0.15")
  assert(sheet.images[1] == page)

  save("next", '{"art": 2, "walk": "0;3;"}')
  for _, command in ipairs({
    "head -c 900 next/live-data.lua >game/live/live-data.lua",
    ": >game/live/live-data.lua",
    "rm game/live/live-data.lua",
    "cp next/live-data.lua game/live",
    "rm game/live/live-atlas.png",
  }) do
    run(command)
    expect(sheet, player, 0, 1, "walk 1 0.15")
  end
  run("cp -r next/. game/live")
  expect(sheet, player, 3, 2, "walk 1 0.15")

  player.on_event = nil
  save("game/live", '{"art": 2, "paged": true}')
  expect(sheet, player, 0, 2, "idle 0 0.15")
  local newcomer = sheet:new_player()
  newcomer:advance(0.25)
  expect(sheet, newcomer, 2, 2, "idle 2 0.25")
  assert(#sheet.images == 4)

  save("game/live", '{"art": 3, "walk": "3;1;"}')
  expect(sheet, newcomer, 2, 3, "idle 2 0.25")
  expect(sheet, sheet:new_player("walk"), 3, 3, "walk 0 0.00")
  expect(sheet, player, 1, 3, "walk 1 0.15")
  player:play("idle")
  player:restore(copy)
  expect(sheet, player, 1, 3, "walk 1 0.15")
  assert(#sheet.images == 1)
end

-- Plays the scenes, and saves what is drawn. Those of "roll" are played by the example.

local Sheet = require("hero.anim_love")

local events = {}

local function on_event(name, text)
  events[#events + 1] = text == "" and name or name .. "=" .. text
end

-- The example's callbacks go into a table of their own, and what it prints counts as its events.
local function start_example()
  local game, player = setmetatable({}, { __index = love }), nil
  local new_player = Sheet.new_player

  function Sheet.new_player(...)
    player = new_player(...)
    return player
  end
  setfenv(love.filesystem.load("example.lua"), { love = game, print = on_event, require = require })()
  game.load()
  game.update(0)
  Sheet.new_player = new_player
  return game, player
end

local function start_scene(sheet, animation, parameter)
  if animation == "roll" then
    return start_example()
  end

  local player = sheet:new_player(animation)
  player.on_event = on_event
  player:set_parameter(parameter)
  return {
    update = function(dt) player:advance(dt) end,
    keypressed = function() player:release() end,
    draw = function() sheet:draw(player, 100, 100) end,
  }, player
end

-- The frame's canvas, of a sprite whose pivot is drawn at 100, 100.
local function capture(game, player)
  local canvas = love.graphics.newCanvas(48, 48)

  canvas:renderTo(function()
    love.graphics.origin()
    love.graphics.translate(player.pivot.x - 100, player.pivot.y - 100)
    game.draw()
  end)
  return canvas:newImageData()
end

local function write(path, text)
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
end

local function play_scenes(sheet)
  local seen, game, player, scene, now = {}

  for line in io.lines(os.getenv("ENGINE_FIXTURE") .. "/samples.tsv") do
    local id, name, animation, release, parameter, time = line:match(("([^\t]*)\t"):rep(6))
    if name ~= scene then
      scene, now = name, 0
      game, player = start_scene(sheet, animation, tonumber(parameter))
    end

    while now < tonumber(time) do
      now = now + 1
      game.update(0.001)
      if now == tonumber(release) then
        game.keypressed("space")
      end
    end
    write("seen/" .. id .. ".png", capture(game, player):encode("png"):getString())
    seen[#seen + 1] = table.concat({ id, player.animation, player.frame, table.concat(events, ";") }, "\t")
    events = {}
  end
  write("seen/seen.tsv", table.concat(seen, "\n"))
end

local function check_tween(sheet)
  local game, player = start_scene(sheet, "slide", 0)
  local before = capture(game, player)

  game.update(5 / 60)
  local after, drawn = capture(game, player), 0
  for y = 0, 47 do
    for x = 5, 47 do
      local was, is = { before:getPixel(x - 5, y) }, { after:getPixel(x, y) }
      assert(table.concat(was, " ") == table.concat(is, " "), "the tween did not move the sprite")
      drawn = drawn + is[4]
    end
  end
  assert(drawn > 0)
end

-- The example shows the slash's first cels for 6, 15, 3 and 9 ticks, from wherever it is started.
local function check_start(place, first, call, argument)
  local game, player = start_example()
  local counts, started = { 0, 0, 0, 0, 0 }, false
  local function start(here)
    if here == place and not started then
      started = true
      player[call](player, argument)
    end
  end

  player:play(first)
  for _ = 1, 3 do
    game.update(1 / 60)
    game.draw()
  end
  function player.on_event() start("in an event") end
  for _ = 1, 60 do
    start("before the update")
    game.update(1 / 60)
    start("after the update")
    game.draw()
    counts[player.cel + 1] = counts[player.cel + 1] + (started and 1 or 0)
  end
  assert(table.concat(counts, " ", 1, 4) == "6 15 3 9", call .. " " .. place .. ": " .. table.concat(counts, " "))
end

local function dress()
  local sheet = Sheet.load("cast/cast-data.lua")
  local player = sheet:new_player("hero/hover")
  local game = { red = 1 }

  function game.draw()
    love.graphics.setColor(game.red, 1, 1)
    sheet:draw(player, 100, 100)
    love.graphics.setColor(1, 1, 1)
  end

  for line in io.lines(os.getenv("ENGINE_FIXTURE") .. "/looks.tsv") do
    local id, calls, hurt = line:match("(.*)\t(.*)\t(.*)")
    for call, first, second in calls:gmatch("([^ ;]+) ([^ ;]+) ?([^;]*)") do
      if call == "dye" then
        game.red = tonumber(first)
      else
        player[call](player, tonumber(first) or first, tonumber(second))
      end
    end
    write("looks/" .. id .. ".png", capture(game, player):encode("png"):getString())

    local box, pivot = player:box("hurt"), player.pivot
    assert(table.concat({ box.x - pivot.x, box.y - pivot.y, box.width, box.height }, " ") == hurt, id)
  end
end

local function fight(place)
  local sheet = Sheet.load("cast/cast-data.lua")
  local player = sheet:new_player("hero/hover")

  for line in io.lines(os.getenv("ENGINE_FIXTURE") .. "/combo.tsv") do
    local request, seen = line:match("(.*)\t(.*)")
    local function call(here)
      if here == place then
        player:hold("walk")
      end
      if here == place and request ~= "-" then
        player:request(request)
      end
    end

    call("before the update")
    sheet:update(player, 1 / 60)
    call("after the update")
    sheet:draw(player, 0, 0)
    assert(player.animation .. " " .. player.cel == seen, "the combo, " .. place .. ", doesn't show " .. seen)
  end
  assert(player.seed ~= sheet:new_player().seed)
end

-- The hero's export has other animations than the cast's, and more pages.
local function check_reload(sheet)
  local old = Sheet.load("cast/cast-data.lua")
  local player = old:new_player("hero/hover")
  local function look(shown)
    return capture({ draw = function() sheet:draw(shown, 100, 100) end }, shown):getString()
  end

  old:draw(player, 0, 0)
  assert(not pcall(player.reload, player, { sprites = {}, animations = {} }) and player.animation == "hero/hover")
  player:reload(sheet.data)
  assert(look(player) == look(sheet:new_player()))
  for _, animation in ipairs(sheet.data.animations) do
    player:play(animation.name)
    old:draw(player, 0, 0)
    old:update(player, 0.2)
    old:draw(player, 0, 0)
  end
end

local function write_odd_names()
  local sheet = require("art.odd.anim_love").load("art/odd/1 é-data.lua")
  local player = sheet:new_player()

  function player.on_event(name, text)
    write("odd.txt", table.concat({ player.animation, name, text, player:box(name).width }, "|") .. "\n")
  end
  player:advance(0)
  sheet:draw(player, 0, 0)
  assert(not pcall(player.play, player, "missing") and player.animation == sheet.data.animations[1].name)
end

function love.load()
  local sheet = Sheet.load("hero/hero-data.lua")

  play_scenes(sheet)
  check_tween(sheet)
  check_start("in an event", "roll", "play", "slash")
  for _, place in ipairs({ "before the update", "after the update" }) do
    check_start(place, "idle", "play", "slash")
    check_start(place, "slash", "seek", 0)
    check_start(place, "draw", "release")
    fight(place)
  end
  dress()
  check_reload(sheet)
  require("live")()
  write_odd_names()
  love.event.quit()
end

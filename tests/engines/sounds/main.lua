-- Prints when each sound is started, and its length.

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

-- A sound is added, changed and removed under a running game.
local function check_live_reload()
  local clock = 0
  local function save(sound)
    local project = sound and ('{"art": 0, "sound": "%s"}'):format(sound) or '{"art": 0}'
    os.execute(("node \"$ENGINE_SUPPORT/live.js\" love love/live '%s'"):format(project))
    clock = clock + 1
  end

  love.timer.getTime = function() return clock end -- luacheck: ignore 122
  save(nil)
  local sheet = require("art.anim_love").load("live/live-data.lua")
  local player = sheet:new_player()
  for _, case in ipairs({ { "step", "0.1" }, { "glint", "0.2" }, {} }) do
    save(case[1])
    player:play("idle")
    sheet:update(player, 0)
    local source = love.audio.pause()[1]
    assert((source and ("%.1f"):format(source:getDuration())) == case[2], case[1])
    love.audio.stop()
  end
end

function love.load()
  local sheet = require("art.anim_love").load("art/sounds-data.lua")
  local player = sheet:new_player("walk")

  sheet:update(player, 0)
  for ms = 10, 790, 10 do
    sheet.play_sounds = ms < 450
    sheet:update(player, 0.01)
    for _, source in ipairs(love.audio.pause()) do
      print(("%d %.1f"):format(ms, source:getDuration()))
      source:stop()
    end
  end
  check_live_reload()
  love.event.quit()
end

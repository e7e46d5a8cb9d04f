-- Prints when each sound is started, and its length.

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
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
  love.event.quit()
end

function love.conf(config)
  config.modules.audio = false
  config.modules.sound = false
  config.modules.joystick = false
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

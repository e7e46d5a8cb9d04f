-- Runs a conformance trace through the exported Lua player. Usage: conformance.lua SET CALLS

local player, saved

local function put(...)
  local words = { ... }
  for i, word in ipairs(words) do
    if type(word) == "number" then
      words[i] = ("%.17g"):format(word)
    elseif type(word) == "boolean" then
      words[i] = word and "1" or "0"
    end
  end
  io.write(table.concat(words, " "), " ")
end

local function put_mark(mark)
  if mark then
    put(mark.x, mark.y, mark.width, mark.height)
  else
    put("-")
  end
end

local function on_event(name, text)
  put("event", player.time, player.animation, player.cel, name, text == "" and "-" or text)
  io.write("\n")
  if name == "release" or name == "play" or name == "hold" or name == "request" then
    player[name](player, text)
  elseif name == "reload" then
    player:reload(require(text .. "-data"))
  end
end

local function call(verb, first, second)
  if verb == "new" then
    player = require("anim_player").new(require(arg[1] .. "-data"), first)
    player.on_event = on_event
  elseif verb == "save" then
    saved = player:copy()
  elseif verb == "restore" then
    player:restore(saved)
  elseif verb == "reload" then
    player:reload(require(first .. "-data"))
  elseif verb == "seed" then
    player.seed = tonumber(first)
  elseif verb == "face" then
    player:face(tonumber(first), tonumber(second))
  else
    player[verb == "parameter" and "set_parameter" or verb](player, second == "" and first or first / second)
  end
end

call("new")
for line in io.lines(arg[2]) do
  for words in line:gmatch("[^;]+") do
    call(words:match("^(%S+) ?(%S*) ?(%S*)$"))
  end

  local pose, shadow = player:pose(), player.shadow_region
  put("state", player.time, player.animation, player.cel, player.frame, player.finished)
  put(player.flip_x, player.flip_y, player.region.canvasWidth, shadow and shadow.canvasWidth or "-")
  put_mark(player.pivot)
  put(pose.x, pose.y, pose.scale_x, pose.scale_y, pose.rotation, pose.opacity, pose.red, pose.green, pose.blue)
  put_mark(player:box("hit"))
  put_mark(player:box("hurt"))
  put_mark(player:point("tip"))
  put(player.facing.name == "" and "-" or player.facing.name)
  for _, part in ipairs(player:parts()) do
    put(part.shadow, part.flip_x, part.flip_y, part.frame)
    put(part.region.offsetX, part.region.offsetY, part.region.width, part.region.canvasWidth)
    put(part.x, part.y, part.pivot_x, part.pivot_y, part.scale_x, part.scale_y, part.angle, part.opacity)
    put(part.red, part.green, part.blue)
  end
  io.write("\n")
end

std = "min"
max_line_length = 120
files["src/runtime/lua/anim_love.lua"].std = "+love"
files["src/runtime/lua/anim_watcher.lua"].std = "+love"
files["tests/engines/love"].std = "luajit+love"
files["tests/engines/sounds"].std = "luajit+love"

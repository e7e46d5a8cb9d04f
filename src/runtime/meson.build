runtime_sources = [
  'anim-chain.c',
  'anim-clip.c',
  'anim-cursor.c',
  'anim-easing.c',
  'anim-tween.c',
]

runtime_deps = [m_dep]
runtime_dep = declare_dependency(
  link_with: static_library(
    'anim-runtime',
    runtime_sources,
    dependencies: runtime_deps,
    include_directories: src_inc,
  ),
  dependencies: runtime_deps,
  include_directories: src_inc,
)

# What exports carry into a game.
shipped_names = [
  'gdscript/anim_player.gd',
  'gdscript/anim_sprite.gd',
  'gdscript/anim_timeline.gd',
  'gdscript/anim_tweens.gd',
  'js/anim-phaser.js',
  'js/anim-pixi.js',
  'js/anim-player.d.ts',
  'js/anim-player.js',
  'lua/anim_clip.lua',
  'lua/anim_easing.lua',
  'lua/anim_love.lua',
  'lua/anim_player.lua',
  'lua/anim_tweens.lua',
]

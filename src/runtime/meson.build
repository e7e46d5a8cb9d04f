sources = files(
  'anim-clip.c',
  'anim-easing.c',
  'anim-parts.c',
  'anim-player.c',
  'anim-turn.c',
  'anim-tween.c',
)

uses = [m_dep]

# The C player as games get it.
c_player = custom_target(
  input: [
    'anim-clip.h',
    'anim-easing.h',
    'anim-tween.h',
    'anim-player.h',
    'anim-player-private.h',
    'anim-clip.c',
    'anim-easing.c',
    'anim-tween.c',
    'anim-turn.c',
    'anim-parts.c',
    'anim-player.c',
  ],
  output: 'c-player.h',
  command: [find_program('make-c-player'), '@INPUT@'],
  capture: true,
)

js_player = custom_target(
  input: [
    'js/anim-clip.js',
    'js/anim-easing.js',
    'js/anim-tween.js',
    'js/anim-index.js',
    'js/anim-turn.js',
    'js/anim-parts.js',
    'js/anim-player.js',
  ],
  output: 'js-player.js',
  command: [find_program('make-js-player'), '@INPUT@'],
  capture: true,
)

test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'G_SLICE': 'always-malloc',
    'GDK_DEBUG': 'gl-disable',
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'GSK_RENDERER': 'cairo',
    'GTK_A11Y': 'none',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)
with_display = find_program('../build-aux/with-display')
tests_inc = include_directories('.')

support_sources = [
  'support/ase-writer.c',
  'support/bench.c',
  'support/creatures.c',
  'support/described.c',
  'support/documents.c',
  'support/drawings.c',
  'support/exported.c',
  'support/flipbook-writers.c',
  'support/game-projects.c',
  'support/game-stepper.c',
  'support/ini-mods.c',
  'support/lettered.c',
  'support/marked.c',
  'support/memory-files.c',
  'support/mods.c',
  'support/naive-fill.c',
  'support/pictured.c',
  'support/project-text.c',
  'support/run-cli.c',
  'support/scratch.c',
  'support/sessions.c',
  'support/stepper.c',
  'support/vectors.c',
  'support/volumes.c',
  'support/westwood-writers.c',
]
support_dep = declare_dependency(
  link_with: static_library(
    'test-support',
    support_sources,
    dependencies: model_dep,
    include_directories: tests_inc,
  ),
  dependencies: model_dep,
  include_directories: tests_inc,
)
ui_support_dep = declare_dependency(
  link_with: static_library(
    'test-ui-support',
    'ui/support/editor.c',
    dependencies: [ui_dep, support_dep],
  ),
  dependencies: [ui_dep, support_dep],
)

# Each name is the program SUITE/test-NAME.c.
suites = {
  'runtime': [
    'chain',
    'clip',
    'cursor',
    'easing',
    'player',
    'tween',
  ],
  'core': [
    'aabb',
    'fill',
    'frame-stats',
    'markdown',
    'pack',
    'scalar',
    'slicing',
    'text',
    'vector',
    'voxel',
  ],
  'document': [
    'axis',
    'cels',
    'checks',
    'describe',
    'distribute',
    'frame-data',
    'frame-map',
    'game-checks',
    'game-lower',
    'game-rules',
    'mark-geometry',
    'marks-text',
    'marks',
    'no-allocation',
    'pose',
    'program',
    'snapshot',
    'timing',
    'tweens',
    'volume',
  ],
  'render': [
    'crowd',
    'paint-marks',
    'paint-stats',
    'sheet-layout',
    'voxels',
  ],
  'formats': [
    'art-ini',
    'aseprite-json-export',
    'aseprite-pixels',
    'aseprite-tags',
    'atlas-packing',
    'atlases',
    'bake',
    'contract',
    'corpus-animated',
    'corpus-sheets',
    'css',
    'flipbooks',
    'game-art',
    'game-targets',
    'gif-export',
    'ini-check',
    'ini-read',
    'ini-save',
    'json-export',
    'json-marks',
    'json-tweens',
    'killed-saves',
    'losses',
    'minecraft-export',
    'open',
    'pictures',
    'png-codec',
    'png',
    'project-round-trip',
    'project-typed',
    'shp',
    'sprite-frames',
    'tiled-export',
    'unroll',
    'vox',
    'web-targets',
    'writer',
  ],
  'cli': [
    'changed-art',
    'commands',
    'ease',
    'fill-command',
    'game-trace',
    'ini-commands',
    'limits',
    'sequences',
    'targets',
    'trace-events',
    'trace',
  ],
  'model': [
    'art-watcher',
    'disk-watcher',
    'exports',
    'files',
    'fills',
    'game-watcher',
    'mark-editor',
    'playback',
    'project',
    'recovery',
    'session',
    'tweening',
  ],
  'ui': [
    'export',
    'marks',
    'monkey',
    'motion',
    'sheet',
    'story',
    'volume-view',
    'window',
  ],
}
foreach suite, names : suites
  foreach name : names
    program = executable(
      'test-@0@-@1@'.format(suite, name),
      suite / 'test-@0@.c'.format(name),
      dependencies: suite == 'ui' ? ui_support_dep : support_dep,
    )
    test(
      name,
      suite == 'ui' ? with_display : program,
      args: suite == 'ui' ? [program] : [],
      protocol: suite == 'ui' ? 'exitcode' : 'tap',
      depends: [cli, editor, schemas],
      suite: suite,
      env: test_env,
      timeout: 300,
    )
  endforeach
endforeach

benchmarks = [
  'atlas',
  'crowd',
  'decode',
  'edit',
  'fill',
  'gif',
  'open',
  'seek',
  'sparkline',
  'startup',
]
foreach name : benchmarks
  program = executable(
    'bench-' + name,
    'benchmarks/bench-@0@.c'.format(name),
    dependencies: ui_support_dep,
    build_by_default: false,
  )
  benchmark(
    name,
    with_display,
    args: program,
    depends: [cli, editor, schemas],
    env: {
      'G_TEST_SRCDIR': meson.current_source_dir(),
      'G_TEST_BUILDDIR': meson.current_build_dir(),
      'GSETTINGS_BACKEND': 'memory',
      'GSK_RENDERER': 'cairo',
      'GTK_A11Y': 'none',
    },
    timeout: 900,
    verbose: true,
  )
endforeach

subdir('players')
subdir('project')
if get_option('fuzz')
  subdir('fuzz')
endif

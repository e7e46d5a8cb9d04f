# The conformance traces, which hold every shipped player to the editor. README.md describes them.

sets = ['set0', 'set1', 'set2', 'set3']
trace_files = ['anim-player.h', 'set4-data.h', 'set4.animproj', 'set4.calls']
trace_files += ['set5-data.h', 'set5.animproj', 'set5.calls']
foreach set : sets
  trace_files += [set + '-data.h', set + '.animproj', set + '.calls', set + '.expected']
endforeach

traces = custom_target(
  output: trace_files,
  command: [
    executable(
      'make-traces',
      '../support/tick-stepper.c',
      'control-traces.c',
      'make-traces.c',
      'random-project.c',
      'reference-looks.c',
      'reference-player.c',
      dependencies: formats_dep,
      include_directories: '..',
    ),
    '@OUTDIR@',
  ],
  build_by_default: true,
)

run_c = executable(
  'run-c',
  'run-c.c',
  traces,
  c_args: '-Wpedantic',
  override_options: 'c_std=c99',
  dependencies: m_dep,
)
custom_target(
  output: 'set4.expected',
  command: [run_c, 'set4', traces[3]],
  capture: true,
  build_by_default: true,
)
custom_target(
  output: 'set5.expected',
  command: [run_c, 'set5', traces[6]],
  capture: true,
  build_by_default: true,
)
foreach set : sets
  test(
    'c-player-' + set,
    find_program('compare'),
    args: [
      meson.current_build_dir() / set + '.expected',
      run_c,
      set,
      meson.current_build_dir() / set + '.calls',
    ],
    suite: 'players',
    env: test_env,
  )
endforeach

# tests/engines/c builds its own copy. This one tells the linter how.
static_library('engine-check', '../engines/c/check.c', traces, dependencies: picture_deps)

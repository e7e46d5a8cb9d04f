# The conformance traces, which hold every shipped player to the editor. README.md describes them.

sets = ['set0', 'set1', 'set2']
trace_files = ['anim-player.h']
foreach set : sets
  trace_files += [set + '-data.h', set + '.animproj', set + '.calls', set + '.expected']
endforeach

traces = custom_target(
  output: trace_files,
  command: [
    executable(
      'make-traces',
      'make-traces.c',
      'random-project.c',
      'reference-looks.c',
      'reference-player.c',
      dependencies: formats_dep,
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

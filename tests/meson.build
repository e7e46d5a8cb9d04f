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
here = meson.current_source_dir()

support_sources = []
foreach source : run_command(list_sources, here / 'support', '*.c', check: true).stdout().split()
  support_sources += 'support' / source
endforeach
support_dep = declare_dependency(
  link_with: static_library('test-support', support_sources, dependencies: model_dep, include_directories: tests_inc),
  dependencies: model_dep,
  include_directories: tests_inc,
)

ui_support_sources = []
foreach source : run_command(list_sources, here / 'ui/support', '*.c', check: true).stdout().split()
  ui_support_sources += 'ui/support' / source
endforeach
ui_support_dep = declare_dependency(
  link_with: static_library('test-ui-support', ui_support_sources, dependencies: [ui_dep, support_dep]),
  dependencies: [ui_dep, support_dep],
)

foreach source : run_command(list_sources, here, 'test-*.c', check: true).stdout().split()
  suite = source.split('/')[0]
  name = fs.stem(source).substring(5)
  program = executable('test-@0@-@1@'.format(suite, name), source, dependencies: suite == 'ui' ? ui_support_dep : support_dep)
  if suite == 'ui'
    test(name, with_display, args: program, suite: suite, env: test_env, depends: schemas, timeout: 300)
  else
    test(name, program, suite: suite, env: test_env, protocol: 'tap', depends: cli, timeout: 300)
  endif
endforeach

foreach source : run_command(list_sources, here, 'bench-*.c', check: true).stdout().split()
  program = executable(fs.stem(source), source, dependencies: ui_support_dep, build_by_default: false)
  benchmark(fs.stem(source).substring(6), with_display, args: program, env: {'G_TEST_SRCDIR': here, 'G_TEST_BUILDDIR': meson.current_build_dir(), 'GTK_A11Y': 'none', 'GSETTINGS_BACKEND': 'memory'}, timeout: 900, verbose: true)
endforeach
subdir('project')

if get_option('fuzz')
  subdir('fuzz')
endif

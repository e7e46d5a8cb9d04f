core_sources = run_command(list_sources, meson.current_source_dir(), '*.c', check: true).stdout().split()

core_deps = [runtime_dep, glib_dep]
core_dep = declare_dependency(
  link_with: static_library('anim-core', core_sources, dependencies: core_deps, include_directories: src_inc),
  dependencies: core_deps,
  include_directories: src_inc,
)

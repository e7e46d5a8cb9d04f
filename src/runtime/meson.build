runtime_sources = run_command(list_sources, meson.current_source_dir(), '*.c', check: true).stdout().split()

runtime_deps = [m_dep]
runtime_dep = declare_dependency(
  link_with: static_library('anim-runtime', runtime_sources, dependencies: runtime_deps, include_directories: src_inc),
  dependencies: runtime_deps,
  include_directories: src_inc,
)

render_sources = run_command(list_sources, meson.current_source_dir(), '*.c', check: true).stdout().split()

render_deps = [document_dep, cairo_dep]
render_dep = declare_dependency(
  link_with: static_library('anim-render', render_sources, dependencies: render_deps, include_directories: src_inc),
  dependencies: render_deps,
  include_directories: src_inc,
)

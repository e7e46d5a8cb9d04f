ui_sources = run_command(list_sources, meson.current_source_dir(), '*.c', check: true).stdout().split()

ui_deps = [model_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  link_with: static_library('anim-ui', ui_sources, dependencies: ui_deps, include_directories: src_inc),
  dependencies: ui_deps,
  include_directories: src_inc,
)

formats_sources = run_command(list_sources, meson.current_source_dir(), '*.c', check: true).stdout().split()

formats_deps = [render_dep, gio_dep, json_dep, codec_deps]
formats_dep = declare_dependency(
  link_with: static_library('anim-formats', formats_sources, dependencies: formats_deps, include_directories: src_inc),
  dependencies: formats_deps,
  include_directories: src_inc,
)

model_sources = run_command(list_sources, meson.current_source_dir(), '*.c', check: true).stdout().split()

model_deps = [formats_dep]
model_dep = declare_dependency(
  link_with: static_library('anim-model', model_sources, dependencies: model_deps, include_directories: src_inc),
  dependencies: model_deps,
  include_directories: src_inc,
)

document_sources = run_command(list_sources, meson.current_source_dir(), '*.c', check: true).stdout().split()

document_deps = [core_dep]
document_dep = declare_dependency(
  link_with: static_library('anim-document', document_sources, dependencies: document_deps, include_directories: src_inc),
  dependencies: document_deps,
  include_directories: src_inc,
)

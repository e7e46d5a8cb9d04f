io_sources = [
  'anim-monitor.c',
  'anim-process.c',
]

io_deps = [core_dep, gio_dep]
io_dep = declare_dependency(
  link_with: static_library(
    'anim-io',
    io_sources,
    dependencies: io_deps,
    include_directories: src_inc,
  ),
  dependencies: io_deps,
  include_directories: src_inc,
)

io_sources = [
  'anim-disk.c',
  'anim-install.c',
  'anim-job.c',
  'anim-lock.c',
  'anim-monitor.c',
  'anim-path.c',
  'anim-process.c',
  'anim-staging.c',
  'anim-writer.c',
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

sources = files(
  'anim-disk.c',
  'anim-install.c',
  'anim-job.c',
  'anim-lock.c',
  'anim-monitor.c',
  'anim-path.c',
  'anim-process.c',
  'anim-writer.c',
)

uses = [core_dep, gio_dep]

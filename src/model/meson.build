model_sources = [
  'anim-action.c',
  'anim-commands.c',
  'anim-files.c',
  'anim-history.c',
  'anim-item.c',
  'anim-jobs.c',
  'anim-playback.c',
  'anim-problems.c',
  'anim-project.c',
  'anim-session.c',
  'anim-tweening.c',
  'art/anim-art-jobs.c',
  'art/anim-art-messages.c',
  'art/anim-art-watcher.c',
  'marks/anim-event-commands.c',
  'marks/anim-mark-commands.c',
  'marks/anim-mark-drag.c',
  'marks/anim-mark-editor.c',
  'volume/anim-fills.c',
  'volume/anim-volume-grip.c',
  'volume/anim-volume-session.c',
  'volume/anim-volume-tasks.c',
]

model_deps = [formats_dep]
model_dep = declare_dependency(
  link_with: static_library(
    'anim-model',
    model_sources,
    dependencies: model_deps,
    include_directories: src_inc,
  ),
  dependencies: model_deps,
  include_directories: src_inc,
)

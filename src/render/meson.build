render_sources = [
  'anim-crowd.c',
  'anim-paint-cels.c',
  'anim-paint-easing.c',
  'anim-paint-frame.c',
  'anim-paint-mark-lanes.c',
  'anim-paint-marks.c',
  'anim-paint-stage.c',
  'anim-paint-stats.c',
  'anim-paint-timeline.c',
  'anim-paint-tweens.c',
  'anim-paint.c',
  'anim-time-view.c',
  'sheet/anim-paint-sheet.c',
  'sheet/anim-sheet-layout.c',
  'volume/anim-depth-chart.c',
  'volume/anim-orbit-guides.c',
  'volume/anim-slice-guides.c',
  'volume/anim-viewpoint.c',
  'volume/anim-volume-guides.c',
  'volume/anim-voxel-painter.c',
  'volume/anim-voxel-scene.c',
]

render_deps = [document_dep, cairo_dep]
render_dep = declare_dependency(
  link_with: static_library(
    'anim-render',
    render_sources,
    dependencies: render_deps,
    include_directories: src_inc,
  ),
  dependencies: render_deps,
  include_directories: src_inc,
)

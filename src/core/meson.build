sources = files(
  'anim-easing-text.c',
  'anim-error.c',
  'anim-frame-meter.c',
  'anim-frame-stats.c',
  'anim-image.c',
  'anim-pack.c',
  'anim-scalar.c',
  'anim-skyline.c',
  'anim-text.c',
  'slicing/anim-color-key.c',
  'slicing/anim-islands.c',
  'slicing/anim-profile.c',
  'slicing/anim-repeat.c',
  'slicing/anim-sheet-grid.c',
  'space/anim-aabb.c',
  'space/anim-fill.c',
  'space/anim-grid.c',
  'space/anim-vector.c',
  'space/anim-voxel.c',
)

uses = [runtime_dep, glib_dep]

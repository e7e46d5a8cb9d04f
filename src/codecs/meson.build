codecs_sources = [
  'anim-apng-decode.c',
  'anim-apng-encode.c',
  'anim-compositor.c',
  'anim-encoding.c',
  'anim-gif-decode.c',
  'anim-gif-encode.c',
  'anim-lzw.c',
  'anim-pixels.c',
  'anim-png-chunk.c',
  'anim-png-decode.c',
  'anim-png-encode.c',
  'anim-quantize.c',
  'anim-webp-decode.c',
  'anim-webp-encode.c',
]

codecs_deps = [io_dep, picture_deps]
codecs_dep = declare_dependency(
  link_with: static_library(
    'anim-codecs',
    codecs_sources,
    dependencies: codecs_deps,
    include_directories: src_inc,
  ),
  dependencies: codecs_deps,
  include_directories: src_inc,
)

sources = files(
  'anim-apng-decode.c',
  'anim-apng-encode.c',
  'anim-compositor.c',
  'anim-encoding.c',
  'anim-gif-decode.c',
  'anim-gif-encode.c',
  'anim-lzw.c',
  'anim-pixbuf-decode.c',
  'anim-pixels.c',
  'anim-png-chunk.c',
  'anim-png-decode.c',
  'anim-png-encode.c',
  'anim-quantize.c',
  'anim-tiff-decode.c',
  'anim-webp-decode.c',
  'anim-webp-encode.c',
)

uses = [io_dep, picture_deps]

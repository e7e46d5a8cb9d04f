formats_sources = [
  'anim-disk.c',
  'anim-export.c',
  'anim-format.c',
  'anim-import-apply.c',
  'anim-import.c',
  'anim-job.c',
  'anim-json-out.c',
  'anim-open.c',
  'anim-path.c',
  'anim-places.c',
  'anim-png-encode.c',
  'anim-png.c',
  'anim-staging.c',
  'anim-writer.c',
  'deflate/anim-deflate.c',
  'deflate/anim-huffman.c',
  'export/anim-atlas.c',
  'export/anim-drawings.c',
  'export/anim-format-frames.c',
  'export/anim-format-vox.c',
  'export/anim-shipped.c',
  'export/anim-unroll.c',
  'export/json/anim-format-json.c',
  'export/json/anim-json-animation.c',
  'export/json/anim-json-definitions.c',
  'export/json/anim-json-marks.c',
  'export/json/anim-json-tweens.c',
  'export/json/anim-json-volumes.c',
  'import/anim-cel-times.c',
  'import/anim-format-mcmeta.c',
  'import/anim-format-png.c',
  'import/anim-format-sequence.c',
  'import/anim-frame-clip.c',
  'import/anim-import-text.c',
  'import/anim-names.c',
  'import/anim-tree.c',
  'import/animated/anim-apng.c',
  'import/animated/anim-canvas.c',
  'import/animated/anim-flipbook.c',
  'import/animated/anim-format-apng.c',
  'import/animated/anim-format-gif.c',
  'import/animated/anim-format-webp.c',
  'import/animated/anim-lzw.c',
  'import/aseprite/anim-ase-blend.c',
  'import/aseprite/anim-ase-chunks-cels.c',
  'import/aseprite/anim-ase-chunks-palettes.c',
  'import/aseprite/anim-ase-chunks.c',
  'import/aseprite/anim-ase-composite.c',
  'import/aseprite/anim-ase-file.c',
  'import/aseprite/anim-ase-layers.c',
  'import/aseprite/anim-ase-unpack.c',
  'import/aseprite/anim-format-aseprite.c',
  'import/aseprite/anim-slices.c',
  'import/aseprite/anim-tag-plan.c',
  'import/aseprite/anim-tags.c',
  'import/atlas/anim-atlas-reader.c',
  'import/atlas/anim-atlas-tags.c',
  'import/atlas/anim-format-atlas-json.c',
  'import/atlas/anim-format-sparrow.c',
  'import/godot/anim-format-godot4.c',
  'import/godot/anim-godot-text.c',
  'import/godot/anim-godot-textures.c',
  'project/anim-layout.c',
  'project/anim-lines.c',
  'project/anim-project-keys.c',
  'project/anim-project-paths.c',
  'project/anim-project-places.c',
  'project/anim-project-reader.c',
  'project/anim-project-writer.c',
  'volume/anim-bake.c',
  'volume/anim-volume-jobs.c',
  'volume/anim-vox-decode.c',
  'volume/anim-vox-encode.c',
  'westwood/art/anim-format-shp.c',
  'westwood/art/anim-game-art.c',
  'westwood/art/anim-game-files.c',
  'westwood/art/anim-game-lookup.c',
  'westwood/art/anim-mix-cipher.c',
  'westwood/art/anim-mix.c',
  'westwood/art/anim-palette.c',
  'westwood/art/anim-shp.c',
  'westwood/art/anim-span.c',
]

format_names = []
foreach source : formats_sources
  if fs.name(source).startswith('anim-format-')
    format_names += fs.stem(source).underscorify()
  endif
endforeach
formats_registry = configure_file(
  input: 'anim-formats.c.in',
  output: '@BASENAME@',
  configuration: {'NAMES': ', '.join(format_names), 'ADDRESSES': '&' + ', &'.join(format_names)},
)

shipped_entries = ''
foreach name : shipped_names
  if fs.exists('../runtime' / name)
    shipped_entries += '<file>@0@</file>'.format(name)
  endif
endforeach
shipped_resources = gnome.compile_resources(
  'anim-shipped-resources',
  configure_file(
    input: 'anim-shipped.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'FILES': shipped_entries},
  ),
  source_dir: '../runtime',
  c_name: 'anim_shipped',
  extra_args: '--manual-register',
)

formats_deps = [render_dep, gio_dep, json_dep, codec_deps]
formats_dep = declare_dependency(
  link_with: static_library(
    'anim-formats',
    formats_sources,
    formats_registry,
    shipped_resources,
    dependencies: formats_deps,
    include_directories: src_inc,
  ),
  dependencies: formats_deps,
  include_directories: src_inc,
)

formats_sources = run_command(list_sources, meson.current_source_dir(), '*.c', check: true).stdout().split()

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

formats_deps = [render_dep, gio_dep, json_dep, codec_deps]
formats_dep = declare_dependency(
  link_with: static_library('anim-formats', formats_sources, formats_registry, dependencies: formats_deps, include_directories: src_inc),
  dependencies: formats_deps,
  include_directories: src_inc,
)

cli_sources = run_command(list_sources, meson.current_source_dir(), '*.c', check: true).stdout().split()

command_names = []
foreach source : cli_sources
  if source.startswith('anim-command-')
    command_names += fs.stem(source).underscorify()
  endif
endforeach
command_list = configure_file(
  input: 'anim-commands.c.in',
  output: '@BASENAME@',
  configuration: {'NAMES': ', '.join(command_names), 'ADDRESSES': '&' + ', &'.join(command_names)},
)

cli = executable('animeditor-cli', cli_sources, command_list, dependencies: formats_dep, install: true)

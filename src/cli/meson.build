cli_sources = [
  'anim-cli-input.c',
  'anim-cli-interrupt.c',
  'anim-cli-output.c',
  'anim-command-bake.c',
  'anim-command-check.c',
  'anim-command-ease.c',
  'anim-command-export.c',
  'anim-command-fill.c',
  'anim-command-formats.c',
  'anim-command-import.c',
  'anim-command-info.c',
  'anim-command-set.c',
  'anim-command-trace.c',
  'anim-export-options.c',
  'anim-export-run.c',
  'anim-export-watch.c',
  'anim-set-groups.c',
  'main.c',
]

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

cli = executable(
  'animeditor-cli',
  cli_sources,
  command_list,
  dependencies: formats_dep,
  install: true,
)

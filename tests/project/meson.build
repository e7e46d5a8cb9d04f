# Tests of the source tree itself, and of the scripts that look after it.
python = find_program('python3')

foreach name : ['desktop', 'layers', 'locale', 'potfiles', 'translations', 'with-display']
  test(
    name,
    python,
    args: ['-B', files('test_@0@.py'.format(name.underscorify()))],
    env: {'ANIMEDITOR_CLI': cli.full_path()},
    depends: [cli, catalogues],
    suite: 'project',
    timeout: 300,
  )
endforeach

# The system's Python is the one that has pyatspi.
test(
  'control-names',
  with_display,
  args: [find_program('/usr/bin/python3', 'python3').full_path(), '-B', files('test_control_names.py')],
  env: {
    'ANIMEDITOR': editor.full_path(),
    'GDK_DEBUG': 'gl-disable',
    'GSETTINGS_BACKEND': 'memory',
    'GSK_RENDERER': 'cairo',
    'GTK_A11Y': 'atspi',
    'LANGUAGE': 'en',
  },
  depends: [editor, schemas],
  suite: 'ui',
  timeout: 600,
  priority: 1,
)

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

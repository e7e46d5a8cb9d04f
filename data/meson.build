datadir = get_option('datadir')

foreach file : [
  ['desktop', '.desktop.in', '.desktop', 'applications'],
  ['xml', '.metainfo.xml.in', '.metainfo.xml', 'metainfo'],
]
  i18n.merge_file(
    type: file[0],
    input: app_id + file[1],
    output: app_id + file[2],
    po_dir: '../po',
    install: true,
    install_dir: datadir / file[3],
  )
endforeach

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_subdir('icons', install_dir: datadir)
install_subdir('sample', exclude_directories: 'generator', install_dir: pkgdatadir)
install_subdir('../docs', install_dir: pkgdatadir)
install_data(
  'animeditor-cli.bash',
  rename: 'animeditor-cli',
  install_dir: datadir / 'bash-completion/completions',
)

install_man('man/animeditor.1')
if meson.can_run_host_binaries()
  custom_target(
    input: 'man/animeditor-cli.1.in',
    output: '@BASENAME@',
    command: [find_program('man/make-page.py'), cli, '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif

install_data(app_id + '.gschema.xml', install_dir: schemadir)
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

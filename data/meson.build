desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

install_subdir('icons', install_dir: get_option('datadir'))
install_subdir('sample', exclude_directories: 'generator', install_dir: pkgdatadir)

gnome.post_install(gtk_update_icon_cache: true)

install_data(app_id + '.gschema.xml', install_dir: schemadir)
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
gnome.post_install(glib_compile_schemas: true)

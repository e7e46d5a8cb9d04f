config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('PKGDATADIR', pkgdatadir)
config.set_quoted('SCHEMADIR', schemadir)
config.set_quoted('BUILD_ROOT', meson.project_build_root())
config.set_quoted('SOURCE_ROOT', meson.project_source_root())
configure_file(output: 'config.h', configuration: config)

src_inc = include_directories('.')

# Each folder is a static library that may use only those before it. These folders set `sources` and
# `uses`, from which the loop makes `core_dep`, `io_dep` and so on.
foreach layer : ['runtime', 'core', 'io', 'codecs', 'document', 'render', 'formats', 'model']
  subdir(layer)
  built = static_library('anim-' + layer, sources, dependencies: uses, include_directories: src_inc)
  set_variable(
    layer + '_dep',
    declare_dependency(link_with: built, dependencies: uses, include_directories: src_inc),
  )
endforeach
subdir('cli')
subdir('ui')

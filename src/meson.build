config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('PKGDATADIR', pkgdatadir)
configure_file(output: 'config.h', configuration: config)

src_inc = include_directories('.')

# Each folder is a static library that may use only those before it.
subdir('runtime')
subdir('core')
subdir('document')
subdir('render')
subdir('formats')
subdir('cli')
subdir('model')
subdir('ui')

install_dep = declare_dependency(
  link_with: static_library(
    'anim-install',
    'anim-install.c',
    dependencies: glib_dep,
    include_directories: src_inc,
  ),
)

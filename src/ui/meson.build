ui_sources = run_command(list_sources, meson.current_source_dir(), 'anim-*.c', check: true).stdout().split()
ui_files = ['anim-style.css']
ui_files += run_command(list_sources, meson.current_source_dir(), '*.ui', check: true).stdout().split()
ui_files += run_command(list_sources, meson.current_source_dir(), '*.svg', check: true).stdout().split()

ui_resources = gnome.compile_resources(
  'anim-resources',
  configure_file(
    input: 'anim.gresource.xml.in',
    output: 'anim.gresource.xml',
    configuration: {'FILES': '<file>' + '</file><file>'.join(ui_files) + '</file>'},
  ),
  c_name: 'anim',
  extra_args: '--manual-register',
)

ui_deps = [model_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  link_with: static_library('anim-ui', ui_sources, ui_resources, dependencies: ui_deps),
  dependencies: ui_deps,
)

editor = executable('animeditor', 'main.c', dependencies: ui_dep, install: true)

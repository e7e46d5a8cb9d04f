runtime_sources = [
  'anim-chain.c',
  'anim-clip.c',
  'anim-cursor.c',
  'anim-easing.c',
  'anim-tween.c',
]

runtime_deps = [m_dep]
runtime_dep = declare_dependency(
  link_with: static_library(
    'anim-runtime',
    runtime_sources,
    dependencies: runtime_deps,
    include_directories: src_inc,
  ),
  dependencies: runtime_deps,
  include_directories: src_inc,
)

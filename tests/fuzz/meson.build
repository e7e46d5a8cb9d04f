# Only what these two need is linked, so that the fuzzer builds without the model and the window.
fuzz_support = static_library(
  'fuzz-support',
  '../support/ase-writer.c',
  '../support/drawings.c',
  '../support/bytes.c',
  '../support/flipbook-writers.c',
  '../support/memory-files.c',
  '../support/still-writers.c',
  '../support/volumes.c',
  '../support/westwood-writers.c',
  dependencies: formats_dep,
  include_directories: tests_inc,
)
fuzz_dep = declare_dependency(link_with: fuzz_support, dependencies: formats_dep, include_directories: tests_inc)

executable('fuzzer', 'fuzzer.c', dependencies: fuzz_dep, link_args: '-fsanitize=fuzzer')
executable('make-seeds', 'make-seeds.c', dependencies: fuzz_dep)

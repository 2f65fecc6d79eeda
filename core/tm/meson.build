# The code that calls TM. It names no TM library: whoever links it chooses the mock or a real one.
core_tm_sources = files(
  'discover.c', 'nodefile.c', 'rescinfo.c', 'roster.c', 'session.c', 'tasks.c', 'watchdog.c',
)
tm_abi_include = include_directories('../../mocktm/abi')

core_tm_library = static_library('rankplan-core-tm', core_tm_sources,
  include_directories: tm_abi_include,
  dependencies: core_dep,
  pic: true,
)
core_tm_dep = declare_dependency(link_with: core_tm_library, dependencies: core_dep)

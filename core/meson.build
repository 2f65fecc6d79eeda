core_public = include_directories('include')
subdir('base')
subdir('testing')

# Each subfolder adds its files to core_sources, and its tests to core_tests by name.
core_sources = []
core_tests = base_tests
foreach part : ['topology', 'cluster', 'request', 'map', 'names', 'wire', 'head']
  subdir(part)
endforeach

core_needs = [base_dep, hwloc, libcbor, threads]
core_objects = static_library('rankplan-core', core_sources,
  include_directories: core_public,
  dependencies: core_needs,
  pic: true,
)
core_dep = declare_dependency(
  link_with: core_objects,
  include_directories: core_public,
  dependencies: core_needs,
)
core_private_dep = declare_dependency(
  dependencies: core_dep,
  include_directories: include_directories('.'),
)

foreach name, sources : core_tests
  unit_tests += {
    'name': name,
    'sources': sources,
    'dependencies': [core_private_dep, faults_dep],
    'threads': name.contains('thread'),
  }
endforeach

subdir('tm')

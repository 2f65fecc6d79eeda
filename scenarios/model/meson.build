scenario_library = static_library('rankplan-scenario',
  'document.c', 'field.c', 'jobs.c', 'nodes.c', 'read.c', 'read_job.c', 'store.c',
  'topologies.c', 'write.c', 'tm_json.c',
  include_directories: scenarios_include,
  dependencies: [base_dep, jansson],
  pic: true,
)
scenario_dep = declare_dependency(
  link_with: scenario_library,
  include_directories: scenarios_include,
  dependencies: [base_dep, jansson],
)

foreach name : ['read', 'write']
  unit_tests += {
    'name': 'scenario-' + name,
    'sources': files('tests' / name + '.c', 'tests/support.c'),
    'dependencies': [scenario_dep, declare_dependency(include_directories: testing_include)],
  }
endforeach

check_needs = [scenario_dep, core_dep, jansson]
check_library = static_library('check',
  files(
    'findings.c', 'hosts.c', 'shape.c',
    'read/binding.c', 'read/display.c', 'read/input.c', 'read/json.c', 'read/map_file.c',
    'read/rows.c',
  ),
  include_directories: harness_include,
  dependencies: check_needs,
)
check_dep = declare_dependency(
  link_with: check_library,
  include_directories: harness_include,
  dependencies: check_needs,
)

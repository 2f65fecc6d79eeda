run_needs = [scenario_dep, reports_dep, stage_dep, check_dep]
run_library = static_library('rankplan-run',
  'expect.c', 'faults.c', 'launch.c', 'paths.c', 'run.c', 'session.c',
  include_directories: harness_include,
  dependencies: run_needs,
)
run_dep = declare_dependency(
  link_with: run_library,
  include_directories: harness_include,
  dependencies: run_needs,
)

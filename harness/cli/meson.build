cli_library = static_library('rankplan-cli', 'dispatch.c', 'parse.c', 'values.c',
  include_directories: harness_include,
  dependencies: reports_dep,
)
cli_dep = declare_dependency(
  link_with: cli_library,
  include_directories: harness_include,
  dependencies: reports_dep,
)

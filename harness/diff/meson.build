diff_library = static_library('rankplan-diff', 'compare.c', 'diff.c',
  include_directories: harness_include,
  dependencies: reports_dep,
)
diff_dep = declare_dependency(
  link_with: diff_library,
  include_directories: harness_include,
  dependencies: reports_dep,
)

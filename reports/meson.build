reports_include = include_directories('include')
reports_library = static_library('rankplan-reports',
  'maps/by_node.c', 'maps/display.c', 'maps/format.c', 'maps/listing.c', 'maps/rows.c',
  'output/quote.c', 'output/sink.c',
  'results/describe.c', 'results/junit.c', 'results/store.c', 'results/summary.c', 'results/tap.c',
  include_directories: reports_include,
  dependencies: core_dep,
)
reports_dep = declare_dependency(
  link_with: reports_library,
  include_directories: reports_include,
  dependencies: core_dep,
)

page_template = custom_target('page-template',
  input: ['page/embed.py', 'page/assets/page.html'],
  output: 'page_template.h',
  depend_files: files(
    'page/assets/cluster.js', 'page/assets/dom.js', 'page/assets/model.js', 'page/assets/node.js',
    'page/assets/page.css', 'page/assets/page.js', 'page/assets/timeline.js',
  ),
  command: [find_program('python3'), '@INPUT@', '@OUTPUT@'],
)

reports_include = include_directories('include')
reports_library = static_library('rankplan-reports',
  'exports/export.c', 'exports/flux.c', 'exports/hydra.c', 'exports/rankfile.c', 'exports/slurm.c',
  'maps/by_node.c', 'maps/display.c', 'maps/format.c', 'maps/hardware.c', 'maps/listing.c',
  'maps/rows.c',
  'output/quote.c', 'output/sink.c',
  'page/column.c', 'page/entry.c', 'page/heat.c', 'page/page.c', 'page/placed.c', 'page/timeline.c',
  'picture/node.c', 'picture/picture.c',
  'results/describe.c', 'results/junit.c', 'results/store.c', 'results/summary.c', 'results/tap.c',
  page_template,
  include_directories: reports_include,
  dependencies: core_dep,
)
reports_dep = declare_dependency(
  link_with: reports_library,
  include_directories: reports_include,
  dependencies: core_dep,
)

reports_fixture_dep = declare_dependency(
  sources: files('tests/fixture.c'),
  include_directories: include_directories('.', 'tests'),
  dependencies: [reports_dep, core_private_dep, faults_dep],
)
foreach name, needs : {'maps': [], 'exports': [], 'results': libxml2, 'page': jansson}
  unit_tests += {
    'name': 'reports-' + name,
    'sources': files('tests/test_@0@.c'.format(name)),
    'dependencies': [reports_fixture_dep, needs],
  }
endforeach

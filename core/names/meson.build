core_sources += files(
  'dump.c', 'job_tree.c', 'name.c', 'names.c', 'replica.c', 'service.c', 'snapshot.c', 'tables.c',
)

core_tests += {
  'name': [files('tests/name.c'), cluster_test_support],
  'name-service': [files('tests/service.c'), cluster_test_support],
}

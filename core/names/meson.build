core_sources += files(
  'dump.c', 'job_tree.c', 'name.c', 'names.c', 'replica.c', 'service.c', 'snapshot.c', 'tables.c',
)

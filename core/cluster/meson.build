core_sources += files(
  'allocate.c', 'cluster.c', 'commit.c', 'edit.c', 'host_index.c', 'match.c', 'node_set.c',
  'tenant.c',
)

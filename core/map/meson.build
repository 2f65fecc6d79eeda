core_sources += files(
  'builder.c', 'compute.c', 'cpuspec.c', 'deal.c', 'dialect_ompi4.c', 'dialect_ompi5.c',
  'explain.c', 'job.c', 'layout.c', 'listed.c', 'load.c', 'offer.c', 'plan.c', 'pool.c',
  'pool_lists.c', 'ppr.c', 'rank.c', 'rankfile.c', 'refusal.c', 'roster.c', 'round_robin.c',
  'sequence.c', 'view.c',
)
foreach subject : ['cpus', 'explain', 'files', 'nodes']
  core_tests += {'map-' + subject: files('tests' / subject + '.c', 'tests/example.c')}
endforeach

core_sources += files(
  'head.c', 'jobs.c', 'journal.c', 'launch.c', 'launch_message.c', 'operations.c',
)

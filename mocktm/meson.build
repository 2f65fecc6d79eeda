mocktm_include = [include_directories('.', 'include'), tm_abi_include, scenarios_include]

mocktm_objects = static_library('rankplan-mocktm',
  'job.c', 'nodefile.c',
  'library/adopt.c', 'library/client.c', 'library/events.c', 'library/extras.c',
  'library/faults.c', 'library/link.c', 'library/requests.c', 'library/rescinfo.c',
  'library/session.c', 'library/tasks.c',
  include_directories: mocktm_include,
  dependencies: base_dep,
  pic: true,
)

# rankplan holds the mock itself, so that no search path can hand it a real libtorque.
mocktm_dep = declare_dependency(
  link_with: mocktm_objects,
  include_directories: [include_directories('include'), tm_abi_include],
  dependencies: scenario_dep,
)

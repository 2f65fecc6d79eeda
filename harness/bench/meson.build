# The benchmarks build these when they need them.
executable('stopwatch', 'stopwatch.c', build_by_default: false)
executable('floor', 'floor.c', dependencies: hwloc, build_by_default: false)
executable('api', 'api.c', 'alike.c', dependencies: core_dep, build_by_default: false)
executable('tm_serial', 'tm_serial.c',
  dependencies: real_tm.found() ? real_tm : libtorque_dep,
  build_by_default: false,
)
executable('head', 'head.c', 'alike.c', dependencies: core_dep, build_by_default: false)

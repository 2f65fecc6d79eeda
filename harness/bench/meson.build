# The benchmarks build these when they need them.
executable('stopwatch', 'stopwatch.c', build_by_default: false)
executable('floor', 'floor.c', dependencies: hwloc, build_by_default: false)
executable('api', 'api.c', dependencies: core_dep, build_by_default: false)

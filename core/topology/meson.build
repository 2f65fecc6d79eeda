core_sources += files('from_hwloc.c', 'topology.c')

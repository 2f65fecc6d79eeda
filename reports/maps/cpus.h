/* A map's cpusets as sets. */
#ifndef REPORTS_MAPS_CPUS_H
#define REPORTS_MAPS_CPUS_H

#include <rankplan/map.h>

#include "base/text.h"

#define FOR_EACH_BIT(bit, bitmap) \
    for (int bit = hwloc_bitmap_first(bitmap); (bit) >= 0; (bit) = hwloc_bitmap_next(bitmap, bit))

/* Replaces the contents of `threads` with the topology's threads that are in the cpuset, which
 * must not be RP_UNBOUND's. Fails with RP_ERR_NO_SUCH_CPU if the topology lacks one. */
enum rp_status cpuset_threads(const struct rp_cpuset *cpuset, const struct rp_topology *topology,
                              hwloc_bitmap_t threads, struct rp_error *error);

#endif

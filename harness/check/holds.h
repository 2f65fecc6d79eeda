/* The slots and CPUs that held jobs keep on each of a scenario's nodes. */
#ifndef CHECK_HOLDS_H
#define CHECK_HOLDS_H

#include <rankplan/map.h>

#include "check/hosts.h"

struct hold {
    uint32_t ranks;
    uint32_t bindings; /* the sum of `ranks_at` */
    uint32_t os_limit;
    uint32_t *ranks_at; /* by OS processor number; NULL until a rank is bound */
};

/* All zero holds nothing. */
struct holds {
    struct hold *nodes; /* by scenario node; NULL until a job is held */
    uint32_t count;
};

/* Nodes that the scenario lacks are passed over. False if memory runs out: nothing is held then. */
bool holds_add(struct holds *holds, const struct host_index *hosts, const struct rp_map *map);
void holds_remove(struct holds *holds, const struct host_index *hosts, const struct rp_map *map);
void holds_free(struct holds *holds);

/* NULL if no CPU of the node is held. */
static inline const struct hold *holds_cpus(const struct holds *holds, uint32_t node)
{
    return holds->nodes && holds->nodes[node].bindings ? &holds->nodes[node] : NULL;
}

#endif

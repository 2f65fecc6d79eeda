#include "check/holds.h"

#include <stdlib.h>

#include "check/cpu_text.h"

static bool make_room(struct hold *hold, const struct scenario_group *group)
{
    if (hold->ranks_at || !group->topology)
        return true;
    hwloc_const_bitmap_t all = hwloc_topology_get_allowed_cpuset(group->topology->machine);
    const uint32_t limit = (uint32_t)hwloc_bitmap_last(all) + 1;
    hold->ranks_at = calloc(limit, sizeof *hold->ranks_at);
    hold->os_limit = hold->ranks_at ? limit : 0;
    return hold->ranks_at;
}

/* `step` is 1, or UINT32_MAX to count down. */
static void count_ranks(struct holds *holds, const struct host_index *hosts,
                        const struct rp_map *map, uint32_t step)
{
    uint32_t node = HOST_UNKNOWN;
    for (uint32_t rank = 0; rank < map->rank_count; rank++) {
        if (!rank || map->node_of[rank] != map->node_of[rank - 1])
            node = host_of_map(hosts, map->nodes[map->node_of[rank]].name);
        if (node >= HOST_AMBIGUOUS)
            continue;
        struct hold *hold = &holds->nodes[node];
        hold->ranks += step;
        struct cpu_text text = cpu_text_of(map->cpusets[map->cpuset_of[rank]]);
        for (uint32_t os_index; cpu_text_next(&text, &os_index) && os_index < hold->os_limit;) {
            hold->ranks_at[os_index] += step;
            hold->bindings += step;
        }
    }
}

bool holds_add(struct holds *holds, const struct host_index *hosts, const struct rp_map *map)
{
    const struct scenario *scenario = hosts->scenario;
    if (!holds->nodes) {
        if (!(holds->nodes = calloc(scenario->node_count + 1, sizeof *holds->nodes)))
            return false;
        holds->count = scenario->node_count;
    }
    for (uint32_t i = 0; map->cpuset_count > 1 && i < map->node_count; i++) {
        const uint32_t node = host_of_map(hosts, map->nodes[i].name);
        if (node < HOST_AMBIGUOUS && !make_room(&holds->nodes[node], scenario->nodes[node].group))
            return false;
    }
    count_ranks(holds, hosts, map, 1);
    return true;
}

void holds_remove(struct holds *holds, const struct host_index *hosts, const struct rp_map *map)
{
    count_ranks(holds, hosts, map, UINT32_MAX);
}

void holds_free(struct holds *holds)
{
    for (uint32_t node = 0; node < holds->count; node++)
        free(holds->nodes[node].ranks_at);
    free(holds->nodes);
}

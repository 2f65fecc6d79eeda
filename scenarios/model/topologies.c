/* A scenario's topologies, each distinct text parsed once. */
#include <stdlib.h>

#include <rankplan/limits.h>

#include "base/array.h"
#include "base/fail.h"
#include "base/file.h"
#include "base/machine.h"
#include "store.h"

/* `origin` names XML text in messages, and is NULL for a synthetic description. */
static enum rp_status load_text(struct store *store, struct rp_span text, const char *origin,
                                hwloc_topology_t *out, struct rp_error *error)
{
    const uint32_t count = store->contents.count;
    if (!rp_array_reserve(store->machines, store->machine_capacity, count + 1))
        return rp_fail_memory(error);
    const uint32_t number = rp_intern_add(&store->contents, text);
    if (number == RP_INTERN_NONE)
        return rp_fail_memory(error);
    if (number == count) {
        hwloc_topology_t *machine = &store->machines[number];
        const enum rp_status status = origin ? rp_machine_from_xml(text, origin, machine, error)
                                             : rp_machine_from_synthetic(text.data, machine, error);
        if (status != RP_OK) {
            rp_intern_truncate(&store->contents, count);
            return status;
        }
    }
    *out = store->machines[number];
    return RP_OK;
}

static enum rp_status load_file(struct store *store, const char *name, hwloc_topology_t *out,
                                struct rp_error *error)
{
    char *path = store_path(&store->scenario, name);
    if (!path)
        return rp_fail_memory(error);
    char *xml = NULL;
    size_t size;
    enum rp_status status = rp_file_read(path, RP_MAX_XML_BYTES, &xml, &size, error);
    if (status == RP_OK)
        status = load_text(store, (struct rp_span){xml, size}, path, out, error);
    free(xml);
    free(path);
    return status;
}

static enum rp_status load(struct store *store, struct scenario_topology *topology,
                           struct rp_error *error)
{
    if (topology->source == SCENARIO_TOPOLOGY_XML)
        return load_file(store, topology->text, &topology->machine, error);
    const char *origin = topology->source == SCENARIO_TOPOLOGY_XML_TEXT ? topology->name : NULL;
    return load_text(store, rp_span_of(topology->text), origin, &topology->machine, error);
}

enum rp_status scenario_add_topology(struct scenario *scenario,
                                     const struct scenario_topology *topology,
                                     const struct scenario_topology **added, struct rp_error *error)
{
    struct store *store = store_of(scenario);
    const uint32_t index = scenario->topology_count;
    if (rp_intern_find(&store->topology_names, rp_span_of(topology->name)) != RP_INTERN_NONE)
        return rp_fail(error, RP_ERR_SYNTAX, "there are two topologies named '%s'", topology->name);
    struct scenario_topology *copy = rp_arena_alloc(&store->arena, 1, sizeof *copy);
    if (!copy || !rp_array_reserve(store->topologies, store->topology_capacity, index + 1))
        return rp_fail_memory(error);
    scenario->topologies = store->topologies;

    *copy = *topology;
    if (!copy->machine)
        RP_TRY(load(store, copy, error));
    if (!store_keep_string(store, &copy->text) ||
        rp_intern_add(&store->topology_names, rp_span_of(topology->name)) == RP_INTERN_NONE)
        return rp_fail_memory(error);
    copy->name = store->topology_names.keys[index].data;
    store->topologies[scenario->topology_count++] = copy;
    if (added)
        *added = copy;
    return RP_OK;
}

const struct scenario_topology *scenario_find_topology(const struct scenario *scenario,
                                                       const char *name)
{
    const uint32_t index =
        rp_intern_find(&store_of_const(scenario)->topology_names, rp_span_of(name));
    return index == RP_INTERN_NONE ? NULL : scenario->topologies[index];
}

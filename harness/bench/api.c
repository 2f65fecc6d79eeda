/* api NODES TOPOLOGY WORDS: what a launcher does through the C API. It registers alike nodes with a
 * slot for each core, maps a job, and sends the map through the wire format. */
#include <stdio.h>
#include <stdlib.h>

#include <rankplan/map.h>
#include <rankplan/values.h>

static struct rp_error error;

static void must(enum rp_status status)
{
    if (status != RP_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static struct rp_cluster *make_cluster(unsigned long node_count, const char *description)
{
    struct rp_cluster *cluster;
    char name[32];
    struct rp_node node = RP_NODE_INIT;
    must(rp_cluster_create(RP_ALLOCATION_MANAGED, &cluster, &error));
    must(rp_topology_from_synthetic(description, &node.topology, &error));
    node.name = name;
    node.state = RP_NODE_UP;
    node.slots = rp_topology_count(node.topology, RP_LEVEL_CORE);
    for (unsigned long i = 0; i < node_count; i++) {
        snprintf(name, sizeof name, "n%lu", i);
        must(rp_cluster_insert(cluster, &node, 1, &error));
    }
    rp_topology_release(node.topology);
    return cluster;
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("usage: api NODES TOPOLOGY WORDS\n", stderr);
        return 2;
    }
    struct rp_cluster *cluster = make_cluster(strtoul(argv[1], NULL, 10), argv[2]);
    const struct rp_request_source source = {.words = (const char *const *)argv + 3,
                                             .word_count = (size_t)argc - 3};
    struct rp_request *request;
    struct rp_map *map, *received;
    struct rp_bytes packed;
    must(rp_request_parse(&source, &request, &error));
    must(rp_map_compute(cluster, request, NULL, &map, &error));
    must(rp_map_pack(map, &packed, &error));
    must(rp_map_unpack(packed.data, packed.size, &received, &error));
    const bool whole = rp_map_compare(map, received) == 0;

    free(packed.data);
    rp_map_release(received);
    rp_map_release(map);
    rp_request_destroy(request);
    rp_cluster_destroy(cluster);
    return whole ? 0 : 1;
}

/* The sizes past which input is refused with RP_ERR_LIMIT. */
#ifndef RANKPLAN_LIMITS_H
#define RANKPLAN_LIMITS_H

enum {
    RP_MAX_NODES = 2000000,
    RP_MAX_SLOTS = 100000000, /* of all nodes together */
    RP_MAX_SLOTS_PER_NODE = 1000000,
    RP_MAX_RANKS = 100000000,
    RP_MAX_APPS = 100000,
    RP_MAX_CPUS_PER_NODE = 16384,
    RP_MAX_CPU_NUMBER = 65535,
    RP_MAX_SYNTHETIC_BREADTH = 4096 * 4096, /* a description's CPUs times its largest count */
    RP_MAX_HOST_NAME = 255,
    RP_MAX_FILE_BYTES = 900000000,
    RP_MAX_XML_BYTES = 64000000,
};

#endif

/* One judgement in progress, and the parts that make it. See docs/placement.md for the rules.
 *
 * A map and a refusal take the same path. Along it the rules note each ground for refusing the job:
 * a refusal is right if its ground was noted, and a map is wrong if a certain one was. */
#ifndef CHECK_RULES_JUDGE_H
#define CHECK_RULES_JUDGE_H

#include "base/array.h"
#include "check/check.h"
#include "check/holds.h"
#include "check/hosts.h"
#include "check/rules/terms.h"
#include "check/rules/view.h"
#include "check/shape.h"

#define UNLIMITED UINT32_MAX

/* What this judgement knows of one of the scenario's nodes. */
struct seat {
    uint64_t judgement;          /* the rest is stale unless this is the current one */
    const struct shape *granted; /* NULL without a topology, or until seat_shapes */
    const struct shape *shape;   /* narrowed as well; NULL if that is impossible */
    bool shaped;
    bool assumed; /* in work->used, for a refusal */

    bool shared;  /* among the nodes that a job with a history may use */
    bool guessed; /* nobody stated its slots */

    bool mapped;                    /* the map lists it */
    uint32_t limit;                 /* from the --host list of the app being judged */
    uint32_t unpinned, pinned_cpus; /* of a refused job: ranks without a cpuset; CPUs of the rest */
    uint32_t slots, cap;
    uint32_t held;    /* ranks of other jobs */
    uint32_t ranks;   /* of this job's apps so far */
    uint32_t mention; /* from 1, in order of the lists' first mentions; 0 if there is none */
    uint32_t listed_slots;
    uint32_t list;          /* the last list that was read with this node in it */
    uint32_t place;         /* in that list */
    bool excluded;          /* from that list */
    uint32_t roster, share; /* the last roster that it was in, and its place there */
};

/* A node of a list: where its entries lead, and what they add up to. */
struct member {
    uint32_t node;
    uint32_t slots, cap;
    bool guessed;
    bool excluded; /* by ^host; what other lines say of its slots still holds */
};

/* One of an app's nodes, in the order in which they are filled. */
struct share {
    uint32_t node;
    uint32_t limit;  /* from the app's --host list */
    uint32_t free;   /* slots that the app may take */
    uint32_t room;   /* of those, what it can use */
    uint32_t most;   /* with oversubscription, if that is allowed */
    uint32_t weight; /* ranks for each visit */
    int64_t base;    /* what counts against it when totals are levelled */
    uint32_t least_due, most_due;
    uint32_t got;
};

/* One of the map's nodes. */
struct tally {
    uint32_t node; /* in the scenario, or HOST_UNKNOWN */
    uint32_t first_rank, last_rank;
    uint32_t ranks;
    uint32_t app_ranks; /* of the app being judged */
};

/* What one node's hardware can take. */
struct capacity {
    bool mappable;    /* it has what the job maps by */
    bool bindable;    /* and what the job binds to */
    uint32_t granted; /* objects of the mapped level */
    uint32_t objects; /* of those, the ones that ranks go round */
    uint32_t roomy;   /* of those, the ones that can bind a whole ppr count */
    uint32_t free_cpus;
    uint32_t places;         /* ranks that can be bound without overload */
    uint32_t package_places; /* of those, without a rank across packages */
    uint32_t tightest;       /* the fewest places in one object */
};

/* The ranks that a round of --rank-by span has had so far. */
struct round {
    uint32_t first, end;
};

/* Arrays that outlive a judgement, to spare small jobs the allocator. */
struct workspace {
    struct member *members;
    struct share *shares;
    struct tally *tallies;
    uint32_t *named, *order, *used, *host_nodes, *entry_nodes, *batch;
    uint8_t *pinned;
    size_t member_capacity, share_capacity, tally_capacity, named_capacity, order_capacity,
        used_capacity, host_node_capacity, entry_node_capacity, batch_capacity, pinned_capacity;
};

struct check_cache {
    struct shape_table shapes;
    struct workspace work;
    struct view view;
    hwloc_bitmap_t cpus[2];
};

struct judge {
    const struct scenario *scenario;
    const struct host_index *hosts;
    const struct holds *holds;
    const uint32_t *allocated; /* the scenario's allocated nodes; NULL if that is all of them */
    uint32_t allocated_count;
    struct check_cache *cache;
    struct workspace *work;
    struct view *view;
    struct seat *seats;
    uint64_t judgement;

    const struct rp_request *request;
    struct rp_map_options options;
    const struct rp_map *map; /* NULL for a refusal */
    bool rows_only, head_bindings_only;
    struct terms terms;

    uint32_t named_count;  /* of work->named: the nodes that lists name, by first mention */
    bool named_only;       /* they are the allocation */
    uint32_t lists;        /* read so far */
    uint32_t member_count; /* of the last of them */
    uint32_t rosters;
    uint32_t share_count;
    uint32_t
        used_count; /* of work->used: the map's nodes that an app is on, or a refused job's nodes */
    bool unfit;     /* some app of the map should not have fitted */
    bool oversubscribed;
    bool any_pinned; /* work->pinned has a bit for each rank, set if a file gave it a cpuset */
    const struct scenario_group *shaped_group; /* the last that seat_shapes worked on */
    const struct shape *shaped[2];
    uint64_t measured; /* the view's generation that `capacity` is of */
    struct capacity capacity;

    struct check_verdict *verdict;
    uint8_t findings[CHECK_RULE_COUNT];
    uint64_t grounds, certain; /* a bit for each status */
    bool any_ground; /* will do: which is met first depends on a choice that the rules leave open */
    bool out_of_memory;
};

static inline uint32_t least(uint64_t a, uint32_t b)
{
    return a < b ? (uint32_t)a : b;
}

static inline uint32_t greatest(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

/* What is left of a limit, which may be UNLIMITED. */
static inline uint32_t left_of(uint32_t limit, uint64_t used)
{
    return limit == UNLIMITED ? limit : limit - least(used, limit);
}

static inline const char *node_name(const struct judge *judge, uint32_t node)
{
    return judge->scenario->nodes[node].name;
}

static inline bool node_is_up(const struct judge *judge, uint32_t node)
{
    return judge->scenario->nodes[node].group->state == SCENARIO_UP;
}

/* Whether nolocal rules it out. */
static inline bool node_is_excluded(const struct judge *judge, uint32_t node)
{
    return judge->terms.nolocal && host_is_local(judge->hosts, node, judge->terms.keep_fqdn);
}

/* The nodes that the job may use at all: the allocation, or what it has inherited of it. */
static inline uint32_t job_node_count(const struct judge *judge)
{
    return judge->options.nodes ? judge->options.node_count : judge->allocated_count;
}

static inline uint32_t job_node(const struct judge *judge, uint32_t index)
{
    index = judge->options.nodes ? judge->options.nodes[index] : index;
    return judge->allocated ? judge->allocated[index] : index;
}

/* Makes room in one of the workspace's arrays, or notes that memory has run out. */
#define judge_reserve(judge, items, capacity, needed)                           \
    (rp_array_reserve((judge)->work->items, (judge)->work->capacity, needed) || \
     !((judge)->out_of_memory = true))

/* verdict.c */

static inline void applied(struct judge *judge, enum check_rule rule)
{
    judge->verdict->applied |= 1U << rule;
}

/* `node` may be NULL and `rank` RP_NO_INDEX. */
void violation(struct judge *judge, enum check_rule rule, uint32_t rank, const char *node,
               const char *format, ...) __attribute__((format(printf, 5, 6)));

static inline void may_refuse(struct judge *judge, enum rp_status status)
{
    judge->grounds |= UINT64_C(1) << status;
}

void must_refuse(struct judge *judge, enum rp_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* terms.c */
void settle_terms(struct judge *judge, enum rp_dialect dialect, bool lenient);

/* seats.c */
struct seat *seat_start(struct judge *judge, uint32_t node);

static inline struct seat *seat_of(struct judge *judge, uint32_t node)
{
    struct seat *seat = &judge->seats[node];
    return seat->judgement == judge->judgement ? seat : seat_start(judge, node);
}

/* The seat, with its shapes filled in. */
struct seat *seat_shapes(struct judge *judge, uint32_t node);

/* lists.c */

/* The node that a named or relative host means. Else HOST_UNKNOWN, and the ground is noted. */
uint32_t list_node(struct judge *judge, const struct rp_host *host);

/* Sets work->members to the list's nodes, in its order. */
void list_read(struct judge *judge, const struct rp_host_list *list);

bool list_has(struct judge *judge, uint32_t node); /* of the last that was read */

/* Whether nolocal rules out a host by its name, be it allocated or not. */
bool host_is_dropped(const struct judge *judge, const struct rp_host *host);

/* slots.c: gives the seats the slots and caps that the job's lists state. */
void settle_slots(struct judge *judge);

/* roster.c */

/* An app's nodes in order, up or not. Its nodes need not be listed, if they are the whole
 * allocation: a small job never looks at most of them. */
struct roster {
    const uint32_t *nodes; /* NULL if they are numbered as the scenario's */
    uint32_t count;
    uint32_t lead;            /* the one that is moved to the front, or 0 */
    uint32_t start;           /* where the order starts, after that */
    bool listed;              /* the seats of its nodes bear its number */
    bool chosen;              /* by the app's own list */
    const struct rp_app *app; /* one whose lists it stands for; NULL if it cannot be used again */

    uint32_t filled; /* the nodes before this position have no room left */
    bool open_start; /* the app may start on any node: where an earlier one stopped */
};

/* Makes `roster` that of an app. It is all zero, or else that of the app before. */
void roster_turn_to(struct judge *judge, struct roster *roster, const struct rp_app *app);
uint32_t roster_node(const struct roster *roster, uint32_t position);
bool roster_has(struct judge *judge, const struct roster *roster, uint32_t node);

/* shares.c: sets work->shares to what each node is due of an app. Gives the app's number of ranks.
 * Dues are set only if it `fits`. */
uint32_t settle_shares(struct judge *judge, const struct rp_app *app, struct roster *roster,
                       bool *fits);
struct share *share_of(struct judge *judge, uint32_t node); /* NULL if it has none */

/* deal.c: sets the dues of shares that can take `count` ranks between them. */
void deal(struct judge *judge, const struct roster *roster, uint32_t count, bool beyond_slots);

/* capacity.c */

/* Points the view at a node, less what other jobs hold. False if it has no shape. */
bool look_at(struct judge *judge, uint32_t node);

/* Of the node in view, or of one without a shape. */
struct capacity capacity_in_view(struct judge *judge, bool shaped);

/* The level that ranks are mapped to there: the node, if it lacks a default mapping's objects. */
enum rp_level level_in_view(const struct judge *judge);

/* How many ranks can be bound within a run of the view's threads. */
uint32_t places_in(const struct judge *judge, struct shape_object run);

/* Whether even the smallest object can bind the most that the policy would put on one. */
bool is_even(const struct judge *judge, const struct capacity *capacity, uint32_t ranks);

/* Whether the node or one of its objects may have too few CPUs to bind so many ranks. */
bool is_cramped(const struct judge *judge, const struct capacity *capacity, uint32_t ranks);

void note_no_shape(struct judge *judge, const struct seat *seat);
void note_too_few_cpus(struct judge *judge);

/* Notes the grounds that lie in a node's hardware, given how many ranks are bound by policy. */
void judge_hardware(struct judge *judge, uint32_t node, const struct capacity *capacity,
                    uint32_t ranks);

/* spread.c: the nodes of ranks that a policy places, and their order. */
void judge_spread(struct judge *judge);

/* listed.c: the nodes and cpusets of ranks that a file places. */
void judge_listed(struct judge *judge);

/* loads.c: false if the map is too malformed to be judged further. */
bool judge_structure(struct judge *judge);
void judge_loads(struct judge *judge);
void judge_app_size(struct judge *judge, uint32_t app, uint32_t ranks);
void judge_flag(struct judge *judge, const char *node, const char *flag, bool said, bool truth);

/* For a refusal: the ranks that a node would have had, and then the grounds that they give. */
struct seat *assume_ranks(struct judge *judge, uint32_t node, uint32_t ranks);
void judge_assumed_loads(struct judge *judge);

/* nodes.c: all that lies within each node. */
void judge_nodes(struct judge *judge);

/* Some ranks of one node, ascending. */
struct node_ranks {
    uint32_t node;
    const char *name;
    const uint32_t *ranks;
    uint32_t count;
    bool shaped;    /* the view is of this node */
    bool all_bound; /* rightly, as judge_bindings has found */
};

/* binding.c: of the ranks that are bound by policy. True if the node is overloaded. */
bool judge_bindings(struct judge *judge, struct node_ranks *on, const struct capacity *capacity);

/* A rank's cpuset. NULL if it is unbound, or strays from the node in view, which is reported. */
struct view_cpuset *usable_cpuset(struct judge *judge, const struct node_ranks *on, uint32_t rank);
void bound_to_held(struct judge *judge, const struct node_ranks *on, uint32_t rank,
                   uint32_t os_index);

/* objects.c: how those ranks are spread over the node's objects, and numbered. */
struct span_order {
    struct round *rounds; /* by an app's first rank plus the round; NULL if it is not judged */
    uint32_t late;        /* one more than a rank that is out of turn, or 0 */
    bool unknown;         /* some node does not show its rounds */
};

void judge_objects(struct judge *judge, const struct node_ranks *on,
                   const struct capacity *capacity, struct span_order *order);
void judge_span_order(struct judge *judge, const struct span_order *order);

#endif

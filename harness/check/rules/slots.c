/* The slots and caps of the nodes that a job's lists name. */
#include "check/rules/judge.h"

static uint32_t combined(uint32_t earlier, uint32_t slots, bool add)
{
    return add ? least((uint64_t)earlier + slots, UNLIMITED - 1) : greatest(earlier, slots);
}

static void take_member(struct judge *judge, const struct member *member, bool option)
{
    struct seat *seat = seat_of(judge, member->node);
    const bool sequential = judge->terms.map_by == RP_MAP_BY_SEQ;
    if (!seat->mention && judge_reserve(judge, named, named_capacity, judge->named_count + 1)) {
        judge->work->named[judge->named_count++] = member->node;
        seat->mention = judge->named_count;
    }
    seat->cap = least(member->cap, seat->cap);
    seat->keeps_slots |= !member->slots;
    if (option) {
        seat->option_slots =
            combined(seat->option_slots, member->slots, sequential || judge->terms.ompi5);
        return;
    }
    seat->guessed = member->guessed && !seat->file_slots;
    seat->file_slots = combined(seat->file_slots, member->slots, sequential);
}

static void take_list(struct judge *judge, const struct rp_host_list *list)
{
    if (list->spec_count && list->source == RP_HOSTS_FILE && judge->terms.map_by != RP_MAP_BY_SEQ)
        must_refuse(judge, RP_ERR_SYNTAX, "only seq reads the cpusets of %s", list->name);
    list_read(judge, list);
    for (uint32_t i = 0; i < judge->member_count; i++)
        take_member(judge, &judge->work->members[i], list->source == RP_HOSTS_OPTION);
}

static bool named_before(const struct rp_request *request, uint32_t app)
{
    for (uint32_t earlier = app; earlier-- > 0;)
        if (request->apps[earlier].hostfile == request->apps[app].hostfile)
            return true;
    return false;
}

static bool has_relative_host(const struct rp_host_list *list)
{
    for (uint32_t i = 0; i < list->host_count; i++)
        if (list->hosts[i].kind != RP_HOST_NAMED)
            return true;
    return false;
}

/* The lists that stand in for those that some app lacks. */
static void take_fallbacks(struct judge *judge)
{
    const struct rp_request *request = judge->request;
    const bool managed = judge->scenario->allocation == SCENARIO_ALLOCATION_TM;
    if (managed && judge->terms.map_by != RP_MAP_BY_SEQ)
        return;
    if (request->default_hostfile_error)
        must_refuse(judge, request->default_hostfile_error->status,
                    "its default hostfile is needed, and cannot be read");
    else if (request->default_hostfile)
        take_list(judge, request->default_hostfile);
    else if (!judge->lists && judge->terms.map_by == RP_MAP_BY_RANKFILE && request->rankfile &&
             !has_relative_host(request->rankfile))
        take_list(judge, request->rankfile);
}

static void apply_slots(struct judge *judge, struct seat *seat, uint32_t node, bool all_choose)
{
    if (judge->scenario->allocation == SCENARIO_ALLOCATION_TM) {
        seat->guessed = false;
        if (all_choose && !seat->keeps_slots && seat->option_slots &&
            judge->terms.map_by != RP_MAP_BY_SEQ)
            seat->slots = least((uint64_t)seat->held + seat->option_slots, seat->slots);
    } else if (seat->option_slots) {
        seat->guessed = false;
        seat->slots = seat->option_slots;
    } else if (seat->file_slots) {
        seat->slots = seat->guessed ? cpus_granted(judge, node) : seat->file_slots;
    }
}

void settle_slots(struct judge *judge)
{
    const struct rp_request *request = judge->request;
    bool all_choose = true, all_listed = true;
    for (uint32_t i = 0; i < judge->options.node_count; i++)
        seat_of(judge, allocated_node(judge, judge->options.nodes[i]))->shared = true;
    for (uint32_t i = 0; i < request->app_count; i++) {
        const struct rp_app *app = &request->apps[i];
        if (app->hostfile && !named_before(request, i))
            take_list(judge, app->hostfile);
        if (app->hosts)
            take_list(judge, app->hosts);
        all_choose &= app->hosts != NULL;
        all_listed &= app->hosts || app->hostfile;
    }
    if (!all_listed)
        take_fallbacks(judge);
    judge->named_only = judge->lists && judge->scenario->allocation != SCENARIO_ALLOCATION_TM;
    for (uint32_t i = 0; i < judge->named_count; i++) {
        const uint32_t node = judge->work->named[i];
        apply_slots(judge, seat_of(judge, node), node, all_choose);
    }
}

/* One scenario's jobs in order, on one head, each judged around those that are held. */
#ifndef RUN_SESSION_H
#define RUN_SESSION_H

#include "reports/page.h"
#include "scenarios/scenario.h"

/* Where each job's result goes. */
struct run_output {
    struct report_results *results;
    struct report_page *page; /* optional */
};

/* `map` and `cluster` are optional. */
enum rp_status run_output_add(const struct run_output *output, const struct report_job *job,
                              const struct rp_map *map, const struct rp_cluster *cluster,
                              struct rp_error *error);

struct run_session;

/* Discovers the cluster; if that fails, the failure is every job's outcome. The scenario must
 * outlive the session. */
enum rp_status run_session_open(const struct scenario *scenario, struct run_session **out,
                                struct rp_error *error);
void run_session_close(struct run_session *session); /* accepts NULL */

/* Whatever is wrong with the job goes into its result; the status fails only if the judging does.
 * A job may be left out only if the scenario holds none. */
enum rp_status run_session_play(struct run_session *session, const struct scenario_job *job,
                                const struct run_output *output, struct rp_error *error);

#endif

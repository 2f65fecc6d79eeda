/* Being the head of the batch job that this process runs in. */
#ifndef SERVE_SERVE_H
#define SERVE_SERVE_H

#include "cli/cli.h"

/* Serves until SIGTERM, SIGINT or SIGHUP. Reads --socket, --state, --debug and LIVE_OPTIONS. */
enum rp_status serve_until_signalled(const struct cli_call *call, struct rp_error *error);

#endif

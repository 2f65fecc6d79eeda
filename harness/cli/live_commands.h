/* The commands of `rankplan-tm`. */
#ifndef CLI_LIVE_COMMANDS_H
#define CLI_LIVE_COMMANDS_H

#include "cli/cli.h"

extern const struct cli_command cli_live_map_command;
extern const struct cli_command cli_probe_command;
extern const struct cli_command cli_record_command;
extern const struct cli_command cli_release_command;
extern const struct cli_command cli_serve_command;
extern const struct cli_command cli_status_command;

#endif

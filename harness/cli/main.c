#include "cli/commands.h"

int main(int argc, char **argv)
{
    static const struct cli_command *const commands[] = {CLI_COMMANDS, NULL};
    static const struct cli_program program = {
        .name = "rankplan",
        .summary = "Tells where every MPI rank will run on a PBS cluster, without the cluster.",
        .commands = commands,
    };
    return cli_main(&program, argc, argv);
}

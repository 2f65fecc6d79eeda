/* A command line as one string, quoted as for the POSIX shell. Nothing is expanded. */
#ifndef SCENARIOS_SHELL_H
#define SCENARIOS_SHELL_H

#include "base/arena.h"
#include "scenarios/job.h"

/* The words are in the arena. An open quote is a syntax error. */
enum rp_status shell_split(const char *line, struct rp_arena *arena, struct scenario_words *out,
                           struct rp_error *error);

#endif

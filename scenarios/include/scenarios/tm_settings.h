/* A scenario's "tm" key: how the mock behaves, and how discovery is run against it. */
#ifndef SCENARIOS_TM_SETTINGS_H
#define SCENARIOS_TM_SETTINGS_H

#include <stdint.h>

enum scenario_tm_flavour { SCENARIO_TM_TORQUE6, SCENARIO_TM_TORQUE2, SCENARIO_TM_OPENPBS };

/* All zero is the default. */
struct scenario_tm {
    enum scenario_tm_flavour flavour;
    uint64_t seed;
};

#endif

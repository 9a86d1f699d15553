/* clocks.h: a replica's clock, counted down since the server last sent it. */
#pragma once

#include "client-cli/play/replica.h"

enum { CLOCK_TEXT_SIZE = 32 };

struct clock_face {
    char text[CLOCK_TEXT_SIZE]; /* "4:07", "23h 59m" or "2d 3h" */
    bool is_running;
    bool is_low;
    uint64_t changes_at; /* by pump_now; PUMP_FOREVER if it is not running */
};

/* False if the side has no clock. */
bool clocks_read(const struct replica *replica, const char *side, struct clock_face *face);

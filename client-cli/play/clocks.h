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

/* Every side's, in a sentence. False if there is no clock, or no play. */
bool clocks_describe(const struct replica *replica, char *out, size_t size);

/* Of a `clock` as it was sent, for a side or "both"; -1 unless it is running. */
json_int_t clocks_seconds_left(const json_t *clock, const char *side);

void clocks_write_time(char out[CLOCK_TEXT_SIZE], json_int_t seconds);

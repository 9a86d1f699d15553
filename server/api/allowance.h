/* allowance.h: rate limits. An allowance may be spent all at once, and grows back evenly. All
 * that need be kept of one is the time at which it will be whole again. Times are microseconds. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

struct rate {
    int count; /* 0 for no limit */
    int seconds;
    const char *what; /* a plural, such as "sign-ups" */
};

struct allowance {
    int64_t whole_at;
};

bool allowance_is_spent(struct allowance allowance, const struct rate *rate, int64_t now);

/* False, and takes nothing, if it is spent. */
bool allowance_take(struct allowance *allowance, const struct rate *rate, int64_t now);

/* An allowance for each rate and holder, such as an address. Whole ones are forgotten. */
struct allowances {
    json_t *by_name;
    size_t size_after_pruning;
};

struct allowances allowances_new(void);
void allowances_release(struct allowances *allowances);
bool allowances_take(struct allowances *allowances, const struct rate *rate, const char *holder,
                     int64_t now);
void allowances_give_back(struct allowances *allowances, const struct rate *rate,
                          const char *holder);

/* rng.h: repeatable chance for computer players and tests. Never for a match's dice. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct rng {
    uint64_t state; /* any value is a good seed */
};

/* From 0 to bound - 1. The mixer is Steele, Lea and Flood's SplitMix64. */
static inline size_t rng_below(struct rng *rng, size_t bound)
{
    uint64_t mixed = rng->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return bound ? (size_t)((mixed ^ mixed >> 31) % bound) : 0;
}

/* ids.h: how sides, pieces and places are numbered in memory. The numbers never leave it: what
 * is stored or sent uses names. */
#pragma once

#include <stdint.h>

typedef int16_t side_id;
typedef int16_t piece_id;
typedef int16_t place_id;

enum { NO_SIDE = -1, NO_PIECE = -1, NOWHERE = -1 };
enum { SIDE_COUNT = 2 };

/* Who is being told. A side's audience has the side's own number. */
enum audience {
    AUDIENCE_FIRST_SIDE,
    AUDIENCE_SECOND_SIDE,
    AUDIENCE_PUBLIC,
    AUDIENCE_ALL, /* every secret; open only once the match is over */
    AUDIENCE_COUNT,
};

/* A set of audiences, one bit each. */
typedef uint8_t audience_set;

enum { EVERYONE = (1 << AUDIENCE_COUNT) - 1 };

static inline side_id other_side(side_id side)
{
    return (side_id)(1 - side);
}

static inline enum audience audience_of(side_id side)
{
    return (enum audience)side;
}

/* Those who may know a secret of this side's. */
static inline audience_set only_side(side_id side)
{
    return (audience_set)(1 << side | 1 << AUDIENCE_ALL);
}

/* company.h: who sits at a table, and in which role. */
#pragma once

#include "common/dice.h"
#include "engine/setting.h"

enum { MAX_SEATS = 64, PLAYER_NAME_SIZE = 65, BOTH_SIDES = SIDE_COUNT, NEWER_DATA_SIZE = 160 };

typedef uint64_t seat_set; /* a bit for each of a company's seats */

/* A role that is none of its side's formations commands nothing. */
struct seat {
    char name[PLAYER_NAME_SIZE];
    char role[NAME_SIZE];
    side_id side; /* BOTH_SIDES in a solitaire match; NO_SIDE for an organiser */
    bool computer;
    bool deputy;
    bool ready;               /* for a held match to start */
    char own_role[NAME_SIZE]; /* of one who acts as commander; else empty */
};

/* What the table is told and does not keep in its snapshots: the caller stores it. */
struct company {
    struct seat seats[MAX_SEATS];
    size_t seat_count;
    bool started;                     /* play begins with the step that first sets this */
    bool held;                        /* until everyone is ready */
    bool timed;                       /* the match has a clock, so `pause` is offered */
    bool correspondence;              /* play starts with the standing orders on */
    char newer_data[NEWER_DATA_SIZE]; /* names the server's data files that differ from the match's
                                       */
    struct dice_seed seed;
    char salts[SIDE_COUNT][DICE_SALT_SIZE];
};

static inline bool seat_covers(side_id seat_side, side_id side)
{
    return seat_side == side || seat_side == BOTH_SIDES;
}

/* Each is NULL if there is no such seat on that side. */
const struct seat *seat_named(const struct company *company, side_id side, const char *name);
const struct seat *seat_in_role(const struct company *company, side_id side, const char *role);

/* The formation's own player or, while its seat is empty, its nearest superior. */
const struct seat *seat_holding(const struct company *company, const struct setting *setting,
                                const struct chain *chain, formation_id formation);

size_t company_count_players(const struct company *company, side_id side);
bool company_is_solitaire(const struct company *company);

/* A side's own name, "both" or "none". */
const char *seat_side_name(const struct game *game, side_id side);

/* The `seats` of a view, and one of them. These return new refs. */
json_t *seat_json(const struct seat *seat, const struct game *game);
json_t *company_json(const struct company *company, const struct game *game);

/* All but the seed and `newer_data`, as a step's record has it. Returns a new ref. */
json_t *company_save(const struct company *company, const struct game *game);
bool company_load(struct company *company, const struct game *game, const json_t *saved,
                  struct verdict *why);

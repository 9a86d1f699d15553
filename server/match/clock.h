/* clock.h: a match's clock, as arithmetic: it is told the time and who is waited for, and does no
 * I/O. All times are milliseconds of the timekeeper's. It must be told only what the public knows,
 * since everyone sees it. */
#pragma once

#include "engine/game.h"

enum { CLOCK_TERMS_SIZE = 32, NEVER = 0 };

enum clock_kind {
    CLOCK_NONE,
    CLOCK_BANK,           /* for the whole match */
    CLOCK_TURN,           /* for each game turn */
    CLOCK_CORRESPONDENCE, /* for each wait */
};

struct clock_terms {
    enum clock_kind kind;
    int64_t allowance;
    int64_t increment; /* to a bank, whenever a wait ends */
    bool forfeits;     /* else defaults are played */
};

/* Reads such as "20m+10s" and "forfeit". Either may be NULL. */
bool clock_terms_read(const char *text, const char *expiry, struct clock_terms *out,
                      struct verdict *why);
void clock_terms_write(const struct clock_terms *terms, char out[CLOCK_TERMS_SIZE]);
const char *clock_expiry_name(const struct clock_terms *terms);

/* Returns a new ref to a sentence. */
json_t *clock_terms_describe(const struct clock_terms *terms);

/* What a clock follows. */
struct clock_cue {
    bool waited_for[SIDE_COUNT];
    bool paused;
    int turn;
};

struct clock {
    struct clock_terms terms;
    struct clock_cue cue;
    int64_t since;            /* when `left` was reckoned */
    int64_t left[SIDE_COUNT]; /* never below 0 */
    bool warned[SIDE_COUNT];  /* in this wait */
    int lapses;               /* expiries since a player's last order */
};

struct clock clock_new(struct clock_terms terms);

/* Returns whether anything changed. `attended` says that a person gave an order. */
bool clock_follow(struct clock *clock, struct clock_cue cue, bool attended, int64_t now);

int64_t clock_left(const struct clock *clock, side_id side, int64_t now);
bool clock_has_run_out(const struct clock *clock, side_id side, int64_t now);
void clock_count_lapse(struct clock *clock, int64_t now);

/* When it next runs out or calls for a warning, and for which side; else NEVER and NO_SIDE. */
int64_t clock_due(const struct clock *clock);
side_id clock_most_pressed(const struct clock *clock);

/* The protocol's `clock`, as a new ref; NULL if there is none. */
json_t *clock_json(const struct clock *clock, const struct game *game, int64_t now);

/* All but the terms, as it is stored. An empty text is a clock that has not begun. */
json_t *clock_save(const struct clock *clock);
bool clock_restore(struct clock_terms terms, const char *saved, struct clock *out);

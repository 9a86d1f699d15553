/* bench.h: a table for the engine's tests. It uses Tactics II, as the simplest game there is. */
#pragma once

#include "engine/sandbox.h"
#include "tests/unit/support/json.h"

enum { FIRST, SECOND }; /* red and blue */

/* The `standard` scenario, from a position written as for json_from, or from set-up if NULL. */
struct sandbox bench_open(const char *position);

/* Fails unless the order is accepted. The caller releases the step. */
struct step bench_step(const struct sandbox *bench, side_id side, const char *order);
void bench_order(const struct sandbox *bench, side_id side, const char *order);

/* Fails unless the order is refused under the rule, with the phrase in its message. */
void bench_refused(const struct sandbox *bench, side_id side, const char *order, const char *rule,
                   const char *phrase);

/* Fails unless the audience's view has this at the path; NULL for nothing. */
void bench_shows(const struct sandbox *bench, enum audience audience, const char *path,
                 const char *expected);

/* Two units a side, far apart on open ground, with red to move. */
#define BENCH_FIELD                                                                  \
    "{'phase':'movement','only':true,'map':{'fill':'clear','roads':[],'rivers':[]}," \
    "'pieces':{'r1inf':'20-5','r1arm':'22-5','b1inf':'20-30','b1arm':'22-30'}}"

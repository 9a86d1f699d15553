/* plans.h: a side's directives and plan marks, and who may write or erase them. The table keeps
 * them, and shows them to that side alone. Each change is a step. */
#pragma once

#include "match/match.h"

enum {
    MOST_DIRECTIVE_BYTES = 1000,
    MOST_NOTE_BYTES = 200,
    MOST_MARKS_PER_PLAYER = 30,
    MOST_MARKS_PER_SIDE = 200,
};

/* Without `text`, the formation's directive is withdrawn. */
bool plans_direct(struct match *match, struct sender sender, const char *formation,
                  const char *text, struct failure *failure);

/* Each may be NULL, and places are as people type them. */
struct plan_mark {
    const char *place, *to, *text;
};

bool plans_mark(struct match *match, struct sender sender, struct plan_mark mark, int64_t *number,
                struct failure *failure);
bool plans_erase(struct match *match, struct sender sender, int64_t number,
                 struct failure *failure);

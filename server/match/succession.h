/* succession.h: who commands when the commander is away or has gone. While one acts for him, the
 * commander is `relieved`, and the acting one's own seat is kept empty. */
#pragma once

#include "match/seats.h"

/* Who comes after the side's commander: one whom he is acting for; else the deputy, and then the
 * senior person, those who are absent coming last. NULL if he has no team-mate. */
struct member *succession_heir(const struct match *match, side_id side);

/* Has a person act for his side's commander; or, if he is the one relieved, restores him. */
void succession_pass(struct match *match, struct member *player);

/* `player` is NULL for nobody, and `side` for the player's or the actor's own. */
bool succession_name_deputy(struct match *match, const struct member *actor, struct member *player,
                            const char *side, struct failure *failure);

/* `player` has a seat on a side. */
bool succession_take(struct match *match, struct member *player, struct failure *failure);
bool succession_return(struct match *match, const struct member *player, struct failure *failure);

/* steps.h: a step's way from the table to the journal and, once it is on disk, to the watchers. */
#pragma once

#include "match/match.h"

/* Carries out an order, or refuses it and changes nothing. `seq` is the side's after that order,
 * whatever standing orders then add. */
bool match_order(struct match *match, side_id side, struct step_origin origin, int64_t *seq,
                 struct failure *failure);

/* Writes a step that the table has just made, releases it, and follows it up. */
void match_record_step(struct match *match, struct step *step, struct step_origin origin);

/* Plays what standing orders have to say, leaving it to the hall's chores if that is much. Then
 * tells those who are waited for. */
void match_follow_up(struct match *match);

/* Call after any other write that memory already reflects. */
void match_note_write(struct match *match);

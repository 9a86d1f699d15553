/* steps.h: a step's way from the table to the journal and, once it is on disk, to the watchers. */
#pragma once

#include "match/match.h"

/* Carries out an order for a side, or refuses it and changes nothing. */
bool match_order(struct match *match, side_id side, struct step_origin origin,
                 struct failure *failure);

/* Writes a step that the table has just made, and releases it. */
void match_record_step(struct match *match, struct step *step, struct step_origin origin);

/* Call after any other write that memory already reflects. */
void match_note_write(struct match *match);

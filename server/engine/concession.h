/* concession.h: the ways to end any game by choice: `resign` and `draw`. */
#pragma once

#include "engine/game.h"

extern const struct verb resign_verb;
extern const struct verb draw_verb;

/* The side whose offer of a draw stands, or NO_SIDE. */
side_id standing_draw_offer(const struct header *header);

/* Call it when an order has rolled dice: whoever gambles has turned the other side's offer down. */
void lapse_draw_offer(struct action *action);

/* True if the match is over, by concession or by the game's rules. */
bool match_result(const struct scene *scene, struct result *result);

/* sortie.h: the words of `move` and `attack`: a group of units or divisions, then its way. */
#pragma once

#include "games/royal-tank-corps/route.h"
#include "games/royal-tank-corps/rules.h"

enum purpose { TO_MOVE, TO_ATTACK };

struct sortie {
    struct group group;
    struct route route; /* empty for an attack in place */
};
_Static_assert(sizeof(struct sortie) <= PARSED_ORDER_SIZE, "the engine has no room for it");

extern const struct verb rtc_move_verb;
extern const struct verb rtc_attack_verb;

/* Fresh and, while there is an overrun to finish, a part of it. */
bool rtc_may_act(struct position p, int overrun_depth, piece_id unit, struct verdict *why);
/* C26, C27 */
bool rtc_may_support(const struct world *world, piece_id lead, piece_id unit, struct verdict *why);
/* Whether the group has any move, or any attack, on from the end of the route. */
bool rtc_has_prospect(const struct march *march, const struct route *route, enum purpose purpose);
/* Whether it stands in the enemy's area, or has a way into it. */
bool rtc_can_attack(const struct march *march, place_id target, struct verdict *why);

bool rtc_read_sortie(struct reader *reader, const struct scene *known, enum purpose purpose,
                     struct sortie *order);
void rtc_preview_route(struct position p, const struct sortie *order, json_t *preview);
/* Moves the units, takes the areas that they pass through, and tells of it. */
void rtc_set_out(struct play play, const struct sortie *order, enum purpose purpose);

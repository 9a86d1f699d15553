/* survey.h: who stands where, and what follows from it: groups of units, control and supply. */
#pragma once

#include "games/royal-tank-corps/state.h"

/* Units of one side in one area. Where one leads, it is the first. */
struct group {
    size_t count;
    piece_id units[STACK_LIMIT];
};

struct survey {
    struct position p;
    uint8_t units[SIDE_COUNT][MAX_AREAS];
    uint8_t fresh[SIDE_COUNT][MAX_AREAS];
};

/* It lives to the end of the full expression. */
struct unit_names {
    char text[STACK_LIMIT * 20];
};

void rtc_survey(struct survey *survey, struct position p);

struct group rtc_units_in(struct position p, side_id side, place_id area);
struct group rtc_targets_in(struct position p, side_id side, place_id area, enum target target);

bool rtc_group_has(const struct group *group, piece_id unit);
bool rtc_group_has_kind(const struct world *world, const struct group *group, enum kind kind);
int rtc_group_steps(struct position p, const struct group *group);
/* Moves the first of those with the highest attack factor or strength to the front. */
void rtc_put_strongest_first(const struct world *world, struct group *group);

/* "b152, b153 and b154", and the same as an order has it. */
struct unit_names rtc_names(const struct world *world, const struct group *group);
struct unit_names rtc_words(const struct world *world, const struct group *group);

bool rtc_is_next_to(const struct survey *survey, side_id side, place_id area);

/* C1: the only side with units there, or else the side that has it already. */
side_id rtc_due_controller(const struct survey *survey, place_id area);

/* C39. For each area, how far a unit standing there is from a source of supply, or FAR. */
struct supply {
    uint8_t distance[MAX_AREAS];
    uint8_t infiltrating[MAX_AREAS]; /* the same for Stosstruppen */
};

void rtc_trace_supply(struct supply *supply, const struct survey *survey, side_id side);
int rtc_supply_distance(const struct supply *supply, const struct world *world, piece_id unit,
                        place_id area);

static inline void group_add(struct group *group, piece_id unit)
{
    group->units[group->count++] = unit;
}

static inline bool is_contested(const struct survey *survey, place_id area)
{
    return survey->units[BRITISH][area] && survey->units[GERMAN][area];
}

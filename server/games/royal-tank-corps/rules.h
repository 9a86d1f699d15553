/* rules.h: what the parts of the rules ask of one another. */
#pragma once

#include "engine/action.h"
#include "engine/reader.h"
#include "games/royal-tank-corps/survey.h"

/* The true state, while an order is carried out. */
struct play {
    struct action *action;
    const struct world *world;
    struct state *state;
};

static inline struct play play_in(struct action *action)
{
    return (struct play){ action, action->setting->data, action->state };
}

static inline struct position position_of(struct play play)
{
    return (struct position){ play.world, play.state };
}

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

/* A choice need look ahead only from a line's last word. Earlier words are judged by what follows
 * them, which gives the more exact refusal. */
static inline bool is_last_word(const struct reader *reader)
{
    return reader->next + 1 >= reader->words->count;
}

/* One for each phase. */
extern const struct decision rtc_reinforcement_decision;
extern const struct decision rtc_bombardment_decision;
extern const struct decision rtc_bombardment_losses_decision;
extern const struct decision rtc_friendly_fire_decision;
extern const struct decision rtc_barrage_decision;
extern const struct decision rtc_action_decision;
extern const struct decision rtc_defence_decision;
extern const struct decision rtc_attack_losses_decision;
extern const struct decision rtc_breakdown_decision;
extern const struct decision rtc_overrun_decision;
extern const struct decision rtc_fatigue_decision;

/* adjust.c */

extern const struct adjuster rtc_adjuster;

/* units.c */

/* The side's own, and on the map. */
bool rtc_is_own(struct position p, side_id side, piece_id unit, const char *rule,
                struct verdict *why);
/* Also fresh, a gun, and in an area free of the enemy. */
bool rtc_may_fire(const struct survey *survey, side_id side, piece_id gun, const char *rule,
                  struct verdict *why);
bool rtc_reaches(struct position p, piece_id gun, place_id area, struct verdict *why);
/* For decisions: whom a phase of fire concerns, and the default that does nothing. */
bool rtc_is_fresh_gun(const struct scene *known, piece_id unit);
void rtc_unit_hint(struct position p, piece_id unit, char hint[HINT_SIZE]);
void rtc_area_hint(const struct survey *survey, side_id side, place_id area, char hint[HINT_SIZE]);

int rtc_roll(struct play play, side_id side, int dice);
/* Ends the unit's action. */
void rtc_spend(struct play play, piece_id unit);
void rtc_remove(struct play play, piece_id unit, enum absence absence);
void rtc_eliminate(struct play play, const struct group *group, const char *rule,
                   const char *cause);
void rtc_take_area(struct play play, side_id side, place_id area);
void rtc_settle_control(struct play play);

/* turn.c */

void rtc_set_up(const struct setting *setting, void *state);
void rtc_begin_phase(struct play play, enum phase phase, side_id first);
/* Whether anything has been done in this segment. A move is noted on its own units, so that one
 * officer's `undo` does not depend on another's moves. */
bool rtc_has_acted(struct position p);
/* Hands play over. True instead if this was the second idle segment in a row (C10, C19). */
bool rtc_pass_segment(struct play play);
void rtc_begin_turn(struct play play);

/* reinforcement.c */

void rtc_begin_reinforcement(struct play play, side_id side);
/* The default's next placement among the units that the player commands, if there is one. */
bool rtc_next_placement(const struct scene *known, char order[ORDER_SIZE]);

/* bombardment.c and barrage.c */

void rtc_begin_bombardment(struct play play);
/* These carry a bombardment on when its losses, and then its friendly fire, have been paid. */
void rtc_check_friendly_fire(struct play play);
void rtc_end_bombardment(struct play play);
void rtc_begin_barrage(struct play play);
bool rtc_may_lay(const struct survey *survey, enum barrage kind, place_id area,
                 struct verdict *why);

/* action.c */

void rtc_begin_action(struct play play);
/* Of the overrun that must be finished first; 0 if there is none. */
int rtc_overrun_depth(struct position p);
/* After an attack, or a part of an overrun. */
void rtc_resume_action(struct play play);
void rtc_lose_impulse(struct play play);

/* aftermath.c */

struct group rtc_attackers(struct position p);
/* Breakdown, overrun and control, once the defender has paid or the attack has failed. */
void rtc_finish_attack(struct play play);

/* retreat.c */

bool rtc_may_retreat(struct position p, piece_id unit, place_id area, struct verdict *why);
/* The default's; NOWHERE if it cannot retreat. */
place_id rtc_best_retreat(struct position p, piece_id unit);

/* administration.c and fatigue.c */

void rtc_administer(struct play play);
void rtc_begin_fatigue(struct play play);

/* victory.c */

int rtc_victory_areas(struct position p, side_id side);
bool rtc_has_broken_out(struct position p);
bool rtc_is_over(const struct scene *known, struct result *result);

/* show.c, reports.c, invariants.c and advice.c */

enum mark {
    MARK_SPENT,
    MARK_NO_AMMO,
    MARK_UNSUPPLIED,
    MARK_ATTACKING,
    MARK_LEADING,
    MARK_OVERRUNNING,
    MARK_DUE,
    MARK_ELIMINATED,
    MARK_BROKEN_DOWN,
    MARK_CANCELLED,
    MARKS,
};

enum place_mark {
    MARK_ROLLING,
    MARK_INTERDICTION,
    MARK_TROOPS_BOMBARDED,
    MARK_GUNS_BOMBARDED,
    MARK_UNDER_ATTACK,
    PLACE_MARKS,
};

extern const char *const rtc_mark_names[MARKS + 1];
extern const char *const rtc_place_mark_names[PLACE_MARKS + 1];
extern const struct verb *const rtc_reports[];

void rtc_show(const struct scene *known, struct view *view);
bool rtc_is_sound(const struct setting *setting, const void *state, struct verdict *why);
void rtc_advise(const struct setting *setting, json_t *warnings);

/* staff.c */

const char *rtc_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE]);

/* mind.c */

extern const struct mind rtc_mind;

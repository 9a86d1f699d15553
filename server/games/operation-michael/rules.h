/* rules.h: what the chapters of Operation Michael's rules give one another, by file.
 * Every verb's `carry_out` that can change what lies on top ends with om_fit_masks. */
#pragma once

#include "common/text.h"
#include "engine/preview.h"
#include "engine/standing.h"
#include "games/operation-michael/route.h"

/* conceal.c, show.c, victory.c, invariants.c, reports.c, staff.c: the game's hooks. */

void om_conceal(const struct setting *setting, void *copy, enum audience audience);
void om_suppose(const struct setting *setting, void *known, enum audience audience);
void om_fit_masks(struct play play);
extern const char *const om_mark_names[];
extern const char *const om_place_mark_names[];
void om_describe_marks(json_t *board);
void om_show(const struct scene *known, struct view *view);
int om_points_held(struct position p);
bool om_is_over(const struct scene *known, struct result *result);
bool om_is_sound(const struct setting *setting, const void *state, struct verdict *why);
extern const struct verb *const om_reports[];
const char *om_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE]);

/* adjust.c */

extern const struct adjuster om_adjuster;

/* mind.c */

extern const struct mind om_mind;

/* picking.c: reading units, and writing them. */

struct picking {
    struct survey survey;
    const struct scene *known;
    side_id side;
    const char *rule;
    struct force *force; /* those named so far */
    /* Whether a unit of the side, on the map and not yet named, may join them. */
    bool (*may_join)(const struct picking *picking, piece_id unit, struct verdict *why);
    place_id target;
};

typedef bool (*unit_test)(const struct picking *picking, piece_id unit, struct verdict *why);

void om_begin_picking(struct picking *picking, const struct scene *known, const char *rule,
                      unit_test may_join, struct force *force);
/* With every test that the reader would make. */
bool om_may_pick(const struct picking *picking, piece_id unit, struct verdict *why);
/* Those that could each be named next. */
struct force om_all_to_pick(const struct picking *picking);
bool om_take_unit(struct reader *reader, const struct picking *picking);
/* A hex stands for every unit in it that may join. */
bool om_take_hex_of_units(struct reader *reader, const struct picking *picking);
void om_pick_stack(const struct picking *picking, place_id place);
/* Units, or else one hex. */
bool om_take_stack(struct reader *reader, const struct picking *picking);
/* Any mixture of units and hexes, or `all`. */
bool om_take_force(struct reader *reader, const struct picking *picking);
/* The same after the hex that they strike, and an optional `with`. */
bool om_take_force_against(struct reader *reader, struct picking *picking, place_id target);
/* The whole of an order that names one unit. */
bool om_read_one_unit(struct reader *reader, const struct scene *known, const char *rule,
                      unit_test test, struct force *order);
bool om_shares_hex(const struct picking *picking, piece_id unit, struct verdict *why);
/* For a choice's `is_meant`, whose context begins with a struct picking. */
bool om_is_own_piece(const void *picking, piece_id unit);
void om_hint_unit(const void *picking, piece_id unit, char hint[HINT_SIZE]);

struct phrase {
    char text[MESSAGE_SIZE];
};

/* Ids with spaces between, as in an order. */
struct phrase om_ids(const struct world *world, const struct force *force);
/* Its id and face; of a Sturmblock, whose id is a secret, only its face. */
struct phrase om_title(struct position p, piece_id unit);

/* counters.c: the changes that befall a unit, and the telling of them. */

/* Tells "UNIT text." to everyone, but its hex only to those who can see it. */
void om_announce(struct play play, piece_id unit, const char *kind, const char *rule,
                 const char *format, ...) PRINTF_LIKE(5, 6);
void om_put(struct play play, piece_id unit, place_id place);
/* Others are shown the path and the top unit. `deed`: "Move". */
void om_travel(struct play play, const struct force *force, const struct route *route,
               const char *kind, const char *rule, const char *deed);
void om_turn_over(struct play play, piece_id unit, bool reduced);
void om_lose_step(struct play play, piece_id unit, const char *rule);
void om_eliminate(struct play play, piece_id unit, const char *rule);

/* turn.c */

extern const struct verb om_end_verb;
void om_begin_player_turn(struct play play, side_id side);
/* Call it again once an overstack has been removed. */
void om_end_phase(struct play play);
void om_pause(struct play play, enum pause pause, side_id chooser);
void om_resume(struct play play);
/* The default of a phase. */
void om_say_end(const struct scene *known, char order[ORDER_SIZE]);
/* A decision's `concerns`: every unit on the map. */
bool om_concerns_all_on_map(const struct scene *known, piece_id unit);

/* stacking.c */

extern const struct verb om_top_verb;
extern const struct decision om_overstack_decision;
/* The hexes in which the side is overstacked; "" if there are none. */
struct phrase om_overstacked_hexes(const struct survey *survey, side_id side);
/* The stacking points in a hex once the force is there. */
int om_stacking_with(const struct survey *survey, place_id place, const struct force *force);
void om_warn_of_overstack(struct position p, const struct force *force, place_id place,
                          json_t *preview);

/* set_up.c, hq_shift.c */

extern const struct decision om_set_up_decision;
extern const struct decision om_hq_shift_decision;
void om_set_up(const struct setting *setting, void *blank);
piece_id om_first_to_shift(const struct survey *survey, side_id side);
/* Then play begins. */
void om_shift_hqs(struct play play);

/* An order that names a unit and a hex. */
struct posting {
    struct force force;
    place_id place;
};

/* supply.c */

enum { UNREACHED = UINT8_MAX };

/* How many hexes of supply path (S12.0) lead to each hex. */
struct paths {
    uint8_t length[HEXES];
};

void om_trace_from_edges(const struct survey *survey, enum nation nation, struct paths *paths);
void om_trace_from_hq(const struct survey *survey, piece_id hq, struct paths *paths);
/* Option 4.1. */
bool om_may_use_hq(const struct world *world, piece_id unit, piece_id hq);
/* Those that it may use and can trace to now, whatever their own state. */
struct force om_hqs_in_range(const struct survey *survey, piece_id unit);
/* By plain distance. */
int om_units_around(struct position p, piece_id hq, place_id place);
/* As a Supply Phase would find. */
void om_find_supplied(const struct survey *survey, side_id side, bool supplied[MAX_UNITS]);
void om_check_supply(struct play play);
void om_mark_stragglers(struct play play);
void om_mark_orphans(struct play play, side_id side);
void om_replenish(struct play play);
void om_deplete(struct play play);

/* replacement.c, arrival.c, tanks.c, markers.c */

extern const struct decision om_replacement_decision;
extern const struct decision om_entry_decision;
extern const struct decision om_tank_failure_decision;
extern const struct verb om_mark_verb;
extern const struct verb om_unmark_verb;
bool om_has_replacement_phase(struct position p);
bool om_may_replace(const struct picking *picking, piece_id unit, struct verdict *why);
bool om_is_due(struct position p, piece_id unit);
void om_bring_reinforcements(struct play play);
void om_repair_tanks(struct play play);
/* Then the reinforcements come. */
void om_roll_for_tanks(struct play play);

/* break_down.c, recombination.c */

extern const struct decision om_break_down_decision;
extern const struct decision om_recombination_decision;
bool om_may_break_down(const struct picking *picking, piece_id unit, struct verdict *why);
bool om_may_recombine(const struct picking *picking, piece_id unit, struct verdict *why);
/* Adds the staff's proposal to a sheet of two columns. */
void om_list_break_downs(const struct scene *known, json_t *sheet);

/* barrage.c, fire_plan.c */

extern const struct decision om_barrage_decision;
extern const struct verb om_accept_fire_plan_verb;

struct shoot {
    place_id target;
    bool is_gas;
    struct force guns;
};

bool om_may_fire(const struct picking *picking, piece_id unit, struct verdict *why);
bool om_is_in_range(struct position p, piece_id gun, place_id place);
/* `halves` is twice the strength. */
int om_barrage_column(const struct world *world, int halves, bool spotted);
int om_barrage_halves(struct position p, piece_id gun);
void om_fire(struct play play, const struct shoot *shoot);
void om_say_accept_or_end(const struct scene *known, char order[ORDER_SIZE]);
void om_list_fire_plan(const struct scene *known, json_t *sheet);

/* proposal.c: what the two proposals share. */

void om_do_omit(struct action *action, const void *order);
void om_preview_proposal(const struct scene *known, json_t *preview,
                         void (*list)(const struct scene *known, json_t *sheet));

/* movement.c, overrun.c */

extern const struct decision om_movement_decision;
extern const struct decision om_exploitation_decision;
extern const struct verb om_overrun_verb;

struct movement {
    struct force force;
    struct route route;
    int16_t fares[PAYERS];
    place_id target; /* of an overrun */
};

bool om_began_in_zone(const struct survey *survey, piece_id unit);
/* All but whether there is anywhere to go. */
bool om_may_join_move(const struct picking *picking, piece_id unit, struct verdict *why);
bool om_may_move(const struct picking *picking, piece_id unit, struct verdict *why);
bool om_may_overrun(const struct picking *picking, piece_id unit, struct verdict *why);
/* The top units of the hexes that picking->force can reach and overrun. */
struct force om_overrun_targets(const struct picking *picking);
void om_note_journey(struct movement *order, const struct journey *journey);
void om_preview_route(struct position p, const struct movement *order, json_t *preview);
/* A verb's `preview`, of a struct movement. */
void om_preview_move(const struct scene *known, const void *parsed, json_t *preview);
void om_make_move(struct play play, const struct movement *order);

/* attack.c, battle.c, losses.c, retreat.c, advance.c */

extern const struct decision om_combat_decision;
extern const struct decision om_losses_decision;
extern const struct decision om_barrage_loss_decision;
extern const struct decision om_retreat_loss_decision;
extern const struct decision om_retreat_decision;
extern const struct decision om_advance_decision;

struct assault {
    struct force force;
    place_id target;
    bool is_overrun;
    place_id from;       /* of an overrun, if the units have yet to get there; else NOWHERE */
    uint64_t unsupplied; /* a bit for each of the force that lacks attack supply */
};

bool om_may_attack(const struct picking *picking, piece_id unit, struct verdict *why);
/* By every unit that the player could commit, with the default supply. False if there is none. */
bool om_all_out_attack(struct picking *picking, place_id target, struct assault *assault);
void om_fight(struct play play, const struct assault *assault);
/* Each goes on to the next choice of the combat, or to its end. */
void om_take_losses(struct play play);
void om_begin_retreat(struct play play);
void om_continue_retreat(struct play play);
void om_begin_advance(struct play play);
void om_finish_combat(struct play play);
/* M25. */
int om_retreat_number(struct position p, enum role role, place_id fought_in);
int om_hexes_to_retreat(struct position p, piece_id unit);
/* A decision's `concerns`: the units that have something left to do in the combat. */
bool om_concerns_combatants(const struct scene *known, piece_id unit);

/* odds.c */

enum { HOPELESS = -1 };

/* Against the defenders that the survey shows. A column of the table, or HOPELESS. */
int om_odds_column(const struct survey *survey, const struct assault *assault);
const char *om_odds_title(int column);
/* Tells every strength and modifier. Returns the column. */
int om_tell_odds(struct play play, const struct survey *survey, const struct assault *assault);
void om_preview_odds(const struct survey *survey, const struct assault *assault, json_t *preview);
struct phrase om_explain_result(const struct combat_result *result);

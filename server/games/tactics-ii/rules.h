/* rules.h: how the chapters of the rules call on one another, and the orders and decisions that
 * each contributes. */
#pragma once

#include "engine/action.h"
#include "engine/reader.h"
#include "engine/standing.h"
#include "games/tactics-ii/ground.h"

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

/* An order for one unit, and the context of the tests that read it. */
struct unit_order {
    piece_id unit;
    place_id place;
};

struct selection {
    struct survey survey;
    piece_id unit; /* once it has been read */
};

struct unit_list {
    size_t count;
    piece_id units[MAX_UNITS];
    char names[MESSAGE_SIZE]; /* "r1arm, r2inf" */
};

typedef bool candidate_test(const void *context, int16_t candidate, struct verdict *why);

/* picking.c. A context must begin with the survey of the side whose unit is meant. */
bool t2_take_unit(struct reader *reader, const void *context, candidate_test *test, piece_id *out);
bool t2_take_enemy(struct reader *reader, const void *context, candidate_test *test, piece_id *out);
bool t2_take_square(struct reader *reader, const void *context, candidate_test *test,
                    place_id *out);
/* Reads UNIT SQUARE and the end of the line. The tests get a selection as their context. */
bool t2_read_unit_order(struct reader *reader, const struct scene *known, enum sight sight,
                        candidate_test *unit_test, candidate_test *square_test,
                        struct unit_order *out);
/* The unit is the surveyed side's to order, and in play. */
bool t2_is_own(const struct survey *survey, piece_id unit, struct verdict *why);
/* The same, and its move is not ended. */
bool t2_can_act(const struct survey *survey, piece_id unit, struct verdict *why);
/* Neither a prisoner nor unfit. `deed`: "hide". */
bool t2_is_fit(struct position p, piece_id unit, const char *deed, struct verdict *why);
/* Whether any square passes the test for this unit. */
bool t2_has_square(const struct selection *selection, piece_id unit, candidate_test *square_test);
/* Adds "r1arm, r2inf" to a text. */
void t2_append_units(char *text, size_t size, const struct world *world, const piece_id *units,
                     size_t count);
void t2_list_add(struct unit_list *list, const struct world *world, piece_id unit);
bool t2_list_has(const struct unit_list *list, piece_id unit);

/* command.c */
/* For a decision's `concerns`. */
bool t2_is_in_play(const struct scene *known, piece_id unit);
bool t2_is_in_this_battle(const struct scene *known, piece_id unit);
/* T40: false unless the unit is a corps headquarters that has strayed from its divisions. */
bool t2_explain_straying(struct position p, piece_id unit, char text[PROMPT_SIZE]);

/* set_up.c */
void t2_set_up(const struct setting *setting, void *blank);
extern const struct decision t2_set_up_decision;

/* adjust.c */
extern const struct adjuster t2_adjuster;

/* turn.c. Each goes on until a question must be asked. */
void t2_begin_turn(struct play play);
void t2_after_fire(struct play play);
void t2_after_supply(struct play play);
void t2_after_movement(struct play play);
void t2_end_turn(struct play play);
void t2_after_guards(struct play play);
void t2_after_escort(struct play play);
void t2_after_replacements(struct play play);

/* movement.c */
void t2_begin_movement(struct play play);
extern const struct decision t2_movement_decision;

/* victory.c */
void t2_eliminate(struct play play, piece_id unit, const char *rule, const char *cause);
/* T5, and the closing of beaches (T53). */
void t2_update_cities(struct play play);
void t2_check_occupation(struct play play);
int t2_cities_taken(struct position p, side_id side);
int t2_factors_left(struct position p, side_id side);
bool t2_is_over(const struct scene *known, struct result *result);
bool t2_is_decided(struct position p);

/* march.c */
bool t2_can_take_a_step(const struct survey *survey, piece_id unit);
extern const struct verb t2_move_verb;

/* transport.c */
bool t2_may_arrive(const struct survey *survey, piece_id unit, enum arrival arrival, place_id place,
                   struct verdict *why);
extern const struct verb t2_fly_verb;
extern const struct verb t2_sail_verb;
extern const struct verb t2_land_verb;

/* reserve.c */
/* T28's literal reading: whether the unit may be put anywhere, and whether there. */
bool t2_may_be_placed(const struct survey *survey, piece_id unit, struct verdict *why);
bool t2_may_place_on(const struct survey *survey, piece_id unit, place_id place,
                     struct verdict *why);
void t2_place(struct play play, piece_id unit, place_id place);
extern const struct verb t2_hide_verb;
extern const struct verb t2_show_verb;
extern const struct verb t2_place_verb;

/* contact.c */
/* Who may hear of the unit's doings. Also applies T36 to the move that it is about to make. */
audience_set t2_begin_move(struct play play, piece_id unit);
/* The hidden unit on a square, of either side, or NO_PIECE. */
piece_id t2_hidden_on(struct position p, place_id place);
/* Whether T30 would reveal this unit, or any. */
bool t2_is_exposed(struct position p, piece_id unit);
bool t2_is_anyone_exposed(struct position p);
void t2_reveal(struct play play, piece_id unit, const char *rule);
/* T30, then T5, where no T31 choice follows. */
void t2_settle(struct play play);
/* The end of a march, drop or landing on the unit's present square: T30, T31, T12 and T5. */
void t2_arrive(struct play play, piece_id unit, enum arrival arrival, place_id came_from);
/* What a unit does by being on its square in its own turn: T43 and T49. */
void t2_tread(struct play play, piece_id unit);
/* T34: reveals a hidden unit on the square, of either side; false if there is none. */
bool t2_is_blocked(struct play play, place_id place);
/* Warns of that, where the hidden unit is the asking side's own. */
void t2_preview_blocked(struct position p, place_id place, json_t *preview);
/* Lifts the unit from where it is and sets it down on a square, which may prove taken (T33). */
void t2_set_down(struct play play, piece_id unit, enum arrival arrival, place_id place);
void t2_go_back(struct play play, const char *rule);
void t2_resume_movement(struct play play);
/* T33: where the arriving unit may be put instead, and on how many squares. */
bool t2_may_displace_to(const struct survey *survey, place_id place, struct verdict *why);
size_t t2_displacement_count(struct position p);
/* Reveals a hidden unit that is in the arriving unit's way. */
void t2_block_arrival(struct play play, piece_id blocker, const char *rule);
/* Adds to a preview what ending a move on this square would bring. */
void t2_preview_arrival(struct position p, piece_id unit, enum arrival arrival, place_id place,
                        json_t *preview);

/* ambush.c */
extern const struct decision t2_displacement_decision;
extern const struct decision t2_ambush_decision;
extern const struct decision t2_release_decision;

/* declaration.c */
void t2_begin_declaration(struct play play);
bool t2_take_battle(struct reader *reader, struct position p, int16_t *out);
extern const struct decision t2_declaration_decision;

/* combat.c */
/* Clears away the battle just fought, and asks for the next or ends the turn. */
void t2_next_battle(struct play play);
extern const struct decision t2_resolution_decision;

/* exchange.c */
side_id t2_side_choosing_losses(struct position p);
extern const struct decision t2_losses_decision;

/* retreat.c */
void t2_begin_retreat(struct play play, const piece_id *losers, size_t count);
side_id t2_side_routing_retreat(struct position p);
bool t2_is_retreat_possible(struct position p);
extern const struct decision t2_retreat_decision;

/* advance.c */
/* The end of every battle: cities change hands, and the attackers advance if they can. */
void t2_begin_advance(struct play play);
extern const struct decision t2_advance_decision;

/* handicap.c */
extern const struct decision t2_handicap_decision;

/* weather.c */
enum { WEATHER_TEXT_SIZE = 200 };
void t2_turn_card(struct play play);
/* "April: thaw (B1), North -2, Centre -1". There must be a card. */
void t2_describe_month(struct position p, char text[WEATHER_TEXT_SIZE]);
/* T50, T52: fixes the BTA of a unit on the map, by its square and its supply. */
void t2_fix_allowance(struct play play, piece_id unit);
extern const struct decision t2_month_decision;

/* nuclear.c */
/* So far as both sides can tell. */
bool t2_can_fire(struct position p, side_id side);
bool t2_may_fire(const struct survey *survey, piece_id unit, struct verdict *why);
/* `place` is the north-west corner of the blast. */
bool t2_may_aim_at(struct position p, piece_id unit, place_id place, struct verdict *why);
int t2_blast_width(const struct world *world, piece_id unit);
extern const struct decision t2_fire_decision;

/* feeding.c */
/* T52: of the active side, or for battle of both. False if a beach's owner must first choose. */
bool t2_judge_supply(struct play play, bool for_battle);
/* As it would be judged for battle now, with the default choice at each beach. */
void t2_foresee_supply(const struct world *world, struct state *state);
bool t2_is_beach_contested(struct position p);
extern const struct decision t2_feeding_decision;

/* isolation.c */
void t2_check_isolation(struct play play);

/* prisoners.c */
/* Clears what the unit had as a prisoner, an unfit unit or a guard. */
void t2_discharge(struct play play, piece_id unit);
void t2_capture(struct play play, piece_id unit, const char *rule, const char *cause);
/* T43: the unit is a prisoner whom the rescuer frees by standing where it does. */
bool t2_liberates(struct position p, piece_id rescuer, piece_id unit);
void t2_liberate_beside(struct play play, piece_id rescuer);
void t2_check_recapture(struct play play);
/* The active side's prisoners that are not next to their guards. */
struct unit_list t2_unguarded(struct position p);
void t2_preview_unguarded(struct position p, json_t *preview);
void t2_warn_of_unguarded(struct play play);
void t2_check_guards(struct play play);
void t2_check_refitting(struct play play);

/* capture.c */
bool t2_may_guard(struct position p, piece_id guard, piece_id prisoner, struct verdict *why);
/* The one that the default would name, or NO_PIECE. */
piece_id t2_nearest_guard(struct position p, piece_id prisoner);
/* Whether a new prisoner lacks a guard, and could be given one. */
bool t2_is_guard_wanted(struct position p);
extern const struct verb t2_guard_verb;
extern const struct decision t2_capture_decision;
extern const struct decision t2_guard_decision;

/* escort.c */
bool t2_is_escort_possible(struct position p);
/* The next move of guards and prisoners toward the captor's capital; false if there is none. */
bool t2_escort_homeward(struct position p, char order[ORDER_SIZE]);
extern const struct decision t2_escort_decision;

/* cartel.c */
void t2_lapse_exchange(struct play play);
void t2_check_exchange(struct play play);
/* The offer that stands. */
void t2_describe_exchange(struct position p, char text[MESSAGE_SIZE]);
extern const struct verb t2_exchange_verb;

/* replacements.c */
enum { TURNS_TO_A_PERIOD = 3 };
/* T45: whether one of a side's own cities would yield a division now. */
bool t2_city_qualifies(struct position p, int city, struct verdict *why);
bool t2_is_capital(const struct world *world, int city);
bool t2_is_replacement_possible(struct position p);
extern const struct decision t2_replacement_decision;

/* report_*.c */
extern const struct verb t2_personnel_report;
extern const struct verb t2_intelligence_report;
extern const struct verb t2_operations_report;
extern const struct verb t2_supply_report;

/* staff.c */
const char *t2_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE]);

/* mind.c */

extern const struct mind t2_mind;

/* rules.h: how the chapters of the rules call on one another, and the orders and decisions that
 * each contributes. A function that takes a `struct rp_play` and names a stage of the turn runs on
 * until somebody must be asked, and leaves that question in the state. */
#pragma once

#include "engine/action.h"
#include "engine/modifiers.h"
#include "engine/reader.h"
#include "games/red-poppies/position.h"

/* The true state, while an order is carried out. `p` is the same state, for asking about. */
struct rp_play {
    struct action *action;
    struct rp_state *state;
    struct rp_position p;
};

static inline struct rp_play rp_play_in(struct action *action)
{
    return (struct rp_play){ action,
                             action->state,
                             { action->setting, rp_world(action->setting), action->state } };
}

/* picking.c */

/* The context of the tests that read an order, with what it has named so far. */
struct rp_asker {
    struct rp_position p;
    const struct scene *known;
    side_id side;
    rp_units named;
    place_id hex;
    int16_t battery;
};

typedef bool rp_test(const void *context, int16_t candidate, struct verdict *why);

struct rp_asker rp_asker_in(const struct scene *known);
/* Adds one of the side's own units to `named`, which the test sees without it. */
bool rp_take_unit(struct reader *reader, struct rp_asker *asker, rp_test *test);
/* Takes from one to `most`. */
bool rp_take_units(struct reader *reader, struct rp_asker *asker, rp_test *test, int most);
bool rp_take_enemy(struct reader *reader, const struct rp_asker *asker, rp_test *test,
                   piece_id *out);
bool rp_take_hex(struct reader *reader, const void *context, rp_test *test, place_id *out);
/* Sets `battery` to one of the side's own. */
bool rp_take_battery(struct reader *reader, struct rp_asker *asker, rp_test *test);
rp_test rp_any_will_do;
/* Whether any hex passes the test. */
bool rp_has_hex(const void *context, rp_test *test);
/* Takes the keyword and sets the flag, unless it is set already. */
bool rp_take_flag(struct reader *reader, const char *keyword, const char *hint, bool *flag);

/* set_up.c, registration.c */
enum { RP_EITHER_FACE = 1 << RP_FORMED | 1 << RP_DISPERSED };
/* One of `faces`, a bit each, if the scenario lets these units choose; else RP_FACES. */
enum rp_face rp_take_face(struct reader *reader, struct rp_position p, rp_units units,
                          unsigned faces);
/* In the trench there, if it can be. */
void rp_post(const struct rp_world *world, struct rp_state *state, piece_id unit, place_id hex);
void rp_set_up(const struct setting *setting, void *blank);
void rp_begin_registration(struct rp_play play);
void rp_begin_placement(struct rp_play play);
extern const struct decision rp_set_up_decision;
extern const struct decision rp_registration_decision;
extern const struct decision rp_placement_decision;

/* adjust.c */
extern const struct adjuster rp_adjuster;

/* bombardment.c */
/* The preliminary bombardments and then turn 1, or the barrages and then the couplets. */
void rp_bombard(struct rp_play play, bool preliminary);
/* On units that have just entered a hex (P40). */
void rp_barrage_entrants(struct rp_play play, rp_units entrants, place_id hex);
bool rp_is_sheltered(struct rp_position p, place_id hex, bool in_trench);
void rp_breach(struct rp_play play, int wire, const char *by);
bool rp_may_be_breached(struct rp_position p, int wire);
bool rp_has_wire_to_breach(struct rp_position p);
extern const struct decision rp_breach_decision;

/* turn.c */
void rp_begin_turn(struct rp_play play);
void rp_begin_couplets(struct rp_play play);
void rp_end_command(struct rp_play play);

/* result.c */
void rp_update_control(struct rp_play play);
int rp_objective_held(struct rp_position p, const struct rp_objective *objective);
bool rp_exit_scores(struct rp_position p, piece_id unit, place_id from);
int rp_exits_scored(struct rp_position p);
bool rp_has_broken_through(struct rp_position p);
struct rp_text rp_progress(struct rp_position p);
bool rp_is_over(const struct scene *known, struct result *result);

/* command.c */
/* The unit may be given an action now, under the open command or under a new one. */
bool rp_may_act(struct rp_position p, piece_id unit, struct verdict *why);
/* The same, and it is on the map. */
bool rp_may_act_on_map(struct rp_position p, piece_id unit, struct verdict *why);
bool rp_are_identical(struct rp_position p, piece_id a, piece_id b);
/* Every unit that could be linked to this one in a mass, however many; none if it is dispersed. */
rp_units rp_mass_of(struct rp_position p, piece_id unit);
rp_units rp_unspent_in(struct rp_position p, place_id hex, side_id side);
/* Whether a command is open, or an action by these units implies one (P44). */
bool rp_has_command(struct rp_position p, rp_units actors, struct verdict *why);
/* Adds to a preview the command that the action would declare. */
void rp_preview_command(struct rp_position p, rp_units actors, json_t *preview);
/* Declares a command, which may be to no unit, and makes its signal rolls. */
void rp_declare(struct rp_play play, rp_units units);
/* Carries out the action, whose details are in the state, declaring its command if need be. */
void rp_act(struct rp_play play, enum rp_intent intent, rp_units actors);
/* After the signal rolls. */
void rp_resume_command(struct rp_play play);
void rp_finish_action(struct rp_play play);
extern const struct decision rp_command_decision;
extern const struct decision rp_action_decision;

/* entry.c */
bool rp_is_due_to_enter(struct rp_position p, piece_id unit, struct verdict *why);
/* By which these waiting units may all come on. */
struct rp_hexes rp_entry_hexes(struct rp_position p, rp_units units);
extern const struct verb rp_enter_verb;

/* fieldwork.c */
bool rp_may_dig(struct rp_position p, piece_id unit, struct verdict *why);
void rp_deploy(struct rp_play play, rp_units units);
void rp_dig(struct rp_play play, piece_id unit);
extern const struct verb rp_deploy_verb;
extern const struct verb rp_dig_verb;

/* cohesion.c */

/* Results are gathered and then suffered together, as fire and melee are simultaneous. */
struct rp_losses {
    rp_units failed;
    rp_units destroyed;
    rp_units doubles; /* rolled them */
};

struct rp_check {
    piece_id unit;
    const char *cause; /* to follow "checks": "under fire" */
    const char *rule;
    struct modifiers modifiers;
    bool harmless; /* it never destroys (2.23) */
};

enum { RP_WAYS = 36 };

/* Out of RP_WAYS. */
struct rp_chances {
    int passes;
    int fails;
    int destroyed;
};

void rp_add_hallowed_ground(struct rp_position p, struct rp_check *check);
void rp_roll_check(struct rp_play play, const struct rp_check *check, struct rp_losses *losses);
void rp_suffer(struct rp_play play, struct rp_losses losses);
void rp_disperse(struct rp_play play, piece_id unit); /* and spend */
void rp_take_off_map(struct rp_play play, piece_id unit);
struct rp_chances rp_chances_of(struct rp_position p, const struct rp_check *check);
void rp_preview_check(struct rp_position p, const struct rp_check *check, json_t *preview);

/* melee.c */
void rp_begin_melee(struct rp_play play);
side_id rp_side_allocating(struct rp_position p); /* NO_SIDE once both have */
/* Of one who takes part. An attack that is not allocated is taken to follow the default. */
struct rp_check rp_melee_check(struct rp_position p, piece_id unit);
void rp_preview_melee(struct rp_position p, json_t *preview);
extern const struct decision rp_allocation_decision;

/* show.c, reports.c */
extern const char *const rp_mark_names[];
extern const char *const rp_place_mark_names[];
void rp_describe_marks(json_t *board);
void rp_show(const struct scene *known, struct view *view);
extern const struct verb *const rp_reports[];
extern const struct verb rp_sight_report;

/* staff.c */
const char *rp_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE]);

/* mind.c */

extern const struct mind rp_mind;

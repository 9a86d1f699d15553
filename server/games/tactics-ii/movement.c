/* movement.c: the beginning and the end of a movement phase (T2, T14, T40). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/preview.h"
#include "games/tactics-ii/battle.h"

/* T14: the active side's units that will be lost if movement ends now. */
static struct unit_list units_on_barred_squares(struct position p)
{
    struct unit_list list = { 0 };
    struct survey survey;
    t2_survey(&survey, p, p.state->active, WITH_OWN_HIDDEN);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (t2_must_leave(&survey, unit))
            t2_list_add(&list, p.world, unit);
    return list;
}

#define BARRED_WARNING                                                                   \
    "%s may not remain beside an enemy mountain division in the mountains, and will be " \
    "eliminated if still there when movement ends."

void t2_begin_movement(struct play play)
{
    struct position p = position_of(play);
    side_id active = play.state->active;
    struct unit_list unsupplied = { 0 };
    play.state->phase = MOVEMENT;
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        if (holder_of(p, unit) == active && is_on_map(&play.state->units[unit]))
            t2_fix_allowance(play, unit);
        if (play.state->units[unit].unsupplied)
            t2_list_add(&unsupplied, play.world, unit);
    }
    if (unsupplied.count)
        tell(play.action, only_side(active), "supply", "T52", "Out of supply, and slowed: %s.",
             unsupplied.names);
    struct unit_list barred = units_on_barred_squares(p);
    if (barred.count)
        tell(play.action, only_side(active), "warning", "T14", BARRED_WARNING, barred.names);
    t2_warn_of_unguarded(play);
}

static bool read_end(struct reader *reader, const struct scene *known, void *order)
{
    (void)order;
    struct unit_list barred = units_on_barred_squares(position_in(known));
    if (!barred.count || take_keyword(reader, "anyway", "and lose the units on barred squares"))
        return at_end(reader);
    return at_end(reader) &&
           refuse(&reader->refusal, "T14", BARRED_WARNING " Move away, or say 'end anyway'.",
                  barred.names);
}

static void warn_of_strays(const struct scene *known, struct action *action, json_t *preview)
{
    struct position p = position_in(known);
    char text[PROMPT_SIZE];
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        if (side_of(p.world, unit) != known->side || !t2_explain_straying(p, unit, text))
            continue;
        if (preview)
            preview_warning(preview, "T40", "%s", text);
        else
            tell(action, only_side(known->side), "warning", "T40", "%s", text);
    }
}

static void do_end(struct action *action, const void *order)
{
    (void)order;
    struct play play = play_in(action);
    tell(action, EVERYONE, "phase", NULL, "%s ends its movement.",
         army_name(play.world, action->side));
    warn_of_strays(action->known, action, NULL);
    struct unit_list barred = units_on_barred_squares(position_of(play));
    for (size_t i = 0; i < barred.count; i++)
        t2_eliminate(play, barred.units[i], "T14", "for staying below an enemy mountain division");
    t2_update_cities(play);
    t2_after_movement(play);
}

static void preview_end(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    struct position p = position_in(known);
    struct unit_list barred = units_on_barred_squares(p);
    struct state after = *p.state;
    for (size_t i = 0; i < barred.count; i++)
        after.units[barred.units[i]].at = NOWHERE;
    if (barred.count)
        preview_warning(preview, "T14", BARRED_WARNING, barred.names);
    warn_of_strays(known, NULL, preview);
    t2_preview_unguarded(p, preview);
    t2_foresee_supply(p.world, &after);
    t2_propose_battles(p.world, &after);
    bool any = t2_preview_battles((struct position){ p.world, &after }, preview);
    preview_text(preview, "Movement ends. %s",
                 any ? "These battles would be proposed." : "No battle is compulsory.");
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE, "Turn %d: move your units, then 'end'.",
                position_in(known).state->header.turn);
}

static void stand_fast(const struct scene *known, char order[ORDER_SIZE])
{
    text_format(order, ORDER_SIZE, "end%s",
                units_on_barred_squares(position_in(known)).count ? " anyway" : "");
}

static const struct verb end_verb = {
    "end",    "T2",   "end: finish moving; divisions in enemy control then attack",
    read_end, do_end, preview_end,
};
static const struct verb *const verbs[] = {
    &t2_move_verb, &t2_fly_verb,   &t2_sail_verb,  &t2_land_verb, &t2_hide_verb,
    &t2_show_verb, &t2_place_verb, &t2_guard_verb, &end_verb,     NULL,
};

const struct decision t2_movement_decision = {
    "movement", "1.VII", verbs, prompt, stand_fast, .address = TO_TEAM, .concerns = t2_is_in_play,
};

/* show.c: a concealed state as a view, and the legend of its marks. */
#include "games/operation-michael/rules.h"

#include "engine/board.h"
#include "engine/view.h"

enum mark {
    MARK_REDUCED,
    MARK_DEPLETED,
    MARK_BROKEN,
    MARK_UNSUPPLIED,
    MARK_DISORGANIZED,
    MARK_GASSED,
    MARK_NO_ZONE,
    MARK_ECM,
    MARK_MOVED,
    MARK_FIRED,
    MARK_ATTACKED,
    MARK_SUPPLYING,
    MARK_OMITTED,
    MARK_ATTACKING,
    MARK_DEFENDING,
    MARK_RETREATING,
    MARK_ELIMINATED,
    MARK_DISPERSED,
    MARK_DUE,
    MARKS
};

const char *const om_mark_names[MARKS + 1] = {
    "reduced",    "depleted",   "broken-down", "out-of-supply", "disorganized",
    "gassed",     "no-zoc",     "ecm",         "moved",         "fired",
    "attacked",   "supplying",  "omitted",     "attacking",     "defending",
    "retreating", "eliminated", "dispersed",   "due",
};

static const char *const mark_titles[MARKS] = {
    [MARK_REDUCED] = "Has lost a step",
    [MARK_DEPLETED] = "Depleted: gives no attack supply",
    [MARK_BROKEN] = "Broken Down",
    [MARK_UNSUPPLIED] = "Out of Supply",
    [MARK_DISORGANIZED] = "Disorganized",
    [MARK_GASSED] = "Gassed",
    [MARK_NO_ZONE] = "Its stack has no zone of control",
    [MARK_ECM] = "Has an Exploit Capable Marker",
    [MARK_MOVED] = "Has moved in this phase",
    [MARK_FIRED] = "Has fired in this phase",
    [MARK_ATTACKED] = "Has attacked in this phase",
    [MARK_SUPPLYING] = "Has given attack supply, and will be Depleted",
    [MARK_OMITTED] = "Left out of the staff's proposal",
    [MARK_ATTACKING] = "Attacking",
    [MARK_DEFENDING] = "Defending",
    [MARK_RETREATING] = "Must retreat",
    [MARK_ELIMINATED] = "Eliminated",
    [MARK_DISPERSED] = "Broken down into Sturmblocks",
    [MARK_DUE] = "Yet to arrive, or to return",
};

enum place_mark { MARK_TARGET, MARK_STRUCK, PLACE_MARKS };

const char *const om_place_mark_names[PLACE_MARKS + 1] = { "target", "struck" };

void om_describe_marks(json_t *board)
{
    const struct legend_entry places[PLACE_MARKS] = {
        { om_place_mark_names[MARK_TARGET], "The hex in question", "?", "#c0392b" },
        { om_place_mark_names[MARK_STRUCK], "Shelled, overrun or attacked in this phase", "x",
          "#7f4f24" },
    };
    struct legend_entry marks[MARKS];
    for (enum mark mark = 0; mark < MARKS; mark++)
        marks[mark] = (struct legend_entry){ om_mark_names[mark], mark_titles[mark] };
    board_legend(board, "marks", marks, MARKS);
    board_legend(board, "place_marks", places, PLACE_MARKS);
}

static uint32_t marks_of(const struct survey *survey, piece_id unit)
{
    struct position p = survey->p;
    const struct unit *u = &p.state->units[unit];
    bool is_active = side_of(p.world, unit) == p.state->active;
    bool has_fought = u->done && p.state->phase == COMBAT;
    const bool has[MARKS] = {
        [MARK_REDUCED] = u->reduced,
        [MARK_DEPLETED] = u->depleted,
        [MARK_BROKEN] = u->broken,
        [MARK_UNSUPPLIED] = u->unsupplied,
        [MARK_DISORGANIZED] = u->disorganized,
        [MARK_GASSED] = u->gas,
        [MARK_NO_ZONE] =
            u->at != NOWHERE && survey->top[u->at] == unit && !om_stack_has_zone(survey, u->at),
        [MARK_ECM] = u->ecm,
        [MARK_MOVED] = u->began != NOWHERE,
        [MARK_FIRED] = u->done && p.state->phase == BARRAGE,
        [MARK_ATTACKED] = has_fought && is_combat_unit(p.world, unit),
        [MARK_SUPPLYING] = has_fought && !is_combat_unit(p.world, unit),
        [MARK_OMITTED] = u->omitted,
        [MARK_ATTACKING] = u->part != BYSTANDER && is_active,
        [MARK_DEFENDING] = u->part != BYSTANDER && !is_active,
        [MARK_RETREATING] = u->part == RETREATING,
        [MARK_ELIMINATED] = u->eliminated,
        [MARK_DISPERSED] = u->dispersed,
        [MARK_DUE] = u->due,
    };
    return view_marks(has, MARKS);
}

/* Among the units that this audience sees. */
static int16_t level_of(const struct survey *survey, piece_id unit)
{
    place_id at = hex_of(survey->p, unit);
    int16_t level = 1;
    if (at == NOWHERE || survey->below[survey->top[at]] == NO_PIECE)
        return 0;
    for (piece_id above = survey->top[at]; above != unit; above = survey->below[above])
        level++;
    return level;
}

static void show_units(struct position p, struct view *view)
{
    struct survey survey;
    om_survey_stacks(&survey, p);
    for (piece_id unit = 0; unit < p.world->piece_count; unit++) {
        const struct counter *counter = &p.world->counters[unit];
        const struct unit *u = &p.state->units[unit];
        if (u->at == NOWHERE && !u->eliminated && !u->dispersed && !u->due)
            continue;
        view->pieces[unit] = (struct piece_view){
            .name = counter->name,
            .label = counter->label,
            .kind = om_kind_names[counter->kind],
            .face = face_of(p, unit)->text,
            .side = counter->side,
            .at = u->at,
            .seen = NOWHERE,
            .left = (int16_t)(u->began == NOWHERE ? NO_AMOUNT : movement_left(p, unit)),
            .marks = marks_of(&survey, unit),
            .level = level_of(&survey, unit),
        };
    }
}

static void show_hexes(struct position p, struct view *view)
{
    for (int i = 0; i < p.world->prize_count; i++)
        view_control(view, p.world->prizes[i], controller(p, p.world->prizes[i]));
    if (p.state->target != NOWHERE)
        view_mark_place(view, p.state->target, MARK_TARGET);
    int any_struck = 0;
    for (int place = 0; place < HEXES; place++)
        any_struck |= p.state->hexes[place].struck;
    for (place_id place = 0; any_struck && place < HEXES; place++)
        if (p.state->hexes[place].struck && place != p.state->target)
            view_mark_place(view, place, MARK_STRUCK);
}

static void show_pools(struct position p, struct view *view)
{
    char text[MESSAGE_SIZE] = "";
    for (piece_id unit = p.world->first_block; unit < p.world->unit_count; unit++) {
        const struct counter *counter = &p.world->counters[unit];
        if (unit == p.world->first_block || counter[-1].block_type != counter->block_type)
            text_append(text, sizeof text, "%s%d x %s", *text ? ", " : "",
                        om_blocks_in_pool(p, counter->block_type), counter->faces[FRONT].text);
    }
    if (*text)
        view_track_text(view, "sturmblock pool", text);
    if (p.world->ecm_count)
        view_track_number(view, "exploit markers", om_ecms_left(p));
}

static void show_points(struct position p, struct view *view)
{
    const struct victory *victory = &p.world->victory;
    char text[MESSAGE_SIZE];
    view_track_number(view, "last turn", p.world->last_turn);
    view_track_text(view, "player", side_name(p.world->setting->game, p.state->active));
    text_format(text, sizeof text, "%s %d, needs %d", army_name(p.world, victory->scorer),
                om_points_held(p), victory->to_win);
    view_track_text(view, "victory points", text);
    if (p.state->phase == BARRAGE && this_turn(p)->gas[p.state->active])
        view_track_number(view, "gas", gas_left(p));
    for (enum nation nation = 0; p.state->phase == REPLACEMENT && nation < NATIONS; nation++) {
        text_format(text, sizeof text, "%s replacements", om_nation_names[nation]);
        if (side_of_nation(nation) == p.state->active && this_turn(p)->replacements[nation])
            view_track_number(view, text, replacements_left(p, nation));
    }
    if (p.state->owed)
        view_track_number(view, "steps to lose", p.state->owed);
}

void om_show(const struct scene *known, struct view *view)
{
    struct position p = position_in(known);
    view->phase = om_phase_names[p.state->phase];
    show_units(p, view);
    show_hexes(p, view);
    show_pools(p, view);
    show_points(p, view);
}

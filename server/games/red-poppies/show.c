/* show.c: a concealed state as a view. */
#include "games/red-poppies/rules.h"

#include "common/text.h"
#include "engine/board.h"
#include "engine/view.h"
#include "games/red-poppies/fire.h"
#include "games/red-poppies/mission.h"
#include "games/red-poppies/move.h"

#include <string.h>

enum { LABEL_LENGTH = 3 };

enum mark {
    DISPERSED,
    SPENT,
    IN_TRENCH,
    STANDING_BY,
    MOVING,
    FIRING,
    MAY_FIRE,
    HOLDING,
    WAITING,
    ELIMINATED,
    EXITED,
    MARKS,
};

const char *const rp_mark_names[MARKS + 1] = {
    "dispersed", "spent",   "in-trench", "standing-by", "moving", "firing",
    "may-fire",  "holding", "waiting",   "eliminated",  "exited",
};

static const char *const mark_titles[MARKS] = {
    [DISPERSED] = "Dispersed: a gun is in action, and cavalry on foot",
    [SPENT] = "Spent until the turn ends",
    [IN_TRENCH] = "In the trench",
    [STANDING_BY] = "Commanded, and has yet to act",
    [MOVING] = "Moving",
    [FIRING] = "Has declared a shot",
    [MAY_FIRE] = "May fire in this window",
    [HOLDING] = "Holding its fire",
    [WAITING] = "A reinforcement that has yet to arrive",
    [ELIMINATED] = "Eliminated",
    [EXITED] = "Has left the map",
};

enum place_mark {
    SHELL_MARKER = RP_SHELL,
    GAS_MARKER = RP_GAS,
    SMOKE_MARKER = RP_SMOKE,
    CROSS_HAIR,
    PREREGISTERED,
    BARRAGE,
    SHOVEL,
    SCRAPE,
    HALLOWED_FOR_ALLIED,
    HALLOWED_FOR_CENTRAL,
    BREACH,
    PLACE_MARKS,
};

const char *const rp_place_mark_names[PLACE_MARKS + 1] = {
    "ffe",    "gas",    "smoke",           "cross-hair",       "preregistered", "barrage",
    "shovel", "scrape", "hallowed-allied", "hallowed-central", "breach",
};

static const struct legend_entry place_mark_looks[PLACE_MARKS] = {
    [SHELL_MARKER] = { NULL, "Fire for effect: attacks whoever enters", "F", "#c0392b" },
    [GAS_MARKER] = { NULL, "Gas: attacks whoever enters, and conceals", "g", "#7f9a1e" },
    [SMOKE_MARKER] = { NULL, "Smoke: conceals", "s", "#8c8c8c" },
    [CROSS_HAIR] = { NULL, "Cross hair", "@", "#c0392b" },
    [PREREGISTERED] = { NULL, "Preregistered hex", "p", "#8e44ad" },
    [BARRAGE] = { NULL, "Creeping barrage", "B", "#d35400" },
    [SHOVEL] = { NULL, "Shovel: a scrape next turn", "d", "#8a6d4b" },
    [SCRAPE] = { NULL, "Scrape", "u", "#8a6d4b" },
    [HALLOWED_FOR_ALLIED] = { NULL, "Hallowed ground, Allied", "A", "#a8741a" },
    [HALLOWED_FOR_CENTRAL] = { NULL, "Hallowed ground, Central", "C", "#4a6378" },
    [BREACH] = { NULL, "Breach in the wire", ":", "#2e8b57" },
};

void rp_describe_marks(json_t *board)
{
    for (enum mark mark = 0; mark < MARKS; mark++)
        board_legend(board, "marks",
                     &(struct legend_entry){ rp_mark_names[mark], mark_titles[mark] }, 1);
    for (enum place_mark mark = 0; mark < PLACE_MARKS; mark++) {
        struct legend_entry entry = place_mark_looks[mark];
        entry.kind = rp_place_mark_names[mark];
        board_legend(board, "place_marks", &entry, 1);
    }
}

static uint32_t marks_of(struct rp_position p, piece_id unit, rp_units eligible)
{
    const struct rp_piece *piece = rp_piece(p, unit);
    enum rp_phase phase = (enum rp_phase)p.state->phase;
    bool is_in_play = piece->at != NOWHERE;
    const bool has[MARKS] = {
        [DISPERSED] = piece->face == RP_DISPERSED && (is_in_play || piece->waiting),
        [SPENT] = piece->spent,
        [IN_TRENCH] = piece->in_trench,
        [STANDING_BY] = piece->duty == RP_STANDING_BY,
        [MOVING] = piece->moving,
        [FIRING] =
            (piece->shot && phase != RP_MOVE_FIRE) || (piece->provoking && phase == RP_RETURN_FIRE),
        [MAY_FIRE] = rp_among(eligible, unit),
        [HOLDING] = is_in_play && (piece->declined || piece->quiet),
        [WAITING] = piece->waiting,
        [ELIMINATED] = piece->eliminated,
        [EXITED] = piece->exited != NOWHERE,
    };
    return view_marks(has, MARKS);
}

static int16_t points_left(struct rp_position p, piece_id unit)
{
    const struct rp_piece *piece = rp_piece(p, unit);
    int left = rp_values_of(p, unit)->movement - p.state->points_used;
    if (!piece->moving)
        return NO_AMOUNT;
    return (int16_t)(piece->spent || left < 0 ? 0 : left);
}

static int16_t level_of(struct rp_position p, piece_id unit)
{
    rp_units stack = rp_everyone_in(p, rp_piece(p, unit)->at);
    return (int16_t)(rp_how_many(stack) > 1 ? 1 + rp_how_many(stack & (rp_only(unit) - 1)) : 0);
}

static void show_units(struct rp_position p, struct view *view)
{
    rp_units eligible = rp_is_window((enum rp_phase)p.state->phase) ? rp_eligible(p) : 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct rp_class *class = rp_class_of(p, unit);
        const char *id = rp_name(p, unit);
        if (!rp_takes_part(p, unit))
            continue;
        view->pieces[unit] = (struct piece_view){
            .name = class->title,
            .label = strlen(id) <= LABEL_LENGTH ? id : class->label,
            .kind = class->id,
            .face = rp_values_of(p, unit)->text,
            .side = rp_side_of(p, unit),
            .at = rp_piece(p, unit)->at,
            .seen = NOWHERE,
            .left = points_left(p, unit),
            .marks = marks_of(p, unit, eligible),
            .level = level_of(p, unit),
        };
    }
}

static void mark_all(struct view *view, struct rp_hexes hexes, int mark)
{
    RP_EACH_HEX (hex, hexes)
        view_mark_place(view, hex, mark);
}

static void show_ground(struct rp_position p, struct view *view)
{
    const struct rp_state *state = p.state;
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        const struct rp_ground *ground = &state->hexes[hex];
        if (ground->control != NO_SIDE)
            view_control(view, hex, ground->control);
        if (ground->shovel || ground->scrape)
            view_mark_place(view, hex, ground->shovel ? SHOVEL : SCRAPE);
    }
    for (int wire = 0; wire < p.world->map.wire_count; wire++) {
        const place_id *hexes = p.world->map.wires[wire].hexes;
        if (state->wires[wire].breached)
            view_mark_border(view, hexes[0], hexes[1], BREACH);
    }
    if (state->hallowed != NOWHERE)
        view_mark_place(view, state->hallowed, HALLOWED_FOR_ALLIED + state->hallowed_for);
}

static void show_artillery(struct rp_position p, struct view *view)
{
    for (enum rp_ammunition ammunition = 0; ammunition < RP_AMMUNITIONS; ammunition++)
        mark_all(view, rp_shelled(p, ammunition), (int)ammunition);
    mark_all(view, rp_barraged(p), BARRAGE);
    for (int battery = 0; battery < p.world->battery_count; battery++) {
        const struct rp_mission *mission = &p.state->batteries[battery];
        char name[NAME_SIZE];
        text_format(name, sizeof name, "battery %s", rp_battery_name(p, battery));
        view_track_text(view, name, rp_mission_text(p, battery).text);
        if (mission->cross_hair != NOWHERE)
            view_mark_place(view, mission->cross_hair, CROSS_HAIR);
        if (mission->preregistered != NOWHERE)
            view_mark_place(view, mission->preregistered, PREREGISTERED);
    }
}

static const char *phase_name(const struct rp_state *state)
{
    if (state->phase < RP_BREACHING || state->preliminary)
        return "set-up";
    if (state->phase == RP_OVER)
        return "administration";
    return state->phase < RP_COMMAND ? "initiative" : "commands";
}

static void show_tracks(struct rp_position p, struct view *view)
{
    const struct rp_state *state = p.state;
    char text[MESSAGE_SIZE] = "";
    view_track_number(view, "last turn", p.world->turns);
    if (state->couplets) {
        view_track_text(view, "initiative", side_name(p.setting->game, state->first));
        view_track_number(view, "couplets", state->couplets);
    }
    if (rp_is_murky(p.world, state->header.turn))
        view_track_text(view, "visibility", rp_is_dark(p) ? "darkness" : "precipitation");
    rp_append_steps(text, sizeof text, state->path, RP_MAX_STEPS);
    if (*text)
        view_track_text(view, "path", text);
    text_format(text, sizeof text, "%s: %s", rp_side_title(p, p.world->victory.attacker),
                rp_progress(p).text);
    view_track_text(view, "goal", text);
}

void rp_show(const struct scene *known, struct view *view)
{
    struct rp_position p = rp_position_in(known);
    view->phase = phase_name(p.state);
    show_units(p, view);
    show_ground(p, view);
    show_artillery(p, view);
    show_tracks(p, view);
}

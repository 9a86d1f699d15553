/* show.c: a concealed state as a view. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/view.h"
#include "games/tactics-ii/battle.h"

const char *const t2_mark_names[MARKS + 1] = {
    "hidden",   "at-sea",    "eliminated", "moved",     "stopped",   "flown",      "sailed",
    "arriving", "ambushing", "must-leave", "attacking", "defending", "retreating",
};

const char *const t2_mark_titles[MARKS] = {
    [MARK_HIDDEN] = "In the hidden reserve",
    [MARK_AT_SEA] = "Waiting at sea",
    [MARK_ELIMINATED] = "Eliminated",
    [MARK_MOVED] = "Has moved this turn",
    [MARK_STOPPED] = "Its move is ended",
    [MARK_FLOWN] = "Has made its flight",
    [MARK_SAILED] = "Has embarked this turn",
    [MARK_ARRIVING] = "About to be set down by the enemy",
    [MARK_AMBUSHING] = "Just revealed",
    [MARK_MUST_LEAVE] = "Below an enemy mountain division, and lost if it stays",
    [MARK_ATTACKING] = "Attacking",
    [MARK_DEFENDING] = "Defending",
    [MARK_RETREATING] = "Must retreat",
};

static uint32_t marks_of(const struct survey *active, piece_id unit)
{
    const struct state *state = active->p.state;
    const struct unit *u = &state->units[unit];
    bool fights = u->battle != NO_BATTLE && is_on_map(u);
    bool is_active = side_of(active->p.world, unit) == state->active;
    const bool has[MARKS] = {
        [MARK_HIDDEN] = u->hidden,
        [MARK_AT_SEA] = u->at_sea,
        [MARK_ELIMINATED] = u->eliminated,
        [MARK_MOVED] = has_moved(u),
        [MARK_STOPPED] = u->stopped,
        [MARK_FLOWN] = u->flown,
        [MARK_SAILED] = u->sailed,
        [MARK_ARRIVING] = state->phase == DISPLACEMENT && state->mover == unit,
        [MARK_AMBUSHING] = u->ambushing,
        [MARK_MUST_LEAVE] = state->phase < DECLARATION && t2_must_leave(active, unit),
        [MARK_ATTACKING] = fights && is_active,
        [MARK_DEFENDING] = fights && !is_active,
        [MARK_RETREATING] = u->retreating,
    };
    uint32_t marks = 0;
    for (enum mark mark = 0; mark < MARKS; mark++)
        marks |= (uint32_t)has[mark] << mark;
    return marks;
}

static void show_units(struct position p, struct view *view)
{
    struct survey active;
    t2_survey(&active, p, p.state->active, VISIBLE_ONLY);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct counter *counter = &p.world->counters[unit];
        const struct unit *u = &p.state->units[unit];
        if (!u->eliminated && !t2_is_alive(p, unit))
            continue;
        view->pieces[unit] = (struct piece_view){
            .name = counter->name,
            .label = counter->label,
            .kind = t2_kind_names[counter->kind],
            .face = p.world->kinds[counter->kind].face,
            .side = counter->side,
            .at = u->at,
            .seen = u->vanished_at,
            .left = (int16_t)(has_moved(u) ? t2_movement_left(p, unit) : NO_AMOUNT),
            .marks = marks_of(&active, unit),
        };
    }
}

static void show_cities(struct position p, struct view *view)
{
    for (int city = 0; city < p.world->city_count; city++)
        for (size_t i = 0; i < p.world->cities[city].square_count; i++)
            view_control(view, p.world->cities[city].squares[i], p.state->cities[city].owner);
}

static void show_scores(struct view *view, const char *name, int red, int blue)
{
    char text[NAME_SIZE];
    text_format(text, sizeof text, "RED %d, BLUE %d", red, blue);
    if (red || blue)
        view_track_text(view, name, text);
}

static void show_standing(struct position p, struct view *view)
{
    const struct army *armies = p.state->armies;
    if (p.state->phase != SET_UP)
        view_track_text(view, "first", side_name(p.world->setting->game, p.state->first));
    if (p.world->last_turn)
        view_track_number(view, "last turn", p.world->last_turn);
    show_scores(view, "factors", t2_factors_left(p, RED), t2_factors_left(p, BLUE));
    show_scores(view, "cities taken", t2_cities_taken(p, RED), t2_cities_taken(p, BLUE));
    show_scores(view, "occupation checks", armies[RED].checks_held, armies[BLUE].checks_held);
}

/* Those that are planned or still to be fought. */
static void show_battles(struct position p, struct view *view)
{
    for (int number = 1; p.state->phase >= DECLARATION && number <= MAX_BATTLES; number++) {
        char name[NAME_SIZE];
        char text[BATTLE_TEXT_SIZE];
        if (number == p.state->battle || !t2_battle_exists(p, number))
            continue;
        text_format(name, sizeof name, "battle %d", number);
        t2_describe_battle(p, number, text);
        view_track_text(view, name, text);
    }
}

static const char *phase_name(enum phase phase)
{
    if (phase == SET_UP)
        return "set-up";
    return phase < DECLARATION ? "movement" : "combat";
}

void t2_show(const struct scene *known, struct view *view)
{
    struct position p = position_in(known);
    view->phase = phase_name((enum phase)p.state->phase);
    show_units(p, view);
    show_cities(p, view);
    show_standing(p, view);
    show_battles(p, view);
}

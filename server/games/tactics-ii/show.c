/* show.c: a concealed state as a view. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/view.h"
#include "games/tactics-ii/battle.h"

const char *const t2_mark_names[MARKS + 1] = {
    "hidden",     "at-sea",     "eliminated", "moved",      "stopped",   "flown",
    "sailed",     "arriving",   "ambushing",  "must-leave", "attacking", "defending",
    "retreating", "prisoner",   "guard",      "bonus-move", "exchanged", "unfit",
    "slowed",     "unsupplied", "surrounded", "armed",
};

const char *const t2_place_mark_names[SIDE_COUNT + 1] = { "red-beach", "blue-beach" };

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
    [MARK_PRISONER] = "A prisoner, moved by its captor",
    [MARK_GUARD] = "Guards prisoners",
    [MARK_BONUS_MOVE] = "Has a bonus move",
    [MARK_EXCHANGED] = "Goes home at the next end-of-turn check",
    [MARK_UNFIT] = "Unfit until it has rested in the Replacement Center",
    [MARK_SLOWED] = "Slowed by weather or want of supply",
    [MARK_UNSUPPLIED] = "Out of supply",
    [MARK_SURROUNDED] = "Surrounded",
    [MARK_ARMED] = "Has a nuclear weapon",
};

/* `active` is NULL if no unit can be barred from where it stands. */
static uint32_t marks_of(struct position p, const struct survey *active,
                         const bool guards[MAX_UNITS], piece_id unit)
{
    const struct state *state = p.state;
    const struct unit *u = &state->units[unit];
    bool fights = u->battle != NO_BATTLE && is_on_map(u);
    bool is_active = side_of(p.world, unit) == state->active;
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
        [MARK_MUST_LEAVE] = active && t2_must_leave(active, unit),
        [MARK_ATTACKING] = fights && is_active,
        [MARK_DEFENDING] = fights && !is_active,
        [MARK_RETREATING] = u->retreating,
        [MARK_PRISONER] = u->prisoner,
        [MARK_GUARD] = guards[unit],
        [MARK_BONUS_MOVE] = state->phase == ESCORT && t2_has_bonus_move(p, unit),
        [MARK_EXCHANGED] = u->exchanged,
        [MARK_UNFIT] = u->unfit,
        [MARK_SLOWED] = u->slowed && is_in_movement(state),
        [MARK_UNSUPPLIED] = u->unsupplied,
        [MARK_SURROUNDED] = u->surrounded,
        [MARK_ARMED] = t2_is_armed(p, unit),
    };
    return view_marks(has, MARKS);
}

static void show_units(struct position p, struct view *view)
{
    bool guards[MAX_UNITS] = { false };
    bool any_barred = false;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        if (p.state->units[unit].guard != NO_PIECE)
            guards[p.state->units[unit].guard] = true;
        any_barred |= is_in_movement(p.state) && t2_is_in_fastness(p, unit);
    }
    struct survey active;
    if (any_barred)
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
            .left = (int16_t)(has_moved(u) || (u->slowed && is_in_movement(p.state))
                                  ? t2_movement_left(p, unit)
                                  : NO_AMOUNT),
            .marks = marks_of(p, any_barred ? &active : NULL, guards, unit),
        };
    }
}

static void show_cities(struct position p, struct view *view)
{
    for (int city = 0; city < p.world->city_count; city++)
        for (size_t i = 0; i < p.world->cities[city].square_count; i++)
            view_control(view, p.world->cities[city].squares[i], p.state->cities[city].owner);
}

static void show_beaches(struct position p, struct view *view)
{
    bool any_open = false;
    for (int beach = 0; beach < p.world->beach_count; beach++)
        any_open |= p.state->beaches[beach].open_to != NO_SIDE;
    for (place_id place = 0; any_open && place < SQUARES; place++) {
        int beach = p.world->ground[place].beach;
        if (beach != NO_BEACH && p.state->beaches[beach].open_to != NO_SIDE)
            view_mark_place(view, place, p.state->beaches[beach].open_to);
    }
}

/* The list that is to be agreed (T49). */
static void show_handicap(struct position p, side_id side, struct view *view)
{
    struct unit_list removed = { 0 };
    char name[NAME_SIZE];
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (side_of(p.world, unit) == side && p.state->units[unit].removed &&
            !p.world->counters[unit].left_out)
            t2_list_add(&removed, p.world, unit);
    text_format(name, sizeof name, "%s gives up", side_name(p.world->setting->game, side));
    if (removed.count)
        view_track_text(view, name, removed.names);
}

static void show_optional_rules(struct position p, struct view *view)
{
    char text[MESSAGE_SIZE];
    if (p.state->card != NO_CARD) {
        t2_describe_month(p, text);
        view_track_text(view, "weather", text);
    }
    if (p.state->exchange_offered_by != NO_SIDE) {
        t2_describe_exchange(p, text);
        view_track_text(view, "exchange", text);
    }
    for (side_id side = 0; is_before_play(p.state) && side < SIDE_COUNT; side++)
        show_handicap(p, side, view);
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
    if (!is_before_play(p.state))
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
    if (phase <= MONTH)
        return "set-up";
    if (phase == FIRE)
        return "nuclear fire";
    if (phase == FEEDING)
        return "supply";
    if (phase == REPLACEMENT)
        return "replacements";
    return phase < DECLARATION ? "movement" : "combat";
}

void t2_show(const struct scene *known, struct view *view)
{
    struct position p = position_in(known);
    view->phase = phase_name((enum phase)p.state->phase);
    show_units(p, view);
    show_cities(p, view);
    show_beaches(p, view);
    show_standing(p, view);
    show_optional_rules(p, view);
    show_battles(p, view);
}

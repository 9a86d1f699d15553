/* barrage.c: shell (1.7, M19-M21) and gas (3.2, M22). */
#include "games/operation-michael/rules.h"

#include "engine/fraction.h"

static const char *const result_titles[] = {
    [BARRAGE_NO_EFFECT] = "no effect",
    [BARRAGE_DISORGANIZED] = "Disorganized",
    [BARRAGE_STEP_LOSS] = "one step lost, and Disorganized",
};

bool om_is_in_range(struct position p, piece_id gun, place_id place)
{
    return distance_between(p.world, hex_of(p, gun), place) <= face_of(p, gun)->range;
}

/* At picking->target, if there is one. */
bool om_may_fire(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    const char *name = unit_name(p.world, unit);
    if (kind_of(p.world, unit) != ARTILLERY)
        return refuse(why, "1.7a", "%s is not artillery.", name);
    if (p.state->units[unit].unsupplied)
        return refuse(why, "1.7d", "%s is Out of Supply.", name);
    if (p.state->units[unit].done)
        return refuse(why, "1.7f", "%s has fired in this phase.", name);
    return picking->target == NOWHERE || om_is_in_range(p, unit, picking->target) ||
           refuse(why, "1.7a", "%s is beyond the range of %s, which is %d.",
                  place_name(p.world, picking->target), name, face_of(p, unit)->range);
}

static bool may_gas(const struct picking *picking, piece_id unit, struct verdict *why)
{
    return om_may_fire(picking, unit, why) &&
           (picking->force->count < gas_left(picking->survey.p) ||
            refuse(why, "3.2a", "No gas is left for %s.",
                   unit_name(picking->survey.p.world, unit)));
}

int om_barrage_halves(struct position p, piece_id gun)
{
    return face_of(p, gun)->barrage * (p.state->units[gun].disorganized ? 1 : 2);
}

int om_barrage_column(const struct world *world, int halves, bool spotted)
{
    int strength = (halves + 1) / 2;
    int column = 1;
    while (column + 1 < BARRAGE_COLUMNS && world->barrage_columns[column + 1].least <= strength)
        column++;
    return spotted ? column : column - 1;
}

struct aiming {
    struct picking picking;
    struct force ready;
    bool is_gas;
};

static bool may_be_target(const void *context, place_id place, struct verdict *why)
{
    const struct aiming *aiming = context;
    struct position p = aiming->picking.survey.p;
    const char *name = place_name(p.world, place);
    if (!holds_enemy(&aiming->picking.survey, place, aiming->picking.side))
        return refuse(why, "M20", "There is no enemy unit in %s.", name);
    if (!p.world->ground[place].in_play)
        return refuse(why, "M51", "%s is outside the play area.", name);
    if (aiming->is_gas && gas_left(p) <= 0)
        return refuse(why, "3.2a", "You have no gas left this turn.");
    if (!aiming->is_gas && p.state->hexes[place].struck)
        return refuse(why, "1.7b", "%s has been shelled in this phase.", name);
    for (int i = 0; i < aiming->ready.count; i++)
        if (om_is_in_range(p, aiming->ready.units[i], place))
            return true;
    return refuse(why, "1.7a", "No gun of yours that can still fire has the range for %s.", name);
}

static bool read_shoot(struct reader *reader, const struct scene *known, struct shoot *order)
{
    struct aiming aiming;
    struct picking *picking = &aiming.picking;
    om_begin_picking(picking, known, "1.7a", order->is_gas ? may_gas : om_may_fire, &order->guns);
    aiming.is_gas = order->is_gas;
    aiming.ready = om_all_to_pick(picking);
    if (!take_place(reader, &(struct choice){ "an enemy's hex", may_be_target, &aiming },
                    &order->target))
        return false;
    return om_take_force_against(reader, picking, order->target) && at_end(reader);
}

static bool read_barrage(struct reader *reader, const struct scene *known, void *order)
{
    return read_shoot(reader, known, order);
}

static bool read_gas(struct reader *reader, const struct scene *known, void *order)
{
    ((struct shoot *)order)->is_gas = true;
    return read_shoot(reader, known, order);
}

struct fall_of_shot {
    int halves;
    piece_id spotter; /* one that the enemy can see already; or NO_PIECE */
    int column;
};

static struct fall_of_shot reckon(const struct survey *survey, const struct shoot *shoot)
{
    struct position p = survey->p;
    place_id post = om_neighbour_held_by(survey, shoot->target, p.state->active);
    struct fall_of_shot fall = { 0, (piece_id)(post == NOWHERE ? NO_PIECE : survey->top[post]) };
    for (int i = 0; i < shoot->guns.count; i++)
        fall.halves += om_barrage_halves(p, shoot->guns.units[i]);
    fall.column = om_barrage_column(p.world, fall.halves, post != NOWHERE);
    return fall;
}

static void fire_gas(struct play play, const struct survey *survey, const struct shoot *shoot)
{
    play.state->gas_fired = (int16_t)(play.state->gas_fired + shoot->guns.count);
    EACH_IN_STACK (unit, survey, shoot->target) {
        int gas = play.state->units[unit].gas + shoot->guns.count;
        play.state->units[unit].gas = (int16_t)(gas < MAX_GAS ? gas : MAX_GAS);
    }
    event_locate(tell(play.action, EVERYONE, "gas", "3.2b", "Gas falls on %s, fired by %s.",
                      place_name(play.world, shoot->target), om_ids(play.world, &shoot->guns).text),
                 NO_PIECE, shoot->target);
}

static void fire_shell(struct play play, const struct survey *survey, const struct shoot *shoot)
{
    struct position p = survey->p;
    struct fall_of_shot fall = reckon(survey, shoot);
    const char *target = place_name(p.world, shoot->target);
    play.state->hexes[shoot->target].struck = true;
    tell(play.action, EVERYONE, "barrage", "1.7a", "Barrage of %s on %s, %s%s, fired by %s.",
         fraction(fall.halves, 2).text, target,
         fall.spotter == NO_PIECE ? "one column left for want of a spotter (1.7g)" : "spotted by ",
         fall.spotter == NO_PIECE ? "" : om_title(p, fall.spotter).text,
         om_ids(p.world, &shoot->guns).text);
    int roll = roll_for(play.action, side_of(p.world, shoot->guns.units[0]), WANTS_HIGH);
    enum barrage_result result = p.world->barrage[roll][fall.column];
    event_locate(tell(play.action, EVERYONE, "barrage", "1.7a", "Column %s, roll %d: %s.",
                      p.world->barrage_columns[fall.column].title, roll, result_titles[result]),
                 NO_PIECE, shoot->target);
    EACH_IN_STACK (unit, survey, shoot->target)
        if (result != BARRAGE_NO_EFFECT)
            play.state->units[unit].disorganized = true;
    if (result == BARRAGE_STEP_LOSS) {
        play.state->target = shoot->target;
        om_pause(play, BARRAGE_LOSS, other_side(p.state->active));
    }
}

void om_fire(struct play play, const struct shoot *shoot)
{
    struct survey survey;
    om_survey(&survey, position_of(play));
    play.action->reveals = true;
    for (int i = 0; i < shoot->guns.count; i++)
        play.state->units[shoot->guns.units[i]].done = true;
    if (shoot->is_gas)
        fire_gas(play, &survey, shoot);
    else
        fire_shell(play, &survey, shoot);
}

static void do_shoot(struct action *action, const void *order)
{
    om_fire(play_in(action), order);
}

static void preview_barrage(const struct scene *known, const void *order, json_t *preview)
{
    static const char *const codes[] = { "-", "DG", "1" };
    const struct shoot *shoot = order;
    struct position p = position_in(known);
    struct survey survey;
    char text[MESSAGE_SIZE];
    om_survey(&survey, p);
    struct fall_of_shot fall = reckon(&survey, shoot);
    preview_text(preview, "A barrage of %s on %s.", fraction(fall.halves, 2).text,
                 place_name(p.world, shoot->target));
    preview_odds(preview, p.world->barrage_columns[fall.column].title);
    for (int i = 0; i < shoot->guns.count; i++) {
        piece_id gun = shoot->guns.units[i];
        bool halved = p.state->units[gun].disorganized;
        text_format(text, sizeof text, "%s %d%s", unit_name(p.world, gun), face_of(p, gun)->barrage,
                    halved ? " x1/2 Disorganized" : "");
        preview_modifier(preview, halved ? "1.9a" : "1.7a", text);
    }
    if (fall.spotter == NO_PIECE)
        preview_modifier(preview, "1.7g", "one column left: no spotter");
    for (enum barrage_result result = 0; result < COUNT(codes); result++) {
        int ways = 0;
        for (int roll = 1; roll <= DIE_FACES; roll++)
            ways += p.world->barrage[roll][fall.column] == result;
        if (ways)
            preview_chance(preview, codes[result], result_titles[result], ways, DIE_FACES);
    }
}

static void preview_gas(const struct scene *known, const void *order, json_t *preview)
{
    const struct shoot *shoot = order;
    struct position p = position_in(known);
    preview_text(preview,
                 "Each shot halves the defence of the units in %s, and they lose their zone of "
                 "control. Shots: %d; left after them: %d.",
                 place_name(p.world, shoot->target), shoot->guns.count,
                 gas_left(p) - shoot->guns.count);
}

static bool may_omit(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    return om_may_fire(picking, unit, why) &&
           (!p.state->units[unit].omitted ||
            refuse(why, "1.7a", "%s is omitted already.", unit_name(p.world, unit)));
}

static bool read_omit(struct reader *reader, const struct scene *known, void *order)
{
    struct picking picking;
    om_begin_picking(&picking, known, "1.7a", may_omit, order);
    return om_take_force(reader, &picking) && at_end(reader);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE,
                "Turn %d, barrage: 'barrage HEX GUN...'%s, or 'accept' the staff's proposal "
                "(report 'plan'); then 'end'.",
                p.state->header.turn,
                this_turn(p)->gas[p.state->active] ? ", 'gas HEX GUN...'" : "");
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return kind_of(p.world, unit) == ARTILLERY && is_on_map(p, unit);
}

static const struct verb barrage_verb = {
    "barrage",         "1.7a",   "barrage HEX [with] GUN...|all: shell an enemy hex",
    read_barrage,      do_shoot, preview_barrage,
    .delegated = true,
};
static const struct verb gas_verb = {
    "gas",
    "3.2b",
    "gas HEX [with] GUN...: fire a gas point from each gun",
    read_gas,
    do_shoot,
    preview_gas,
    .delegated = true,
};
static const struct verb omit_verb = {
    "omit",    "1.7a",     "omit GUN...: keep these out of the staff's proposal",
    read_omit, om_do_omit, .delegated = true,
};
static const struct verb *const verbs[] = {
    &barrage_verb, &gas_verb, &om_accept_fire_plan_verb, &omit_verb, &om_top_verb,
    &om_end_verb,  NULL,
};

const struct decision om_barrage_decision = {
    "barrage", "1.7", verbs, prompt, om_say_accept_or_end, .address = TO_TEAM, .concerns = concerns,
};

/* fatigue.c: fatigue (11.2, C40). The active side has rolled, and its enemy picks the areas. */
#include "games/royal-tank-corps/rules.h"

#include "common/text.h"
#include "engine/standing.h"

struct picks {
    size_t count;
    place_id areas[MOST_FATIGUED];
};

struct picking {
    struct position p;
    const struct picks *so_far;
};

/* Those that picking the area would leave spent. */
static struct group liable_in(struct position p, place_id area)
{
    struct group troops = rtc_targets_in(p, p.state->active, area, TROOPS);
    struct group liable = { 0 };
    for (size_t i = 0; i < troops.count; i++) {
        piece_id unit = troops.units[i];
        if (is_fresh(p, unit) && !is_kind(p.world, unit, TANK) &&
            p.state->units[unit].entered <= p.world->days[p.state->header.turn].tires)
            group_add(&liable, unit);
    }
    return liable;
}

static void check_fatigue(struct play play, side_id side);

static void go_on(struct play play)
{
    if (play.state->active == play.state->initiative)
        check_fatigue(play, other_side(play.state->initiative));
    else
        rtc_begin_turn(play);
}

static void check_fatigue(struct play play, side_id side)
{
    int roll = roll_for(play.action, side, WANTS_LOW);
    int areas = roll > 1 ? roll / 2 : 1;
    rtc_begin_phase(play, FATIGUE, side);
    play.state->owed = (int16_t)areas;
    tell(play.action, EVERYONE, "fatigue", "11.2", "%s rolls %d for fatigue: %d area%s.",
         army_name(play.world, side), roll, areas, plural(areas));
    RTC_EACH_AREA (play.world, area)
        if (liable_in(position_of(play), area).count)
            return;
    go_on(play);
}

void rtc_begin_fatigue(struct play play)
{
    if (play.world->days[play.state->header.turn].tires)
        check_fatigue(play, play.state->initiative);
    else
        rtc_begin_turn(play);
}

static bool may_pick(const void *context, place_id area, struct verdict *why)
{
    const struct picking *picking = context;
    struct position p = picking->p;
    for (size_t i = 0; i < picking->so_far->count; i++)
        if (picking->so_far->areas[i] == area)
            return refuse(why, "C40", "%s is named twice.", area_title(p.world, area));
    if ((int)picking->so_far->count == p.state->owed)
        return refuse(why, "C40", "The roll allows only %d area%s.", p.state->owed,
                      plural(p.state->owed));
    return liable_in(p, area).count ||
           refuse(why, "C40", "%s has no fresh enemy infantry or cavalry that entered by turn %d.",
                  area_title(p.world, area), p.world->days[p.state->header.turn].tires);
}

static void hint_area(const void *context, place_id area, char hint[HINT_SIZE])
{
    struct position p = ((const struct picking *)context)->p;
    struct group liable = liable_in(p, area);
    text_format(hint, HINT_SIZE, "%s: %s", p.world->areas[area].name,
                rtc_names(p.world, &liable).text);
}

static bool read_fatigue(struct reader *reader, const struct scene *known, void *parsed)
{
    struct picks *order = parsed;
    const struct picking picking = { position_in(known), order };
    const struct choice area = { "an area", may_pick, &picking, hint_area };
    for (place_id named; take_place(reader, &area, &named);)
        order->areas[order->count++] = named;
    return order->count && at_end(reader);
}

/* `end` is the same order with no areas. */
static void do_fatigue(struct action *action, const void *parsed)
{
    const struct picks *order = parsed;
    struct play play = play_in(action);
    for (size_t i = 0; i < order->count; i++) {
        struct group liable = liable_in(position_of(play), order->areas[i]);
        for (size_t j = 0; j < liable.count; j++)
            rtc_spend(play, liable.units[j]);
        event_locate(tell(action, EVERYONE, "fatigue", "C40", "Fatigue in %s leaves %s spent.",
                          area_title(play.world, order->areas[i]),
                          rtc_names(play.world, &liable).text),
                     NO_PIECE, order->areas[i]);
    }
    go_on(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    const struct state *state = known->state;
    text_format(text, PROMPT_SIZE,
                "Turn %d: the enemy's troops tire. Pick up to %d area%s with one 'fatigue "
                "AREA...', or 'end' for none.",
                state->header.turn, state->owed, plural(state->owed));
}

/* Most units, then a victory area, then one beside the picker's own units. */
static int appeal_of(const struct survey *survey, side_id picker, place_id area)
{
    return 4 * (int)liable_in(survey->p, area).count + 2 * survey->p.world->areas[area].victory +
           rtc_is_next_to(survey, picker, area);
}

static void pick_by_default(const struct scene *known, char order[ORDER_SIZE])
{
    struct picks picks = { 0 };
    const struct picking picking = { position_in(known), &picks };
    struct survey survey;
    rtc_survey(&survey, picking.p);
    text_format(order, ORDER_SIZE, "fatigue");
    for (;;) {
        place_id best = NOWHERE;
        RTC_EACH_AREA (picking.p.world, area)
            if (survey.fresh[other_side(known->side)][area] && may_pick(&picking, area, NULL) &&
                (best == NOWHERE ||
                 appeal_of(&survey, known->side, area) > appeal_of(&survey, known->side, best)))
                best = area;
        if (best == NOWHERE)
            break;
        picks.areas[picks.count++] = best;
        text_append(order, ORDER_SIZE, " %s", area_id(picking.p.world, best));
    }
    if (!picks.count)
        say_end(known, order);
}

static const struct verb fatigue_verb = {
    .word = "fatigue",
    .rule = "C40",
    .help = "fatigue AREA...: the enemy's longer-serving troops there become spent",
    .read = read_fatigue,
    .carry_out = do_fatigue,
};
static const struct verb end_verb = { "end", "C40", "end: pick no area", read_nothing, do_fatigue };
static const struct verb *const verbs[] = { &fatigue_verb, &end_verb, NULL };

const struct decision rtc_fatigue_decision = {
    "fatigue",
    "11.2",
    verbs,
    prompt,
    pick_by_default,
    .standing = &plain_standing,
    .by_default = "the areas with most fresh units, victory areas first among equals",
};

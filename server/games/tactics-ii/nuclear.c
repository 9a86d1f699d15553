/* nuclear.c: each headquarters' one shot (2.IV, T47, T48). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/board.h"
#include "engine/preview.h"
#include "engine/sheet.h"

static const struct weapon {
    const char *title;
    int range;
    int width;
} weapons[ECHELONS] = {
    [CORPS] = { "atomic shell", 4, 1 },
    [ARMY] = { "hydrogen rocket", 7, 2 },
    [ARMY_GROUP] = { "hydrogen missile", COLUMNS, 2 },
};

static const struct weapon *weapon_of(const struct world *world, piece_id unit)
{
    return &weapons[world->counters[unit].echelon];
}

int t2_blast_width(const struct world *world, piece_id unit)
{
    return weapon_of(world, unit)->width;
}

void t2_describe_weapons(json_t *board)
{
    json_t *chart =
        board_chart(board, "nuclear", "Nuclear weapons", "The rulebook's values (2.IV).",
                    "headquarters\tweapon\trange\tdestroys");
    for (enum echelon echelon = 0; echelon < ECHELONS; echelon++) {
        const struct weapon *weapon = &weapons[echelon];
        char range[NAME_SIZE] = "any";
        if (weapon->range < COLUMNS)
            text_format(range, sizeof range, "%d", weapon->range);
        sheet_row(chart, "%s\t%s\t%s\t%d by %d", t2_echelon_names[echelon], weapon->title, range,
                  weapon->width, weapon->width);
    }
    sheet_note(chart, "Aim at a block's north-west square. Every counter in it is eliminated, "
                      "friends too (T47).");
}

/* A hidden headquarters counts even if it is at sea, which is a secret. */
bool t2_can_fire(struct position p, side_id side)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (holder_of(p, unit) == side && t2_is_armed(p, unit) && !u->unfit &&
            (u->hidden || !u->at_sea))
            return true;
    }
    return false;
}

bool t2_may_fire(const struct survey *survey, piece_id unit, struct verdict *why)
{
    const struct unit *u = &survey->p.state->units[unit];
    const char *name = unit_name(survey->p.world, unit);
    if (!t2_is_own(survey, unit, why))
        return false;
    if (!t2_is_armed(survey->p, unit))
        return refuse(why, "T47", "%s has %s.", name,
                      u->fired ? "fired its one shot" : "no nuclear weapon");
    return (!u->unfit && !u->at_sea) ||
           refuse(why, "T48", "%s is %s, and cannot fire.", name, u->unfit ? "unfit" : "at sea");
}

static struct rectangle blast_at(const struct world *world, piece_id unit, place_id place)
{
    struct square first = square_of(place);
    int more = t2_blast_width(world, unit) - 1;
    return (struct rectangle){ first, { first.row + more, first.column + more } };
}

static int clamped(int value, int least, int most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}

bool t2_may_aim_at(struct position p, piece_id unit, place_id place, struct verdict *why)
{
    struct rectangle blast = blast_at(p.world, unit, place);
    place_id last = place_at(blast.last);
    if (last == NOWHERE || !p.world->ground[place].in_play || !p.world->ground[last].in_play)
        return refuse(why, "T47",
                      "A blast with its north-west corner on %s would not lie wholly on the map.",
                      place_name(p.world, place));
    struct square from = square_of(p.state->units[unit].at);
    struct square nearest = { clamped(from.row, blast.first.row, blast.last.row),
                              clamped(from.column, blast.first.column, blast.last.column) };
    int range = weapon_of(p.world, unit)->range;
    return square_distance(from, nearest) <= range ||
           refuse(why, "T47",
                  "The nearest square of that blast is %d squares from %s, whose range is %d.",
                  square_distance(from, nearest), unit_name(p.world, unit), range);
}

static bool may_fire(const void *context, piece_id unit, struct verdict *why)
{
    return t2_may_fire(context, unit, why);
}

static bool may_aim_at(const void *context, place_id place, struct verdict *why)
{
    const struct selection *selection = context;
    return t2_may_aim_at(selection->survey.p, selection->unit, place, why);
}

static bool read_fire(struct reader *reader, const struct scene *known, void *order)
{
    return t2_read_unit_order(reader, known, WITH_OWN_HIDDEN, may_fire, may_aim_at, order);
}

static struct unit_list victims_of(struct position p, const struct unit_order *shot)
{
    struct rectangle blast = blast_at(p.world, shot->unit, shot->place);
    struct unit_list victims = { 0 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (is_on_map(&p.state->units[unit]) && t2_within(blast, p.state->units[unit].at))
            t2_list_add(&victims, p.world, unit);
    return victims;
}

static void describe_shot(const struct world *world, const struct unit_order *shot,
                          char text[PROMPT_SIZE])
{
    place_id last = place_at(blast_at(world, shot->unit, shot->place).last);
    text_format(text, PROMPT_SIZE, "%s fires its %s at %s", unit_name(world, shot->unit),
                weapon_of(world, shot->unit)->title, place_name(world, shot->place));
    if (last != shot->place)
        text_append(text, PROMPT_SIZE, " to %s", place_name(world, last));
}

static void do_fire(struct action *action, const void *order)
{
    const struct unit_order *shot = order;
    struct play play = play_in(action);
    struct unit *firer = &play.state->units[shot->unit];
    char text[PROMPT_SIZE];
    action->final = true;
    firer->fired = true;
    if (firer->hidden)
        t2_reveal(play, shot->unit, "T48");
    describe_shot(play.world, shot, text);
    struct event *event = tell(action, EVERYONE, "nuclear", "T47", "%s.", text);
    for (place_id place = 0; place < SQUARES; place++)
        if (t2_within(blast_at(play.world, shot->unit, shot->place), place))
            event_locate(event, shot->unit, place);
    struct unit_list victims = victims_of(position_of(play), shot);
    for (size_t i = 0; i < victims.count; i++)
        t2_eliminate(play, victims.units[i], "T47", "in the blast");
    t2_update_cities(play);
    if (!t2_can_fire(position_of(play), action->side) && !t2_is_decided(position_of(play)))
        t2_after_fire(play);
}

static void preview_fire(const struct scene *known, const void *order, json_t *preview)
{
    const struct unit_order *shot = order;
    struct position p = position_in(known);
    struct unit_list victims = victims_of(p, shot);
    char text[PROMPT_SIZE];
    describe_shot(p.world, shot, text);
    preview_text(preview, "%s, and eliminates %s.", text,
                 victims.count ? victims.names : "nothing that you can see");
    for (size_t i = 0; i < victims.count; i++)
        if (side_of(p.world, victims.units[i]) == known->side)
            preview_warning(preview, "T47", "%s is your own.",
                            unit_name(p.world, victims.units[i]));
    if (p.state->units[shot->unit].hidden)
        preview_warning(preview, "T48", "Firing reveals %s.", unit_name(p.world, shot->unit));
}

static void do_cease(struct action *action, const void *order)
{
    (void)order;
    t2_after_fire(play_in(action));
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d: 'fire' any nuclear weapons, then 'end' to begin moving.",
                position_in(known).state->header.turn);
}

static const struct verb fire_verb = {
    "fire",
    "T47",
    "fire HQ SQUARE: use a headquarters' one shot on a square, or on the block whose north-west "
    "corner it is",
    read_fire,
    do_fire,
    preview_fire,
};
static const struct verb cease_verb = {
    "end", "T47", "end: fire no more in this turn", read_nothing, do_cease,
};
static const struct verb *const verbs[] = { &fire_verb, &cease_verb, NULL };

const struct decision t2_fire_decision = {
    "fire",
    "T47",
    verbs,
    prompt,
    say_end,
    .standing = &phase_standing,
    .by_default = "fire nothing",
};

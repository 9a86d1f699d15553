/* picking.c: reading the units of an order, by name or by the hex that they stand in. */
#include "games/operation-michael/rules.h"

void om_begin_picking(struct picking *picking, const struct scene *known, const char *rule,
                      unit_test may_join, struct force *force)
{
    om_survey(&picking->survey, position_in(known));
    picking->known = known;
    picking->side = known->side;
    picking->rule = rule;
    picking->force = force;
    picking->may_join = may_join;
    picking->target = NOWHERE;
    force->count = 0;
}

bool om_is_own_piece(const void *picking, piece_id unit)
{
    const struct picking *own = picking;
    const struct world *world = own->survey.p.world;
    return side_of(world, unit) == own->side && !is_mask(world, unit);
}

static bool is_pickable(const void *context, piece_id unit, struct verdict *why)
{
    const struct picking *picking = context;
    const char *name = unit_name(picking->survey.p.world, unit);
    if (!om_is_own_piece(picking, unit))
        return refuse(why, picking->rule, "%s is not one of your units.", name);
    if (!is_on_map(picking->survey.p, unit))
        return refuse(why, picking->rule, "%s is not on the map.", name);
    if (force_has(picking->force, unit))
        return refuse(why, picking->rule, "%s is named twice.", name);
    if (picking->force->count == MAX_FORCE)
        return refuse(why, picking->rule, "One order has at most %d units.", MAX_FORCE);
    return picking->may_join(picking, unit, why);
}

bool om_may_pick(const struct picking *picking, piece_id unit, struct verdict *why)
{
    return may_command(picking->known->authority, unit, why) && is_pickable(picking, unit, why);
}

struct force om_all_to_pick(const struct picking *picking)
{
    struct force all = { 0 };
    for (piece_id unit = 0; unit < picking->survey.p.world->unit_count; unit++)
        if (om_may_pick(picking, unit, NULL))
            force_add(&all, unit);
    return all;
}

void om_hint_unit(const void *picking, piece_id unit, char hint[HINT_SIZE])
{
    struct position p = ((const struct picking *)picking)->survey.p;
    text_format(hint, HINT_SIZE, "%s, %s", p.world->counters[unit].name, face_of(p, unit)->text);
    if (is_on_map(p, unit))
        text_append(hint, HINT_SIZE, ", in %s", place_name(p.world, hex_of(p, unit)));
}

bool om_take_unit(struct reader *reader, const struct picking *picking)
{
    const struct choice choice = { "a unit", is_pickable, picking, om_hint_unit, om_is_own_piece };
    piece_id unit;
    if (!take_piece(reader, &choice, &unit))
        return false;
    force_add(picking->force, unit);
    return true;
}

static bool has_unit_to_pick(const void *context, place_id place, struct verdict *why)
{
    const struct picking *picking = context;
    const struct survey *survey = &picking->survey;
    if (!is_held_by(survey, place, picking->side))
        return refuse(why, picking->rule, "You have no unit in %s.",
                      place_name(survey->p.world, place));
    EACH_IN_STACK (unit, survey, place)
        if (om_may_pick(picking, unit, NULL))
            return true;
    return om_may_pick(picking, survey->top[place], why);
}

/* Units that have yet to move come first, since they cannot go with those that have (S3.1). */
void om_pick_stack(const struct picking *picking, place_id place)
{
    const struct survey *survey = &picking->survey;
    for (int has_moved = 0; has_moved < 2; has_moved++)
        EACH_IN_STACK (unit, survey, place)
            if ((survey->p.state->units[unit].began != NOWHERE) == has_moved &&
                om_may_pick(picking, unit, NULL))
                force_add(picking->force, unit);
}

static void hint_stack(const void *context, place_id place, char hint[HINT_SIZE])
{
    const struct picking *picking = context;
    struct force *force = picking->force;
    int16_t named = force->count;
    om_pick_stack(picking, place);
    text_format(hint, HINT_SIZE, "the stack:");
    for (int i = named; i < force->count; i++)
        text_append(hint, HINT_SIZE, " %s", unit_name(picking->survey.p.world, force->units[i]));
    force->count = named;
}

bool om_take_hex_of_units(struct reader *reader, const struct picking *picking)
{
    const struct choice choice = { "a stack's hex", has_unit_to_pick, picking, hint_stack };
    place_id place;
    if (!take_place(reader, &choice, &place))
        return false;
    om_pick_stack(picking, place);
    return true;
}

bool om_take_stack(struct reader *reader, const struct picking *picking)
{
    while (om_take_unit(reader, picking))
        continue;
    return picking->force->count || om_take_hex_of_units(reader, picking);
}

bool om_take_force(struct reader *reader, const struct picking *picking)
{
    while (om_take_unit(reader, picking) || om_take_hex_of_units(reader, picking))
        continue;
    if (picking->force->count)
        return true;
    if (om_all_to_pick(picking).count &&
        take_keyword(reader, "all", "every unit of yours that can"))
        for (piece_id unit = 0; unit < picking->survey.p.world->unit_count; unit++)
            if (om_may_pick(picking, unit, NULL))
                force_add(picking->force, unit);
    om_sort_blocks(picking->survey.p, picking->force);
    return picking->force->count > 0;
}

bool om_take_force_against(struct reader *reader, struct picking *picking, place_id target)
{
    picking->target = target;
    (void)take_keyword(reader, "with", "then the units; it may be left out");
    return om_take_force(reader, picking);
}

bool om_read_one_unit(struct reader *reader, const struct scene *known, const char *rule,
                      unit_test test, struct force *order)
{
    struct picking picking;
    om_begin_picking(&picking, known, rule, test, order);
    return om_take_unit(reader, &picking) && at_end(reader);
}

bool om_shares_hex(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    const struct force *force = picking->force;
    return !force->count || hex_of(p, force->units[0]) == hex_of(p, unit) ||
           refuse(why, picking->rule, "%s is not stacked with %s.", unit_name(p.world, unit),
                  unit_name(p.world, force->units[0]));
}

struct phrase om_ids(const struct world *world, const struct force *force)
{
    struct phrase ids = { "" };
    for (int i = 0; i < force->count; i++)
        text_append(ids.text, sizeof ids.text, "%s%s", i ? " " : "",
                    unit_name(world, force->units[i]));
    return ids;
}

struct phrase om_title(struct position p, piece_id unit)
{
    struct phrase title;
    text_format(title.text, sizeof title.text, "%s (%s)",
                kind_of(p.world, unit) == STURMBLOCK ? "Sturmblock" : unit_name(p.world, unit),
                face_of(p, unit)->text);
    return title;
}

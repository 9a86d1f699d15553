/* picking.c: taking units, hexes and batteries from an order's words. */
#include "games/red-poppies/rules.h"

#include "common/text.h"

struct picking {
    const struct rp_asker *asker;
    rp_test *test;
};

struct rp_asker rp_asker_in(const struct scene *known)
{
    return (struct rp_asker){ rp_position_in(known), known, known->side, 0, NOWHERE, NO_NAME };
}

static bool is_own(const void *context, piece_id unit)
{
    const struct rp_asker *asker = ((const struct picking *)context)->asker;
    return rp_side_of(asker->p, unit) == asker->side;
}

static bool is_enemy(const void *context, piece_id unit)
{
    return !is_own(context, unit);
}

static void describe_unit(const void *context, piece_id unit, char hint[HINT_SIZE])
{
    struct rp_position p = ((const struct picking *)context)->asker->p;
    const struct rp_piece *piece = rp_piece(p, unit);
    text_format(hint, HINT_SIZE, "%s, %s, %s", rp_class_of(p, unit)->title,
                rp_face_names[piece->face],
                piece->at == NOWHERE ? "off the map" : rp_hex_name(piece->at));
}

static bool passes_as_own(const void *context, piece_id unit, struct verdict *why)
{
    const struct picking *picking = context;
    const struct rp_asker *asker = picking->asker;
    if (!is_own(context, unit))
        return refuse(why, "4.22", "%s is the enemy's.", rp_name(asker->p, unit));
    if (rp_among(asker->named, unit))
        return refuse(why, "5.03", "%s is named twice.", rp_name(asker->p, unit));
    return picking->test(asker, unit, why);
}

bool rp_take_unit(struct reader *reader, struct rp_asker *asker, rp_test *test)
{
    const struct picking picking = { asker, test };
    const struct choice choice = { "a unit", passes_as_own, &picking, describe_unit, is_own };
    piece_id unit;
    if (!take_piece(reader, &choice, &unit))
        return false;
    asker->named |= rp_only(unit);
    return true;
}

bool rp_take_units(struct reader *reader, struct rp_asker *asker, rp_test *test, int most)
{
    int taken = 0;
    while (taken < most && rp_take_unit(reader, asker, test))
        taken++;
    return taken && !reader->refusal.rule;
}

static bool passes_as_enemy(const void *context, piece_id unit, struct verdict *why)
{
    const struct picking *picking = context;
    struct rp_position p = picking->asker->p;
    if (is_own(context, unit))
        return refuse(why, "P20", "%s is your own.", rp_name(p, unit));
    if (rp_piece(p, unit)->at == NOWHERE)
        return refuse(why, "P20", "%s is not on the map.", rp_name(p, unit));
    return picking->test(picking->asker, unit, why);
}

bool rp_take_enemy(struct reader *reader, const struct rp_asker *asker, rp_test *test,
                   piece_id *out)
{
    const struct picking picking = { asker, test };
    const struct choice choice = { "an enemy unit", passes_as_enemy, &picking,
                                   describe_unit,   is_enemy,        .only_named = true };
    return take_piece(reader, &choice, out);
}

bool rp_take_hex(struct reader *reader, const void *context, rp_test *test, place_id *out)
{
    return take_place(reader, &(struct choice){ "a hex", test, context }, out);
}

static bool passes_as_battery(const void *context, int16_t battery, struct verdict *why)
{
    const struct picking *picking = context;
    struct rp_position p = picking->asker->p;
    if (p.world->batteries[battery].side != picking->asker->side)
        return refuse(why, "7.02", "%s is the enemy's.", rp_battery_name(p, battery));
    return picking->test(picking->asker, battery, why);
}

static void describe_battery(const void *context, int16_t battery, char hint[HINT_SIZE])
{
    const struct picking *picking = context;
    text_format(hint, HINT_SIZE, "%s", picking->asker->p.world->batteries[battery].title);
}

bool rp_take_battery(struct reader *reader, struct rp_asker *asker, rp_test *test)
{
    const struct picking picking = { asker, test };
    const struct choice choice = { "a battery", passes_as_battery, &picking, describe_battery };
    return take_name(reader, DOMAIN_ITEM, &choice, &asker->battery);
}

bool rp_has_hex(const void *context, rp_test *test)
{
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        if (test(context, hex, NULL))
            return true;
    return false;
}

bool rp_take_flag(struct reader *reader, const char *keyword, const char *hint, bool *flag)
{
    if (*flag || !take_keyword(reader, keyword, hint))
        return false;
    *flag = true;
    return true;
}

bool rp_any_will_do(const void *context, int16_t candidate, struct verdict *why)
{
    (void)context;
    (void)candidate;
    (void)why;
    return true;
}

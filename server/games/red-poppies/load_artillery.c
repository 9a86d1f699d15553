/* load_artillery.c: a side's batteries, preliminary bombardment and creeping barrage, and the
 * table of modes (7.2). */
#include "games/red-poppies/loaders.h"

enum { FIRST_GAS = 19150501, MAX_FIREPOWER = 12, BARRAGE_PACE = 2, FIELD_TELEPHONE_SIGNAL = 7 };

const char *const rp_mode_names[RP_MODES + 1] = {
    "aircraft", "flare", "runner", "telephone", "trench-set", NULL,
};
const char *const rp_ammunition_names[RP_AMMUNITIONS + 1] = { "shell", "gas", "smoke", NULL };

/* Without a bombardment, and after one. */
static const struct {
    int signal[2];
    int delay[2];
} modes[RP_MODES] = {
    [RP_AIRCRAFT] = { { 7, 6 }, { 1, 1 } },   [RP_FLARE] = { { 7, 5 }, { 0, 0 } },
    [RP_RUNNER] = { { 6, 4 }, { 2, 6 } },     [RP_TELEPHONE] = { { 9, 0 }, { 1, 1 } },
    [RP_TRENCH_SET] = { { 8, 8 }, { 1, 1 } },
};

int rp_signal_number(const struct rp_map *map, enum rp_mode mode, bool bombarded)
{
    if (mode == RP_TELEPHONE && !bombarded && !rp_any(map->terrain[RP_TRENCH]))
        return FIELD_TELEPHONE_SIGNAL;
    return modes[mode].signal[bombarded];
}

int rp_relay_delay(enum rp_mode mode, bool bombarded)
{
    return modes[mode].delay[bombarded];
}

static bool read_ammunition(const struct rp_world *world, struct datum only,
                            struct rp_battery *battery)
{
    int choice = NO_NAME;
    if (datum_is_given(only) && !datum_choice(only, rp_ammunition_names, &choice))
        return false;
    if (choice == RP_GAS && world->date < FIRST_GAS)
        return datum_fault(only, "is gas, which no battery fires before May 1915 (7.41)");
    for (int each = 0; each < RP_AMMUNITIONS; each++)
        battery->fires[each] = choice == NO_NAME || choice == each;
    battery->fires[RP_GAS] &= world->date >= FIRST_GAS;
    return true;
}

/* A flare battery has one even if the scenario names none (7.31). */
static bool read_preregistered(const struct setting *setting, struct datum datum,
                               struct rp_battery *battery)
{
    if (datum_is_given(datum))
        return datum_name(datum, setting, DOMAIN_PLACE, &battery->preregistered);
    battery->preregistered = NOWHERE;
    if (battery->mode == RP_FLARE)
        battery->preregistered = rp_hex_at((RP_COLUMNS + 1) / 2, (RP_ROWS + 1) / 2);
    return true;
}

static bool read_battery(const struct setting *setting, struct datum datum,
                         struct rp_battery *battery)
{
    struct datum title = datum_key(datum, "title");
    struct datum turn = datum_key(datum, "turn");
    int mode;
    if (!datum_has_only(datum, "title firepower mode howitzer turn only preregistered") ||
        (datum_is_given(title) && !datum_text(title, &battery->title)) ||
        !datum_number(datum_key(datum, "firepower"), 0, MAX_FIREPOWER, &battery->firepower) ||
        !datum_choice(datum_key(datum, "mode"), rp_mode_names, &mode) ||
        !datum_flag(datum_key(datum, "howitzer"), &battery->howitzer) ||
        (datum_is_given(turn) && !datum_number(turn, 1, RP_MAX_TURNS, &battery->turn)))
        return false;
    battery->mode = (enum rp_mode)mode;
    return read_ammunition(rp_world(setting), datum_key(datum, "only"), battery) &&
           read_preregistered(setting, datum_key(datum, "preregistered"), battery);
}

static bool read_batteries(struct setting *setting, struct datum batteries, side_id side)
{
    struct rp_world *world = setting->data;
    if (datum_is_given(batteries) && !datum_is_object(batteries))
        return false;
    DATUM_FOR_EACH_KEY (batteries, id) {
        struct datum datum = datum_key(batteries, id);
        if (world->battery_count == RP_MAX_BATTERIES)
            return datum_fault(datum, "is one too many: a scenario may have %d batteries",
                               RP_MAX_BATTERIES);
        struct rp_battery *battery = &world->batteries[world->battery_count++];
        *battery = (struct rp_battery){ .side = side, .title = id, .turn = 1 };
        if (!rp_is_fit_id(setting, datum, id) || !read_battery(setting, datum, battery))
            return false;
        names_add(&setting->names[DOMAIN_ITEM], id);
    }
    return true;
}

static bool read_bombardment(struct rp_world *world, struct datum datum, side_id side)
{
    static const char *const types[] = { "pulverizing", "paralyzing", NULL };
    struct rp_army *army = &world->armies[side];
    struct datum hexes = datum_key(datum, "hexes");
    int type;
    if (!datum_is_given(datum))
        return true;
    if (!datum_has_only(datum, "type hexes") ||
        !datum_choice(datum_key(datum, "type"), types, &type))
        return false;
    army->bombardment = type ? RP_PARALYZING : RP_PULVERIZING;
    army->bombarded = world->armies[other_side(side)].area;
    return !datum_is_given(hexes) || rp_datum_some_hexes(hexes, &army->bombarded);
}

static struct rp_hexes crept(struct rp_hexes hexes, enum rp_edge toward)
{
    int right = BARRAGE_PACE * ((toward == RP_EAST) - (toward == RP_WEST));
    int down = BARRAGE_PACE * ((toward == RP_SOUTH) - (toward == RP_NORTH));
    struct rp_hexes moved = RP_NO_HEXES;
    RP_EACH_HEX (hex, hexes)
        rp_add(&moved, rp_hex_at(rp_column(hex) + right, rp_row(hex) + down));
    return moved;
}

static bool read_barrage(struct rp_army *army, struct datum datum)
{
    int turn;
    int toward;
    if (!datum_is_given(datum))
        return true;
    if (!datum_has_only(datum, "turn hexes toward") ||
        !datum_number(datum_key(datum, "turn"), 1, RP_MAX_TURNS, &turn) ||
        !rp_datum_some_hexes(datum_key(datum, "hexes"), &army->barrage[turn]) ||
        !datum_choice(datum_key(datum, "toward"), rp_edge_names, &toward))
        return false;
    for (; turn < RP_MAX_TURNS; turn++)
        army->barrage[turn + 1] = crept(army->barrage[turn], (enum rp_edge)toward);
    return true;
}

bool rp_load_artillery(struct setting *setting, struct datum army, side_id side)
{
    struct rp_world *world = setting->data;
    return read_batteries(setting, datum_key(army, "batteries"), side) &&
           read_bombardment(world, datum_key(army, "bombardment"), side) &&
           read_barrage(&world->armies[side], datum_key(army, "barrage"));
}

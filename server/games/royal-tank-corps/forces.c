/* forces.c: reads counters.json. What would arrive after the scenario's end is left out. */
#include "games/royal-tank-corps/world.h"

#include "common/text.h"

#include <string.h>

enum { MAX_FACTOR = 12, LONGEST_LABEL = 3, GUN_DEFENCE = 1 /* 9.61 */ };

const char *const rtc_kind_names[KINDS + 1] = { "infantry", "stosstruppen", "cavalry",
                                                "tank",     "artillery",    "horse-artillery" };

struct muster {
    struct world *world;
    struct setting *setting;
    const char *class_ids[MAX_RATINGS + 1];
    struct datum divisions;
    int starting[SIDE_COUNT][MAX_AREAS];
    int members[MAX_DIVISIONS];
};

static bool read_gun_values(struct datum entry, struct rating *rating)
{
    if (!datum_has_only(entry, "title kind strength range move") ||
        !datum_number(datum_key(entry, "strength"), 1, MAX_FACTOR, &rating->attack) ||
        !datum_number(datum_key(entry, "range"), 1, MAX_FACTOR, &rating->range))
        return false;
    rating->defence = rating->spent_defence = GUN_DEFENCE;
    text_format(rating->face, NAME_SIZE, "%d-r%d-%d", rating->attack, rating->range, rating->move);
    return true;
}

static bool read_troop_values(struct datum entry, struct rating *rating)
{
    if (!datum_has_only(entry, "title kind attack defence move spent") ||
        !datum_number(datum_key(entry, "attack"), 0, MAX_FACTOR, &rating->attack) ||
        !datum_number(datum_key(entry, "defence"), 0, MAX_FACTOR, &rating->defence) ||
        !datum_number(datum_key(entry, "spent"), 0, MAX_FACTOR, &rating->spent_defence))
        return false;
    text_format(rating->face, NAME_SIZE, "%d-%d-%d", rating->attack, rating->defence, rating->move);
    return true;
}

static bool read_class(struct datum entry, struct rating *rating)
{
    int kind;
    if (!datum_is_object(entry) || !datum_text(datum_key(entry, "title"), &rating->title) ||
        !datum_choice(datum_key(entry, "kind"), rtc_kind_names, &kind) ||
        !datum_number(datum_key(entry, "move"), 1, MAX_MOVE, &rating->move) ||
        !(kind >= ARTILLERY ? read_gun_values : read_troop_values)(entry, rating))
        return false;
    rating->kind = (enum kind)kind;
    text_format(rating->spent_face, NAME_SIZE, "(%d)", rating->spent_defence);
    return true;
}

static bool read_classes(struct muster *muster, struct datum classes)
{
    struct world *world = muster->world;
    if (!datum_is_object(classes))
        return false;
    DATUM_FOR_EACH_KEY (classes, id) {
        if (world->rating_count == MAX_RATINGS)
            return datum_fault(classes, "may hold at most %d", MAX_RATINGS);
        muster->class_ids[world->rating_count] = id;
        if (!read_class(datum_key(classes, id), &world->ratings[world->rating_count++]))
            return false;
    }
    return true;
}

static bool read_posting(const struct setting *setting, struct datum entry, struct posting *out)
{
    struct datum formation = datum_key(entry, "formation");
    struct datum turn = datum_key(entry, "turn");
    return datum_name(datum_key(entry, "side"), setting, DOMAIN_SIDE, &out->side) &&
           (!datum_is_given(formation) || datum_text(formation, &out->formation)) &&
           (!datum_is_given(turn) || datum_number(turn, 2, MAX_TURNS, &out->turn));
}

static bool read_division(struct muster *muster, const char *id)
{
    struct world *world = muster->world;
    struct datum entry = datum_key(muster->divisions, id);
    struct datum needs = datum_key(entry, "needs");
    struct division division = { .needs = NOWHERE };
    if (!rtc_is_free_id(muster->setting, entry, id) ||
        !datum_has_only(entry, "name side formation turn needs shuns_tanks") ||
        !datum_text(datum_key(entry, "name"), &division.name) ||
        !read_posting(muster->setting, entry, &division.posting) ||
        !datum_flag(datum_key(entry, "shuns_tanks"), &division.shuns_tanks) ||
        (datum_is_given(needs) &&
         !datum_name(needs, muster->setting, DOMAIN_PLACE, &division.needs)))
        return false;
    if (division.posting.turn > world->last_turn)
        return true;
    if (world->division_count == MAX_DIVISIONS)
        return datum_fault(muster->divisions, "may hold at most %d", MAX_DIVISIONS);
    names_add(&muster->setting->names[DOMAIN_GROUP], id);
    world->divisions[world->division_count++] = division;
    return true;
}

static bool read_allegiance(struct muster *muster, struct datum entry, struct counter *counter)
{
    struct datum division = datum_key(entry, "division");
    const char *id;
    counter->division = NO_DIVISION;
    if (!datum_is_given(division))
        return datum_has_only(entry, "name label class side formation turn at") &&
               read_posting(muster->setting, entry, &counter->posting);
    if (!datum_has_only(entry, "name label class division at") || !datum_text(division, &id))
        return false;
    if (!datum_is_given(datum_key(muster->divisions, id)))
        return datum_fault(division, "is '%.40s', which is not among the divisions", id);
    counter->division = names_find(&muster->setting->names[DOMAIN_GROUP], id);
    if (counter->division != NO_DIVISION && ++muster->members[counter->division] > STACK_LIMIT)
        return datum_fault(division, "has more than the %d units that an area holds", STACK_LIMIT);
    return read_posting(muster->setting, datum_key(muster->divisions, id), &counter->posting);
}

static bool read_start(struct muster *muster, struct datum at, struct counter *counter)
{
    side_id side = counter->posting.side;
    counter->start = NOWHERE;
    if (counter->posting.turn)
        return !datum_is_given(at) || datum_fault(at, "is not for a unit with a turn of arrival");
    if (!datum_name(at, muster->setting, DOMAIN_PLACE, &counter->start))
        return false;
    if (muster->world->areas[counter->start].start != side)
        return datum_fault(at, "must be an area that the unit's side controls at the start");
    return ++muster->starting[side][counter->start] <= STACK_LIMIT ||
           datum_fault(at, "puts more than %d units in one area", STACK_LIMIT);
}

static bool read_label(struct datum label, const char **out)
{
    if (!datum_text(label, out))
        return false;
    size_t length = 0;
    for (const char *cursor = *out; text_next(&cursor);)
        length++;
    return length <= LONGEST_LABEL ||
           datum_fault(label, "may have at most %d characters", LONGEST_LABEL);
}

static bool read_unit(struct muster *muster, struct datum entry, const char *id)
{
    struct world *world = muster->world;
    struct counter counter = { 0 };
    int rating;
    if (!rtc_is_free_id(muster->setting, entry, id) || !read_allegiance(muster, entry, &counter) ||
        !datum_text(datum_key(entry, "name"), &counter.name) ||
        !read_label(datum_key(entry, "label"), &counter.label) ||
        !datum_choice(datum_key(entry, "class"), muster->class_ids, &rating) ||
        !read_start(muster, datum_key(entry, "at"), &counter))
        return false;
    if (counter.posting.turn > world->last_turn)
        return true;
    if (world->unit_count == MAX_UNITS)
        return datum_fault(entry, "is one too many: there may be %d units", MAX_UNITS);
    counter.rating = &world->ratings[rating];
    world->counters[world->unit_count++] = counter;
    enlist_piece(muster->setting, names_add(&muster->setting->names[DOMAIN_PIECE], id),
                 counter.posting.side, counter.posting.formation);
    return true;
}

static bool has_plain_label(const struct world *world, const struct names *labels, piece_id unit)
{
    const char *label = world->counters[unit].label;
    for (enum domain domain = DOMAIN_PIECE; domain < DOMAIN_COUNT; domain++)
        if (names_meaning(&world->setting->names[domain], label, 0) != NO_NAME)
            return false;
    piece_id other;
    for (size_t nth = 0; (other = names_meaning(labels, label, nth)) != NO_NAME; nth++)
        if (other != unit && side_of(world, other) == side_of(world, unit))
            return false;
    return true;
}

/* A label names its unit only where an order could mean nothing else by it. */
static void add_label_aliases(const struct world *world, struct setting *setting)
{
    struct names labels = { 0 };
    bool is_plain[MAX_UNITS] = { 0 };
    RTC_EACH_UNIT (world, unit)
        names_add(&labels, world->counters[unit].label);
    RTC_EACH_UNIT (world, unit)
        is_plain[unit] = has_plain_label(world, &labels, unit);
    RTC_EACH_UNIT (world, unit)
        if (is_plain[unit])
            names_add_alias(&setting->names[DOMAIN_PIECE], world->counters[unit].label, unit);
    names_release(&labels);
}

bool rtc_load_forces(struct world *world, struct setting *setting, struct verdict *why)
{
    struct datum file = datum_file(setting, "counters", why);
    struct datum units = datum_key(file, "units");
    struct muster muster = { world, setting, .divisions = datum_key(file, "divisions") };
    if (!datum_has_only(file, "provenance about classes divisions units") ||
        !datum_text(datum_key(file, "provenance"), &world->counters_provenance) ||
        !read_classes(&muster, datum_key(file, "classes")) || !datum_is_object(muster.divisions) ||
        !datum_is_object(units))
        return false;
    DATUM_FOR_EACH_KEY (muster.divisions, id)
        if (!read_division(&muster, id))
            return false;
    DATUM_FOR_EACH_KEY (units, id)
        if (!read_unit(&muster, datum_key(units, id), id))
            return false;
    add_label_aliases(world, setting);
    return world->unit_count || datum_fault(units, "must hold a unit");
}

/* load_forces.c: a side's set-up area, detachments and units, and its default set-up. */
#include "games/red-poppies/loaders.h"

#include "common/text.h"

#include <string.h>
#include <strings.h>

enum { MAX_NATIONS = 8 };

/* One side's forces, as they are being read. */
struct muster {
    struct setting *setting;
    struct rp_world *world;
    side_id side;
    struct rp_hex_list area;
    const char *nations[MAX_NATIONS + 1]; /* the first is the default; ends with NULL */
    int stacks[RP_HEXES];
};

static bool read_nations(struct muster *muster, struct datum nations)
{
    muster->nations[0] = muster->world->armies[muster->side].title;
    if (datum_is_given(nations) && !datum_is_list(nations, 1, MAX_NATIONS))
        return false;
    for (size_t i = 0; i < datum_count(nations); i++)
        if (!datum_text(datum_item(nations, i), &muster->nations[i]))
            return false;
    return true;
}

/* NULL if the phrase does not begin with one. */
static const struct rp_class *read_class(const struct rp_world *world, struct rp_phrase *phrase)
{
    const char *word = rp_phrase_next(phrase);
    char known[MESSAGE_SIZE] = "";
    for (int i = 0; i < world->class_count; i++) {
        if (word && strcasecmp(world->classes[i].id, word) == 0)
            return &world->classes[i];
        text_append(known, sizeof known, "%s%s", i ? ", " : "", world->classes[i].id);
    }
    datum_complain(phrase->datum, "must begin with a class, not '%.40s'; counters.json has %s",
                   word ? word : "", known);
    return NULL;
}

static bool stand_unit(struct muster *muster, struct datum datum, struct rp_unit *unit,
                       place_id hex)
{
    if (unit->detachment->arrival != RP_SETS_UP)
        return datum_fault(datum, "is a reinforcement, and so has no set-up hex");
    if (unit->hex != NOWHERE)
        return datum_fault(datum, "has more than one hex");
    if (!rp_has(unit->detachment->hexes, hex))
        return datum_fault(datum, "stands in %s, outside its set-up area", rp_hex_name(hex));
    if (muster->stacks[hex]++ == RP_STACK_LIMIT)
        return datum_fault(datum, "is a third unit in %s (2.11)", rp_hex_name(hex));
    unit->hex = hex;
    return true;
}

/* "mg E08 dispersed British": a class, and then any of a hex, a face and a nation. */
static bool read_unit(struct muster *muster, struct datum datum, struct rp_unit *unit)
{
    struct rp_phrase phrase;
    if (!rp_phrase_open(&phrase, datum))
        return false;
    unit->class = read_class(muster->world, &phrase);
    if (!unit->class)
        return false;
    bool in_action = unit->class->types & RP_GUN && unit->detachment->arrival != RP_ENTERS;
    unit->face = in_action ? RP_DISPERSED : RP_FORMED;
    for (const char *word; (word = rp_phrase_next(&phrase));) {
        int face = rp_word_among(word, rp_face_names);
        int nation = rp_word_among(word, muster->nations);
        if (face != NO_NAME)
            unit->face = (enum rp_face)face;
        else if (nation != NO_NAME)
            unit->nation = muster->nations[nation];
        else if (rp_hex_written(word) == NOWHERE)
            return datum_fault(datum,
                               "has '%.40s', which is not a hex from A01 to I11, formed, "
                               "dispersed or one of the side's nations",
                               word);
        else if (!stand_unit(muster, datum, unit, rp_hex_written(word)))
            return false;
    }
    return true;
}

static bool read_units(struct muster *muster, struct datum units,
                       const struct rp_detachment *detachment)
{
    struct rp_world *world = muster->world;
    if (!datum_is_object(units))
        return false;
    DATUM_FOR_EACH_KEY (units, id) {
        struct datum datum = datum_key(units, id);
        if (world->unit_count == RP_MAX_UNITS)
            return datum_fault(datum, "is one too many: a scenario may have %d units",
                               RP_MAX_UNITS);
        struct rp_unit *unit = &world->units[world->unit_count++];
        *unit = (struct rp_unit){ .side = muster->side,
                                  .nation = muster->nations[0],
                                  .detachment = detachment,
                                  .hex = NOWHERE };
        if (!rp_is_fit_id(muster->setting, datum, id) || !read_unit(muster, datum, unit))
            return false;
        enlist_piece(muster->setting, names_add(&muster->setting->names[DOMAIN_PIECE], id),
                     muster->side, detachment->id);
    }
    return true;
}

static bool add_detachment(struct muster *muster, struct datum datum, struct rp_detachment terms,
                           const struct rp_hex_list *hexes)
{
    struct rp_world *world = muster->world;
    if (world->detachment_count == RP_MAX_DETACHMENTS)
        return datum_fault(datum, "is one too many: a scenario may have %d detachments",
                           RP_MAX_DETACHMENTS);
    if (!rp_any(hexes->set))
        return datum_fault(datum, "has units, but no area in which to put them");
    struct rp_detachment *detachment = &world->detachments[world->detachment_count++];
    *detachment = terms;
    detachment->side = muster->side;
    detachment->hexes = hexes->set;
    memcpy(detachment->listed, hexes->listed, sizeof detachment->listed);
    if (terms.arrival == RP_SETS_UP)
        world->armies[muster->side].area = rp_either(world->armies[muster->side].area, hexes->set);
    return read_units(muster, datum_key(datum, "units"), detachment);
}

static bool read_arrival(struct datum datum, struct rp_detachment *terms, struct rp_hex_list *hexes)
{
    struct datum area = datum_key(datum, "area");
    struct datum enter = datum_key(datum, "enter");
    struct datum place = datum_key(datum, "place");
    struct datum turn = datum_key(datum, "turn");
    if (datum_is_given(area) + datum_is_given(enter) + datum_is_given(place) > 1)
        return datum_fault(datum, "may have only one of area, enter and place");
    if (datum_is_given(enter) || datum_is_given(place)) {
        terms->arrival = datum_is_given(enter) ? RP_ENTERS : RP_IS_PLACED;
        return datum_number(turn, 1, RP_MAX_TURNS, &terms->turn) &&
               (datum_is_given(enter) ? rp_datum_edge(enter, &terms->edge, hexes)
                                      : rp_datum_hex_list(place, hexes));
    }
    if (datum_is_given(turn))
        return datum_fault(datum, "has a turn, and so needs enter or place");
    return !datum_is_given(area) || rp_datum_hex_list(area, hexes);
}

static bool read_detachments(struct muster *muster, struct datum detachments)
{
    if (datum_is_given(detachments) && !datum_is_object(detachments))
        return false;
    DATUM_FOR_EACH_KEY (detachments, id) {
        struct datum datum = datum_key(detachments, id);
        struct rp_detachment terms = { .id = id };
        struct rp_hex_list hexes = muster->area;
        if (!rp_is_plain_id(id))
            return datum_fault(datum, "needs an id of small letters, digits and hyphens");
        if (!datum_has_only(datum, "area turn enter place fixed_faces units") ||
            !datum_flag(datum_key(datum, "fixed_faces"), &terms.faces_fixed) ||
            !read_arrival(datum, &terms, &hexes) || !add_detachment(muster, datum, terms, &hexes))
            return false;
    }
    return true;
}

/* A unit that was given no hex takes the first with room. */
static bool stand_the_rest(struct muster *muster, struct datum army)
{
    for (piece_id piece = 0; piece < muster->world->unit_count; piece++) {
        struct rp_unit *unit = &muster->world->units[piece];
        const struct rp_detachment *detachment = unit->detachment;
        if (unit->hex != NOWHERE || detachment->arrival != RP_SETS_UP)
            continue;
        for (int i = 0; unit->hex == NOWHERE && i < rp_count(detachment->hexes); i++)
            if (muster->stacks[detachment->listed[i]] < RP_STACK_LIMIT)
                unit->hex = detachment->listed[i];
        if (unit->hex == NOWHERE)
            return datum_fault(army, "has no room for %s in its set-up area (2.11)",
                               name_of(muster->setting, DOMAIN_PIECE, piece));
        muster->stacks[unit->hex]++;
    }
    return true;
}

static bool keeps_clear_of_enemy(const struct muster *muster, struct datum army)
{
    const struct rp_army *armies = muster->world->armies;
    struct rp_hexes shared = rp_both(armies[RP_ALLIED].area, armies[RP_CENTRAL].area);
    return !rp_any(shared) || datum_fault(army, "has a set-up area that shares %s with the enemy's",
                                          rp_hex_name(rp_next_hex(shared, NOWHERE)));
}

bool rp_load_forces(struct setting *setting, struct datum army, side_id side)
{
    struct muster muster = { setting, setting->data, side };
    struct rp_army *out = &muster.world->armies[side];
    if (!datum_has_only(army, "title nations area infiltration units detachments batteries "
                              "bombardment barrage") ||
        !datum_text(datum_key(army, "title"), &out->title) ||
        !datum_flag(datum_key(army, "infiltration"), &out->infiltrates) ||
        !read_nations(&muster, datum_key(army, "nations")) ||
        !rp_datum_hex_list(datum_key(army, "area"), &muster.area))
        return false;
    out->area = muster.area.set;
    struct datum units = datum_key(army, "units");
    if (datum_is_given(units) && !datum_is_object(units))
        return false;
    if (json_object_size(units.json) &&
        !add_detachment(&muster, army, (struct rp_detachment){ .id = "main" }, &muster.area))
        return false;
    return read_detachments(&muster, datum_key(army, "detachments")) &&
           keeps_clear_of_enemy(&muster, army) && stand_the_rest(&muster, army);
}

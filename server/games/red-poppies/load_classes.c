/* load_classes.c: counters.json: the classes of unit, and the values on their two faces. */
#include "games/red-poppies/loaders.h"

#include "common/text.h"

#include <string.h>

enum { MAX_VALUE = 12, MAX_RANGE = 20, MAX_LABEL = 3 };

const char *const rp_type_names[RP_TYPES + 1] = {
    "infantry", "cavalry", "gun", "afv", "tank", "machine-gun", "mortar", "howitzer", NULL,
};
const char *const rp_face_names[RP_FACES + 1] = { "formed", "dispersed", NULL };

static bool read_fire(struct datum datum, int *out)
{
    *out = RP_NO_FIRE;
    return !datum_is_given(datum) || datum_number(datum, 0, MAX_VALUE, out);
}

static void write_face(struct rp_values *face)
{
    const int values[] = { face->firepower, face->anti_tank, face->range, face->movement,
                           face->cohesion };
    for (size_t i = 0; i < COUNT(values); i++) {
        text_append(face->text, sizeof face->text, "%s", i ? "/" : "");
        if (values[i] == RP_NO_FIRE)
            text_append(face->text, sizeof face->text, "-");
        else
            text_append(face->text, sizeof face->text, "%d", values[i]);
    }
}

static bool read_face(struct datum datum, struct rp_values *out)
{
    bool is_read = datum_has_only(datum, "firepower anti_tank range movement cohesion") &&
                   read_fire(datum_key(datum, "firepower"), &out->firepower) &&
                   read_fire(datum_key(datum, "anti_tank"), &out->anti_tank) &&
                   datum_number(datum_key(datum, "range"), 0, MAX_RANGE, &out->range) &&
                   datum_number(datum_key(datum, "movement"), 0, RP_MAX_MOVEMENT, &out->movement) &&
                   datum_number(datum_key(datum, "cohesion"), 1, MAX_VALUE, &out->cohesion);
    write_face(out);
    return is_read;
}

static bool read_types(struct datum datum, unsigned *types)
{
    if (!rp_datum_types(datum, types))
        return false;
    if (*types & RP_TANK)
        *types |= RP_AFV;
    if (*types & (RP_MACHINE_GUN | RP_MORTAR | RP_HOWITZER))
        *types |= RP_GUN;
    return true;
}

static bool read_label(struct datum datum, const char **label)
{
    return datum_text(datum, label) &&
           (strlen(*label) <= MAX_LABEL || datum_fault(datum, "may have %d letters", MAX_LABEL));
}

static bool read_class(struct datum datum, struct rp_class *class)
{
    if (!rp_is_plain_id(class->id) || rp_hex_written(class->id) != NOWHERE ||
        rp_word_among(class->id, rp_face_names) != NO_NAME)
        return datum_fault(datum, "needs an id of small letters, digits and hyphens that is "
                                  "neither a hex nor a face");
    if (!datum_has_only(datum, "title label types formed dispersed melee melee_against_afv") ||
        !datum_text(datum_key(datum, "title"), &class->title) ||
        !read_label(datum_key(datum, "label"), &class->label) ||
        !read_types(datum_key(datum, "types"), &class->types) ||
        !read_face(datum_key(datum, "formed"), &class->faces[RP_FORMED]) ||
        !read_face(datum_key(datum, "dispersed"), &class->faces[RP_DISPERSED]) ||
        !datum_number(datum_key(datum, "melee"), 0, MAX_VALUE, &class->melee))
        return false;
    struct datum against_afv = datum_key(datum, "melee_against_afv");
    class->melee_against_afv = class->melee;
    return !datum_is_given(against_afv) ||
           datum_number(against_afv, 0, MAX_VALUE, &class->melee_against_afv);
}

bool rp_load_classes(struct rp_world *world, struct datum counters)
{
    const char *provenance;
    struct datum classes = datum_key(counters, "classes");
    if (!datum_has_only(counters, "$schema provenance about classes") ||
        !datum_text(datum_key(counters, "provenance"), &provenance) || !datum_is_object(classes))
        return false;
    DATUM_FOR_EACH_KEY (classes, id) {
        if (world->class_count == RP_MAX_CLASSES)
            return datum_fault(classes, "may hold at most %d classes", RP_MAX_CLASSES);
        struct rp_class *class = &world->classes[world->class_count++];
        class->id = id;
        if (!read_class(datum_key(classes, id), class))
            return false;
    }
    return true;
}

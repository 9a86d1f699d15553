#include "client-cli/draw/scene.h"

#include "client-cli/fields.h"
#include "client-cli/typed.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_COORDINATE = 250 };

json_t *scene_place(const struct scene *scene, const char *place)
{
    return json_object_get(json_object_get(scene->board, "places"), place);
}

json_t *scene_place_state(const struct scene *scene, const char *place)
{
    return json_object_get(json_object_get(scene->view, "places"), place);
}

bool scene_has_geometry(const struct scene *scene, const char *kind)
{
    return field_is(json_object_get(scene->board, "geometry"), "kind", kind);
}

bool scene_locate(const struct scene *scene, const char *place, struct grid_point *out)
{
    const json_t *entry = scene_place(scene, place);
    json_int_t row = field_number(entry, "row");
    json_int_t column = field_number(entry, "column");
    if (row < 1 || row > LARGEST_COORDINATE || column < 1 || column > LARGEST_COORDINATE)
        return false;
    *out = (struct grid_point){ (int)row, (int)column };
    return true;
}

struct point scene_position(const struct scene *scene, const char *place)
{
    const double hex_pitch = 0.866;
    struct grid_point point;
    if (!scene_locate(scene, place, &point))
        return point_read(json_object_get(scene_place(scene, place), "centre"));
    if (!scene_has_geometry(scene, "hex"))
        return (struct point){ point.column, point.row };
    int depth = hex_depth(scene_hex_shift(scene), (struct hex){ point.row, point.column });
    return (struct point){ point.column * hex_pitch, depth / 2.0 };
}

enum hex_shift scene_hex_shift(const struct scene *scene)
{
    bool odd = field_is(json_object_get(scene->board, "geometry"), "lower", "odd");
    return odd ? ODD_COLUMNS_LOWER : EVEN_COLUMNS_LOWER;
}

const char *scene_whereabouts(const json_t *piece)
{
    return field_text(piece, json_object_get(piece, "at") ? "at" : "seen");
}

const char *scene_find_piece(const struct scene *scene, const char *word)
{
    const char *found = NULL;
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, piece) {
        if (strcasecmp(id, word) == 0)
            return id;
        bool labelled = *word && strcasecmp(field_text(piece, "label"), word) == 0;
        if (labelled && (!found || field_is(piece, "side", scene->audience)))
            found = id;
    }
    return found;
}

const char *scene_place_called(const struct scene *scene, const char *word)
{
    const char *id = NULL;
    json_t *place = NULL;
    json_object_foreach (json_object_get(scene->board, "places"), id, place) {
        char plain[TYPED_WORD_SIZE];
        typed_word(id, plain);
        if (strcmp(plain, word) == 0)
            return id;
    }
    return NULL;
}

/* The whole name, or failing that the first name that begins so. */
static const char *place_named(const struct scene *scene, const char *typed)
{
    const char *found = NULL;
    const char *id = NULL;
    json_t *place = NULL;
    json_object_foreach (json_object_get(scene->board, "places"), id, place) {
        const char *name = field_text(place, "name");
        if (*name && typed_begins(name, typed) && (!found || typed_begins(typed, name)))
            found = id;
    }
    return found;
}

const char *scene_find_place(const struct scene *scene, const char *typed)
{
    char word[TYPED_WORD_SIZE];
    bool is_one_word = !*typed_word(typed, word);
    const char *place = is_one_word ? scene_place_called(scene, word) : NULL;
    const char *piece = is_one_word ? scene_find_piece(scene, word) : NULL;
    const json_t *region = list_find(json_object_get(scene->board, "regions"), "name", typed);
    if (place || !*word)
        return place;
    if (piece)
        place = scene_whereabouts(scene_piece(scene, piece));
    else if (region)
        place = item_text(json_object_get(region, "places"), 0);
    else
        return place_named(scene, typed);
    return scene_place(scene, place) ? place : NULL;
}

json_t *scene_piece(const struct scene *scene, const char *id)
{
    return json_object_get(json_object_get(scene->view, "pieces"), id);
}

json_t *scene_legend(const struct scene *scene, const char *section, const char *kind)
{
    return json_object_get(json_object_get(json_object_get(scene->board, "legend"), section), kind);
}

static const char *title_or(const json_t *entry, const char *fallback)
{
    const char *title = field_text(entry, "title");
    return *title ? title : fallback;
}

const char *scene_title(const struct scene *scene, const char *section, const char *kind)
{
    return title_or(scene_legend(scene, section, kind), kind);
}

static const json_t *side_entry(const struct scene *scene, const char *side)
{
    return list_find(json_object_get(scene->board, "sides"), "id", side);
}

const char *scene_side_title(const struct scene *scene, const char *side)
{
    return title_or(side_entry(scene, side), side);
}

colour scene_side_colour(const struct scene *scene, const char *side)
{
    return colour_read(field_text(side_entry(scene, side), "color"), COLOUR(0x707070));
}

bool scene_is_first_side(const struct scene *scene, const char *side)
{
    return field_is(json_array_get(json_object_get(scene->board, "sides"), 0), "id", side);
}

bool scene_is_side(const struct scene *scene, const char *word)
{
    return side_entry(scene, word) != NULL;
}

int scene_side_initial(const struct scene *scene, const char *side)
{
    int letter = (unsigned char)side[0];
    return scene_is_first_side(scene, side) ? toupper(letter) : tolower(letter);
}

struct look scene_side_look(const struct scene *scene, const char *side)
{
    enum { LEAST_HUE = 32 };
    colour own = scene_side_colour(scene, side);
    int red = (int)colour_channel(own, 0);
    bool is_grey = abs(red - (int)colour_channel(own, 1)) < LEAST_HUE &&
                   abs(red - (int)colour_channel(own, 2)) < LEAST_HUE;
    /* Grey text would pass for what is faint. */
    return (struct look){ .ink = is_grey ? 0 : colour_mix(own, COLOUR(0xFFFFFF), 35),
                          .bold = true };
}

const char *scene_control(const struct scene *scene, const char *place)
{
    return field_text(scene_place_state(scene, place), "control");
}

bool scene_region_in_force(const struct scene *scene, const json_t *region)
{
    return field_is(region, "kind", field_text(scene->view, "phase"));
}

json_t *scene_question(const struct scene *scene)
{
    return json_object_get(json_object_get(scene->view, "waiting"), scene->audience);
}

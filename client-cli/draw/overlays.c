#include "client-cli/draw/overlays.h"

#include "client-cli/fields.h"

#include <math.h>

/* They differ in lightness as well as hue, for those who see little of the second. */
#define CURSOR_PAPER COLOUR(0x00E5FF)
#define PICKED_PAPER COLOUR(0x101010)
#define BATTLE_PAPER COLOUR(0xB0008F)
#define ROUTE_PAPER COLOUR(0xFF9A1F)
#define TRAIL_PAPER COLOUR(0xD7D0FF)
#define TRAIL_INK COLOUR(0x4A2C8F)

static void add_accent(json_t *index, const char *id, enum accent accent)
{
    json_object_set_new(index, id, json_integer(field_number(index, id) | accent));
}

static void add_each(json_t *index, const json_t *ids, size_t first, enum accent accent)
{
    for (size_t i = first; i < json_array_size(ids); i++)
        add_accent(index, item_text(ids, i), accent);
}

static const char *arrow_between(const struct scene *scene, const char *from, const char *to)
{
    static const char *const arrows[] = { "←", "↖", "↑", "↗", "→", "↘", "↓", "↙", "←" };
    struct point a = scene_position(scene, from);
    struct point b = scene_position(scene, to);
    double eighths = atan2(b.y - a.y, b.x - a.x) / atan(1);
    return isfinite(eighths) ? arrows[lround(eighths) + 4] : "";
}

static void add_trail(const struct accents *accents, const struct scene *scene, const json_t *trail)
{
    for (size_t i = 0; i + 1 < json_array_size(trail); i++) {
        const char *place = item_text(trail, i);
        add_accent(accents->places, place, ACCENT_TRAIL);
        json_object_set_new(accents->headings, place,
                            json_string(arrow_between(scene, place, item_text(trail, i + 1))));
    }
}

struct accents accents_gather(const struct scene *scene, const struct overlays *overlays)
{
    struct accents accents = { json_object(), json_object(), json_object() };
    if (overlays->cursor)
        add_accent(accents.places, overlays->cursor, ACCENT_CURSOR);
    add_each(accents.places, overlays->lit, 0, ACCENT_LIT);
    add_each(accents.places, overlays->route, 1, ACCENT_ROUTE);
    add_each(accents.places, overlays->battle, 0, ACCENT_BATTLE);
    add_each(accents.pieces, overlays->able, 0, ACCENT_ABLE);
    for (size_t i = 0; i < json_array_size(overlays->able); i++)
        add_accent(accents.places,
                   scene_whereabouts(scene_piece(scene, item_text(overlays->able, i))),
                   ACCENT_ABLE);
    for (size_t i = 0; i < json_array_size(overlays->picked); i++) {
        const char *id = item_text(overlays->picked, i);
        add_accent(scene_piece(scene, id) ? accents.pieces : accents.places, id, ACCENT_PICKED);
    }
    for (size_t i = 0; i < json_array_size(overlays->trails); i++)
        add_trail(&accents, scene, json_array_get(overlays->trails, i));
    return accents;
}

void accents_free(struct accents accents)
{
    json_decref(accents.places);
    json_decref(accents.pieces);
    json_decref(accents.headings);
}

unsigned accents_of_place(const struct accents *accents, const char *place)
{
    return (unsigned)field_number(accents->places, place);
}

unsigned accents_of_piece(const struct accents *accents, const json_t *piece)
{
    return (unsigned)field_number(accents->pieces, field_text(piece, "id"));
}

colour accent_paper(unsigned accents, colour paper)
{
    if (accents & ACCENT_ROUTE)
        paper = colour_mix(ROUTE_PAPER, WHITE, 25);
    else if (accents & ACCENT_LIT)
        paper = colour_mix(paper, HIGHLIGHT, 80);
    else if (accents & ACCENT_BATTLE)
        paper = colour_mix(paper, colour_mix(BATTLE_PAPER, WHITE, 65), 85);
    else if (accents & ACCENT_TRAIL)
        paper = colour_mix(paper, TRAIL_PAPER, 75);
    return accents & ACCENT_CURSOR ? colour_mix(paper, colour_mix(CURSOR_PAPER, WHITE, 60), 85)
                                   : paper;
}

struct look accent_piece_look(unsigned accents, struct look look)
{
    if (accents & ACCENT_PICKED)
        return (struct look){ HIGHLIGHT, PICKED_PAPER, .bold = true,
                              .reverse = !screen_has_colour() };
    if (accents & ACCENT_ABLE) {
        look.underline = true;
        look.ink = look.ink == WHITE ? HIGHLIGHT : look.ink;
    }
    return look;
}

static void add_glyph(struct signs *signs, const char *drawn, int ascii, colour ink)
{
    signs_add(signs, ascii, ink);
    struct cell *sign = &signs->cells[signs->count - 1];
    sign->look.bold = true;
    if (screen_has_unicode() && *drawn)
        cell_set_glyph(sign, drawn);
}

struct signs accent_signs(unsigned accents, const char *arrow)
{
    struct signs signs = { 0 };
    if (accents & ACCENT_ROUTE)
        add_glyph(&signs, "◆", '@', BLACK);
    else if (accents & ACCENT_LIT)
        add_glyph(&signs, "", OFFERED_SIGN, BLACK);
    else if (accents & ACCENT_ABLE)
        add_glyph(&signs, "•", '`', BLACK);
    if (accents & ACCENT_TRAIL)
        add_glyph(&signs, arrow, '"', TRAIL_INK);
    return signs;
}

unsigned accent_flanks(unsigned accents, struct cell flanks[2])
{
    static const struct {
        enum accent accent;
        const char *symbols;
        colour ink;
        colour paper;
    } kinds[] = {
        { ACCENT_CURSOR, "><", BLACK, CURSOR_PAPER },
        { ACCENT_PICKED, "{}", HIGHLIGHT, PICKED_PAPER },
        { ACCENT_BATTLE, "XX", WHITE, BATTLE_PAPER },
    };
    for (size_t i = 0; i < COUNT(kinds); i++) {
        if (!(accents & kinds[i].accent))
            continue;
        for (size_t side = 0; side < 2; side++) {
            flanks[side] = (struct cell){ .look = { kinds[i].ink, kinds[i].paper, .bold = true,
                                                    .reverse = !screen_has_colour() } };
            cell_set_symbol(&flanks[side], kinds[i].symbols[side]);
        }
        return kinds[i].accent;
    }
    return 0;
}

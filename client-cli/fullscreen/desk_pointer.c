/* desk_pointer.c: moves the pointer, which is on the map or else in the menu. */
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "common/text.h"

#include <string.h>

/* With more places than this on offer, the player will steer there himself. */
enum { MOST_TO_JUMP_TO = 6 };

static bool is_at(const struct choice *choice, const char *place)
{
    return strcmp(choice->place, place) == 0;
}

/* Of those in a place, one that is lit, and then one that has not moved. */
static const struct choice *best_at(const struct choice_list *map, const char *place)
{
    const struct choice *best = NULL;
    for (const struct choice *choice = map->items; choice != map->items + map->count; choice++)
        if (is_at(choice, place) &&
            (!best || 2 * choice->is_lit + !choice->is_moved > 2 * best->is_lit + !best->is_moved))
            best = choice;
    return best;
}

const struct choice *desk_pointed(const struct desk *desk)
{
    const struct pointer *pointer = &desk->pointer;
    const struct choice_list *menu = &desk->choices.menu;
    if (pointer->is_in_menu || *desk_begun(desk))
        return pointer->menu_index < menu->count ? &menu->items[pointer->menu_index] : NULL;
    const struct choice_list *map = &desk->choices.map;
    if (!map->count)
        return NULL;
    const struct choice *named = choices_find(map, pointer->word);
    return named && is_at(named, pointer->place) ? named : best_at(map, pointer->place);
}

void desk_point_at(struct desk *desk, const char *place, const char *word)
{
    struct pointer moved = { .is_fresh = desk->pointer.is_fresh,
                             .is_mouse = desk->pointer.is_mouse };
    if (!place)
        return;
    text_format(moved.place, sizeof moved.place, "%s", place);
    text_format(moved.word, sizeof moved.word, "%s", word);
    desk->pointer = moved;
    if (!moved.is_mouse || !viewport_shows(desk->viewport, moved.place))
        viewport_reveal(desk->viewport, moved.place);
}

/* Tab passes over the pieces of a stack that can be taken whole, and if told to, what has moved. */
static bool is_stop(const struct desk *desk, const struct choice *choice, bool unmoved_only)
{
    if (!choice->is_lit || (unmoved_only && choice->is_moved))
        return false;
    const struct choice *whole =
        choice->is_piece ? choices_find(&desk->choices.map, choice->place) : NULL;
    return !whole || !whole->is_lit;
}

static size_t count_stops(const struct desk *desk, bool unmoved_only)
{
    size_t count = 0;
    for (size_t i = 0; i < desk->choices.map.count; i++)
        count += is_stop(desk, &desk->choices.map.items[i], unmoved_only);
    return count;
}

/* Only at the start of an order does it matter who has moved. */
static bool prefers_unmoved(const struct desk *desk)
{
    char verb[TYPED_WORD_SIZE];
    return !*typed_word(desk->line.text, verb) && count_stops(desk, true);
}

static size_t step_round(size_t index, int way, size_t count)
{
    return (index + (way > 0 ? 1 : count - 1)) % count;
}

/* The index of the first choice that is in the place or comes after it; else their count. */
static size_t index_from(const struct desk *desk, const char *place)
{
    long rank = choices_rank_of(desk_scene(desk), place);
    size_t index = 0;
    while (index < desk->choices.map.count && desk->choices.map.items[index].rank < rank)
        index++;
    return index;
}

/* There must be one. */
static void point_at_stop_from(struct desk *desk, size_t index, int way)
{
    const struct choice_list *map = &desk->choices.map;
    bool unmoved_only = prefers_unmoved(desk);
    for (index %= map->count; !is_stop(desk, &map->items[index], unmoved_only);)
        index = step_round(index, way, map->count);
    desk_point_at(desk, map->items[index].place, map->items[index].word);
}

void desk_point_onward(struct desk *desk, int way)
{
    const struct choice_list *map = &desk->choices.map;
    if (!count_stops(desk, false)) {
        desk_point_in_menu(desk, way);
        return;
    }
    desk->pointer.is_in_menu = false;
    const struct choice *pointed = desk_pointed(desk);
    size_t index = pointed ? (size_t)(pointed - map->items) : index_from(desk, desk->pointer.place);
    point_at_stop_from(desk, pointed || way < 0 ? step_round(index, way, map->count) : index, way);
}

void desk_point_in_stack(struct desk *desk, int way)
{
    const struct choice_list *map = &desk->choices.map;
    desk->pointer.is_in_menu = false;
    const struct choice *pointed = desk_pointed(desk);
    if (!pointed)
        return;
    size_t index = step_round((size_t)(pointed - map->items), way, map->count);
    while (!is_at(&map->items[index], pointed->place))
        index = step_round(index, way, map->count);
    desk_point_at(desk, pointed->place, map->items[index].word);
}

void desk_point_in_menu(struct desk *desk, int way)
{
    struct pointer *pointer = &desk->pointer;
    size_t count = desk->choices.menu.count;
    if (count && way && pointer->is_in_menu)
        pointer->menu_index = step_round(pointer->menu_index, way, count);
    else
        pointer->menu_index = 0;
    pointer->is_in_menu = count > 0;
}

/* NULL if there is no stop. */
static const struct choice *stop_nearest(const struct desk *desk, const char *place)
{
    const struct choice *nearest = NULL;
    long least = 0;
    bool unmoved_only = prefers_unmoved(desk);
    for (size_t i = 0; i < desk->choices.map.count; i++) {
        const struct choice *choice = &desk->choices.map.items[i];
        long distance = choices_distance(desk_scene(desk), place, choice->place);
        if (is_stop(desk, choice, unmoved_only) && (!nearest || distance < least)) {
            nearest = choice;
            least = distance;
        }
    }
    return nearest;
}

/* At `end` if there is one, but never at an order about the match. */
static void point_at_words(struct desk *desk)
{
    const struct choice_list *menu = &desk->choices.menu;
    const struct choice *end = choices_find(menu, "end");
    bool nothing_else_to_do = end && (desk->choices.map.count || end == menu->items);
    desk->pointer.menu_index = nothing_else_to_do ? (size_t)(end - menu->items) : 0;
    desk->pointer.is_in_menu = menu->count && (*desk->line.text || !menu->items[0].is_meta);
}

void desk_point_after_pick(struct desk *desk)
{
    char verb[TYPED_WORD_SIZE];
    bool after_verb = !*typed_word(desk->line.text, verb);
    const struct choice *nearest = stop_nearest(desk, desk->pointer.place);
    desk->pointer.is_in_menu = false;
    if (!nearest && !desk->choices.is_complete)
        point_at_words(desk);
    if (!nearest || desk->pointer.is_mouse || desk_pointed(desk) || desk->choices.is_complete)
        return;
    if (after_verb || nearest->is_piece || count_stops(desk, false) <= MOST_TO_JUMP_TO)
        desk_point_at(desk, nearest->place, nearest->word);
}

void desk_point_after_order(struct desk *desk)
{
    desk->pointer.is_in_menu = false;
    if (desk->pointer.is_mouse)
        return;
    if (!count_stops(desk, true))
        point_at_words(desk);
    else if (*desk->origin)
        point_at_stop_from(desk, index_from(desk, desk->origin), 1);
    else
        desk_point_at(desk, chronicle_last_place(&desk->chronicle), "");
}

void desk_point_at_question(struct desk *desk, const json_t *spot)
{
    json_t *places = spot ? json_deep_copy(spot) : json_array();
    bool unmoved_only = prefers_unmoved(desk);
    for (size_t i = 0; i < desk->choices.map.count && !spot; i++)
        if (is_stop(desk, &desk->choices.map.items[i], unmoved_only))
            json_array_append_new(places, json_string(desk->choices.map.items[i].place));
    const char *place = item_text(places, json_array_size(places) - 1);
    if (!spot || !viewport_shows(desk->viewport, place)) {
        const char *middle =
            (spot ? viewport_centre : viewport_survey)(desk->viewport, desk_scene(desk), places);
        place = spot || !middle ? place : middle;
    }
    desk->pointer.is_fresh = desk->pointer.is_mouse = false;
    desk_point_at(desk, place, "");
    const struct choice *nearest = stop_nearest(desk, place);
    if (nearest)
        desk_point_at(desk, nearest->place, nearest->word);
    else
        point_at_words(desk);
    json_decref(places);
}

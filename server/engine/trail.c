#include "engine/trail.h"

#include "engine/fields.h"

#include <string.h>

/* Adds the fields that `was` lacks, from a later delta or a later mark's `was`. */
static void gather(json_t *was, const json_t *later)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)later, key, value) {
        if (!json_object_get(was, key))
            json_object_set_new_nocheck(
                was, key,
                json_is_object(value)
                    ? json_object()
                    : json_incref(json_is_array(value) ? json_array_get(value, DELTA_OLD) : value));
        if (json_is_object(value))
            gather(json_object_get(was, key), value);
    }
}

static const json_t *part_of(const json_t *trail, size_t mark, const char *key)
{
    return json_object_get(json_array_get(trail, mark - 1), key);
}

static void extend_mark(json_t *trail, size_t mark, const json_t *later)
{
    if (!mark || !json_object_size(later))
        return;
    json_t *copy = json_deep_copy(json_array_get(trail, mark - 1));
    gather(json_object_get(copy, "was"), later);
    json_array_set_new(trail, mark - 1, copy);
}

static void add_mark(json_t *trail, json_t *side, const struct step *step)
{
    const json_t *event = json_array_get(step->diffs[AUDIENCE_PUBLIC].events, 0);
    json_t *was = json_object();
    gather(was, json_object_get(step->record, "delta"));
    json_array_append_new(trail, json_pack("{s:O, s:O*, s:O*, s:o}", "side", side, "by",
                                           json_object_get(step->record, "by"), "news",
                                           json_object_get(event, "text"), "was", was));
    if (json_array_size(trail) > MOST_MARKS)
        json_array_remove(trail, 0);
}

void trail_follow(json_t *trail, const struct step *step)
{
    const json_t *change = json_object_get(step->record, "trail");
    const json_t *keep = json_object_get(change, "keep");
    size_t dropped = (size_t)json_integer_value(json_object_get(change, "drop"));
    if (json_object_get(change, "mark"))
        add_mark(trail, json_object_get(change, "mark"), step);
    else if (!keep)
        extend_mark(trail, json_array_size(trail), json_object_get(step->record, "delta"));
    while (keep && json_array_size(trail) > (size_t)json_integer_value(keep))
        json_array_remove(trail, json_array_size(trail) - 1);
    if (dropped) {
        extend_mark(trail, dropped - 1, part_of(trail, dropped, "was"));
        json_array_remove(trail, dropped - 1);
    }
}

static bool says(const json_t *trail, size_t mark, const char *key, const char *text)
{
    const char *said = json_string_value(part_of(trail, mark, key));
    return said && strcmp(said, text) == 0;
}

size_t trail_mark_of_side(const json_t *trail, const char *side, int nth)
{
    size_t mark = json_array_size(trail);
    while (mark && (!says(trail, mark, "side", side) || --nth))
        mark--;
    return mark;
}

size_t trail_mark_of_player(const json_t *trail, const char *side, const char *player)
{
    size_t mark = json_array_size(trail);
    while (mark && !(says(trail, mark, "side", side) && says(trail, mark, "by", player)))
        mark--;
    return mark;
}

const char *trail_news(const json_t *trail, size_t mark)
{
    const char *news = json_string_value(part_of(trail, mark, "news"));
    return news ? news : "";
}

bool trail_rewind(const json_t *trail, size_t mark, const struct setting *setting, void *state)
{
    for (size_t later = json_array_size(trail); later >= mark; later--)
        if (!state_lay_over(setting, state, part_of(trail, later, "was"), NULL))
            return false;
    return true;
}

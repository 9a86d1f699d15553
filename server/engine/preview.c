#include "engine/preview.h"

#include "common/text.h"
#include "engine/fraction.h"
#include "engine/game.h"

/* Takes `item`, and returns it borrowed. */
static json_t *append_to(json_t *object, const char *key, json_t *item)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), item);
    return item;
}

void preview_text(json_t *preview, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_object_set_new(preview, "text", json_vsprintf(format, arguments));
    va_end(arguments);
}

void preview_route(json_t *preview, const struct setting *setting, const place_id *route,
                   size_t length, int cost)
{
    if (length)
        json_object_set_new(preview, "route", places_json(setting, route, length));
    json_object_set_new(preview, "cost",
                        json_string(fraction(cost, setting->game->move_fraction).text));
}

void preview_warning(json_t *preview, const char *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_to(preview, "warnings",
              json_pack("{s:s, s:o}", "rule", rule, "text", json_vsprintf(format, arguments)));
    va_end(arguments);
}

void preview_odds(json_t *battle, const char *odds)
{
    json_object_set_new(battle, "odds", json_string(odds));
    json_object_set_new(battle, "modifiers", json_array());
    json_object_set_new(battle, "chances", json_array());
}

void preview_modifier(json_t *battle, const char *rule, const char *text)
{
    append_to(battle, "modifiers", json_pack("{s:s, s:s}", "rule", rule, "text", text));
}

void preview_chance(json_t *battle, const char *result, const char *text, int ways, int out_of)
{
    append_to(battle, "chances",
              json_pack("{s:s, s:s, s:s, s:f}", "result", result, "text", text, "chance",
                        fraction(ways, out_of).text, "probability", (double)ways / out_of));
}

json_t *preview_add_battle(json_t *preview)
{
    return append_to(preview, "battles", json_object());
}

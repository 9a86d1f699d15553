#include "client-cli/fullscreen/chronicle.h"

#include "client-cli/draw/news.h"
#include "client-cli/fields.h"
#include "client-cli/terminal/screen.h"

enum { MOST_ITEMS = 2000, MOST_TRAILS = 30, MOST_ROWS = 200 };

struct chronicle chronicle_new(void)
{
    return (struct chronicle){ json_array(), json_array() };
}

void chronicle_free(struct chronicle *chronicle)
{
    json_decref(chronicle->items);
    json_decref(chronicle->trails);
    json_decref(chronicle->battle);
    json_decref(chronicle->latest);
}

const char *chronicle_last_place(const struct chronicle *chronicle)
{
    const json_t *places = chronicle->latest;
    return places ? item_text(places, json_array_size(places) - 1) : NULL;
}

void chronicle_end_battle(struct chronicle *chronicle)
{
    json_decref(chronicle->battle);
    chronicle->battle = NULL;
}

static void mark(struct chronicle *chronicle, const json_t *event, json_t *places)
{
    json_decref(chronicle->latest);
    chronicle->latest = json_incref(places);
    if (field_is(event, "kind", "move")) {
        if (chronicle->trails_are_old)
            json_array_clear(chronicle->trails);
        chronicle->trails_are_old = false;
        json_array_append(chronicle->trails, places);
        list_keep_last(chronicle->trails, MOST_TRAILS);
        chronicle_end_battle(chronicle);
    } else if (json_object_get(event, "dice") || field_is(event, "kind", "attack")) {
        chronicle_end_battle(chronicle);
        chronicle->battle = json_incref(places);
    }
}

bool chronicle_add(struct chronicle *chronicle, const json_t *items)
{
    bool has_place = false;
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (items, i, item) {
        json_t *places = json_object_get(item, "places");
        json_array_append(chronicle->items, item);
        if (json_array_size(places))
            mark(chronicle, item, places);
        has_place |= json_array_size(places) > 0;
    }
    list_keep_last(chronicle->items, MOST_ITEMS);
    chronicle->unread += json_array_size(items);
    return has_place;
}

const char *chronicle_last_rule(const struct chronicle *chronicle)
{
    const char *rule = "";
    for (size_t i = json_array_size(chronicle->items); i > 0 && !*rule; i--)
        rule = field_text(json_array_get(chronicle->items, i - 1), "rule");
    return rule;
}

int chronicle_unread_rows(const struct chronicle *chronicle, int columns)
{
    size_t count = json_array_size(chronicle->items);
    int rows = 0;
    screen_capture_begin(columns);
    for (size_t i = 0; i < chronicle->unread && i < count && rows < MOST_ROWS; i++)
        rows += news_item_height(json_array_get(chronicle->items, count - 1 - i));
    json_decref(screen_capture_end());
    return rows;
}

json_t *chronicle_page(const struct chronicle *chronicle, bool only_chat, int columns, int rows)
{
    json_t *shown = json_array();
    screen_capture_begin(columns);
    for (size_t i = json_array_size(chronicle->items); i > 0 && rows > 0; i--) {
        json_t *item = json_array_get(chronicle->items, i - 1);
        if (only_chat && !json_object_get(item, "from"))
            continue;
        json_array_insert(shown, 0, item);
        rows -= news_item_height(item);
    }
    news_print_all(shown);
    json_decref(shown);
    return screen_capture_end();
}

#include "client-cli/draw/news.h"

#include "client-cli/draw/columns.h"
#include "client-cli/fields.h"
#include "client-cli/terminal/screen.h"
#include "common/text.h"

#include <string.h>

enum { ITEM_SIZE = 8192, HANGING_INDENT = 2 };

#define CHAT ((struct look){ .ink = COLOUR(0x00AF87) })
#define PLAN ((struct look){ .ink = COLOUR(0xD75FD7) })

static void describe(const json_t *item, char *out, size_t size)
{
    const char *text = field_text(item, "text");
    const char *rule = field_text(item, "rule");
    if (json_object_get(item, "from"))
        text_format(out, size, "<%s%s> %s", field_text(item, "from"),
                    field_is(item, "to", "team")         ? " to the team"
                    : field_is(item, "to", "spectators") ? " to the spectators"
                                                         : "",
                    text);
    else if (*rule && !strstr(text, rule))
        text_format(out, size, "%s [%s]", text, rule);
    else
        text_format(out, size, "%s", text);
}

static struct look look_of(const json_t *item)
{
    if (json_object_get(item, "from"))
        return CHAT;
    if (field_is(item, "kind", "warning"))
        return ALERT;
    if (field_is(item, "kind", "plan") || field_is(item, "kind", "tip"))
        return PLAN;
    if (field_is(item, "kind", "aside"))
        return FAINT;
    return json_object_get(item, "dice") || field_is(item, "kind", "heading") ? STRONG : PLAIN;
}

static int indent_of(const json_t *item)
{
    return field_is(item, "kind", "briefing") ? 0 : HANGING_INDENT;
}

void news_print(const json_t *item)
{
    char text[ITEM_SIZE];
    describe(item, text, sizeof text);
    screen_wrap(look_of(item), indent_of(item), text);
}

void news_print_all(const json_t *items)
{
    for (size_t i = 0; i < json_array_size(items); i++)
        news_print(json_array_get(items, i));
}

void news_add(json_t *items, const char *kind, const char *format, ...)
{
    char text[ITEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    json_array_append_new(items, json_pack("{s:s, s:s}", "kind", kind, "text", text));
}

int news_item_height(const json_t *item)
{
    char text[ITEM_SIZE];
    describe(item, text, sizeof text);
    return screen_lines_for(indent_of(item), text);
}

int news_height(const json_t *items)
{
    int lines = 0;
    for (size_t i = 0; i < json_array_size(items); i++)
        lines += news_item_height(json_array_get(items, i));
    return lines;
}

static double percent(const json_t *chance)
{
    return 100 * json_number_value(json_object_get(chance, "probability"));
}

static void print_battle(const json_t *battle)
{
    size_t i = 0;
    json_t *entry = NULL;
    char text[SCALAR_TEXT_SIZE];
    screen_line(STRONG, "%s", field_text(battle, "text"));
    if (!strstr(field_text(battle, "text"), field_text(battle, "odds")))
        screen_line(PLAIN, "Odds: %s", field_text(battle, "odds"));
    json_array_foreach (json_object_get(battle, "modifiers"), i, entry)
        news_print(entry);
    json_t *rows = json_array();
    json_array_foreach (json_object_get(battle, "chances"), i, entry) {
        text_format(text, sizeof text, "%5.0f%%", percent(entry));
        json_array_append_new(rows,
                              json_pack("[s, s, s, s]", text, field_text(entry, "chance"),
                                        field_text(entry, "result"), field_text(entry, "text")));
    }
    columns_print(NULL, rows);
}

void news_print_preview(const json_t *preview)
{
    char text[ITEM_SIZE];
    char cost[SCALAR_TEXT_SIZE];
    print_battle(preview);
    list_join(text, sizeof text, json_object_get(preview, "route"), NULL);
    if (*text)
        screen_line(PLAIN, "Route: %s", text);
    if (*scalar_text(json_object_get(preview, "cost"), cost) &&
        !strstr(field_text(preview, "text"), cost))
        screen_line(PLAIN, "Cost: %s", cost);
    size_t i = 0;
    json_t *battle = NULL;
    json_array_foreach (json_object_get(preview, "battles"), i, battle)
        print_battle(battle);
    json_t *warning = NULL;
    json_array_foreach (json_object_get(preview, "warnings"), i, warning)
        screen_line(ALERT, "Warning: %s [%s]", field_text(warning, "text"),
                    field_text(warning, "rule"));
}

static void add_brief_odds(json_t *items, const json_t *battle, const char *before, const char *key,
                           const char *after)
{
    const json_t *chances = json_object_get(battle, "chances");
    char text[ITEM_SIZE];
    text_format(text, sizeof text, "%s%s%s", before, field_text(battle, key), after);
    for (size_t i = 0; i < json_array_size(chances); i++) {
        const json_t *chance = json_array_get(chances, i);
        text_append(text, sizeof text, "%s %.0f%% %s", i ? "," : "", percent(chance),
                    field_text(chance, "text"));
    }
    if (json_array_size(chances))
        json_array_append_new(items, json_pack("{s:s+}", "text", text, "."));
}

void news_add_odds(json_t *items, const json_t *preview)
{
    add_brief_odds(items, preview, "Odds ", "odds", ":");
    size_t i = 0;
    json_t *battle = NULL;
    json_array_foreach (json_object_get(preview, "battles"), i, battle)
        add_brief_odds(items, battle, "Odds ", "odds", ":");
}

void news_add_forecast(json_t *items, const json_t *preview, const json_t *told)
{
    size_t i = 0;
    json_t *battle = NULL;
    json_array_foreach (json_object_get(preview, "battles"), i, battle)
        if (!list_find(json_object_get(told, "battles"), "text", field_text(battle, "text")))
            add_brief_odds(items, battle, "If you 'end' now: ", "text", "");
}

static void print_invitation(const json_t *holder)
{
    char command[ITEM_SIZE];
    text_format(command, sizeof command, "  sandtable join '%s'", field_text(holder, "invite"));
    screen_unbroken_line(STRONG, command);
}

void news_print_invitations(const json_t *result, const char *whom)
{
    const json_t *invites = json_object_get(result, "invites");
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (invites, i, entry) {
        screen_line(PLAIN, "%s %s (%s):", field_text(entry, "side"), field_text(entry, "role"),
                    field_text(entry, "title"));
        print_invitation(entry);
    }
    if (invites && !json_array_size(invites))
        screen_line(FAINT, "There is no empty seat for you to fill.");
    if (!invites && json_object_get(result, "invite")) {
        screen_line(PLAIN, "Send this to %s:", whom);
        print_invitation(result);
    }
    if (json_object_get(result, "warning"))
        screen_error("Warning: %s", field_text(result, "warning"));
}

void news_warn_of_data(const json_t *holder)
{
    char files[ITEM_SIZE];
    list_join(files, sizeof files, json_object_get(holder, "custom_data"), NULL);
    if (*files)
        screen_error("Warning: this match's data differ from the built-in set, in %s.", files);
}

void news_print_failure(const char *prefix, const struct failure *failure)
{
    if (*failure->rule)
        screen_error("%sRefused (%s): %s", prefix, failure->rule, failure->message);
    else if (strcmp(failure->reason, "stale") == 0)
        screen_error("%sNot done: the question changed before that order arrived.", prefix);
    else
        screen_error("%sError: %s", prefix, failure->message);
}

void news_print_failure_json(const struct failure *failure, size_t line)
{
    json_t *data = json_pack("{s:s, s:s*}", "reason", failure->reason, "rule",
                             *failure->rule ? failure->rule : NULL);
    if (line)
        json_object_set_new(data, "line", json_integer((json_int_t)line));
    json_t *error = json_pack("{s:{s:s, s:o}}", "error", "message", failure->message, "data", data);
    screen_json(error);
    json_decref(error);
}

/* desk_outlook.c: in words, what Enter would do, or what the order still needs. */
#include "client-cli/draw/news.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "common/text.h"

#include <string.h>

static double percent_of(const json_t *chance)
{
    return 100 * json_number_value(json_object_get(chance, "probability"));
}

static void print_chances(const json_t *chances)
{
    size_t i = 0;
    const json_t *chance = NULL;
    json_array_foreach (chances, i, chance) {
        char percent[16];
        text_format(percent, sizeof percent, "%3.0f%% ", percent_of(chance));
        screen_put(STRONG, percent);
        screen_wrap(PLAIN, (int)strlen(percent), field_text(chance, "text"));
    }
}

/* By the chart's names for the results, several to a line. */
static void print_brief_chances(const json_t *chances)
{
    int used = 0;
    size_t i = 0;
    const json_t *chance = NULL;
    json_array_foreach (chances, i, chance) {
        char percent[16];
        text_format(percent, sizeof percent, "%.0f%% ", percent_of(chance));
        int width = (int)strlen(percent) + screen_text_width(field_text(chance, "result"));
        if (used && used + width > screen_columns()) {
            screen_end_line();
            used = 0;
        }
        screen_pad_to(used);
        screen_put(STRONG, percent);
        screen_put(PLAIN, field_text(chance, "result"));
        used += width + 2;
    }
    if (used)
        screen_end_line();
}

static void print_warnings(const json_t *battle)
{
    size_t i = 0;
    const json_t *warning = NULL;
    json_array_foreach (json_object_get(battle, "warnings"), i, warning)
        screen_line(ALERT, "%s [%s]", field_text(warning, "text"), field_text(warning, "rule"));
}

/* The chances come before the reasons for them, since the end may be cut off. */
static void print_outcomes(const json_t *battle, bool is_brief)
{
    screen_line(STRONG, "%s", field_text(battle, "text"));
    if (!strstr(field_text(battle, "text"), field_text(battle, "odds")))
        screen_line(PLAIN, "Odds: %s", field_text(battle, "odds"));
    (is_brief ? print_brief_chances : print_chances)(json_object_get(battle, "chances"));
    print_warnings(battle);
    news_print_all(json_object_get(battle, "modifiers"));
}

static void print_preview(const json_t *preview, bool is_brief)
{
    char cost[SCALAR_TEXT_SIZE];
    print_outcomes(preview, is_brief);
    if (*scalar_text(json_object_get(preview, "cost"), cost) &&
        !strstr(field_text(preview, "text"), cost))
        screen_line(PLAIN, "Cost: %s", cost);
    size_t i = 0;
    const json_t *battle = NULL;
    json_array_foreach (json_object_get(preview, "battles"), i, battle)
        print_outcomes(battle, is_brief);
}

const char *desk_advice(const struct desk *desk)
{
    bool has_place = false;
    bool has_piece = false;
    for (size_t i = 0; i < desk->choices.map.count; i++) {
        const struct choice *choice = &desk->choices.map.items[i];
        has_place |= choice->is_lit && !choice->is_piece;
        has_piece |= choice->is_lit && choice->is_piece;
    }
    if (has_place)
        return "Now point at a place marked *, with the arrows, Tab or the mouse.";
    if (has_piece)
        return "Now point at a marked piece, with the arrows, Tab or the mouse.";
    return desk->choices.menu.count ? "Now choose a word of the menu, with Tab or the mouse." : "";
}

json_t *desk_outlook_page(const struct desk *desk, int columns, bool is_brief)
{
    const struct choice *pointed = desk_enter_picks(desk) ? desk_pointed(desk) : NULL;
    bool is_under_way = *desk->line.text && !*desk_begun(desk) && !desk_has_command(desk);
    screen_capture_begin(columns);
    if (desk->outlook.preview)
        print_preview(desk->outlook.preview, is_brief);
    else if (pointed && !*pointed->place && *pointed->hint)
        screen_line(PLAIN, "%s", pointed->hint);
    else if (is_under_way && pointed)
        screen_line(PLAIN,
                    "Enter adds %s. The arrows, Tab and the mouse show what else may follow.",
                    pointed->word);
    else if (is_under_way && *desk_advice(desk))
        screen_line(PLAIN, "%s", desk_advice(desk));
    return screen_capture_end();
}

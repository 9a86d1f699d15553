/* foyer_new.c: every game's scenarios, with their briefings. */
#include "client-cli/draw/terms.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/foyer_parts.h"
#include "client-cli/pump.h"

enum { LIST_COLUMNS = 37, WIDE_LIST_COLUMNS = 50, WIDE_SCREEN = 110 };

static const struct key_label labels[] = {
    { "Esc", "back", { PRESS_ESCAPE } },
    { "Arrows", "browse" },
    { "Enter", "choose", { PRESS_ENTER } },
    { "Tab", "read on", { PRESS_TAB } },
    { 0 },
};

static void add_game(struct picker *picker, json_t *game)
{
    size_t i = 0;
    json_t *scenario = NULL;
    picker_add_heading(picker, field_text(game, "title"));
    json_array_foreach (json_object_get(game, "scenarios"), i, scenario) {
        picker_add(picker, json_pack("{s:O, s:O}", "game", game, "scenario", scenario));
        screen_put(PLAIN, "  ");
        screen_line(PLAIN, "%s", field_text(scenario, "title"));
    }
}

bool foyer_new_match(struct foyer *foyer)
{
    const json_t *games = json_object_get(foyer->catalogue, "games");
    struct picker picker = { labels };
    bool is_made = false;
    for (struct key key = { 0 }; key.kind != PRESS_ESCAPE && !is_made && !foyer->is_closed;) {
        picker_begin(&picker);
        picker.list_columns = picker.screen.width < WIDE_SCREEN ? LIST_COLUMNS : WIDE_LIST_COLUMNS;
        for (size_t i = 0; i < json_array_size(games); i++)
            add_game(&picker, json_array_get(games, i));
        const json_t *item = picker_describe(&picker);
        const json_t *scenario = json_object_get(item, "scenario");
        screen_line(STRONG, "%s", field_text(scenario, "title"));
        terms_print_briefing(scenario);
        key = foyer_turn(foyer, &picker, "A new match: the scenario", PUMP_FOREVER);
        if (scenario && (key.kind == PRESS_ENTER || key.kind == PRESS_CLICK))
            is_made = foyer_set_terms(foyer, json_object_get(item, "game"), scenario);
    }
    picker_release(&picker);
    return is_made;
}

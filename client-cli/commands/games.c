/* games.c: `sandtable games`. */
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/columns.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/terminal/screen.h"

/* Returns a new ref. */
static json_t *option_row(const json_t *option)
{
    char meaning[4 * SCALAR_TEXT_SIZE];
    report_option(meaning, sizeof meaning, option);
    return json_pack("[s, s, s]", "  option", field_text(option, "id"), meaning);
}

static void print_game(const json_t *game)
{
    char sides[SCALAR_TEXT_SIZE];
    list_join(sides, sizeof sides, json_object_get(game, "sides"), NULL);
    screen_line(STRONG, "%s: %s (sides: %s)", field_text(game, "id"), field_text(game, "title"),
                sides);
    json_t *rows = json_array();
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (json_object_get(game, "scenarios"), i, entry)
        json_array_append_new(rows, json_pack("[s, s, s]", "  scenario", field_text(entry, "id"),
                                              field_text(entry, "title")));
    json_array_foreach (json_object_get(game, "options"), i, entry)
        json_array_append_new(rows, option_row(entry));
    columns_print(NULL, rows);
}

enum exit_code sandtable_games(struct invocation *call)
{
    enum exit_code code = visit_connect(call, NULL, NULL);
    if (code != EXIT_OK)
        return code;
    json_t *answer = visit_call(call, "games", json_object());
    if (!answer)
        return EXIT_FAILED;
    if (!visit_printed_json(call, answer)) {
        size_t i = 0;
        json_t *game = NULL;
        json_array_foreach (json_object_get(answer, "games"), i, game)
            print_game(game);
        char levels[SCALAR_TEXT_SIZE];
        list_join(levels, sizeof levels, json_object_get(answer, "opponents"), NULL);
        screen_line(PLAIN, "Computer opponents: %s", levels);
    }
    json_decref(answer);
    return EXIT_OK;
}

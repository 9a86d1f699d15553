#include "client-cli/draw/terms.h"

#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <string.h>

enum { SENTENCE_SIZE = 1024 };

static void print_options(json_t *options, const json_t *known)
{
    char unexplained[SENTENCE_SIZE] = "";
    char text[SCALAR_TEXT_SIZE];
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach (options, id, value) {
        const json_t *option = list_find(known, "id", id);
        if (!option)
            text_append(unexplained, sizeof unexplained, "%s%s=%s", *unexplained ? ", " : "", id,
                        scalar_text(value, text));
        else if (!json_equal(value, json_object_get(option, "default")))
            screen_line(PLAIN, "Option %s=%s. %s.", id, scalar_text(value, text),
                        field_text(option, "title"));
    }
    if (*unexplained)
        screen_line(PLAIN, "Options: %s.", unexplained);
}

void terms_print(const json_t *terms, const json_t *game)
{
    const json_t *scenario = json_object_get(terms, "scenario");
    const json_t *clock = json_object_get(terms, "clock");
    char players[SENTENCE_SIZE];
    screen_line(STRONG, "%s: %s", field_text(terms, "title"), field_text(scenario, "title"));
    report_seats(players, sizeof players, json_object_get(terms, "seats"));
    screen_line(PLAIN, "Match %s: %s.", field_text(terms, "match"), players);
    screen_line(PLAIN, "%s %s %s",
                json_is_true(json_object_get(terms, "private")) ? "Private." : "Public.",
                json_is_true(json_object_get(terms, "hints")) ? "Hints are allowed." : "No hints.",
                clock ? field_text(clock, "text") : "No clock.");
    print_options(json_object_get(terms, "options"), json_object_get(game, "options"));
    news_warn_of_data(terms);
    screen_end_line();
    terms_print_briefing(scenario);
}

void terms_print_briefing(const json_t *scenario)
{
    for (const char *text = field_text(scenario, "briefing"); *text;) {
        size_t length = strcspn(text, "\n");
        screen_line(PLAIN, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');
    }
}

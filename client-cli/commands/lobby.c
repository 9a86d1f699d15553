/* lobby.c: `sandtable` alone: choose a match, or be led through starting or joining one. */
#include "client-cli/commands/identity.h"
#include "client-cli/commands/listing.h"
#include "client-cli/commands/seating.h"
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/columns.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/foyer.h"
#include "client-cli/terminal/input.h"
#include "client-cli/terminal/screen.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

/* The entry that the answer gives by its `key`, or by its number if `numbered`; else NULL. */
static json_t *entry_meant(const json_t *entries, const char *key, const char *answer,
                           bool numbered)
{
    int64_t number = 0;
    json_t *named = list_find(entries, key, answer);
    if (!named && numbered && text_to_number(answer, 1, (int64_t)json_array_size(entries), &number))
        return json_array_get(entries, (size_t)number - 1);
    return named;
}

/* Asks until it has one of `choices` (each `id`, `title?`), borrowed. NULL if the user leaves. */
static json_t *ask_among(const json_t *choices, const char *subject, const char *usual,
                         bool numbered)
{
    char prompt[SCALAR_TEXT_SIZE];
    text_format(prompt, sizeof prompt, "%s [%s]: ", subject, usual);
    for (char *answer; (answer = input_ask(prompt));) {
        json_t *chosen = entry_meant(choices, "id", *answer ? answer : usual, numbered);
        free(answer);
        if (chosen)
            return chosen;
        char ids[SCALAR_TEXT_SIZE];
        list_join(ids, sizeof ids, choices, "id");
        screen_error("Answer with one of: %s.", ids);
    }
    return NULL;
}

/* The same from a numbered menu, whose first is the default. */
static json_t *choose(const json_t *choices, const char *subject)
{
    if (json_array_size(choices) <= 1)
        return json_array_get(choices, 0);
    json_t *rows = json_array();
    size_t i = 0;
    json_t *choice = NULL;
    json_array_foreach (choices, i, choice)
        json_array_append_new(rows,
                              json_pack("[o, s, s]", json_sprintf("%2zu", i + 1),
                                        field_text(choice, "id"), field_text(choice, "title")));
    columns_print(NULL, rows);
    return ask_among(choices, subject, field_text(json_array_get(choices, 0), "id"), true);
}

static void add_choice(json_t *choices, const char *id, const char *title)
{
    json_array_append_new(choices, json_pack("{s:s, s:s}", "id", id, "title", title));
}

/* Sets terms[key] from the menu. Steals `choices`. */
static bool choose_term(json_t *terms, const char *key, json_t *choices, const char *subject)
{
    json_t *id = json_object_get(choose(choices, subject), "id");
    bool chosen = json_object_set(terms, key, id) == 0;
    json_decref(choices);
    return chosen;
}

static bool choose_players(json_t *terms, const json_t *game, const json_t *levels)
{
    json_t *sides = json_array();
    for (size_t i = 0; i < json_array_size(json_object_get(game, "sides")); i++)
        add_choice(sides, item_text(json_object_get(game, "sides"), i), "");
    add_choice(sides, "both", "Solitaire");
    add_choice(sides, "none", "Organise it for others");
    if (!choose_term(terms, "side", sides, "Your side"))
        return false;
    if (field_is(terms, "side", "both") || field_is(terms, "side", "none"))
        return true;

    json_t *opponents = json_array();
    add_choice(opponents, "friend", "Someone whom you invite");
    for (size_t i = 0; i < json_array_size(levels); i++)
        add_choice(opponents, item_text(levels, i), "The computer");
    if (!choose_term(terms, "opponent", opponents, "Opponent"))
        return false;
    if (field_is(terms, "opponent", "friend"))
        json_object_del(terms, "opponent");
    return true;
}

static bool choose_option(json_t *options, const json_t *option)
{
    char text[SCALAR_TEXT_SIZE];
    json_t *choices = json_array();
    size_t i = 0;
    json_t *value = NULL;
    json_array_foreach (json_object_get(option, "values"), i, value)
        json_array_append_new(
            choices, json_pack("{s:s, s:O}", "id", scalar_text(value, text), "value", value));
    char meaning[4 * SCALAR_TEXT_SIZE];
    report_option(meaning, sizeof meaning, option);
    screen_line(PLAIN, "%s", meaning);
    const json_t *chosen = ask_among(choices, field_text(option, "id"),
                                     scalar_text(json_object_get(option, "default"), text), false);
    bool set =
        json_object_set(options, field_text(option, "id"), json_object_get(chosen, "value")) == 0;
    json_decref(choices);
    return set;
}

/* False if the user leaves. */
static bool ask_whether(const char *subject, bool *yes)
{
    json_t *choices =
        json_pack("[{s:s}, {s:s}, {s:s}, {s:s}]", "id", "yes", "id", "no", "id", "y", "id", "n");
    const char *answer = field_text(ask_among(choices, subject, "no", false), "id");
    bool answered = *answer != '\0';
    *yes = *answer == 'y';
    json_decref(choices);
    return answered;
}

static bool choose_extras(json_t *terms, const json_t *game)
{
    bool yes = false;
    if (!ask_whether("Set options or privacy?", &yes))
        return false;
    if (!yes)
        return true;
    json_t *options = json_object();
    json_object_set_new(terms, "options", options);
    size_t i = 0;
    json_t *option = NULL;
    json_array_foreach (json_object_get(game, "options"), i, option)
        if (!choose_option(options, option))
            return false;
    return ask_whether("Private, for those invited only?", &yes) &&
           json_object_set_new(terms, "private", json_boolean(yes)) == 0;
}

static enum exit_code guide_new_match(struct invocation *call)
{
    json_t *catalogue = identity_require(call) ? visit_call(call, "games", json_object()) : NULL;
    if (!catalogue)
        return EXIT_FAILED;
    const json_t *game = choose(json_object_get(catalogue, "games"), "Game");
    json_t *terms = json_pack("{s:s}", "game", field_text(game, "id"));
    if (game)
        screen_line(STRONG, "%s", field_text(game, "title"));
    bool settled = choose_term(terms, "scenario", json_incref(json_object_get(game, "scenarios")),
                               "Scenario") &&
                   choose_players(terms, game, json_object_get(catalogue, "opponents")) &&
                   choose_extras(terms, game);
    enum exit_code code = settled ? seating_create(call, json_incref(terms)) : EXIT_OK;
    json_decref(terms);
    json_decref(catalogue);
    return code;
}

static enum exit_code join_pasted(struct invocation *call, const char *pasted)
{
    remote_free(call->remote); /* the invitation may be to another server */
    call->remote = NULL;
    return seating_join(call, pasted);
}

/* False if the answer means nothing. */
static bool act_on(struct invocation *call, const json_t *matches, const char *answer,
                   enum exit_code *code)
{
    char word[TYPED_WORD_SIZE];
    char invitation[ENDPOINT_URL_SIZE];
    typed_word(answer, word);
    const json_t *entry = entry_meant(matches, "match", word, true);
    if (endpoint_find_invitation(answer, invitation))
        *code = join_pasted(call, invitation);
    else if (entry)
        *code = seating_enter(call, field_text(entry, "match"), !listing_has_seat(entry));
    else if (strcmp(word, "new") == 0 || strcmp(word, "n") == 0)
        *code = guide_new_match(call);
    else
        return strcmp(word, "quit") == 0 || strcmp(word, "q") == 0;
    return true;
}

static enum exit_code offer_matches(struct invocation *call)
{
    if (invocation_is_full_screen(call))
        return foyer_run(call);
    json_t *matches = listing_fetch(call);
    if (!matches)
        return EXIT_FAILED;
    const char *player = remote_player(call->remote);
    screen_line(STRONG, "Sandtable at %s%s%s", remote_endpoint(call->remote)->url,
                player ? ". You are " : "", player ? player : "");
    if (json_array_size(matches))
        listing_print(matches, true);
    enum exit_code code = EXIT_OK;
    for (bool done = false; !done;) {
        screen_line(PLAIN, "Type %s'new' for a new match, or 'quit'; or paste an invitation.",
                    json_array_size(matches) ? "a match's number, " : "");
        char *answer = input_ask("lobby> ");
        done = !answer || act_on(call, matches, answer, &code);
        free(answer);
    }
    json_decref(matches);
    return code;
}

/* For someone who runs no server of his own. */
static enum exit_code ask_for_server(struct invocation *call)
{
    char *answer = input_ask("Paste an invitation or a server's address, or press Enter: ");
    char invitation[ENDPOINT_URL_SIZE];
    enum exit_code code = EXIT_FAILED;
    if (answer && endpoint_find_invitation(answer, invitation))
        code = join_pasted(call, invitation);
    else if (answer && *answer && visit_connect(call, answer, NULL) == EXIT_OK)
        code = offer_matches(call);
    free(answer);
    return code;
}

enum exit_code sandtable_lobby(struct invocation *call)
{
    if (!input_is_interactive() || call->flags[CLI_JSON])
        return sandtable_list(call);
    call->flags[CLI_PLAY] = "";
    enum exit_code code = visit_connect(call, NULL, NULL);
    if (code == EXIT_FAILED && !call->flags[CLI_SERVER])
        return ask_for_server(call);
    return code == EXIT_OK ? offer_matches(call) : code;
}

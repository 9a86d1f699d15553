#include "client-cli/commands/seating.h"

#include "client-cli/commands/identity.h"
#include "client-cli/commands/listing.h"
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/news.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk.h"
#include "client-cli/play/promise.h"
#include "client-cli/play/queries.h"
#include "client-cli/terminal/screen.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static enum exit_code enter(const struct invocation *call, const char *match, bool only_watching,
                            const json_t *created)
{
    struct play_setup setup = { match, call->flags[CLI_AS], only_watching, call->flags[CLI_JSON],
                                created };
    return (invocation_is_full_screen(call) ? desk_play : play_at_match)(call->remote, setup);
}

enum exit_code seating_enter(const struct invocation *call, const char *match, bool only_watching)
{
    return enter(call, match, only_watching, NULL);
}

enum exit_code seating_go_on(const struct invocation *call, const char *match, bool only_watching)
{
    const char *verb = only_watching ? "watch" : "play";
    if (call->flags[CLI_PLAY])
        return seating_enter(call, match, only_watching);
    if (!call->flags[CLI_JSON])
        screen_line(PLAIN, "To %s: sandtable %s %s", verb, verb, match);
    return EXIT_OK;
}

static bool has_promised_dice(const struct invocation *call, const struct promise *promise,
                              const char *match)
{
    json_t *watched = visit_call(call, "watch", json_pack("{s:s}", "match", match));
    bool kept =
        watched && promise_is_kept(promise, call->remote, match, json_object_get(watched, "view"));
    json_decref(watched);
    return kept;
}

/* A sitting gives the warning itself. */
static void warn_of_data(const struct invocation *call, const json_t *result)
{
    if (!call->flags[CLI_PLAY])
        news_warn_of_data(result);
}

static void print_created(const json_t *created, const json_t *terms)
{
    bool organises = field_is(terms, "side", "none");
    screen_line(PLAIN, "Match %s: %s %s. You %s%s.", field_text(created, "match"),
                field_text(terms, "game"), field_text(terms, "scenario"),
                organises ? "organise it, and give each player a line" : "play ",
                organises ? "" : field_text(terms, "side"));
    news_print_invitations(created, "your opponent");
}

enum exit_code seating_create(struct invocation *call, json_t *terms)
{
    struct promise promise;
    json_t *created = promise_take(&promise, call->remote, terms)
                          ? remote_call(call->remote, "create", json_incref(terms))
                          : NULL;
    const char *match = field_text(created, "match");
    enum exit_code code = created ? EXIT_FAILED : visit_fail(call);
    if (created && has_promised_dice(call, &promise, match)) {
        visit_remember(call, match);
        if (!visit_printed_json(call, created))
            print_created(created, terms);
        warn_of_data(call, created);
        code = call->flags[CLI_PLAY] ? enter(call, match, false, created)
                                     : seating_go_on(call, match, false);
    }
    json_decref(created);
    json_decref(terms);
    return code;
}

/* The value as `games` has it, be that a string, number or boolean. A value or option that is not
 * listed goes as typed, for the server to refuse in its own words. Returns a new ref. */
static json_t *option_value(const json_t *option, const char *typed)
{
    size_t i = 0;
    json_t *value = NULL;
    char text[SCALAR_TEXT_SIZE];
    json_array_foreach (json_object_get(option, "values"), i, value)
        if (strcasecmp(scalar_text(value, text), typed) == 0)
            return json_incref(value);
    return json_string(typed);
}

/* Returns a new ref. */
static json_t *read_options(const struct invocation *call, const json_t *game)
{
    json_t *options = json_object();
    for (size_t i = 0; i < call->game_option_count; i++) {
        char *setting = must_copy(call->game_options[i]);
        char *value = setting + strcspn(setting, "=");
        *value++ = '\0';
        const char *id = text_lower(text_trim(setting));
        const json_t *option = list_find(json_object_get(game, "options"), "id", id);
        json_object_set_new(options, id, option_value(option, text_trim(value)));
        free(setting);
    }
    return options;
}

static void set_word(json_t *terms, const char *key, const char *typed)
{
    char word[TYPED_WORD_SIZE];
    if (!typed)
        return;
    typed_word(typed, word);
    json_object_set_new(terms, key, json_string(word));
}

/* Returns a new ref, or NULL after printing why. */
static json_t *read_terms(const struct invocation *call)
{
    json_t *catalogue = visit_call(call, "games", json_object());
    const json_t *games = json_object_get(catalogue, "games");
    const json_t *game = list_find(games, "id", call->words[0]);
    if (!game)
        game = list_find(games, "title", call->words[0]);
    json_t *terms = NULL;
    if (game) {
        terms = json_pack("{s:s, s:s, s:s, s:o, s:b}", "game", field_text(game, "id"), "scenario",
                          text_lower(call->words[1]), "side",
                          item_text(json_object_get(game, "sides"), 0), "options",
                          read_options(call, game), "private", call->flags[CLI_PRIVATE] != NULL);
        set_word(terms, "side", call->flags[CLI_SIDE]);
        set_word(terms, "opponent", call->flags[CLI_OPPONENT]);
        set_word(terms, "expiry", call->flags[CLI_EXPIRY]);
        if (call->flags[CLI_CLOCK])
            json_object_set_new(terms, "clock", json_string(call->flags[CLI_CLOCK]));
        if (call->flags[CLI_HOLD])
            json_object_set_new(terms, "hold", json_true());
    } else if (catalogue) {
        char ids[SCALAR_TEXT_SIZE];
        list_join(ids, sizeof ids, games, "id");
        visit_refuse(call, "not-found", "There is no game '%s'. The games are: %s.", call->words[0],
                     ids);
    }
    json_decref(catalogue);
    return terms;
}

static bool has_computer(const json_t *entry)
{
    const char *name = NULL;
    json_t *seat = NULL;
    json_object_foreach (json_object_get(entry, "seats"), name, seat)
        if (json_is_true(json_object_get(seat, "computer")))
            return true;
    return false;
}

static json_t *find_unfinished(const json_t *matches, const json_t *terms)
{
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (matches, i, entry)
        if (listing_has_seat(entry) && !field_is(entry, "status", "over") &&
            field_is(entry, "game", field_text(terms, "game")) &&
            field_is(entry, "scenario", field_text(terms, "scenario")) &&
            has_computer(entry) == (json_object_get(terms, "opponent") != NULL))
            return entry;
    return NULL;
}

/* Steals `terms`. */
static enum exit_code resume_or_create(struct invocation *call, json_t *terms)
{
    json_t *matches = listing_own(call);
    const json_t *entry = find_unfinished(matches, terms);
    enum exit_code code = EXIT_FAILED;
    if (entry) {
        if (!visit_printed_json(call, entry))
            screen_line(PLAIN, "Going on with match %s.", field_text(entry, "match"));
        code = seating_go_on(call, field_text(entry, "match"), false);
    } else if (matches) {
        code = seating_create(call, json_incref(terms));
    }
    json_decref(matches);
    json_decref(terms);
    return code;
}

enum exit_code sandtable_new(struct invocation *call)
{
    for (size_t i = 0; i < call->game_option_count; i++) {
        if (!strchr(call->game_options[i], '=')) {
            screen_error("Write --option %s=VALUE. 'sandtable games' lists the values.",
                         call->game_options[i]);
            return EXIT_USAGE;
        }
    }
    int64_t absence = 0;
    if (call->flags[CLI_ABSENCE] &&
        !text_to_number(call->flags[CLI_ABSENCE], 0, INT32_MAX, &absence)) {
        screen_error("Write --absence in seconds, such as --absence 300.");
        return EXIT_USAGE;
    }
    bool hints = false;
    if (call->flags[CLI_HINTS] && !typed_yes_or_no(call->flags[CLI_HINTS], &hints)) {
        screen_error("Write --hints yes or --hints no.");
        return EXIT_USAGE;
    }
    enum exit_code code = visit_connect(call, NULL, NULL);
    if (code != EXIT_OK)
        return code;
    json_t *terms = read_terms(call);
    if (!terms || !identity_require(call)) {
        json_decref(terms);
        return EXIT_FAILED;
    }
    if (call->flags[CLI_ABSENCE])
        json_object_set_new(terms, "absence", json_integer(absence));
    if (call->flags[CLI_HINTS])
        json_object_set_new(terms, "hints", json_boolean(hints));
    return call->flags[CLI_RESUME] ? resume_or_create(call, terms) : seating_create(call, terms);
}

/* `terms` may be NULL. A sitting gives the briefing, and the warning about data, itself. */
static void print_joined(const struct invocation *call, const json_t *joined, json_t *terms)
{
    bool seated = listing_has_seat(joined);
    bool is_officer = seated && !field_is(joined, "role", "commander");
    json_object_del(terms, "custom_data");
    if (call->flags[CLI_PLAY])
        json_object_del(json_object_get(terms, "scenario"), "briefing");
    screen_line(PLAIN, "Match %s. You %s%s%s%s.", field_text(joined, "match"),
                seated ? "play " : "are a spectator", seated ? field_text(joined, "side") : "",
                is_officer ? ", as " : "", is_officer ? field_text(joined, "role") : "");
    if (terms)
        query_explain_terms(call->remote, terms);
}

static enum exit_code join(struct invocation *call, const char *invitation)
{
    /* If they are refused, so will joining be, which says why. */
    json_t *terms = remote_call(call->remote, "terms", json_pack("{s:s}", "invite", invitation));
    char salt[RANDOM_WORD_SIZE];
    remote_random_word(salt);
    json_t *joined =
        visit_call(call, "join", json_pack("{s:s, s:s}", "invite", invitation, "salt", salt));
    const char *match = field_text(joined, "match");
    enum exit_code code = EXIT_FAILED;
    if (joined) {
        promise_note_terms(call->remote, terms,
                           field_is(joined, "role", "commander") ? salt : NULL);
        visit_remember(call, match);
        if (!visit_printed_json(call, joined))
            print_joined(call, joined, terms);
        warn_of_data(call, joined);
        code = seating_go_on(call, match, !listing_has_seat(joined));
    } else if (strcmp(remote_failure(call->remote)->reason, "forbidden") == 0 &&
               !call->flags[CLI_NAME]) {
        screen_error("You are %s here. To join as someone else, add --name NAME.",
                     remote_player(call->remote));
    }
    json_decref(joined);
    json_decref(terms);
    return code;
}

enum exit_code seating_join(struct invocation *call, const char *pasted)
{
    char invitation[ENDPOINT_URL_SIZE];
    bool names_server = endpoint_find_invitation(pasted, invitation);
    enum exit_code code = visit_connect(call, names_server ? invitation : NULL, NULL);
    if (code != EXIT_OK)
        return code;
    return identity_require(call) ? join(call, names_server ? invitation : pasted) : EXIT_FAILED;
}

enum exit_code sandtable_join(struct invocation *call)
{
    char invitation[ENDPOINT_URL_SIZE];
    bool is_whole = endpoint_find_invitation(call->words[0], invitation);
    return seating_join(call, is_whole ? invitation : typed_code(call->words[0]));
}

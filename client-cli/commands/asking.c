/* asking.c: the subcommands that ask the server one thing: chat, hint, rule, terms, notices,
 * rematch. */
#include "client-cli/commands/seating.h"
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/fields.h"
#include "client-cli/play/queries.h"
#include "client-cli/play/reading.h"
#include "client-cli/play/rematch.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

static bool wants_json(const struct invocation *call)
{
    return call->flags[CLI_JSON] != NULL;
}

/* Steals a result that has been printed. */
static enum exit_code conclude_with(const struct invocation *call, json_t *result)
{
    enum exit_code code = result ? EXIT_OK : visit_fail(call);
    json_decref(result);
    return code;
}

static enum exit_code ask_at_match(struct invocation *call, bool needs_login,
                                   enum exit_code (*ask)(const struct invocation *,
                                                         struct replica *))
{
    enum exit_code code = visit_match(call, needs_login);
    if (code != EXIT_OK)
        return code;
    struct replica replica = { call->remote, call->words[0] };
    code = replica_open(&replica, call->flags[CLI_AS]) ? ask(call, &replica) : visit_fail(call);
    replica_close(&replica);
    return code;
}

static enum exit_code ask_chat(const struct invocation *call, struct replica *replica)
{
    json_t *chat = query_chat(replica, wants_json(call));
    reading_mark(replica, chat, 0);
    return conclude_with(call, chat);
}

enum exit_code sandtable_chat(struct invocation *call)
{
    return ask_at_match(call, false, ask_chat);
}

static enum exit_code ask_hint(const struct invocation *call, struct replica *replica)
{
    return conclude_with(
        call, replica_await_computer(replica) ? query_hint(replica, wants_json(call)) : NULL);
}

enum exit_code sandtable_hint(struct invocation *call)
{
    return ask_at_match(call, true, ask_hint);
}

static enum exit_code ask_rematch(const struct invocation *call, struct replica *replica)
{
    json_t *next = rematch_request(replica, wants_json(call));
    enum exit_code code =
        next ? seating_go_on(call, field_text(next, "match"), false) : EXIT_FAILED;
    json_decref(next);
    return code;
}

enum exit_code sandtable_rematch(struct invocation *call)
{
    return ask_at_match(call, true, ask_rematch);
}

/* Writes the id of the game that the word names, or that the match of that id is of. */
static bool find_game(const struct invocation *call, const char *word, char out[SCALAR_TEXT_SIZE])
{
    json_t *catalogue = visit_call(call, "games", json_object());
    if (!catalogue)
        return false;
    const json_t *games = json_object_get(catalogue, "games");
    const json_t *game = list_find(games, "id", word);
    game = game ? game : list_find(games, "title", word);
    json_t *terms =
        game ? NULL : remote_call(call->remote, "terms", json_pack("{s:s}", "match", word));
    text_format(out, SCALAR_TEXT_SIZE, "%s",
                game ? field_text(game, "id") : field_text(terms, "game"));
    char ids[SCALAR_TEXT_SIZE];
    list_join(ids, sizeof ids, games, "id");
    if (!*out && remote_failure(call->remote)->kind == FAILURE_ANSWERED)
        visit_refuse(call, "not-found", "There is no game or match '%s'. The games are: %s.", word,
                     ids);
    else if (!*out)
        visit_fail(call);
    json_decref(terms);
    json_decref(catalogue);
    return *out != '\0';
}

enum exit_code sandtable_rule(struct invocation *call)
{
    char game[SCALAR_TEXT_SIZE];
    enum exit_code code = visit_match(call, false);
    if (code != EXIT_OK)
        return code;
    if (!find_game(call, call->words[0], game))
        return EXIT_FAILED;
    char *number = invocation_join_words(call, 1);
    code = conclude_with(call, query_rule(call->remote, game, text_trim(number), wants_json(call)));
    free(number);
    return code;
}

enum exit_code sandtable_terms(struct invocation *call)
{
    enum { LONGEST_MATCH_ID = 16 }; /* an invitation's bare secret is longer */
    char invitation[ENDPOINT_URL_SIZE];
    bool is_whole = endpoint_find_invitation(call->words[0], invitation);
    enum exit_code code =
        is_whole ? visit_connect(call, invitation, NULL) : visit_match(call, false);
    if (code != EXIT_OK)
        return code;
    const char *subject = is_whole ? invitation : call->words[0];
    const char *key = is_whole || strlen(subject) > LONGEST_MATCH_ID ? "invite" : "match";
    return conclude_with(call, query_terms(call->remote, key, subject, wants_json(call)));
}

enum exit_code sandtable_notices(struct invocation *call)
{
    bool on = false;
    if (call->word_count && !typed_yes_or_no(call->words[0], &on)) {
        screen_error("Write 'sandtable notices on' or 'sandtable notices off'.");
        return EXIT_USAGE;
    }
    enum exit_code code = visit_as_player(call);
    if (code != EXIT_OK)
        return code;
    return conclude_with(
        call, query_notices(call->remote, call->word_count ? &on : NULL, wants_json(call)));
}

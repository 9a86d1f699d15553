/* wait.c: `sandtable wait`. It watches nothing, so the user stays absent to the other players and
 * to the host's notifier. The list of his matches is the truth, and a `turn` only the cue to read
 * it again: so nothing is missed while the server is away. */
#include "client-cli/commands/hook.h"
#include "client-cli/commands/listing.h"
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/fields.h"
#include "client-cli/play/clocks.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/screen.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

/* No notification tells of a match's end, so the list is also read now and then. */
enum { FIRST_REST_MS = 500, LONGEST_REST_MS = 60000 };

enum finding { FOUND_NOTHING, FOUND_TURN, FOUND_NO_HOPE };

struct waiter {
    const struct invocation *call;
    const char *match; /* NULL for any */
    json_t *told;      /* as keys, the matches whose present turn he has been told of */
    unsigned connection;
    bool hook_failed;
};

/* In the shape of what the host's notifier gets. Returns a new ref. */
static json_t *notice_of(const struct invocation *call, const json_t *entry)
{
    char text[SCALAR_TEXT_SIZE];
    char time[CLOCK_TEXT_SIZE] = "";
    json_int_t left = listing_seconds_left(entry);
    if (left >= 0)
        clocks_write_time(time, left);
    text_format(text, sizeof text, "Match %s (%s %s) waits for you%s%s%s.",
                field_text(entry, "match"), field_text(entry, "game"),
                field_text(entry, "scenario"), *time ? ", with " : "", time, *time ? " left" : "");
    return json_pack("{s:s, s:s*, s:s, s:s, s:s, s:s, s:s, s:s, s:o*}", "kind", "turn", "player",
                     remote_player(call->remote), "match", field_text(entry, "match"), "game",
                     field_text(entry, "game"), "scenario", field_text(entry, "scenario"), "side",
                     field_text(entry, "side"), "text", text, "server",
                     remote_endpoint(call->remote)->url, "seconds_left",
                     left >= 0 ? json_integer(left) : NULL);
}

static void announce(struct waiter *waiter, const json_t *entry)
{
    const struct invocation *call = waiter->call;
    json_t *notice = notice_of(call, entry);
    if (!visit_printed_json(call, notice))
        screen_unbroken_line(PLAIN, field_text(notice, "text"));
    screen_flush();
    if (call->flags[CLI_EXEC] && !pump_interrupted())
        waiter->hook_failed |=
            !hook_run(call->flags[CLI_EXEC], notice, call->flags[CLI_JSON] != NULL);
    json_object_set_new(waiter->told, field_text(entry, "match"), json_true());
    json_decref(notice);
}

/* Prints why, if the match that was named can never wait for him. */
static bool is_hopeless(const struct waiter *waiter, const json_t *matches)
{
    const struct invocation *call = waiter->call;
    const json_t *entry = list_find(matches, "match", waiter->match);
    char state[SCALAR_TEXT_SIZE];
    listing_describe_state(entry, state, sizeof state);
    if (!listing_has_seat(entry) || field_is(entry, "side", "none"))
        visit_refuse(call, "not-found", "%s plays in no match '%s'. 'sandtable list' has yours.",
                     remote_player(call->remote), waiter->match);
    else if (field_is(entry, "status", "over"))
        visit_refuse(call, "forbidden", "Match %s is over: %s.", waiter->match, state);
    else
        return false;
    return true;
}

/* True if any of the notifications that have come is of a new turn. */
static bool take_cues(struct waiter *waiter)
{
    bool any = false;
    for (json_t *notice; (notice = remote_take_notice(waiter->call->remote)); json_decref(notice)) {
        if (field_is(notice, "method", "turn")) {
            json_object_del(waiter->told, field_text(json_object_get(notice, "params"), "match"));
            any = true;
        }
    }
    return any;
}

/* A list that every cue so far is part of, as a new ref; or NULL after printing why. */
static json_t *read_list(struct waiter *waiter)
{
    json_t *matches = NULL;
    do {
        json_decref(matches);
        matches = listing_all_own(waiter->call);
    } while (matches && take_cues(waiter));
    unsigned connection = remote_connection_number(waiter->call->remote);
    if (connection != waiter->connection) /* a turn may have gone and come again unseen */
        json_object_clear(waiter->told);
    waiter->connection = connection;
    return matches;
}

static bool may_pass(const struct failure *failure)
{
    return strcmp(failure->reason, "unavailable") == 0 || strcmp(failure->reason, "limit") == 0;
}

static enum finding look(struct waiter *waiter)
{
    json_t *matches = read_list(waiter);
    if (!matches && may_pass(remote_failure(waiter->call->remote)))
        return FOUND_NOTHING;
    if (!matches || (waiter->match && is_hopeless(waiter, matches))) {
        json_decref(matches);
        return FOUND_NO_HOPE;
    }
    enum finding finding = FOUND_NOTHING;
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (matches, i, entry) {
        const char *match = field_text(entry, "match");
        if (!listing_waits(entry)) {
            json_object_del(waiter->told, match);
        } else if (!json_object_get(waiter->told, match) &&
                   (!waiter->match || field_is(entry, "match", waiter->match))) {
            announce(waiter, entry);
            finding = FOUND_TURN;
        }
    }
    json_decref(matches);
    return finding;
}

static void rest(struct waiter *waiter, uint64_t until)
{
    struct remote *remote = waiter->call->remote;
    while (!take_cues(waiter) && remote_is_connected(remote) && !pump_interrupted() &&
           pump_now() < until)
        pump_turn(until);
}

enum exit_code sandtable_wait(struct invocation *call)
{
    enum exit_code code = call->word_count ? visit_match(call, true) : visit_as_player(call);
    if (code != EXIT_OK)
        return code;
    struct waiter waiter = { call, call->word_count ? call->words[0] : NULL, json_object() };
    remote_persist(call->remote);
    if (call->flags[CLI_CA_FILE]) /* for a client that the command runs */
        setenv("SANDTABLE_CA_FILE", call->flags[CLI_CA_FILE], 1);
    enum finding finding = FOUND_NOTHING;
    for (uint64_t rest_ms = FIRST_REST_MS; !pump_interrupted() && !screen_write_error();) {
        finding = look(&waiter);
        if (finding == FOUND_NO_HOPE || (finding == FOUND_TURN && !call->flags[CLI_FOREVER]))
            break;
        rest(&waiter, pump_now() + rest_ms);
        rest_ms = 2 * rest_ms < LONGEST_REST_MS ? 2 * rest_ms : LONGEST_REST_MS;
    }
    json_decref(waiter.told);
    return finding == FOUND_TURN && !waiter.hook_failed && !pump_interrupted() ? EXIT_OK
                                                                               : EXIT_FAILED;
}

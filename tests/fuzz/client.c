/* client.c: the client's handling of a server's messages. The real client, on a pseudo-terminal,
 * runs one command against the real server, one of whose messages is spoilt on the way. This file
 * stands in for net/wire.c and pump.c, so that nothing ever waits. */
#include "client-cli/fields.h"
#include "client-cli/logins.h"
#include "client-cli/net/wire.h"
#include "client-cli/pump.h"
#include "common/text.h"
#include "tests/fuzz/support/club.h"
#include "tests/fuzz/support/edits.h"

#include <pthread.h>
#include <pty.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SERVER_URL "ws://127.0.0.1:1/ws" /* never dialled */

int client_main(int argc, char **argv);

enum { ROUNDS = 12, MOST_ARGUMENTS = 8, MOST_KEYS = 6, MOST_TURNS = 40, MOST_SPOILT_AT = 16 };

/* M is the match. */
static const char *const commands[] = {
    "games",
    "list --all",
    "terms M",
    "chat M",
    "report M",
    "roster M",
    "export M",
    "rule M 5.0",
    "show M",
    "show M --all",
    "show M --overview",
    "show M --units",
    "show M --places",
    "show M --charts",
    "show M --legend",
    "order M --preview auto",
    "watch M --plain",
    "watch M --json",
    "play M --plain",
    "replay M --plain",
    "play M",
    "play M",
    "play M",
    "watch M",
    "replay M",
    "",
};

static const char *const keys[] = {
    "\r",       "\t",
    " ",        "+",
    "-",        "/",
    "?",        "\\",
    "move ",    "\033OA",
    "\033OB",   "\033OC",
    "\033OD",   "\033OQ",
    "\033OR",   "\033OS",
    "\033[15~", "\033[17~",
    "\033[18~", "\033[19~",
    "\033[20~", "\033[<0;20;10M\033[<0;20;10m",
};

static const struct winsize windows[] = { { 24, 80 }, { 50, 160 }, { 5, 20 } };

static struct guest guests[2]; /* the client plays as the first */
static json_t *matches;
static json_t *replies; /* by request, so that the server is asked once and every run is alike */
static json_t *news;    /* by match, the notifications that follow `watch` */
static int keyboard;

static struct {
    struct feed *feed;
    json_t *queue;
    size_t until_spoilt; /* messages */
    size_t keys_left;
    int turns;
    uint64_t now;
    bool is_open;
} run;

static char *reply_key(const json_t *request)
{
    json_t *params = json_copy(json_object_get(request, "params"));
    json_object_del(params, "key");
    json_object_del(params, "as");
    json_object_set(params, "method", json_object_get(request, "method"));
    char *key = json_dumps(params, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(params);
    return key;
}

static bool only_reads(const char *method)
{
    static const char *const readers[] = { "hello",   "games",    "matches", "terms",   "board",
                                           "history", "messages", "catchup", "options", "preview",
                                           "report",  "rule",     "export",  "watch",   "unwatch" };
    for (size_t i = 0; i < COUNT(readers); i++)
        if (strcmp(method, readers[i]) == 0)
            return true;
    return false;
}

/* A call that would change something is answered as if it had. */
static json_t *first_reply(const json_t *request)
{
    if (only_reads(field_text(request, "method")))
        return json_incref(guest_ask(&guests[0], request));
    return json_pack("{s{ss ss si}}", "result", "name", guests[0].name, "token", "t", "seq", 1);
}

static json_t *reply_to(const json_t *request)
{
    char *key = reply_key(request);
    if (!json_object_get(replies, key))
        json_object_set_new(replies, key, first_reply(request));
    json_t *reply = json_object_get(replies, key);
    free(key);
    return reply;
}

void wire_send(struct wire *wire, const json_t *message)
{
    (void)wire;
    json_t *reply = json_copy(reply_to(message));
    json_object_set(reply, "id", json_object_get(message, "id"));
    json_array_append_new(run.queue, reply);
    const char *match = field_text(json_object_get(message, "params"), "match");
    if (field_is(message, "method", "watch"))
        json_array_extend(run.queue, json_object_get(news, match));
}

json_t *wire_take(struct wire *wire)
{
    (void)wire;
    json_t *message = json_copy(json_array_get(run.queue, 0));
    json_array_remove(run.queue, 0);
    const char *part = json_object_get(message, "result") ? "result" : "params";
    if (json_object_get(message, part) && run.until_spoilt-- == 0)
        json_object_set_new(message, part, edited(json_object_get(message, part), run.feed));
    json_t *own = json_deep_copy(message); /* the client patches what it is given */
    json_decref(message);
    return own;
}

struct wire *wire_new(const struct endpoint *endpoint)
{
    (void)endpoint;
    return NULL;
}
void wire_free(struct wire *wire)
{
    (void)wire;
}
bool wire_connect(struct wire *wire, uint64_t deadline)
{
    (void)wire, (void)deadline;
    return run.is_open = true;
}
void wire_drop(struct wire *wire, const char *why)
{
    (void)wire, (void)why;
    run.is_open = false;
}
bool wire_is_open(const struct wire *wire)
{
    (void)wire;
    return run.is_open;
}
uint64_t wire_still_receiving(const struct wire *wire)
{
    (void)wire;
    return 0;
}
const char *wire_trouble(const struct wire *wire)
{
    (void)wire;
    return "it was dropped";
}

void pump_turn(uint64_t deadline)
{
    run.turns++;
    run.now = deadline > run.now && deadline != PUMP_FOREVER ? deadline : run.now + 1;
}

bool pump_turn_for_input(uint64_t deadline)
{
    pump_turn(deadline);
    if (!run.keys_left) {
        run.turns += MOST_TURNS / 2;
        return false;
    }
    run.keys_left--;
    size_t nth = feed_below(run.feed, COUNT(keys));
    fuzz_show("key %zu", nth);
    return write(keyboard, keys[nth], strlen(keys[nth])) > 0;
}

bool pump_interrupted(void)
{
    return run.turns > MOST_TURNS;
}
uint64_t pump_now(void)
{
    return run.now;
}
void pump_sleep_until(uint64_t deadline)
{
    pump_turn(deadline);
}
uv_loop_t *pump_loop(void)
{
    return uv_default_loop();
}
bool pump_take_terminal_change(void)
{
    return false;
}
void pump_on_suspend(void (*callback)(void))
{
    (void)callback;
}
void pump_suspend(void)
{
}
void pump_wake(void)
{
}
void pump_open(void)
{
}
void pump_close(void)
{
}

static void *discard_output(void *unused)
{
    char bytes[1 << 16];
    while (read(keyboard, bytes, sizeof bytes) > 0)
        continue;
    return unused;
}

static void sit_at_a_terminal(void)
{
    int terminal = -1;
    pthread_t reader;
    fuzz_require(openpty(&keyboard, &terminal, NULL, NULL, NULL) == 0, "a pseudo-terminal opens");
    pthread_create(&reader, NULL, discard_output, NULL);
    dup2(terminal, STDIN_FILENO);
    dup2(terminal, STDOUT_FILENO);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("XDG_CONFIG_HOME", fuzz_scratch(), 1);
}

/* The client's `watch` gets the position after some play, and then hears of some more. */
static void prepare_match(const struct club_game *game)
{
    json_t *match = club_start_match(game, guests);
    json_array_append_new(matches, match);
    club_play(match, guests, ROUNDS);
    json_t *watch = json_pack("{ss si ss s{sO}}", "jsonrpc", "2.0", "id", 1, "method", "watch",
                              "params", "match", match);
    reply_to(watch);
    json_decref(watch);
    guests[0].notices = json_array();
    guest_call(&guests[1], "watch", json_pack("{sO}", "match", match));
    guest_call(&guests[1], "say",
               json_pack("{sO ss ss}", "match", match, "to", "all", "text", "Hi"));
    guest_call(&guests[0], "mark", json_pack("{sO ss}", "match", match, "text", "Here"));
    club_play(match, guests, 3);
    json_object_set_new(news, json_string_value(match), guests[0].notices);
    guests[0].notices = NULL;
}

void target_prepare(void)
{
    club_open();
    guest_arrive(&guests[0]);
    guest_arrive(&guests[1]);
    matches = json_array();
    replies = json_object();
    news = json_object();
    for (size_t i = 0; i < COUNT(club_games); i++)
        prepare_match(&club_games[i]);
    sit_at_a_terminal();
    setenv("SANDTABLE_SERVER", SERVER_URL, 1);
    fuzz_require(logins_save_login(SERVER_URL, guests[0].name, "t"), "the login is saved");
}

void target_try(struct feed *feed)
{
    char line[128];
    char *argv[MOST_ARGUMENTS + 1] = { "sandtable" };
    int argc = 1;
    size_t nth = feed_below(feed, json_array_size(matches));
    char *match = must_copy(json_string_value(json_array_get(matches, nth)));
    text_format(line, sizeof line, "%s", commands[feed_below(feed, COUNT(commands))]);
    fuzz_show("%s: %s", club_games[nth].game, line);
    for (char *rest = NULL, *word = strtok_r(line, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest))
        argv[argc++] = strcmp(word, "M") == 0 ? match : word;
    ioctl(keyboard, TIOCSWINSZ, &windows[feed_below(feed, COUNT(windows))]);
    tcflush(STDIN_FILENO, TCIFLUSH);
    run.feed = feed;
    run.queue = json_array();
    run.until_spoilt = feed_below(feed, MOST_SPOILT_AT);
    run.keys_left = feed_below(feed, MOST_KEYS + 1);
    run.turns = 0;
    run.is_open = false;
    optind = 1;
    client_main(argc, argv);
    json_decref(run.queue);
    free(match);
}

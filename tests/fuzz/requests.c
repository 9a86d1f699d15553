/* requests.c: request dispatch. Two commanders and a stranger send sound requests about a new
 * match, spoilt ones, and bare bytes. */
#include "common/text.h"
#include "tests/fuzz/support/club.h"
#include "tests/fuzz/support/edits.h"

#include <stdlib.h>
#include <string.h>

enum { GUESTS = 3, MOST_REQUESTS = 16, TRIES_TO_A_DATABASE = 200 };

/* A method and its parameters, with ' for ". A value of "?" is the last that was seen under its
 * key. */
static const char *const requests[][2] = {
    { "hello", "{}" },
    { "games", "{}" },
    { "register", "{'name':'?','club_key':'key'}" },
    { "login", "{'token':'?'}" },
    { "logout", "{'others':true}" },
    { "unregister", "{'name':'?'}" },
    { "rule", "{'game':'?','number':'5.0, 6.2 to 6.4'}" },
    { "matches", "{'mine':false,'live':true,'after':'?'}" },
    { "notices", "{'on':true}" },
    { "create", "{'game':'?','scenario':'?','side':'none','hold':true,'absence':0,'key':'k'}" },
    { "create", "{'game':'?','scenario':'?','side':'both','options':{'weather':'on'},'salt':'s'}" },
    { "create", "{'game':'?','scenario':'?','side':'?','opponent':'random','private':true,"
                "'clock':'2d','expiry':'forfeit'}" },
    { "invite", "{'match':'?','role':'operations','side':'?'}" },
    { "invite", "{'match':'?','role':'spectator'}" },
    { "invite", "{'match':'?','role':'?'}" },
    { "invitations", "{'match':'?'}" },
    { "revoke", "{'match':'?','invite':'?'}" },
    { "join", "{'invite':'?','salt':'s','key':'k'}" },
    { "terms", "{'invite':'?'}" },
    { "terms", "{'match':'?'}" },
    { "board", "{'match':'?'}" },
    { "watch", "{'match':'?'}" },
    { "watch", "{'match':'?','as':'public'}" },
    { "unwatch", "{'match':'?'}" },
    { "options", "{'match':'?','prefix':'move '}" },
    { "preview", "{'match':'?','order':'auto'}" },
    { "order", "{'match':'?','order':'auto'}" },
    { "order", "{'match':'?','order':'auto','decision':1,'key':'k'}" },
    { "order", "{'match':'?','order':'undo'}" },
    { "order", "{'match':'?','order':'ready'}" },
    { "order", "{'match':'?','order':'takeback'}" },
    { "order", "{'match':'?','order':'takeback accept'}" },
    { "order", "{'match':'?','order':'pause'}" },
    { "order", "{'match':'?','order':'pause accept'}" },
    { "order", "{'match':'?','order':'resign'}" },
    { "rematch", "{'match':'?','salt':'s'}" },
    { "history", "{'match':'?','after':0,'limit':2,'as':'all'}" },
    { "export", "{'match':'?'}" },
    { "position", "{'match':'?','step':3}" },
    { "say", "{'match':'?','to':'team','text':'Steady','key':'k'}" },
    { "messages", "{'match':'?','to':'all','after':0}" },
    { "catchup", "{'match':'?'}" },
    { "read", "{'match':'?','seq':1,'all':0,'team':0}" },
    { "seat", "{'match':'?','player':'?','role':'commander','side':'?'}" },
    { "seat", "{'match':'?','player':'?','role':'supply'}" },
    { "unseat", "{'match':'?','player':'?'}" },
    { "unseat", "{'match':'?'}" },
    { "computer", "{'match':'?','role':'?','level':'random'}" },
    { "deputy", "{'match':'?','player':'?'}" },
    { "command", "{'match':'?','action':'take'}" },
    { "command", "{'match':'?','action':'return'}" },
    { "ready", "{'match':'?','ready':true}" },
    { "start", "{'match':'?'}" },
    { "direct", "{'match':'?','formation':'?','text':'Hold'}" },
    { "mark", "{'match':'?','place':'?','to':'?','text':'Here'}" },
    { "erase", "{'match':'?','mark':1}" },
    { "report", "{'match':'?','query':''}" },
    { "hint", "{'match':'?','as':'public'}" },
    { "password", "{'password':'','current':''}" },
};

/* For each of club_games. */
static const char *const formations[] = { "iic", "iii-corps", "guns", "gayl" };
static const char *const places[] = { "20-22", "1", "E05", "52.17" };

void target_prepare(void)
{
}

static json_t *request_from(const char *const pattern[2], const json_t *seen)
{
    char *text = must_copy(pattern[1]);
    for (char *c = text; *c; c++)
        if (*c == '\'')
            *c = '"';
    json_t *params = json_loads(text, 0, NULL);
    free(text);
    const char *key;
    json_t *value;
    json_object_foreach (params, key, value)
        if (json_string_length(value) == 1 && *json_string_value(value) == '?')
            json_object_set(params, key, json_object_get(seen, key));
    return json_pack("{ss si ss so}", "jsonrpc", "2.0", "id", 1, "method", pattern[0], "params",
                     params);
}

static void remember(json_t *seen, const json_t *result)
{
    static const char *const keys[] = { "match", "invite", "token" };
    for (size_t i = 0; i < COUNT(keys); i++)
        if (json_is_string(json_object_get(result, keys[i])))
            json_object_set(seen, keys[i], json_object_get(result, keys[i]));
}

static void send_one(struct guest guests[GUESTS], json_t *seen, struct feed *feed)
{
    struct guest *guest = &guests[feed_below(feed, GUESTS)];
    if (feed_one_in(feed, 16)) {
        char line[1024];
        feed_line(feed, line, sizeof line);
        fuzz_show("%s sends %s", guest->name, line);
        guest_send(guest, line, strlen(line));
        return;
    }
    json_object_set_new(seen, "name", json_string(guest->name));
    json_object_set_new(seen, "player", json_string(guests[feed_below(feed, GUESTS)].name));
    const char *const *pattern = requests[feed_below(feed, COUNT(requests))];
    fuzz_show("%s calls %s %s", guest->name, pattern[0], pattern[1]);
    json_t *sound = request_from(pattern, seen);
    json_t *request = feed_one_in(feed, 2) ? edited(sound, feed) : json_incref(sound);
    const json_t *reply = guest_ask(guest, request);
    fuzz_require(reply || guest->expelled || !json_object_get(request, "id"),
                 "every request is answered");
    remember(seen, json_object_get(reply, "result"));
    json_decref(request);
    json_decref(sound);
}

void target_try(struct feed *feed)
{
    static unsigned tries;
    if (tries++ % TRIES_TO_A_DATABASE == 0)
        club_open();
    struct guest guests[GUESTS];
    for (size_t i = 0; i < GUESTS; i++)
        guest_arrive(&guests[i]);
    size_t nth = feed_below(feed, COUNT(club_games));
    const struct club_game *game = &club_games[nth];
    json_t *match = club_start_match(game, guests);
    json_t *seen = json_pack("{so sO ss ss ss ss ss ss ss}", "match", match, "after", match, "game",
                             game->game, "scenario", game->scenario, "side", game->side, "role",
                             formations[nth], "formation", formations[nth], "place", places[nth],
                             "to", places[nth]);
    for (int count = 0; count < MOST_REQUESTS && feed->left; count++)
        send_one(guests, seen, feed);
    json_decref(seen);
    for (size_t i = 0; i < GUESTS; i++)
        guest_leave(&guests[i]);
}

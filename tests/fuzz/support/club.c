#include "tests/fuzz/support/club.h"

#include "api/caller.h"
#include "bot/player.h"
#include "common/text.h"
#include "match/roster.h"
#include "runtime/encode.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const struct club_game club_games[] = {
    { "tactics-ii", "skirmish", "red" },
    { "royal-tank-corps", "first-days", "british" },
    { "red-poppies", "nimy", "allied" },
    { "operation-michael", "butlers-defense", "german" },
};

static struct {
    struct shelf *shelf;
    struct api *api;
    char database[PATH_MAX];
    unsigned guests;
} club;

static void close_club(void)
{
    struct hall *hall = club.api->hall;
    struct store *store = club.api->store;
    api_finish(club.api);
    api_free(club.api);
    hall_free(hall);
    store_close(store);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    unlink(club.database);
}

void club_open(void)
{
    struct verdict why;
    struct limits limits = limits_by_default();
    limits_lift(&limits);
    if (club.api)
        close_club();
    else
        club.shelf = shelf_new(NULL, &why);
    text_format(club.database, sizeof club.database, "%s/%d.db", fuzz_scratch(), (int)getpid());
    struct store *store = store_open(uv_default_loop(), club.database, &why);
    fuzz_require(store != NULL, why.message);
    struct hall *hall = hall_new(uv_default_loop(), store, club.shelf, (struct hall_settings){ 0 });
    club.api = api_new(hall, &limits, NULL);
}

static void hear(void *context, const char *const *parts)
{
    struct guest *guest = context;
    char *text = encode_joined(parts);
    json_t *message = json_loads(text, JSON_ALLOW_NUL, NULL);
    fuzz_require(json_is_object(message), "the server sends only JSON objects");
    if (json_object_get(message, "method"))
        json_array_append(guest->notices, message);
    json_array_append_new(guest->inbox, message);
    free(text);
}

static void note_ready(void *context)
{
    (void)context;
}

static void note_expelled(void *context, const char *reason)
{
    (void)reason;
    ((struct guest *)context)->expelled = true;
}

void guest_arrive(struct guest *guest)
{
    struct peer peer = {
        hear, note_ready, guest, "127.0.0.1", { "http://127.0.0.1" }, note_expelled
    };
    *guest = (struct guest){ .caller = caller_new(club.api, &peer), .inbox = json_array() };
    text_format(guest->name, sizeof guest->name, "guest%u", club.guests++);
    fuzz_require(guest_call(guest, "register", json_pack("{s:s}", "name", guest->name)) != NULL,
                 "a newcomer can register");
}

void guest_leave(struct guest *guest)
{
    caller_free(guest->caller);
    json_decref(guest->inbox);
}

json_t *guest_send(struct guest *guest, const char *text, size_t size)
{
    json_array_clear(guest->inbox);
    if (guest->expelled)
        return NULL;
    caller_receive(guest->caller, text, size);
    while (caller_is_busy(guest->caller))
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    size_t i;
    json_t *message;
    json_array_foreach (guest->inbox, i, message)
        if (!json_object_get(message, "method"))
            return message;
    return NULL;
}

json_t *guest_ask(struct guest *guest, const json_t *request)
{
    char *text = json_dumps(request, JSON_COMPACT);
    json_t *reply = guest_send(guest, text, strlen(text));
    free(text);
    return reply;
}

json_t *guest_call(struct guest *guest, const char *method, json_t *params)
{
    json_t *request =
        json_pack("{ss si ss so}", "jsonrpc", "2.0", "id", 1, "method", method, "params", params);
    json_t *reply = guest_ask(guest, request);
    json_decref(request);
    return json_object_get(reply, "result");
}

json_t *club_start_match(const struct club_game *game, struct guest guests[2])
{
    json_t *created =
        guest_call(&guests[0], "create",
                   json_pack("{ss ss ss ss sb}", "game", game->game, "scenario", game->scenario,
                             "side", game->side, "clock", "90m+5s", "hints", true));
    json_t *invite = json_object_get(created, "invite");
    json_t *joined = guest_call(&guests[1], "join", json_pack("{sO}", "invite", invite));
    fuzz_require(joined != NULL, "a match can be started");
    return json_incref(json_object_get(joined, "match"));
}

static void give_order(json_t *code, struct guest *guest, struct rng *rng)
{
    struct failure failure;
    struct match *match = hall_find_invited(club.api->hall, json_string_value(code), &failure);
    side_id side = roster_side_of(match, guest->caller->account.id);
    if (!table_decision(match->table, side))
        return;
    char order[ORDER_SIZE];
    void *known = table_known(match->table, audience_of(side));
    player_choose(LEVEL_STAFF, &(struct scene){ match_setting(match), known, side }, rng, order);
    free(known);
    guest_call(guest, "order", json_pack("{sO ss}", "match", code, "order", order));
}

void club_play(json_t *match, struct guest guests[2], int rounds)
{
    struct rng rng = { 1 };
    for (int i = 0; i < 2 * rounds; i++)
        give_order(match, &guests[i % 2], &rng);
}

/* absence_methods.c: for a player who comes and goes: catchup, read, notices. */
#include "api/request.h"
#include "match/catching_up.h"

static bool find_reader(struct request *request, struct member **out)
{
    return request_find_seat(request, out) &&
           access_audience(request->match, request_account(request), request->arguments.as,
                           &request->audience, &request->failure);
}

static bool handle_catchup(struct request *request)
{
    struct member *player = NULL;
    if (!find_reader(request, &player))
        return false;
    json_t *account = catch_up(request->match, player, request->audience, &request->failure);
    return account && request_answer(request, account);
}

static bool handle_read(struct request *request)
{
    struct member *player = NULL;
    if (!find_reader(request, &player))
        return false;
    struct bookmark read = request->arguments.read;
    if (request->audience != access_own_audience(player->seat.side))
        read.seq = ABSENT_NUMBER;
    catch_up_note_read(request->match, player, read);
    return request_answer(request, json_object());
}

static bool handle_notices(struct request *request)
{
    struct store *store = request->api->store;
    bool on = request->arguments.on;
    if (request_has(request, "on")) {
        store_set_wants_notices(store, request_account(request), on);
        request_depend_on(request, store_current_ticket(store));
    } else if (store_wants_notices(store, request_account(request), &on) != LOOKUP_FOUND) {
        return fail_to_read(&request->failure);
    }
    return request_answer(request, json_pack("{sb sb}", "on", on, "available",
                                             request->api->hall->notifier.program != NULL));
}

const struct method absence_methods[] = {
    { "catchup", handle_catchup, .needs_login = true, .reads_as_seat = true,
      .parameters = { { MATCH_PARAMETER }, { AS_PARAMETER } } },
    { "read", handle_read, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { AS_PARAMETER },
                      { "seq", NUMBER_IN(read.seq, 0), .optional = true },
                      { "all", NUMBER_IN(read.all, 0), .optional = true },
                      { "team", NUMBER_IN(read.team, 0), .optional = true } } },
    { "notices", handle_notices, .needs_login = true,
      .parameters = { { "on", FLAG_IN(on), .optional = true } } },
    { 0 },
};

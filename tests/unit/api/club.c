#include "tests/unit/api/club.h"

#include "api/limits.h"
#include "common/text.h"
#include "runtime/encode.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

enum { REQUEST_SIZE = 1024 };

void club_open(struct club *club)
{
    struct verdict why = { 0 };
    club->shelf = shelf_new(club->data_directory, &why);
    ck_assert_msg(club->shelf, "%s", why.message);
    club->store = scratch_store_open();
    club->hall = hall_new(uv_default_loop(), club->store, club->shelf,
                          (struct hall_settings){ .clock_file = club->clock_file });
    struct limits limits = limits_by_default();
    if (!club->rate_limits)
        limits_lift(&limits);
    club->api = api_new(club->hall, &limits, NULL);
}

void club_close(struct club *club)
{
    api_finish(club->api);
    for (size_t i = 0; i < club->guest_count; i++)
        if (club->guests[i].caller)
            caller_free(club->guests[i].caller);
    for (size_t i = 0; i < club->guest_count; i++)
        json_decref(club->guests[i].heard);
    club->guest_count = 0;
    api_free(club->api);
    hall_free(club->hall);
    scratch_store_close(club->store);
    shelf_free(club->shelf);
}

static void hear(void *context, const char *const *parts)
{
    char *text = encode_joined(parts);
    json_t *message = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    ck_assert_msg(message, "not JSON: %.200s", text);
    json_array_append_new(((struct guest *)context)->heard, message);
    free(text);
}

static void ignore_ready(void *context)
{
    (void)context;
}

struct guest *club_connect(struct club *club)
{
    ck_assert_uint_lt(club->guest_count, MOST_GUESTS);
    struct guest *guest = &club->guests[club->guest_count++];
    struct peer peer = { hear, ignore_ready, guest, "192.0.2.1", { "http://club.example" } };
    *guest = (struct guest){ caller_new(club->api, &peer), json_array() };
    return guest;
}

struct guest *club_admit(struct club *club, const char *name)
{
    struct guest *guest = club_connect(club);
    char parameters[REQUEST_SIZE];
    text_format(parameters, sizeof parameters, "{'name':'%s','password':'secret'}", name);
    if (*club_refusal(club, guest, "register", parameters))
        club_call(club, guest, "login", parameters);
    club_take_heard(guest);
    return guest;
}

void club_send(struct club *club, struct guest *guest, const char *method, const char *parameters)
{
    json_t *given = json_from(parameters);
    if (strcmp(json_text_at(given, "match"), "$M") == 0)
        json_object_set_new(given, "match", json_string(club->match));
    char *text = encode_json_new(
        json_pack("{ss si ss so}", "jsonrpc", "2.0", "id", 1, "method", method, "params", given));
    ck_assert(!caller_is_busy(guest->caller));
    ck_assert(caller_receive(guest->caller, text, strlen(text)));
    free(text);
}

const json_t *club_reply(struct guest *guest)
{
    while (caller_is_busy(guest->caller))
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    size_t at = json_array_size(guest->heard);
    while (at && !json_object_get(json_array_get(guest->heard, at - 1), "id"))
        at--;
    ck_assert_msg(at, "no reply");
    return json_array_get(guest->heard, at - 1);
}

const json_t *club_call(struct club *club, struct guest *guest, const char *method,
                        const char *parameters)
{
    const char *reason = club_refusal(club, guest, method, parameters);
    ck_assert_msg(!*reason, "%s: %s", method, json_text_at(club_reply(guest), "error/message"));
    return json_object_get(club_reply(guest), "result");
}

const char *club_refusal(struct club *club, struct guest *guest, const char *method,
                         const char *parameters)
{
    club_send(club, guest, method, parameters);
    return json_text_at(club_reply(guest), "error/data/reason");
}

void club_create(struct club *club, struct guest *host, const char *parameters)
{
    char all[REQUEST_SIZE];
    text_format(all, sizeof all, "{'game':'tactics-ii','scenario':'skirmish',%s}", parameters);
    text_format(club->match, sizeof club->match, "%s",
                json_text_at(club_call(club, host, "create", all), "match"));
    club_take_heard(host);
}

const char *club_take_heard(struct guest *guest)
{
    static char story[REQUEST_SIZE];
    *story = '\0';
    for (size_t i = 0; i < json_array_size(guest->heard); i++) {
        const json_t *message = json_array_get(guest->heard, i);
        const json_t *seq = json_at(message, json_at(message, "id") ? "result/seq" : "params/seq");
        text_append(story, sizeof story, "%s%s%s%s", i ? " " : "", json_text_at(message, "method"),
                    json_text_at(message, "error/data/reason"),
                    json_at(message, "result") ? "ok" : "");
        if (seq)
            text_append(story, sizeof story, ":%d", (int)json_integer_value(seq));
    }
    json_array_clear(guest->heard);
    return story;
}

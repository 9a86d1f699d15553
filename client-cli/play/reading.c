#include "client-cli/play/reading.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/news.h"
#include "client-cli/fields.h"
#include "client-cli/pump.h"

#include <string.h>

enum { NOTE_EVERY_MS = 3000, MOST_TIPS = 64 };

/* In solitaire he did it all himself, and `--as public` may be for a screen that others see. */
static bool has_own_view(const struct replica *replica)
{
    const json_t *seat = chain_seat(&replica->scene);
    return field_is(seat, "side", replica->audience) || field_is(seat, "side", "none");
}

json_t *reading_fetch_missed(const struct replica *replica)
{
    json_t *missed = has_own_view(replica) ? replica_call(replica, "catchup", json_object()) : NULL;
    if (json_object_get(missed, "summary") || json_array_size(json_object_get(missed, "messages")))
        return missed;
    json_decref(missed);
    return NULL;
}

void reading_add_missed(json_t *items, const json_t *missed)
{
    long long omitted = field_number(missed, "omitted");
    if (json_object_get(missed, "summary") && (field_number(missed, "since") || omitted))
        news_add(items, "heading", "%s", field_text(missed, "summary"));
    if (omitted)
        news_add(items, "aside", "The latest that matter are below; the log has %lld more.",
                 omitted);
    json_array_extend(items, json_object_get(missed, "events"));
    json_array_extend(items, json_object_get(missed, "messages"));
}

void reading_catch_up(const struct replica *replica)
{
    json_t *missed = reading_fetch_missed(replica);
    json_t *items = json_array();
    reading_add_missed(items, missed);
    news_print_all(items);
    json_decref(items);
    json_decref(missed);
}

/* Steals `params`. If it is lost, he is only told the same again. */
static void send_bookmark(const struct replica *replica, json_t *params)
{
    json_object_set_new(params, "match", json_string(replica->match));
    if (replica->audience_is_chosen)
        json_object_set_new(params, "as", json_string(replica->audience));
    json_decref(remote_glance(replica->remote, "read", json_pack("[o]", params)));
}

void reading_mark(const struct replica *replica, const json_t *missed, json_int_t seq)
{
    if (field_number(missed, "seq") > seq)
        seq = field_number(missed, "seq");
    if ((!seq && !missed) || !has_own_view(replica) || !screen_flush())
        return;
    json_t *params = json_pack("{s:I}", "seq", seq);
    size_t i = 0;
    json_t *message = NULL;
    json_array_foreach (json_object_get(missed, "messages"), i, message)
        if (field_is(message, "to", "all") || field_is(message, "to", "team"))
            json_object_set(params, field_text(message, "to"), json_object_get(message, "number"));
    send_bookmark(replica, params);
}

uint64_t reading_note(struct reading *reading, const struct replica *replica, bool leaving)
{
    const json_int_t shown[COUNT(reading->told)] = { replica->seq,
                                                     replica->last_message[CHANNEL_ALL],
                                                     replica->last_message[CHANNEL_TEAM] };
    if (!has_own_view(replica) || !remote_is_connected(replica->remote) ||
        memcmp(shown, reading->told, sizeof shown) == 0)
        return PUMP_FOREVER;
    if (!leaving && reading->told_at && pump_now() < reading->told_at + NOTE_EVERY_MS)
        return reading->told_at + NOTE_EVERY_MS;
    send_bookmark(replica,
                  json_pack("{s:I, s:I, s:I}", "seq", shown[0], "all", shown[1], "team", shown[2]));
    memcpy(reading->told, shown, sizeof shown);
    reading->told_at = pump_now();
    return 0; /* news may have come with the answer */
}

static bool agrees(const json_t *tip, const char *key, const json_t *actual)
{
    const json_t *wanted = json_object_get(tip, key);
    return !wanted || json_equal(wanted, actual);
}

const char *reading_take_tip(struct reading *reading, const struct scene *scene)
{
    const json_t *tips = json_object_get(json_object_get(scene->board, "scenario"), "tips");
    for (size_t i = 0; i < json_array_size(tips) && i < MOST_TIPS; i++) {
        const json_t *tip = json_array_get(tips, i);
        uint64_t bit = UINT64_C(1) << i;
        if (!(reading->tips_shown & bit) &&
            (!json_object_get(tip, "side") || field_is(tip, "side", scene->audience)) &&
            agrees(tip, "turn", json_object_get(scene->view, "turn")) &&
            agrees(tip, "phase", json_object_get(scene->view, "phase")) &&
            agrees(tip, "kind", json_object_get(scene_question(scene), "kind"))) {
            reading->tips_shown |= bit;
            return field_text(tip, "text");
        }
    }
    return NULL;
}

void reading_add_tip(json_t *items, struct reading *reading, const struct scene *scene)
{
    const char *tip = chain_is_awaited(scene) ? reading_take_tip(reading, scene) : NULL;
    if (tip)
        news_add(items, "tip", "Tip: %s", tip);
}

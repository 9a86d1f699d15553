#include "client-cli/play/reading.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/news.h"
#include "client-cli/fields.h"
#include "client-cli/pump.h"

#include <string.h>

enum { NOTE_EVERY_MS = 3000, MOST_TIPS = 64 };

void reading_catch_up(const struct replica *replica)
{
    json_t *missed =
        chain_seat(&replica->scene) ? replica_call(replica, "catchup", json_object()) : NULL;
    if (json_object_get(missed, "summary")) {
        screen_line(STRONG, "%s", field_text(missed, "summary"));
        if (field_number(missed, "omitted"))
            screen_line(FAINT, "The log has %lld more.",
                        (long long)field_number(missed, "omitted"));
        news_print_all(json_object_get(missed, "events"));
    }
    news_print_all(json_object_get(missed, "messages"));
    json_decref(missed);
}

uint64_t reading_note(struct reading *reading, const struct replica *replica, bool leaving)
{
    const json_int_t shown[COUNT(reading->told)] = { replica->seq,
                                                     replica->last_message[CHANNEL_ALL],
                                                     replica->last_message[CHANNEL_TEAM] };
    if (!chain_seat(&replica->scene) || !remote_is_connected(replica->remote) ||
        memcmp(shown, reading->told, sizeof shown) == 0)
        return PUMP_FOREVER;
    if (!leaving && reading->told_at && pump_now() < reading->told_at + NOTE_EVERY_MS)
        return reading->told_at + NOTE_EVERY_MS;
    json_t *params = json_pack("{s:s, s:s*, s:I, s:I}", "match", replica->match, "as",
                               replica->audience_is_chosen ? replica->audience : NULL, "seq",
                               shown[0], "all", shown[1]);
    if (shown[2])
        json_object_set_new(params, "team", json_integer(shown[2]));
    json_decref(remote_glance(replica->remote, "read", json_pack("[o]", params)));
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

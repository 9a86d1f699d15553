#include "client-cli/play/clocks.h"

#include "client-cli/fields.h"
#include "client-cli/pump.h"
#include "common/text.h"

#include <string.h>

enum { SECOND_MS = 1000, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, LOW_SECONDS = 30 };

void clocks_write_time(char out[CLOCK_TEXT_SIZE], json_int_t seconds)
{
    if (seconds >= DAY)
        text_format(out, CLOCK_TEXT_SIZE, "%lldd %lldh", seconds / DAY, seconds % DAY / HOUR);
    else if (seconds >= HOUR)
        text_format(out, CLOCK_TEXT_SIZE, "%lldh %02lldm", seconds / HOUR, seconds % HOUR / MINUTE);
    else
        text_format(out, CLOCK_TEXT_SIZE, "%lld:%02lld", seconds / MINUTE, seconds % MINUTE);
}

static bool read_face(const json_t *clock, uint64_t sent_at, const char *side,
                      struct clock_face *face)
{
    const json_t *own = json_object_get(json_object_get(clock, "sides"), side);
    if (!own)
        return false;
    uint64_t now = pump_now();
    face->is_running = json_is_true(json_object_get(own, "running"));
    uint64_t left = field_number(own, "left") > 0 ? (uint64_t)field_number(own, "left") : 0;
    uint64_t spent = face->is_running ? now - sent_at : 0;
    left = left > spent ? left - spent : 0;
    uint64_t seconds = (left + SECOND_MS - 1) / SECOND_MS;
    clocks_write_time(face->text, (json_int_t)seconds);
    face->is_low = seconds <= LOW_SECONDS;
    face->changes_at = face->is_running && left ? now + (left - 1) % SECOND_MS + 1 : PUMP_FOREVER;
    return true;
}

bool clocks_read(const struct replica *replica, const char *side, struct clock_face *face)
{
    return read_face(replica->clock, replica->clock_at, side, face);
}

json_int_t clocks_seconds_left(const json_t *clock, const char *side)
{
    json_int_t least = -1;
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(clock, "sides"), id, entry) {
        json_int_t left = field_number(entry, "left");
        json_int_t seconds = left > 0 ? (left - 1) / SECOND_MS + 1 : 0;
        if (json_is_true(json_object_get(entry, "running")) && (least < 0 || seconds < least) &&
            (strcmp(side, id) == 0 || strcmp(side, "both") == 0))
            least = seconds;
    }
    return least;
}

bool clocks_describe(const struct replica *replica, char *out, size_t size)
{
    const char *side = NULL;
    json_t *entry = NULL;
    struct clock_face face;
    size_t count = 0;
    text_format(out, size, "Clocks%s:",
                json_is_true(json_object_get(replica->scene.view, "paused")) ? ", paused" : "");
    json_object_foreach (json_object_get(replica->clock, "sides"), side, entry)
        if (clocks_read(replica, side, &face))
            text_append(out, size, "%s %s %s%s", count++ ? "," : "",
                        scene_side_title(&replica->scene, side), face.text,
                        face.is_running ? " (running)" : "");
    text_append(out, size, ".");
    return count && field_is(replica->scene.view, "status", "playing");
}

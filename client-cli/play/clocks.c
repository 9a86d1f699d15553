#include "client-cli/play/clocks.h"

#include "client-cli/fields.h"
#include "client-cli/pump.h"
#include "common/text.h"

enum { SECOND_MS = 1000, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, LOW_SECONDS = 30 };

static void write_time(char out[CLOCK_TEXT_SIZE], long long seconds)
{
    if (seconds >= DAY)
        text_format(out, CLOCK_TEXT_SIZE, "%lldd %lldh", seconds / DAY, seconds % DAY / HOUR);
    else if (seconds >= HOUR)
        text_format(out, CLOCK_TEXT_SIZE, "%lldh %02lldm", seconds / HOUR, seconds % HOUR / MINUTE);
    else
        text_format(out, CLOCK_TEXT_SIZE, "%lld:%02lld", seconds / MINUTE, seconds % MINUTE);
}

bool clocks_read(const struct replica *replica, const char *side, struct clock_face *face)
{
    const json_t *own = json_object_get(json_object_get(replica->clock, "sides"), side);
    if (!own)
        return false;
    uint64_t now = pump_now();
    face->is_running = json_is_true(json_object_get(own, "running"));
    uint64_t left = field_number(own, "left") > 0 ? (uint64_t)field_number(own, "left") : 0;
    uint64_t spent = face->is_running ? now - replica->clock_at : 0;
    left = left > spent ? left - spent : 0;
    uint64_t seconds = (left + SECOND_MS - 1) / SECOND_MS;
    write_time(face->text, (long long)seconds);
    face->is_low = seconds <= LOW_SECONDS;
    face->changes_at = face->is_running && left ? now + (left - 1) % SECOND_MS + 1 : PUMP_FOREVER;
    return true;
}

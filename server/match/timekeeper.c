#include "match/timekeeper.h"

#include "common/base.h"
#include "store/times.h"

#include <stdio.h>
#include <stdlib.h>

enum { NANOSECONDS_PER_MILLISECOND = 1000000, NUMBER_SIZE = 32 };

static int64_t read_source(const char *path)
{
    if (!path)
        return (int64_t)(uv_hrtime() / NANOSECONDS_PER_MILLISECOND);
    char text[NUMBER_SIZE] = "";
    FILE *file = fopen(path, "re");
    bool has_line = file && fgets(text, sizeof text, file);
    if (file)
        fclose(file);
    return has_line ? strtoll(text, NULL, 10) : 0;
}

static void go_back_to_stored(struct timekeeper *keeper)
{
    keeper->origin = keeper->stored - read_source(keeper->file);
    keeper->written = keeper->stored;
}

void timekeeper_start(struct timekeeper *keeper, struct store *store, const char *file)
{
    *keeper = (struct timekeeper){ store, file, .stored = store_read_running_time(store) };
    go_back_to_stored(keeper);
}

int64_t timekeeper_now(const struct timekeeper *keeper)
{
    return keeper->origin + read_source(keeper->file);
}

struct beat {
    struct timekeeper *keeper;
    int64_t time;
};

static void on_beat_settled(void *context, bool stored)
{
    struct beat *beat = context;
    if (stored)
        beat->keeper->stored = beat->time;
    else
        go_back_to_stored(beat->keeper);
    free(beat);
}

void timekeeper_note(struct timekeeper *keeper, int64_t slack)
{
    int64_t now = timekeeper_now(keeper);
    if (now - keeper->written <= slack)
        return;
    keeper->written = now;
    store_set_running_time(keeper->store, now);
    struct beat *beat = must_alloc(1, sizeof *beat);
    *beat = (struct beat){ keeper, now };
    store_when_settled(keeper->store, store_current_ticket(keeper->store), on_beat_settled, beat);
}

/* consent.c: the positions that a match has been in, kept whole, to check its takebacks against. */
#include "tests/unit/harness/harness.h"

#include "engine/fields.h"
#include "engine/trail.h"
#include "tests/unit/support/json.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

bool needs_consent(const char *order)
{
    return strncmp(order, "takeback", strlen("takeback")) == 0 ||
           strncmp(order, "adjust", strlen("adjust")) == 0;
}

/* Less any offer of a draw, which a takeback ends. Returns a new ref. */
static json_t *true_position(const struct trial *trial)
{
    void *state = table_known(trial->sandbox.table, AUDIENCE_ALL);
    json_t *saved = state_save(trial->sandbox.setting, state);
    free(state);
    json_object_del(saved, "draw_offered_by");
    json_object_del(saved, "draw_offered_in");
    return saved;
}

void consent_open(struct trial *trial)
{
    trial->state = true_position(trial);
    trial->past = json_array();
}

void consent_close(struct trial *trial)
{
    json_decref(trial->state);
    json_decref(trial->past);
}

static void follow_marks(struct trial *trial, const json_t *record, const json_t *now)
{
    const json_t *keep = json_at(record, "trail/keep");
    size_t kept = keep ? (size_t)json_integer_value(keep) : MOST_MARKS;
    if (keep)
        ck_assert_msg(json_equal(now, json_array_get(trial->past, kept)),
                      "%s: the takeback gave another position", trial->context);
    if (json_at(record, "trail/mark"))
        json_array_append(trial->past, trial->state);
    if (json_at(record, "trail/drop"))
        json_array_remove(trial->past,
                          (size_t)json_integer_value(json_at(record, "trail/drop")) - 1);
    while (json_array_size(trial->past) > kept)
        json_array_remove(trial->past, keep ? kept : 0);
}

void consent_check(struct trial *trial, const struct step *step)
{
    json_t *now = true_position(trial);
    int64_t rolls = json_integer_value(json_at(step->record, "counters/rolls"));
    ck_assert_msg(rolls >= trial->rolls, "%s: a roll will be used again", trial->context);
    if (needs_consent(json_text_at(step->record, "order")) && !json_at(step->record, "agreed"))
        ck_assert_msg(json_equal(now, trial->state), "%s: it was done without consent",
                      trial->context);
    follow_marks(trial, step->record, now);
    json_decref(trial->state);
    trial->state = now;
    trial->rolls = rolls;
}

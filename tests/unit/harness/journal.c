/* journal.c: what a client and a store would keep of a match, checked against the table. */
#include "tests/unit/harness/harness.h"

#include "common/merge_patch.h"
#include "engine/fields.h"
#include "tests/unit/support/json.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

/* As it would come back from a database. Takes the reference. */
static json_t *through_text(json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    json = json_loads(text, 0, NULL);
    free(text);
    return json;
}

static struct table *restore(const struct trial *trial, const json_t *snapshot, size_t step_count)
{
    struct step redraw;
    struct verdict why;
    struct table *table = table_restore(trial->sandbox.setting, &trial->sandbox.company, snapshot,
                                        trial->steps, step_count, &redraw, &why);
    ck_assert_msg(table, "%s: %s", trial->context, why.message);
    ck_assert_msg(!redraw.record, "%s: reloading changed a view", trial->context);
    return table;
}

struct table *journal_clone(const struct trial *trial)
{
    json_t *snapshot = table_snapshot(trial->sandbox.table);
    struct table *clone = restore(trial, snapshot, 0);
    json_decref(snapshot);
    return clone;
}

static void forget_steps(struct trial *trial)
{
    while (trial->step_count)
        step_release(&trial->steps[--trial->step_count]);
    json_decref(trial->snapshot);
}

void journal_open(struct trial *trial)
{
    trial->snapshot = through_text(table_snapshot(trial->sandbox.table));
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        trial->patched[audience] = table_view(trial->sandbox.table, audience);
        trial->seq[audience] = table_seq(trial->sandbox.table, audience);
    }
}

void journal_close(struct trial *trial)
{
    forget_steps(trial);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        json_decref(trial->patched[audience]);
}

static void check_patches(struct trial *trial, const struct step *step, const json_t *snapshot)
{
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        const struct diff *diff = &step->diffs[audience];
        const char *name = audience_name(trial->sandbox.setting->game, audience);
        if (diff->seq) {
            ck_assert_int_eq(diff->seq, ++trial->seq[audience]);
            merge_patch_apply(trial->patched[audience], diff->patch);
        }
        ck_assert_msg(json_equal(trial->patched[audience],
                                 json_at(json_at(json_at(snapshot, "audiences"), name), "view")),
                      "%s: the patches do not add up to the view of %s", trial->context, name);
    }
}

static void check_reload(const struct trial *trial, const json_t *snapshot)
{
    struct table *reloaded = restore(trial, trial->snapshot, trial->step_count);
    void *state = table_known(trial->sandbox.table, AUDIENCE_ALL);
    void *reloaded_state = table_known(reloaded, AUDIENCE_ALL);
    json_t *reloaded_snapshot = table_snapshot(reloaded);
    ck_assert_msg(memcmp(state, reloaded_state, trial->sandbox.setting->game->layout->size) == 0 &&
                      json_equal(snapshot, reloaded_snapshot),
                  "%s: a reload gives another table", trial->context);
    json_decref(reloaded_snapshot);
    free(reloaded_state);
    free(state);
    table_free(reloaded);
}

void journal_check(struct trial *trial, struct step *step)
{
    json_t *snapshot = table_snapshot(trial->sandbox.table);
    step->record = through_text(step->record);
    trial->steps[trial->step_count++] = *step;
    check_patches(trial, step, snapshot);
    check_reload(trial, snapshot);
    if (trial->step_count == STEPS_BETWEEN_SNAPSHOTS) {
        forget_steps(trial);
        trial->snapshot = through_text(json_incref(snapshot));
    }
    json_decref(snapshot);
}

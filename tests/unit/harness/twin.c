/* twin.c: the twin test. A side's twin gets every order but the enemy's secret ones,
 * so the two tables differ only in secrets. They must then give that side and the public
 * the same bytes, until the rules reveal something or the enemy acts on what he knows. */
#include "tests/unit/harness/harness.h"

#include "common/text.h"
#include "engine/fields.h"
#include "engine/words.h"
#include "tests/unit/support/json.h"

#include <check.h>
#include <stdlib.h>

static void renew_twin(struct trial *trial, side_id side)
{
    table_free(trial->twins[side]);
    trial->twins[side] = journal_clone(trial);
    trial->twin_differs[side] = false;
}

void twins_open(struct trial *trial)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        renew_twin(trial, side);
        trial->secrecy[side] = json_array();
    }
}

void twins_close(struct trial *trial)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        table_free(trial->twins[side]);
        json_decref(trial->secrecy[side]);
    }
}

/* Takes both. */
static void assert_same(const struct trial *trial, json_t *real, json_t *twin)
{
    assert_same_bytes(real, twin, trial->context);
    json_decref(real);
    json_decref(twin);
}

static json_t *preview_or_refusal(const struct table *table, side_id side, const char *order)
{
    struct verdict why;
    json_t *preview = table_preview(table, side, order, &why);
    return preview ? preview : json_pack("[s,s]", why.rule, why.message);
}

/* What a computer player is given, and what every other answer is made from. */
static json_t *knowledge(const struct table *table, enum audience audience)
{
    void *known = table_known(table, audience);
    json_t *saved = state_save(table_setting(table), known);
    free(known);
    return saved;
}

void twins_compare(struct trial *trial, side_id side, const char *order)
{
    const struct table *real = trial->sandbox.table;
    const struct table *twin = trial->twins[side];
    if (!trial->twin_differs[side])
        return;
    trial->twin_checks++;
    assert_same(trial, knowledge(real, audience_of(side)), knowledge(twin, audience_of(side)));
    assert_same(trial, knowledge(real, AUDIENCE_PUBLIC), knowledge(twin, AUDIENCE_PUBLIC));
    assert_same(trial, table_view(real, audience_of(side)), table_view(twin, audience_of(side)));
    assert_same(trial, table_view(real, AUDIENCE_PUBLIC), table_view(twin, AUDIENCE_PUBLIC));
    struct words words;
    words_split(order, &words);
    for (size_t length = words.count + 1; length-- > 0;) {
        char prefix[ORDER_SIZE];
        words.count = length;
        words_join(&words, prefix, sizeof prefix);
        assert_same(trial, table_options(real, side, prefix), table_options(twin, side, prefix));
        assert_same(trial, preview_or_refusal(real, side, prefix),
                    preview_or_refusal(twin, side, prefix));
    }
}

static bool reveals(const struct step *step)
{
    return json_is_true(json_at(step->record, "reveals"));
}

static json_t *as_sent(const struct step *step, side_id side)
{
    const struct diff *own = &step->diffs[side];
    const struct diff *open = &step->diffs[AUDIENCE_PUBLIC];
    return json_pack("[I,O?,O?,I,O?,O?]", (json_int_t)own->seq, own->patch, own->events,
                     (json_int_t)open->seq, open->patch, open->events);
}

/* Whether the enemy's order means the same at both tables. It need not: his own hidden piece may
 * stand in the way of a move at only one of them. */
static bool means_the_same(const struct trial *trial, side_id sender, const char *order)
{
    json_t *real = table_preview(trial->sandbox.table, sender, order, NULL);
    json_t *twin = table_preview(trial->twins[other_side(sender)], sender, order, NULL);
    bool same = json_equal(real, twin);
    json_decref(real);
    json_decref(twin);
    return same;
}

static void follow(struct trial *trial, side_id side, side_id sender, const char *order,
                   const struct step *real)
{
    struct step twin;
    struct verdict why;
    ck_assert_msg(table_order(trial->twins[side], sender, order, &twin, &why),
                  "%s: the twin refused: %s", trial->context, why.message);
    json_t *real_sent = as_sent(real, side);
    json_t *twin_sent = as_sent(&twin, side);
    if ((reveals(real) || reveals(&twin)) && !json_equal(real_sent, twin_sent))
        renew_twin(trial, side);
    else
        assert_same_bytes(real_sent, twin_sent, trial->context);
    json_decref(real_sent);
    json_decref(twin_sent);
    step_release(&twin);
}

void twins_give_order(struct trial *trial, side_id side, const char *order, struct step *step)
{
    side_id enemy = other_side(side);
    bool same_meaning = means_the_same(trial, side, order);
    struct verdict why;
    ck_assert_msg(table_order(trial->sandbox.table, side, order, step, &why), "%s: %s",
                  trial->context, why.message);
    ck_assert_msg(step->diffs[side].seq, "%s: the sender was told nothing", trial->context);
    follow(trial, side, side, order, step);
    if (secrets_note_order(trial, side, order)) {
        ck_assert_msg(!step->diffs[enemy].seq && !step->diffs[AUDIENCE_PUBLIC].seq,
                      "%s: a secret was sent", trial->context);
        trial->twin_differs[enemy] = true;
    } else if (same_meaning) {
        follow(trial, enemy, side, order, step);
    } else {
        renew_twin(trial, enemy);
    }
}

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
#include <string.h>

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
        trial->secrecy[side] = json_object();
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

static json_t *preview_or_refusal(const struct trial *trial, const struct table *table,
                                  side_id side, const char *order)
{
    struct verdict why;
    json_t *preview = table_preview_for(table, trial->senders[side], order, &why);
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
        assert_same(trial, table_options_for(real, trial->senders[side], prefix),
                    table_options_for(twin, trial->senders[side], prefix));
        assert_same(trial, preview_or_refusal(trial, real, side, prefix),
                    preview_or_refusal(trial, twin, side, prefix));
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

/* `auto` may give several orders, of which a preview shows the first. The rest follow the side's
 * assignments and standing orders. */
static bool has_same_defaults(const struct table *real, const struct table *twin, side_id side)
{
    static const char *const pages[] = { "assigned", "under", "standing" };
    for (size_t i = 0; i < COUNT(pages); i++) {
        const json_t *page = table_page(real, side, pages[i]);
        const json_t *twins = table_page(twin, side, pages[i]);
        if ((page || twins) && !json_equal(page, twins))
            return false;
    }
    return true;
}

/* Whether the enemy's order means the same at both tables. It need not: his own hidden piece may
 * stand in the way of a move at only one of them. */
static bool means_the_same(const struct trial *trial, const struct table *table, side_id sender,
                           const char *order)
{
    if (strcmp(order, "auto") == 0 &&
        !has_same_defaults(table, trial->twins[other_side(sender)], sender))
        return false;
    json_t *real = table_preview_for(table, trial->senders[sender], order, NULL);
    json_t *twin =
        table_preview_for(trial->twins[other_side(sender)], trial->senders[sender], order, NULL);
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
    ck_assert_msg(table_order_from(trial->twins[side], trial->senders[sender], order, &twin, &why),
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

static void pass_to_enemy(struct trial *trial, side_id side, const char *order, bool same_meaning,
                          const struct step *step)
{
    side_id enemy = other_side(side);
    if (secrets_note_order(trial, side, order)) {
        ck_assert_msg(!step->diffs[enemy].seq && !step->diffs[AUDIENCE_PUBLIC].seq,
                      "%s: a secret was sent", trial->context);
        trial->twin_differs[enemy] = true;
        if (strcmp(order, "undo") == 0)
            renew_twin(trial, enemy); /* the twin may be younger than the order taken back */
    } else if (same_meaning) {
        follow(trial, enemy, side, order, step);
    } else {
        renew_twin(trial, enemy);
    }
}

void twins_give_order(struct trial *trial, side_id side, const char *order, struct step *step)
{
    bool same_meaning = means_the_same(trial, trial->sandbox.table, side, order);
    struct verdict why;
    trial->asked[side] = table_decision(trial->sandbox.table, side);
    ck_assert_msg(table_order_from(trial->sandbox.table, trial->senders[side], order, step, &why),
                  "%s: %s", trial->context, why.message);
    ck_assert_msg(step->diffs[side].seq, "%s: the sender was told nothing", trial->context);
    follow(trial, side, side, order, step);
    pass_to_enemy(trial, side, order, same_meaning, step);
}

bool twins_play_standing_order(struct trial *trial, struct step *step)
{
    if (!table_page(trial->sandbox.table, 0, "standing") &&
        !table_page(trial->sandbox.table, 1, "standing"))
        return false;
    struct table *before = journal_clone(trial);
    bool played = table_standing_step(trial->sandbox.table, step);
    if (played) {
        side_id side = side_named(trial->sandbox.setting->game, json_text_at(step->record, "side"));
        const char *order = json_text_at(step->record, "order");
        trial->senders[side] = (struct sender){ side };
        text_append(trial->context, sizeof trial->context, ", then %s", order);
        pass_to_enemy(trial, side, order, means_the_same(trial, before, side, order), step);
        json_t *kept = json_object_get(trial->secrecy[side], "");
        json_array_remove(kept, json_array_size(kept) - 1); /* it cannot be undone */
        renew_twin(trial, side);
    }
    table_free(before);
    return played;
}

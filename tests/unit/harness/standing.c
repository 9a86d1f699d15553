/* standing.c: every kind of question that takes a standing order is answered by one. */
#include "tests/unit/harness/harness.h"

#include "common/text.h"
#include "tests/unit/support/json.h"

#include <check.h>
#include <string.h>

/* What the audience was told of standing orders; "" if nothing. */
static const char *account_in(const struct step *step, enum audience audience)
{
    size_t i;
    json_t *event;
    json_array_foreach (step->diffs[audience].events, i, event)
        if (strcmp(json_text_at(event, "kind"), "standing") == 0)
            return json_text_at(event, "text");
    return "";
}

static void check_answer(const struct step *step, side_id side, const struct decision *decision,
                         const char *by_hand)
{
    char expected[MESSAGE_SIZE];
    ck_assert_msg(decision->by_default, "'%s' does not say what its default is", decision->name);
    text_format(expected, sizeof expected, "By your standing order for '%s': %s. The default: %s.",
                decision->name, by_hand, decision->by_default);
    ck_assert_str_eq(json_text_at(step->record, "order"), by_hand);
    ck_assert_str_eq(account_in(step, audience_of(side)), expected);
    ck_assert_str_eq(account_in(step, audience_of(other_side(side))), "");
    ck_assert_str_eq(account_in(step, AUDIENCE_PUBLIC), "");
}

bool standing_check(const struct trial *trial, side_id side, const struct decision *decision)
{
    struct table *table = journal_clone(trial);
    char order[ORDER_SIZE];
    struct step step;
    struct verdict why;
    text_format(order, sizeof order, "standing %s auto", decision->name);
    ck_assert_msg(table_order(table, side, order, &step, &why), "%s: %s", order, why.message);
    step_release(&step);
    json_t *by_hand = table_preview(table, side, "auto", NULL);
    bool answered = table_standing_step(table, &step);
    if (answered)
        check_answer(&step, side, decision, json_text_at(by_hand, "order"));
    step_release(&step);
    json_decref(by_hand);
    table_free(table);
    return answered;
}

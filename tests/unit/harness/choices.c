/* choices.c: the twin test for computer players. A whole search is too slow to make here, so it
 * compares what one is made of: a plan's orders, and the course and outcome of a trial. */
#include "tests/unit/harness/harness.h"

#include "bot/player.h"
#include "bot/trial.h"
#include "common/text.h"
#include "engine/fields.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

enum { TRIAL_ORDERS = 8, ONE_IN_WITH_SECRETS = 2, ONE_IN_WITHOUT = 32 };
enum { CHOICES_SIZE = 3 * ORDER_SIZE };

static void add_trial(const struct trial *trial, const struct scene *known, struct rng rng,
                      char choices[CHOICES_SIZE])
{
    const struct plan habit = plan_by_habit(known);
    const struct plan plan = plan_varied(&habit, &rng);
    struct plan_trial rehearsal;
    struct verdict why = { 0 };
    trial_open(&rehearsal, known, rng.state);
    if (!trial_begin(&rehearsal, &plan, 0))
        known->setting->game->is_sound(known->setting, rehearsal.model.state, &why);
    ck_assert_msg(!*why.message, "%s: a guess is unsound: %s", trial->context, why.message);
    for (int i = 0; i < TRIAL_ORDERS && trial_step(&rehearsal); i++)
        continue;
    double outcome = trial_standing(&rehearsal);
    ck_assert_msg(outcome >= -1 && outcome <= 1, "%s: a standing of %g", trial->context, outcome);
    uint64_t end = fingerprint(0, rehearsal.model.state, known->setting->game->layout->size);
    text_append(choices, CHOICES_SIZE, "; %a %llx", outcome, (unsigned long long)end);
    trial_close(&rehearsal);
}

static void list_choices(const struct trial *trial, const struct table *table, side_id side,
                         struct rng rng, char choices[CHOICES_SIZE])
{
    struct authority authority;
    struct advice advice = { 0 };
    void *state = table_known(table, audience_of(side));
    const struct scene known = { table_setting(table), state, side, &authority };
    table_authority(table, trial->senders[side], &authority);
    authority.company = NULL;
    authority.standing = NULL;
    player_advise(LEVEL_STAFF, &known, &rng, &advice);
    text_format(choices, CHOICES_SIZE, "%s: %s", advice.order, advice.reason);
    if (known.setting->game->mind->stage(&known).steps)
        add_trial(trial, &known, rng, choices);
    free(state);
}

void choices_compare(const struct trial *trial, side_id side)
{
    char real[CHOICES_SIZE];
    char twin[CHOICES_SIZE];
    struct rng rng = { ~trial->rng.state };
    bool differs = trial->twin_differs[side];
    if (!table_decision(trial->sandbox.table, side) ||
        rng_below(&rng, differs ? ONE_IN_WITH_SECRETS : ONE_IN_WITHOUT))
        return;
    list_choices(trial, trial->sandbox.table, side, rng, real);
    list_choices(trial, trial->twins[side], side, rng, twin);
    ck_assert_msg(strcmp(real, twin) == 0, "%s: '%s', but at the twin '%s'", trial->context, real,
                  twin);
}

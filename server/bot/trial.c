#include "bot/trial.h"

#include "common/text.h"
#include "engine/concession.h"
#include "engine/fields.h"

#include <limits.h>
#include <string.h>

enum { MOST_ORDERS = 4 * MAX_PIECES }; /* in one trial: more can only be a loop */

void trial_open(struct plan_trial *trial, const struct scene *known, uint64_t seed)
{
    *trial = (struct plan_trial){ known, known->setting->game->mind->stage(known), seed,
                                  plan_by_habit(known) };
    model_open(&trial->model, known->setting);
}

void trial_close(struct plan_trial *trial)
{
    model_close(&trial->model);
    recall_release(&trial->thoughts);
    recall_release(&trial->sequels);
}

bool trial_begin(struct plan_trial *trial, const struct plan *plan, int sample)
{
    trial->plan = *plan;
    trial->orders = 0;
    trial->sequel = 0;
    trial->steps++;
    return model_reset(&trial->model, trial->known, trial->seed, sample);
}

static void consult(struct plan_trial *trial, const struct plan *plan, const struct scene *known,
                    char order[ORDER_SIZE])
{
    uint64_t position = position_key(known);
    uint64_t key =
        fingerprint(position + (known->authority != NULL), &plan->leaning, sizeof plan->leaning);
    const char *recalled = recall_find(&trial->thoughts, key);
    if (recalled) {
        text_format(order, ORDER_SIZE, "%s", recalled);
        return;
    }
    plan_order(plan, known, position, order);
    recall_add(&trial->thoughts, key, order, strlen(order) + 1);
    trial->steps += STEPS_FOR_A_THOUGHT;
}

/* False if a player with a part of his side has no more to do. An order of one word may close the
 * phase, which must wait for his team-mates. */
static bool order_by_plan(struct plan_trial *trial, const struct plan *plan, struct desk desk,
                          char order[ORDER_SIZE])
{
    struct order unused;
    if (holds_whole_side(trial->known->authority)) {
        consult(trial, plan, &desk.known, order);
        return true;
    }
    desk.known.authority = trial->known->authority;
    if (authority_remit(&desk.known, desk.decision) == REMIT_NOTHING)
        return false;
    consult(trial, plan, &desk.known, order);
    return strchr(order, ' ') && order_read(&desk, order, &unused, NULL);
}

static bool play_order(struct plan_trial *trial, const struct desk *desk)
{
    static const struct plan staff;
    const struct plan *plan = trial->sequel ? &trial->habit : &trial->plan;
    char order[ORDER_SIZE];
    trial->steps++;
    if (desk->known.side != trial->known->side || !order_by_plan(trial, plan, *desk, order))
        consult(trial, &staff, &desk->known, order);
    return model_play(&trial->model, desk, order) ||
           model_play(&trial->model, desk, auto_verb.word);
}

/* False if the outcome is known already. */
static bool leave_stage(struct plan_trial *trial)
{
    const struct model *model = &trial->model;
    trial->sequel =
        fingerprint((uint64_t)model->sample, model->state, model->setting->game->layout->size) | 1;
    const double *outcome = recall_find(&trial->sequels, trial->sequel);
    trial->is_new = !outcome;
    if (outcome)
        trial->outcome = *outcome;
    return trial->is_new;
}

bool trial_step(struct plan_trial *trial)
{
    struct desk desk;
    int stage = model_next_desk(&trial->model, trial->known->side, &desk)
                    ? desk.known.setting->game->mind->stage(&desk.known).number
                    : INT_MAX;
    if (stage != trial->stage.number && !trial->sequel && !leave_stage(trial))
        return false;
    if (stage >= trial->stage.horizon)
        trial->outcome = trial_standing(trial);
    else if (trial->orders++ < MOST_ORDERS && play_order(trial, &desk))
        return true;
    else
        trial->outcome = -1;
    recall_add(&trial->sequels, trial->sequel, &trial->outcome, sizeof trial->outcome);
    return false;
}

/* The margin counts a little even when the result is known, so that it fights on when it is lost
 * and takes no needless risk when it has won. */
double trial_standing(const struct plan_trial *trial)
{
    static const double MARGIN_SHARE = 0.2;
    const struct scene guessed = { trial->model.setting, trial->model.state, trial->known->side };
    double standing = guessed.setting->game->mind->standing(&guessed);
    struct result result;
    if (!match_result(&guessed, &result))
        return standing;
    int points = (result.winner == guessed.side) - (result.winner == other_side(guessed.side));
    return (1 - MARGIN_SHARE) * points + MARGIN_SHARE * standing;
}

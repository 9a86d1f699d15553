#include "bot/trial.h"

#include "common/text.h"
#include "engine/concession.h"

#include <string.h>

enum { MOST_ORDERS = 4 * MAX_PIECES }; /* in one trial: more can only be a loop */

void trial_open(struct plan_trial *trial, const struct scene *known, uint64_t seed)
{
    *trial = (struct plan_trial){ known, known->setting->game->mind->stage(known), seed };
    model_open(&trial->model, known->setting);
}

void trial_close(struct plan_trial *trial)
{
    model_close(&trial->model);
    recall_release(&trial->recall);
}

bool trial_begin(struct plan_trial *trial, const struct plan *plan, int sample)
{
    trial->plan = *plan;
    trial->orders = 0;
    trial->course = 0;
    trial->steps++;
    return model_reset(&trial->model, trial->known, trial->seed, sample);
}

static void consult(struct plan_trial *trial, const struct plan *plan, const struct scene *known,
                    char order[ORDER_SIZE])
{
    uint64_t position = position_key(known);
    uint64_t key =
        fingerprint(position + (known->authority != NULL), &plan->leaning, sizeof plan->leaning);
    const char *recalled = recall_find(&trial->recall, key);
    if (recalled) {
        text_format(order, ORDER_SIZE, "%s", recalled);
        return;
    }
    plan_order(plan, known, position, order);
    recall_add(&trial->recall, key, order);
    trial->steps += STEPS_FOR_A_THOUGHT;
}

/* False if a player with a part of his side has no more to do. An order of one word may close the
 * phase, which must wait for his team-mates. */
static bool order_by_plan(struct plan_trial *trial, struct desk desk, char order[ORDER_SIZE])
{
    struct order unused;
    if (holds_whole_side(trial->known->authority)) {
        consult(trial, &trial->plan, &desk.known, order);
        return true;
    }
    desk.known.authority = trial->known->authority;
    if (authority_remit(&desk.known, desk.decision) == REMIT_NOTHING)
        return false;
    consult(trial, &trial->plan, &desk.known, order);
    return strchr(order, ' ') && order_read(&desk, order, &unused, NULL);
}

bool trial_step(struct plan_trial *trial)
{
    struct desk desk;
    char order[ORDER_SIZE];
    if (trial->orders++ == MOST_ORDERS ||
        !model_next_desk(&trial->model, trial->known->side, &desk))
        return false;
    int stage = desk.known.setting->game->mind->stage(&desk.known).number;
    if (stage >= trial->stage.horizon)
        return false;
    trial->steps++;
    if (stage == trial->stage.number && desk.known.side == trial->known->side &&
        order_by_plan(trial, desk, order))
        trial->course = fingerprint(trial->course, order, strlen(order));
    else
        consult(trial, &(struct plan){ 0 }, &desk.known, order);
    return model_play(&trial->model, &desk, order) ||
           model_play(&trial->model, &desk, auto_verb.word);
}

/* The margin counts a little even when the result is known, so that it fights on when it is lost
 * and takes no needless risk when it has won. */
double trial_outcome(const struct plan_trial *trial)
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

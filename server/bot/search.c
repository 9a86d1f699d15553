#include "bot/search.h"

#include "bot/trial.h"

#include <stdlib.h>

/* In standard errors: how far behind a challenger may fall, and how far ahead it must end. */
static const double GRACE = 0.3;
static const double DOUBT = 0.5;

/* The length of a series, against the square root of the trials that the budget affords. */
static const double THOROUGHNESS = 1;

enum {
    PAIR = 2, /* of samples, which have opposite luck */
    LONGEST_SERIES = 16 * DIE_FACES,
    MOST_REPEATS = 64, /* so many plans in a row with nothing new mean that there is no more */
};

struct contender {
    struct plan plan;
    int played;
    double outcomes[LONGEST_SERIES]; /* by sample */
};

struct search {
    struct plan_trial trial;
    struct rng rng;
    struct contender champion;
    struct contender challenger;
    struct contender *playing; /* NULL between trials */
    int series;                /* the samples that settle a challenge */
    int first_sample;          /* of the challenger's */
    bool is_novel;             /* it has done something that no plan did before */
    int repeats;
    int tried;
};

struct search *search_new(const struct scene *known, uint64_t seed)
{
    struct search *search = must_alloc(1, sizeof *search);
    trial_open(&search->trial, known, seed);
    search->rng.state = ~seed;
    search->champion.plan = search->trial.habit;
    search->series = PAIR;
    search->tried = 1;
    return search;
}

void search_free(struct search *search)
{
    if (search)
        trial_close(&search->trial);
    free(search);
}

int search_percent(const struct search *search)
{
    int64_t percent = (int64_t)100 * search->trial.steps / search->trial.stage.steps;
    return percent < 100 ? (int)percent : 100;
}

/* After the first pair of trials. The more that the budget affords, the more go to each plan. */
static int length_of_series(const struct plan_trial *trial)
{
    double affordable = (double)PAIR * trial->stage.steps / trial->steps;
    int length = (int)fmin(THOROUGHNESS * sqrt(affordable), LONGEST_SERIES);
    if (length >= DIE_FACES)
        return length - length % DIE_FACES;
    return length > PAIR ? length - length % PAIR : PAIR;
}

static int sample_of(const struct search *search, const struct contender *contender, int nth)
{
    return contender == &search->champion ? nth : (search->first_sample + nth) % search->series;
}

static void next_challenger(struct search *search)
{
    search->challenger.plan = plan_varied(&search->champion.plan, &search->rng);
    search->challenger.played = 0;
    search->first_sample = PAIR * (int)rng_below(&search->rng, (size_t)search->series / PAIR);
    search->is_novel = false;
}

/* The challenger's lead so far, less so many standard errors. */
static double lead_of(const struct search *search, double doubt)
{
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < search->challenger.played; i++) {
        int sample = sample_of(search, &search->challenger, i);
        double lead = search->challenger.outcomes[sample] - search->champion.outcomes[sample];
        sum += lead;
        squares += lead * lead;
    }
    return sum - doubt * sqrt(squares);
}

static void judge_challenger(struct search *search)
{
    int played = search->challenger.played;
    if (played % PAIR || (played < search->series && lead_of(search, -GRACE) > 0))
        return;
    if (played == search->series && lead_of(search, DOUBT) > 0)
        search->champion = search->challenger;
    search->tried += search->is_novel;
    search->repeats = search->is_novel ? 0 : search->repeats + 1;
    next_challenger(search);
}

static void finish_trial(struct search *search)
{
    struct contender *contender = search->playing;
    search->playing = NULL;
    contender->outcomes[sample_of(search, contender, contender->played++)] = search->trial.outcome;
    if (contender == &search->challenger) {
        search->is_novel |= search->trial.is_new;
        judge_challenger(search);
    } else if (contender->played == PAIR) {
        search->series = length_of_series(&search->trial);
        next_challenger(search);
    }
}

static bool begin_trial(struct search *search)
{
    struct contender *next =
        search->champion.played < search->series ? &search->champion : &search->challenger;
    search->playing = next;
    return search->repeats < MOST_REPEATS &&
           trial_begin(&search->trial, &next->plan, sample_of(search, next, next->played));
}

bool search_step(struct search *search)
{
    if (search_percent(search) == 100 || (!search->playing && !begin_trial(search)))
        return false;
    if (!trial_step(&search->trial))
        finish_trial(search);
    return true;
}

struct plan search_choice(const struct search *search)
{
    return search->champion.plan;
}

int search_plans_tried(const struct search *search)
{
    return search->tried;
}

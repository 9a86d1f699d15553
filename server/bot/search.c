#include "bot/search.h"

#include "bot/trial.h"

#include <stdlib.h>

enum {
    MOST_ENTRANTS = 96,
    FIRST_SAMPLES = 2,
    MOST_SAMPLES = 96,
    ENTRY_PERCENT = 40, /* of the budget */
    MOST_REPEATS = 16,  /* so many plans in a row with nothing new mean that there is no more */
};

struct entrant {
    struct plan plan;
    uint64_t course; /* of its first trials */
    int samples;
    double outcomes[MOST_SAMPLES];
    double lead; /* over the staff's plan, discounted for chance */
};

struct search {
    struct plan_trial trial;
    struct rng rng;
    struct plan favourite;
    struct entrant *playing; /* NULL between trials */
    bool entry_closed;
    int samples_due; /* from each that is still in */
    int repeats;
    int tried;
    int count;                              /* that are still in */
    struct entrant entrants[MOST_ENTRANTS]; /* the staff's own, and then the best first */
};

struct search *search_new(const struct scene *known, const struct plan *favourite, uint64_t seed)
{
    struct search *search = must_alloc(1, sizeof *search);
    trial_open(&search->trial, known, seed);
    search->rng.state = ~seed;
    search->favourite = *favourite;
    search->samples_due = FIRST_SAMPLES;
    search->count = search->tried = 1;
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

static void reckon_lead(struct entrant *entrant, const struct entrant *staff)
{
    static const double DOUBT = 0.5; /* standard errors */
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < entrant->samples; i++) {
        double lead = entrant->outcomes[i] - staff->outcomes[i];
        sum += lead;
        squares += lead * lead;
    }
    entrant->lead = (sum - DOUBT * sqrt(squares)) / entrant->samples;
}

static bool is_a_repeat(const struct search *search, const struct entrant *entrant)
{
    for (const struct entrant *other = search->entrants; other < entrant; other++)
        if (other->course == entrant->course)
            return true;
    return false;
}

/* Moves one that has had its trials up among those that have had theirs. */
static void rank(struct search *search, struct entrant *entrant)
{
    reckon_lead(entrant, search->entrants);
    const struct entrant moving = *entrant;
    for (; entrant > search->entrants + 1 && entrant[-1].lead < moving.lead; entrant--)
        *entrant = entrant[-1];
    *entrant = moving;
}

static void finish_trial(struct search *search)
{
    struct entrant *entrant = search->playing;
    search->playing = NULL;
    entrant->outcomes[entrant->samples++] = trial_outcome(&search->trial);
    if (!search->entry_closed)
        entrant->course = fingerprint(entrant->course, &search->trial.course, sizeof(uint64_t));
    if (entrant == search->entrants || entrant->samples < search->samples_due)
        return;
    if (!search->entry_closed && is_a_repeat(search, entrant)) {
        search->count--;
        search->repeats++;
        return;
    }
    search->repeats = 0;
    search->tried += !search->entry_closed;
    rank(search, entrant);
}

static void admit_entrant(struct search *search)
{
    const struct entrant *leader = &search->entrants[1];
    struct plan plan = search->favourite;
    search->favourite.leans = false;
    if (!plan.leans)
        plan = search->count > 4 && leader->lead > 0 && rng_below(&search->rng, 2)
                   ? plan_varied(&leader->plan, &search->rng)
                   : plan_at_random(&search->rng);
    search->entrants[search->count++] = (struct entrant){ plan };
}

/* False if there is nothing left to settle. */
static bool begin_round(struct search *search)
{
    int rivals = search->count - 1;
    search->entry_closed = true;
    search->count = 1 + (rivals + 1) / 2;
    search->samples_due += search->samples_due < DIE_FACES ? FIRST_SAMPLES : DIE_FACES;
    return rivals && search->samples_due <= MOST_SAMPLES;
}

static struct entrant *next_due(struct search *search)
{
    for (int i = 0; i < search->count; i++)
        if (search->entrants[i].samples < search->samples_due)
            return &search->entrants[i];
    return NULL;
}

static bool begin_trial(struct search *search)
{
    if (!next_due(search)) {
        bool has_room = search->count < MOST_ENTRANTS && search->repeats < MOST_REPEATS &&
                        (search_percent(search) < ENTRY_PERCENT || search->count == 1);
        if (!search->entry_closed && has_room)
            admit_entrant(search);
        else if (!begin_round(search))
            return false;
    }
    search->playing = next_due(search);
    return trial_begin(&search->trial, &search->playing->plan, search->playing->samples);
}

bool search_step(struct search *search)
{
    if (search_percent(search) == 100 || (!search->playing && !begin_trial(search)))
        return false;
    if (!trial_step(&search->trial))
        finish_trial(search);
    return true;
}

/* In a round that the budget cut short, those that had fewer trials have less to show. */
struct plan search_choice(const struct search *search)
{
    const struct entrant *best = search->entrants;
    for (int i = 1; i < search->count; i++) {
        const struct entrant *entrant = &search->entrants[i];
        if (entrant->lead > best->lead && (best == search->entrants || entrant->samples >= best->samples))
            best = entrant;
    }
    return best->plan;
}

int search_plans_tried(const struct search *search)
{
    return search->tried;
}

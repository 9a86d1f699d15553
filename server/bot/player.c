#include "bot/player.h"

#include "bot/search.h"
#include "common/text.h"
#include "engine/concession.h"
#include "engine/orders.h"

#include <stdlib.h>
#include <strings.h>

static const char *const level_names[LEVEL_COUNT] = { "random", "staff", "general" };

const char *level_name(enum level level)
{
    return level_names[level];
}

bool level_named(const char *name, enum level *out, struct verdict *why)
{
    char known[MESSAGE_SIZE] = "";
    for (enum level level = 0; level < LEVEL_COUNT; level++) {
        if (strcasecmp(level_names[level], name) == 0) {
            *out = level;
            return true;
        }
        text_append(known, sizeof known, "%s%s", level ? ", " : "", level_names[level]);
    }
    return reject(why, "there is no computer player '%.40s'; there are %s", name, known);
}

/* Adds offered words at random until they make an order. */
static void walk_offers(const struct desk *desk, struct rng *rng, struct words *words)
{
    enum { ONE_IN_GOES_ON = 4 };
    *words = (struct words){ 0 };
    for (bool more = true; more;) {
        struct offers offers = { .detail = OFFER_WORDS };
        bool complete = order_offers(desk, words, &offers);
        more = offers.count && (!complete || rng_below(rng, ONE_IN_GOES_ON) == 0);
        if (more)
            words_add(words, offers.items[rng_below(rng, offers.count)].word);
        offers_release(&offers);
    }
}

static void choose_at_random(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    /* An order of one word mostly ends the phase; taking them as readily as the others would
     * leave the pieces where they start. */
    enum { TRIES_FOR_MORE_WORDS = 3 };
    const struct desk desk = { *known, known->setting->game->asked(known) };
    struct words words = { 0 };
    for (int i = 0; i < TRIES_FOR_MORE_WORDS && words.count < 2; i++)
        walk_offers(&desk, rng, &words);
    if (!words.count) /* all the pieces that it commands are with players below it */
        words_add(&words, auto_verb.word);
    words_join(&words, order, ORDER_SIZE);
}

static bool is_legal(const struct scene *known, const char *order)
{
    const struct desk desk = { *known, known->setting->game->asked(known) };
    struct order read;
    return order_read(&desk, order, &read, NULL);
}

/* `reason` is the staff's. */
static void explain(const struct scene *known, const char *reason, struct advice *out)
{
    const struct decision *decision = known->setting->game->asked(known);
    if (reason)
        text_format(out->reason, PROMPT_SIZE, "%s", reason);
    else
        text_format(out->reason, PROMPT_SIZE,
                    "This is the default answer to '%s' (%s), and the staff proposes no other.",
                    decision->name, decision->rule);
}

static void ask_staff(const struct scene *known, struct rng *rng, struct advice *out)
{
    const char *reason = known->setting->game->staff(known, rng, out->order);
    if (!holds_whole_side(known->authority) && !is_legal(known, out->order)) {
        text_format(out->order, ORDER_SIZE, "%s", auto_verb.word);
        reason = "The staff has nothing more for the pieces that you command.";
    }
    explain(known, reason, out);
}

struct deliberation {
    enum level level;
    struct scene known;
    struct rng *rng;
    struct intent intent;
    struct search *search; /* while one is under way */
};

struct deliberation *deliberation_begin(enum level level, const struct scene *known,
                                        const struct intent *intent, struct rng *rng)
{
    struct deliberation *deliberation = must_alloc(1, sizeof *deliberation);
    *deliberation = (struct deliberation){ level, *known, rng, *intent };
    return deliberation;
}

/* True once the intent is up to date, or there is no planning to be done here. */
static bool make_plan(struct deliberation *d, struct stage stage)
{
    if (d->intent.stage == stage.number || !stage.steps)
        return true;
    if (!d->search)
        d->search = search_new(&d->known, rng_below(d->rng, SIZE_MAX));
    if (search_step(d->search))
        return false;
    d->intent =
        (struct intent){ stage.number, search_plans_tried(d->search), search_choice(d->search) };
    return true;
}

/* False if the plan has no order that the player may give. */
static bool follow_plan(const struct scene *known, const struct intent *intent, struct advice *out)
{
    const char *reason = plan_order(&intent->plan, known, position_key(known), out->order);
    explain(known, reason, out);
    if (reason && intent->plans_tried > 1)
        text_append(out->reason, PROMPT_SIZE, " It belongs to the best of %d plans tried.",
                    intent->plans_tried);
    return is_legal(known, out->order);
}

static bool ask_general(struct deliberation *d, struct advice *out)
{
    struct stage stage = d->known.setting->game->mind->stage(&d->known);
    if (!make_plan(d, stage))
        return false;
    const struct intent habit = { .plan = plan_by_habit(&d->known) };
    if (!follow_plan(&d->known, d->intent.stage == stage.number ? &d->intent : &habit, out))
        ask_staff(&d->known, d->rng, out);
    return true;
}

bool deliberation_step(struct deliberation *deliberation, struct advice *out)
{
    const struct scene *known = &deliberation->known;
    bool commands = !known->authority || known->authority->is_commander;
    if (commands && standing_draw_offer(known->state) == other_side(known->side)) {
        *out = (struct advice){ "draw decline", "The computer plays every match out." };
    } else if (deliberation->level == LEVEL_RANDOM) {
        *out = (struct advice){ .reason = "It was chosen at random." };
        choose_at_random(known, deliberation->rng, out->order);
    } else if (deliberation->level == LEVEL_STAFF) {
        ask_staff(known, deliberation->rng, out);
    } else if (!ask_general(deliberation, out)) {
        return false;
    }
    out->intent = deliberation->intent;
    return true;
}

int deliberation_percent(const struct deliberation *deliberation)
{
    return deliberation->search ? search_percent(deliberation->search) : 0;
}

void deliberation_free(struct deliberation *deliberation)
{
    search_free(deliberation->search);
    free(deliberation);
}

void player_advise(enum level level, const struct scene *known, struct rng *rng,
                   struct advice *advice)
{
    struct deliberation *deliberation = deliberation_begin(level, known, &advice->intent, rng);
    while (!deliberation_step(deliberation, advice))
        continue;
    deliberation_free(deliberation);
}

void player_choose(enum level level, const struct scene *known, struct rng *rng,
                   char order[ORDER_SIZE])
{
    struct advice advice = { 0 };
    player_advise(level, known, rng, &advice);
    text_format(order, ORDER_SIZE, "%s", advice.order);
}

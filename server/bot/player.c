#include "bot/player.h"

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

static bool holds_whole_side(const struct authority *authority)
{
    return !authority || authority->held == formations_under(authority->setting, &authority->chain,
                                                             (formation_id)authority->side);
}

static void ask_staff(const struct scene *known, struct rng *rng, struct advice *out)
{
    const struct desk desk = { *known, known->setting->game->asked(known) };
    struct order read;
    const char *reason = known->setting->game->staff(known, rng, out->order);
    if (!holds_whole_side(known->authority) && !order_read(&desk, out->order, &read, NULL)) {
        text_format(out->order, ORDER_SIZE, "%s", auto_verb.word);
        reason = "The staff has nothing more for the pieces that you command.";
    }
    if (reason)
        text_format(out->reason, PROMPT_SIZE, "%s", reason);
    else
        text_format(out->reason, PROMPT_SIZE,
                    "This is the default answer to '%s' (%s), and the staff proposes no other.",
                    desk.decision->name, desk.decision->rule);
}

struct deliberation {
    enum level level;
    struct scene known;
    struct rng *rng;
};

struct deliberation *deliberation_begin(enum level level, const struct scene *known,
                                        const struct intent *intent, struct rng *rng)
{
    struct deliberation *deliberation = must_alloc(1, sizeof *deliberation);
    (void)intent;
    *deliberation = (struct deliberation){ level, *known, rng };
    return deliberation;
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
    } else {
        *out = (struct advice){ 0 };
        ask_staff(known, deliberation->rng, out);
    }
    return true;
}

int deliberation_percent(const struct deliberation *deliberation)
{
    (void)deliberation;
    return 0;
}

void deliberation_free(struct deliberation *deliberation)
{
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

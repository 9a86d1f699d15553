#include "bot/player.h"

#include "common/text.h"
#include "engine/concession.h"
#include "engine/orders.h"

#include <strings.h>

static const char *const level_names[LEVEL_COUNT] = { "random", "staff" };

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

static void ask_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    const struct desk desk = { *known, known->setting->game->asked(known) };
    struct order read;
    known->setting->game->staff(known, rng, order);
    if (!holds_whole_side(known->authority) && !order_read(&desk, order, &read, NULL))
        text_format(order, ORDER_SIZE, "%s", auto_verb.word);
}

void player_choose(enum level level, const struct scene *known, struct rng *rng,
                   char order[ORDER_SIZE])
{
    bool commands = !known->authority || known->authority->is_commander;
    if (commands && standing_draw_offer(known->state) == other_side(known->side))
        text_format(order, ORDER_SIZE, "draw decline");
    else if (level == LEVEL_RANDOM)
        choose_at_random(known, rng, order);
    else
        ask_staff(known, rng, order);
}

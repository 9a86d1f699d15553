/* exchange.c: the EX result (T24). Nobody is removed until the stronger side has chosen, so that
 * two last divisions fall together and the match is drawn (T6). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/fraction.h"
#include "games/tactics-ii/battle.h"

/* Some of the stronger side's units, a bit for each. */
typedef unsigned payment;

struct debt {
    struct force payers;
    struct force doomed;
    int strengths[MAX_COMBATANTS];
    int owed; /* quarters */
};

static struct debt debt_in(struct position p)
{
    struct battle battle = t2_battle(p, p.state->battle);
    struct odds odds = t2_odds(p, &battle);
    struct debt debt = { battle.attackers, battle.defenders, .owed = odds.defence };
    if (odds.attack < odds.defence)
        debt = (struct debt){ battle.defenders, battle.attackers, .owed = odds.attack };
    for (size_t i = 0; i < debt.payers.count; i++)
        debt.strengths[i] = t2_strength(p, &battle, debt.payers.units[i]);
    return debt;
}

static payment payments_end(const struct debt *debt)
{
    return 1U << debt->payers.count;
}

static int worth(const struct debt *debt, payment paid)
{
    int total = 0;
    for (size_t i = 0; i < debt->payers.count; i++)
        if (paid >> i & 1)
            total += debt->strengths[i];
    return total;
}

/* Enough, with no unit to spare. */
static bool settles(const struct debt *debt, payment paid)
{
    for (size_t i = 0; i < debt->payers.count; i++)
        if (paid >> i & 1 && worth(debt, paid) - debt->strengths[i] >= debt->owed)
            return false;
    return worth(debt, paid) >= debt->owed;
}

static int settlements_including(const struct debt *debt, payment part)
{
    int count = 0;
    for (payment paid = 1; paid < payments_end(debt); paid++)
        count += (paid & part) == part && settles(debt, paid);
    return count;
}

/* 0 if it is not one of the payers. */
static payment bit_for(const struct debt *debt, piece_id unit)
{
    for (size_t i = 0; i < debt->payers.count; i++)
        if (debt->payers.units[i] == unit)
            return 1U << i;
    return 0;
}

side_id t2_side_choosing_losses(struct position p)
{
    return side_of(p.world, debt_in(p).payers.units[0]);
}

struct reckoning {
    struct survey survey;
    struct debt debt;
    const payment *paid; /* as read so far */
};

static bool may_be_lost(const void *context, piece_id unit, struct verdict *why)
{
    const struct reckoning *r = context;
    const char *name = unit_name(r->survey.p.world, unit);
    payment bit = bit_for(&r->debt, unit);
    if (!bit)
        return refuse(why, "T24", "%s is not one of your units in this battle.", name);
    if (*r->paid & bit)
        return refuse(why, "T24", "%s is named twice.", name);
    return settlements_including(&r->debt, *r->paid | bit) ||
           refuse(why, "T24", "You owe %s, with no unit to spare; with %s there would be one.",
                  fraction(r->debt.owed, QUARTERS).text, name);
}

static bool read_lose(struct reader *reader, const struct scene *known, void *order)
{
    payment *paid = order;
    struct reckoning r = { .debt = debt_in(position_in(known)), .paid = paid };
    piece_id unit;
    t2_survey(&r.survey, position_in(known), known->side, VISIBLE_ONLY);
    while (t2_take_unit(reader, &r, may_be_lost, &unit))
        *paid |= bit_for(&r.debt, unit);
    if (!*paid || !at_end(reader))
        return false;
    return settles(&r.debt, *paid) ||
           refuse(&reader->refusal, "T24", "That is worth %s, and you owe %s.",
                  fraction(worth(&r.debt, *paid), QUARTERS).text,
                  fraction(r.debt.owed, QUARTERS).text);
}

static void do_lose(struct action *action, const void *order)
{
    payment paid = *(const payment *)order;
    struct play play = play_in(action);
    struct debt debt = debt_in(position_of(play));
    action->final = true;
    for (size_t i = 0; i < debt.doomed.count; i++)
        t2_eliminate(play, debt.doomed.units[i], "T24", "in the exchange");
    for (size_t i = 0; i < debt.payers.count; i++)
        if (paid >> i & 1)
            t2_eliminate(play, debt.payers.units[i], "T24", "in the exchange");
    t2_begin_advance(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    struct debt debt = debt_in(p);
    text_format(text, PROMPT_SIZE, "Exchange in battle %d: 'lose' units worth %s, from ",
                p.state->battle, fraction(debt.owed, QUARTERS).text);
    t2_append_units(text, PROMPT_SIZE, p.world, debt.payers.units, debt.payers.count);
    text_append(text, PROMPT_SIZE, ".");
}

/* Units are given up by kind, and within a kind the highest number first. */
static bool is_dearer(const struct world *world, piece_id a, piece_id b)
{
    return kind_of(world, a) != kind_of(world, b) ? kind_of(world, a) > kind_of(world, b) : a < b;
}

/* Each unit weighs more than all the cheaper ones together. */
static unsigned regret(const struct world *world, const struct debt *debt, payment paid)
{
    unsigned total = 0;
    for (size_t i = 0; i < debt->payers.count; i++) {
        unsigned weight = paid >> i & 1;
        for (size_t j = 0; j < debt->payers.count; j++)
            weight <<= is_dearer(world, debt->payers.units[i], debt->payers.units[j]);
        total += weight;
    }
    return total;
}

static bool is_cheaper(const struct world *world, const struct debt *debt, payment a, payment b)
{
    if (worth(debt, a) != worth(debt, b))
        return worth(debt, a) < worth(debt, b);
    return regret(world, debt, a) < regret(world, debt, b);
}

static void lose_least(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct debt debt = debt_in(p);
    payment best = 0;
    for (payment paid = 1; paid < payments_end(&debt); paid++)
        if (settles(&debt, paid) && (!best || is_cheaper(p.world, &debt, paid, best)))
            best = paid;
    text_format(order, ORDER_SIZE, "lose");
    for (size_t i = 0; i < debt.payers.count; i++)
        if (best >> i & 1)
            text_append(order, ORDER_SIZE, " %s", unit_name(p.world, debt.payers.units[i]));
}

static bool has_one_settlement(const struct scene *known)
{
    struct debt debt = debt_in(position_in(known));
    return settlements_including(&debt, 0) == 1;
}

static const struct verb lose_verb = {
    "lose",    "T24",   "lose UNIT...: give up units worth the enemy's loss, with none to spare",
    read_lose, do_lose,
};
static const struct verb *const verbs[] = { &lose_verb, NULL };

const struct decision t2_losses_decision = {
    "losses",        "T24",
    verbs,           prompt,
    lose_least,      has_one_settlement,
    TO_LOWEST,       t2_is_in_this_battle,
    &plain_standing, .by_default = "lose the least total, infantry first and armor last",
};

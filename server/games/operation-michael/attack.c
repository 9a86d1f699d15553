/* attack.c: the Combat Phase: declaring an attack (S7), and its supply (1.5, M12, M13). */
#include "games/operation-michael/rules.h"

enum { MOST_HQS = 24 };

struct attack {
    struct assault assault;
    int16_t hq_count;
    piece_id hqs[MOST_HQS];
};
_Static_assert(sizeof(struct attack) <= PARSED_ORDER_SIZE, "the order does not fit");

/* On picking->target, if there is one. */
bool om_may_attack(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    const char *name = unit_name(p.world, unit);
    if (!is_combat_unit(p.world, unit))
        return refuse(why, "M17", "%s has no attack strength.", name);
    if (p.state->phase == COMBAT && p.state->units[unit].done)
        return refuse(why, "S7.2", "%s has attacked in this phase.", name);
    return picking->target == NOWHERE ||
           distance_between(p.world, hex_of(p, unit), picking->target) == 1 ||
           refuse(why, "S7.0", "%s is not next to %s.", name, place_name(p.world, picking->target));
}

static bool may_be_attacked(const void *context, place_id place, struct verdict *why)
{
    const struct picking *picking = context;
    const struct survey *survey = &picking->survey;
    const struct ground *ground = &survey->p.world->ground[place];
    const char *name = place_name(survey->p.world, place);
    if (!holds_enemy(survey, place, picking->side))
        return refuse(why, "S7.0", "There is no enemy unit in %s.", name);
    if (!ground->in_play)
        return refuse(why, "M51", "%s is outside the play area.", name);
    if (survey->p.state->phase == COMBAT && survey->p.state->hexes[place].struck)
        return refuse(why, "S7.2", "%s has been attacked in this phase.", name);
    for (enum hex_side way = 0; way < HEX_SIDES; way++)
        if (ground->next[way] != NOWHERE)
            EACH_IN_STACK (unit, survey, ground->next[way])
                if (om_may_pick(picking, unit, NULL))
                    return true;
    return refuse(why, "S7.0", "No unit of yours that can still attack is next to %s.", name);
}

/* Attack supply. */

struct provisioning {
    const struct picking *picking;
    struct attack *attack;
    uint64_t reached[MAX_UNITS]; /* by HQ: a bit for each attacker that can trace to it */
};

static void begin_provisioning(struct provisioning *supply, const struct picking *picking,
                               struct attack *attack)
{
    const struct force *force = &attack->assault.force;
    *supply = (struct provisioning){ picking, attack };
    attack->hq_count = 0;
    attack->assault.unsupplied = 0;
    for (int i = 0; i < force->count; i++) {
        struct force hqs = om_hqs_in_range(&picking->survey, force->units[i]);
        attack->assault.unsupplied |= (uint64_t)1 << i;
        for (int j = 0; j < hqs.count; j++)
            supply->reached[hqs.units[j]] |= (uint64_t)1 << i;
    }
}

static bool may_supply(const void *context, piece_id hq, struct verdict *why)
{
    const struct provisioning *supply = context;
    struct position p = supply->picking->survey.p;
    const struct unit *u = &p.state->units[hq];
    const char *name = unit_name(p.world, hq);
    if (is_mask(p.world, hq) || !(supply->reached[hq] & supply->attack->assault.unsupplied) ||
        supply->attack->hq_count == MOST_HQS)
        return refuse(why, "1.5a", "%s is not an HQ in range of an attacker that still needs one.",
                      name);
    if (u->depleted)
        return refuse(why, "1.2b", "%s is Depleted.", name);
    return !(u->unsupplied && u->done) ||
           refuse(why, "1.5b", "%s is Out of Supply, and has supplied its one attack.", name);
}

static void draw_on(struct provisioning *supply, piece_id hq)
{
    supply->attack->hqs[supply->attack->hq_count++] = hq;
    supply->attack->assault.unsupplied &= ~supply->reached[hq];
}

static int count_bits(uint64_t bits)
{
    return bits ? 1 + count_bits(bits & (bits - 1)) : 0;
}

/* One that is already in use, or else the one that covers most; never one that is Out of Supply. */
static piece_id readiest_hq(const struct provisioning *supply)
{
    struct position p = supply->picking->survey.p;
    piece_id best = NO_PIECE;
    int most = 0;
    for (piece_id hq = 0; hq < p.world->first_block; hq++) {
        if (!may_supply(supply, hq, NULL) || p.state->units[hq].unsupplied)
            continue;
        int merit = count_bits(supply->reached[hq] & supply->attack->assault.unsupplied) +
                    MAX_FORCE * p.state->units[hq].done;
        if (merit > most) {
            most = merit;
            best = hq;
        }
    }
    return best;
}

static void supply_the_rest(struct provisioning *supply)
{
    for (piece_id hq; (hq = readiest_hq(supply)) != NO_PIECE;)
        draw_on(supply, hq);
}

static bool read_supply(struct reader *reader, struct provisioning *supply)
{
    const struct choice choice = { "an HQ", may_supply, supply, .only_named = true };
    piece_id hq = 0;
    while (hq < supply->picking->survey.p.world->first_block && !may_supply(supply, hq, NULL))
        hq++;
    if (hq == supply->picking->survey.p.world->first_block ||
        !take_keyword(reader, "supply", "choose the HQs that supply it"))
        return true;
    while (take_piece(reader, &choice, &hq))
        draw_on(supply, hq);
    return supply->attack->hq_count > 0;
}

bool om_all_out_attack(struct picking *picking, place_id target, struct assault *assault)
{
    struct provisioning supply;
    picking->target = NOWHERE;
    if (!may_be_attacked(picking, target, NULL))
        return false;
    picking->target = target;
    struct attack attack = { { om_all_to_pick(picking), target, false, NOWHERE } };
    begin_provisioning(&supply, picking, &attack);
    supply_the_rest(&supply);
    *assault = attack.assault;
    return true;
}

/* The order. */

static bool read_attack(struct reader *reader, const struct scene *known, void *parsed)
{
    struct attack *order = parsed;
    struct picking picking;
    struct provisioning supply;
    om_begin_picking(&picking, known, "S7.0", om_may_attack, &order->assault.force);
    order->assault.from = NOWHERE;
    if (!take_place(reader, &(struct choice){ "an enemy's hex", may_be_attacked, &picking },
                    &order->assault.target))
        return false;
    if (!om_take_force_against(reader, &picking, order->assault.target))
        return false;
    begin_provisioning(&supply, &picking, order);
    if (!read_supply(reader, &supply))
        return false;
    supply_the_rest(&supply);
    return at_end(reader);
}

static struct phrase suppliers(const struct world *world, const struct attack *attack)
{
    struct force hqs = { 0 };
    for (int i = 0; i < attack->hq_count; i++)
        force_add(&hqs, attack->hqs[i]);
    return om_ids(world, &hqs);
}

static void do_attack(struct action *action, const void *parsed)
{
    const struct attack *order = parsed;
    struct play play = play_in(action);
    for (int i = 0; i < order->assault.force.count; i++)
        play.state->units[order->assault.force.units[i]].done = true;
    for (int i = 0; i < order->hq_count; i++)
        play.state->units[order->hqs[i]].done = true;
    if (order->hq_count)
        tell(action, EVERYONE, "supply", "1.5a", "Attack supply comes from %s.",
             suppliers(play.world, order).text);
    om_fight(play, &order->assault);
    om_fit_masks(play);
}

static void preview_attack(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct attack *order = parsed;
    struct survey survey;
    om_survey(&survey, position_in(known));
    om_preview_odds(&survey, &order->assault, preview);
    if (order->hq_count)
        preview_warning(preview, "1.2e", "Depleted when the phase ends: %s.",
                        suppliers(survey.p.world, order).text);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d, combat: 'attack HEX UNIT...' or 'attack HEX all', one hex at a time; "
                "then 'end'.",
                position_in(known).state->header.turn);
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return is_on_map(p, unit) && is_combat_unit(p.world, unit);
}

static const struct verb attack_verb = {
    "attack",
    "S7.0",
    "attack HEX [with] UNIT|HEX...|all [supply HQ...]: attack a hex; it cannot be called off",
    read_attack,
    do_attack,
    preview_attack,
    .delegated = true,
};
static const struct verb *const verbs[] = { &attack_verb, &om_top_verb, &om_end_verb, NULL };

const struct decision om_combat_decision = {
    "combat", "S7.0", verbs, prompt, om_say_end, .address = TO_TEAM, .concerns = concerns,
};

/* triggers.c: standing orders for reaction fire (P30).
 *
 *     hold | fire [CONDITION...] [or CONDITION...]...
 */
#include "games/red-poppies/fire.h"

#include "common/text.h"
#include "engine/standing.h"

#include <limits.h>

enum { MOST_TRIGGERS = 3, MOST_HEXES = 12, GREATEST_NUMBER = 20, LONGEST_CONDITION = 3 };

/* All zero fires at anything, so long as no friend must check. */
struct trigger {
    bool has_range;
    bool has_modifier;
    bool only_moving;
    bool despite_friends;
    int greatest_range;
    int least_modifier;
    unsigned types;
    struct rp_hexes hexes;
};

struct policy {
    int count; /* none to hold */
    struct trigger triggers[MOST_TRIGGERS];
};
_Static_assert(sizeof(struct policy) <= PARSED_ORDER_SIZE, "a policy is too big");

/* Reading. */

/* "-1" is understood, though it is 'minus' that is offered. */
static bool take_negative(struct reader *reader, int *out)
{
    int64_t amount;
    const char *word = reader->next < reader->words->count ? reader->words->word[reader->next] : "";
    if (*word != '-' || !text_to_number(word + 1, 1, GREATEST_NUMBER, &amount) ||
        !take_keyword(reader, word, NULL))
        return false;
    *out = (int)-amount;
    return true;
}

static bool take_amount(struct reader *reader, bool signed_amount, int *out)
{
    const struct choice number = { "a number", rp_any_will_do };
    int16_t amount = 0;
    if (signed_amount && take_negative(reader, out))
        return true;
    bool negative = signed_amount && take_keyword(reader, "minus", "a negative number follows");
    if ((negative || !take_keyword(reader, "0", NULL)) &&
        !take_number(reader, &number, GREATEST_NUMBER, &amount))
        return false;
    *out = negative ? -amount : amount;
    return true;
}

static bool is_new_hex(const void *context, place_id hex, struct verdict *why)
{
    return !rp_has(*(const struct rp_hexes *)context, hex) ||
           refuse(why, "P30", "%s is named twice.", rp_hex_name(hex));
}

static bool take_hexes(struct reader *reader, struct rp_hexes *hexes)
{
    place_id hex;
    while (rp_count(*hexes) < MOST_HEXES && rp_take_hex(reader, hexes, is_new_hex, &hex))
        rp_add(hexes, hex);
    return rp_any(*hexes);
}

static bool take_type(struct reader *reader, unsigned *types)
{
    for (int bit = 0; bit < RP_TYPES; bit++) {
        if (!(*types >> bit & 1) && take_keyword(reader, rp_type_names[bit], "at this type")) {
            *types |= 1U << bit;
            return true;
        }
    }
    return false;
}

static bool has_room(const struct reader *reader)
{
    return reader->next + LONGEST_CONDITION <= MAX_WORDS;
}

/* False if a condition is left unfinished. */
static bool take_conditions(struct reader *reader, struct trigger *trigger)
{
    for (bool whole = true; whole;) {
        if (!has_room(reader))
            return true;
        if (rp_take_flag(reader, "range", "at this range or less", &trigger->has_range))
            whole = take_amount(reader, false, &trigger->greatest_range);
        else if (rp_take_flag(reader, "modifier", "at this net modifier or better",
                              &trigger->has_modifier))
            whole = take_amount(reader, true, &trigger->least_modifier);
        else if (!rp_any(trigger->hexes) && take_keyword(reader, "in", "at these hexes"))
            whole = take_hexes(reader, &trigger->hexes);
        else if (!rp_take_flag(reader, "moving", "at a target that is still moving",
                               &trigger->only_moving) &&
                 !rp_take_flag(reader, "friends", "even if friends must check too",
                               &trigger->despite_friends) &&
                 !take_type(reader, &trigger->types))
            return true;
    }
    return false;
}

static bool read_policy(struct reader *reader, const struct scene *known, void *parsed)
{
    (void)known;
    struct policy *policy = parsed;
    if (take_keyword(reader, "hold", "never fire"))
        return at_end(reader);
    if (!take_keyword(reader, "fire", "fire whenever the conditions that follow are met"))
        return false;
    for (;;) {
        size_t first_word = reader->next;
        if (!take_conditions(reader, &policy->triggers[policy->count++]))
            return false;
        if (reader->next == first_word)
            return policy->count == 1 && at_end(reader);
        if (policy->count == MOST_TRIGGERS || reader->next + LONGEST_CONDITION >= MAX_WORDS ||
            !take_keyword(reader, "or", "or when these other conditions are met"))
            return at_end(reader);
    }
}

/* Deciding. */

static struct policy default_policy(struct rp_position p, piece_id unit)
{
    static const struct trigger fair = { .has_modifier = true };
    static const struct trigger good = { .has_modifier = true, .least_modifier = 2 };
    static const struct trigger close = { .has_range = true, .greatest_range = 1 };
    static const struct trigger on_the_move = { .has_modifier = true, .only_moving = true };
    bool is_machine_gun = rp_is(p, unit, RP_MACHINE_GUN);
    if (p.state->phase == RP_MELEE_FIRE)
        return (struct policy){ 0 };
    if (p.state->phase == RP_RETURN_FIRE)
        return (struct policy){ 1, { is_machine_gun ? good : fair } };
    return (struct policy){ is_machine_gun ? 3 : 2, { good, close, on_the_move } };
}

static bool is_pulled(struct rp_position p, const struct trigger *trigger, struct rp_shot shot,
                      int net)
{
    rp_units targets = rp_shot_targets(p, shot);
    rp_units wanted = targets & rp_army_of(p, p.state->active);
    if (wanted != targets && !trigger->despite_friends)
        return false;
    if (trigger->types)
        wanted = rp_of_type(p, wanted, trigger->types);
    if (trigger->only_moving)
        wanted &= RP_UNITS_WITH(p, moving, true);
    int range = rp_range(rp_piece(p, shot.firer)->at, shot.hex);
    return wanted && (!trigger->has_range || range <= trigger->greatest_range) &&
           (!trigger->has_modifier || net >= trigger->least_modifier) &&
           (!rp_any(trigger->hexes) || rp_has(trigger->hexes, shot.hex));
}

/* The best shot so far, of any unit. */
struct pick {
    int rank; /* INT_MIN if there is none */
    struct rp_shot shot;
};

/* Machine guns come first, then the highest modifier, then the lowest number. */
static void consider(struct rp_position p, piece_id unit, const struct policy *policy,
                     struct pick *pick)
{
    enum { MACHINE_GUNS_FIRST = 1000 };
    struct rp_shot shots[RP_MOST_REACTIONS];
    for (int i = 0, count = rp_reactions(p, unit, shots); i < count; i++) {
        int net = rp_net_modifier(p, shots[i]);
        int rank = net + (rp_is(p, unit, RP_MACHINE_GUN) ? MACHINE_GUNS_FIRST : 0);
        for (int each = 0; each < policy->count; each++)
            if (rank > pick->rank && is_pulled(p, &policy->triggers[each], shots[i], net))
                *pick = (struct pick){ rank, shots[i] };
    }
}

static const struct decision *open_window(struct rp_position p)
{
    if (p.state->phase == RP_MOVE_FIRE)
        return &rp_move_fire_decision;
    return p.state->phase == RP_RETURN_FIRE ? &rp_return_fire_decision : &rp_melee_fire_decision;
}

/* Writes the next shot that the units' orders call for, if any. Units on `ask` follow the default
 * unless `asking` is given, which then collects them, and those whose orders are too new. */
static bool write_next_shot(const struct scene *known, rp_units *asking, char order[ORDER_SIZE])
{
    struct rp_position p = rp_position_in(known);
    struct pick pick = { INT_MIN };
    rp_units units = rp_commanded(known, rp_undecided(p)) & RP_UNITS_WITH(p, quiet, RP_ALERT);
    RP_EACH_UNIT (unit, units) {
        struct policy policy = default_policy(p, unit);
        enum stance stance = standing_for(known, open_window(p), unit, &policy, sizeof policy);
        if (asking && (stance == STANCE_ASK || rp_piece(p, unit)->reordered))
            *asking |= rp_only(unit);
        else
            consider(p, unit, &policy, &pick);
    }
    if (pick.rank == INT_MIN)
        return false;
    text_format(order, ORDER_SIZE, "fire %s %s", rp_name(p, pick.shot.firer),
                pick.shot.aim == NO_PIECE ? rp_hex_name(pick.shot.hex) : rp_name(p, pick.shot.aim));
    return true;
}

void rp_react_by_default(const struct scene *known, char order[ORDER_SIZE])
{
    if (!write_next_shot(known, NULL, order))
        say_end(known, order);
}

/* Units that will not fire are passed over, so that only the players of the rest are waited for. */
static bool answer(const struct scene *known, char order[ORDER_SIZE])
{
    struct rp_position p = rp_position_in(known);
    rp_units asking = 0;
    if (write_next_shot(known, &asking, order))
        return true;
    if (!asking) {
        say_end(known, order);
        return true;
    }
    rp_units silent = rp_undecided(p) & ~asking;
    int named = 0;
    text_format(order, ORDER_SIZE, "hold");
    RP_EACH_UNIT (unit, silent)
        if (named++ < RP_MASS_LIMIT)
            text_append(order, ORDER_SIZE, " %s", rp_name(p, unit));
    return silent;
}

/* A change applies from the next window, so a player can edit his orders a line at a time. */
static void note_change(struct action *action, const struct decision *decision, piece_id unit)
{
    struct rp_play play = rp_play_in(action);
    if (rp_is_window((enum rp_phase)play.state->phase) && decision == open_window(play.p) &&
        action->side == rp_reactor(play.p))
        play.state->pieces[unit].reordered = true;
}

const struct standing rp_window_standing = {
    .by_piece = true,
    .read = read_policy,
    .answer = answer,
    .note_change = note_change,
};

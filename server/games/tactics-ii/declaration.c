/* declaration.c: the attacker divides the fighting into battles (1.X, T20, T21).
 * His private draft starts as the server's proposal. Each battle in it is legal at all times;
 * `end` checks that together they leave nobody out. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/preview.h"
#include "games/tactics-ii/battle.h"

static void tell_battles(struct play play, audience_set to, const char *kind, const char *heading)
{
    struct position p = position_of(play);
    for (int number = 1; number <= MAX_BATTLES; number++) {
        char text[BATTLE_TEXT_SIZE];
        if (!t2_battle_exists(p, number))
            continue;
        t2_describe_battle(p, number, text);
        struct event *event =
            tell(play.action, to, kind, NULL, "%s %d: %s.", heading, number, text);
        struct battle battle = t2_battle(p, number);
        for (size_t i = 0; i < battle.defenders.count; i++)
            event_locate(event, NO_PIECE, p.state->units[battle.defenders.units[i]].at);
    }
}

/* After each edit: the whole draft, and what it still lacks. */
static void tell_draft(struct play play, const char *news)
{
    audience_set own = only_side(play.state->active);
    struct verdict lack;
    tell(play.action, own, "draft", NULL, "%s", news);
    tell_battles(play, own, "draft", "Planned battle");
    if (!t2_is_division_whole(position_of(play), &lack))
        tell(play.action, own, "draft", lack.rule, "Still to settle: %s", lack.message);
}

void t2_begin_declaration(struct play play)
{
    play.state->phase = DECLARATION;
    t2_propose_battles(play.world, play.state);
    if (!t2_is_division_forced(position_of(play)))
        tell_battles(play, only_side(play.state->active), "draft", "Proposed battle");
}

/* attack */

struct muster {
    struct survey survey;
    const struct battle *battle; /* as read so far */
};

static bool may_attack_all(struct position p, piece_id unit, const struct force *defenders,
                           struct verdict *why)
{
    for (size_t i = 0; i < defenders->count; i++)
        if (!t2_may_attack(p, unit, defenders->units[i], why))
            return false;
    return true;
}

static bool may_join_defence(const void *context, piece_id unit, struct verdict *why)
{
    const struct muster *muster = context;
    struct position p = muster->survey.p;
    const struct force *defenders = &muster->battle->defenders;
    const char *name = unit_name(p.world, unit);
    if (side_of(p.world, unit) == muster->survey.side)
        return refuse(why, "1.X",
                      "%s is your own: name the defenders, then 'with', then the attackers.", name);
    if (t2_force_has(defenders, unit))
        return refuse(why, "T21", "%s is named twice.", name);
    if (!t2_is_fit(p, unit, "be attacked", why) ||
        !t2_may_alter_battle(p, p.state->units[unit].battle, why))
        return false;
    for (piece_id attacker = 0; attacker < p.world->unit_count; attacker++)
        if (side_of(p.world, attacker) == muster->survey.side &&
            may_command(p.authority, attacker, NULL) && t2_may_attack(p, attacker, unit, NULL) &&
            may_attack_all(p, attacker, defenders, NULL))
            return true;
    if (t2_is_in_fastness(p, unit))
        return refuse(
            why, "T14",
            "%s is in the mountains, and no mountain division of yours can attack it here.", name);
    return refuse(why, "T21", "No division of yours touches %s%s.", name,
                  defenders->count ? " and every other defender named" : "");
}

static bool may_join_attack(const void *context, piece_id unit, struct verdict *why)
{
    const struct muster *muster = context;
    if (!t2_is_own(&muster->survey, unit, why))
        return false;
    if (t2_force_has(&muster->battle->attackers, unit))
        return refuse(why, "T21", "%s is named twice.", unit_name(muster->survey.p.world, unit));
    return may_attack_all(muster->survey.p, unit, &muster->battle->defenders, why);
}

static bool read_attack(struct reader *reader, const struct scene *known, void *order)
{
    struct battle *battle = order;
    struct muster muster = { .battle = battle };
    piece_id unit;
    t2_survey(&muster.survey, position_in(known), known->side, WITH_OWN_HIDDEN);
    while (t2_take_enemy(reader, &muster, may_join_defence, &unit))
        battle->defenders.units[battle->defenders.count++] = unit;
    if (!battle->defenders.count || !take_keyword(reader, "with", "then the attackers"))
        return false;
    while (t2_take_unit(reader, &muster, may_join_attack, &unit))
        battle->attackers.units[battle->attackers.count++] = unit;
    return battle->attackers.count && at_end(reader);
}

static void assign(struct state *state, const struct battle *battle, int16_t number)
{
    for (size_t i = 0; i < battle->attackers.count; i++)
        state->units[battle->attackers.units[i]].battle = number;
    for (size_t i = 0; i < battle->defenders.count; i++)
        state->units[battle->defenders.units[i]].battle = number;
}

/* Takes its units out of any other battle. Returns its number. */
static int add_battle(const struct world *world, struct state *state, const struct battle *battle)
{
    assign(state, battle, NO_BATTLE);
    t2_drop_empty_battles(world, state);
    int16_t number = t2_unused_battle_number((struct position){ world, state });
    assign(state, battle, number);
    return number;
}

static void do_attack(struct action *action, const void *order)
{
    struct play play = play_in(action);
    add_battle(play.world, play.state, order);
    tell_draft(play, "The attack is added to your plan.");
}

static void preview_attack(const struct scene *known, const void *order, json_t *preview)
{
    struct position p = position_in(known);
    struct state after = *p.state;
    int number = add_battle(p.world, &after, order);
    t2_preview_battle((struct position){ p.world, &after }, number, preview);
}

/* cancel, propose and end */

static bool is_battle(const void *context, int16_t number, struct verdict *why)
{
    struct position p = *(const struct position *)context;
    if (!t2_battle_exists(p, number))
        return refuse(why, "T21", "There is no battle %d.", number);
    return t2_may_alter_battle(p, number, why);
}

static void hint_battle(const void *context, int16_t number, char hint[HINT_SIZE])
{
    char text[BATTLE_TEXT_SIZE];
    t2_describe_battle(*(const struct position *)context, number, text);
    text_format(hint, HINT_SIZE, "%s", text);
}

bool t2_take_battle(struct reader *reader, struct position p, int16_t *out)
{
    return take_number(reader, &(struct choice){ "a battle's number", is_battle, &p, hint_battle },
                       MAX_BATTLES, out);
}

static bool read_cancel(struct reader *reader, const struct scene *known, void *order)
{
    if (t2_take_battle(reader, position_in(known), order))
        return at_end(reader);
    return may_speak_for_side(known->authority, "clears the plan", NULL) &&
           take_keyword(reader, "all", "every battle") && at_end(reader);
}

static void do_cancel(struct action *action, const void *order)
{
    int16_t number = *(const int16_t *)order; /* NO_BATTLE for all */
    struct play play = play_in(action);
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        if (number == NO_BATTLE || play.state->units[unit].battle == number)
            play.state->units[unit].battle = NO_BATTLE;
    tell_draft(play, number == NO_BATTLE ? "Your plan is cleared."
                                         : "The battle is dropped from your plan.");
}

static void do_propose(struct action *action, const void *order)
{
    (void)order;
    struct play play = play_in(action);
    t2_complete_battles(play.world, play.state);
    tell_draft(play, "Your plan now has every compulsory attack.");
}

static void preview_propose(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    struct position p = position_in(known);
    struct state after = *p.state;
    t2_complete_battles(p.world, &after);
    t2_preview_battles((struct position){ p.world, &after }, preview);
}

static bool read_confirm(struct reader *reader, const struct scene *known, void *order)
{
    (void)order;
    return at_end(reader) && t2_is_division_whole(position_in(known), &reader->refusal);
}

static void do_confirm(struct action *action, const void *order)
{
    (void)order;
    struct play play = play_in(action);
    if (t2_battle_count(position_of(play)) > 1) /* a lone battle is fought, and told, at once */
        tell_battles(play, EVERYONE, "declaration", "Declared battle");
    t2_next_battle(play);
}

static void preview_confirm(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    bool any = t2_preview_battles(position_in(known), preview);
    preview_text(preview, "%s",
                 any ? "These battles are declared." : "Your turn ends with no battle.");
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d: plan your battles with 'attack' and 'cancel'; 'end' "
                "declares the plan as it stands.",
                position_in(known).state->header.turn);
}

static void complete_and_confirm(const struct scene *known, char order[ORDER_SIZE])
{
    text_format(order, ORDER_SIZE, "%s",
                t2_is_division_whole(position_in(known), NULL) ? "end" : "propose");
}

static bool has_one_division(const struct scene *known)
{
    return t2_is_division_forced(position_in(known));
}

static bool can_attack(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    for (piece_id enemy = 0; enemy < p.world->unit_count; enemy++)
        if (side_of(p.world, enemy) != known->side && t2_may_attack(p, unit, enemy, NULL))
            return true;
    return false;
}

static const struct verb attack_verb = {
    "attack",
    "1.X",
    "attack DEFENDER... with ATTACKER...: plan a battle, taking its units out of any other",
    read_attack,
    do_attack,
    preview_attack,
    .delegated = true,
};
static const struct verb cancel_verb = {
    "cancel",    "T21",     "cancel NUMBER|all: drop a battle from the plan",
    read_cancel, do_cancel, .delegated = true,
};
static const struct verb propose_verb = {
    "propose",
    "T21",
    "propose: let the server add the compulsory attacks that the plan lacks",
    read_nothing,
    do_propose,
    preview_propose,
};
static const struct verb confirm_verb = {
    "end", "T21", "end: declare the planned battles", read_confirm, do_confirm, preview_confirm,
};
static const struct verb *const verbs[] = { &attack_verb, &cancel_verb, &propose_verb,
                                            &confirm_verb, NULL };

const struct decision t2_declaration_decision = {
    "declaration",
    "1.X",
    verbs,
    prompt,
    complete_and_confirm,
    has_one_division,
    TO_TEAM,
    can_attack,
    &plain_standing,
    .by_default = "the server's proposal, with nothing optional",
};

/* ambush.c: the three questions that interrupt a move which has met the hidden reserve: where a
 * displaced arrival goes (T33), fight or release, and stay or go back (T31). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"

static bool is_ambushing(const struct scene *known, piece_id unit)
{
    return position_in(known).state->units[unit].ambushing;
}

/* Displacement. */

static bool may_put_on(const void *context, place_id place, struct verdict *why)
{
    return t2_may_displace_to(context, place, why);
}

static bool read_put(struct reader *reader, const struct scene *known, void *order)
{
    struct survey survey;
    t2_survey(&survey, position_in(known), other_side(known->side), VISIBLE_ONLY);
    return t2_take_square(reader, &survey, may_put_on, order) && at_end(reader);
}

static void do_put(struct action *action, const void *order)
{
    place_id place = *(const place_id *)order;
    struct play play = play_in(action);
    piece_id mover = play.state->mover;
    piece_id blocker = t2_hidden_on(position_of(play), place);
    if (blocker != NO_PIECE) {
        t2_block_arrival(play, blocker, "T34");
        return;
    }
    play.state->units[mover].at = place;
    struct event *event = tell(action, EVERYONE, "displacement", "T33", "%s puts %s on %s.",
                               army_name(play.world, action->side), unit_name(play.world, mover),
                               place_name(play.world, place));
    event_locate(event, mover, place);
    t2_arrive(play, mover, (enum arrival)play.state->arrival, play.state->came_from);
}

static void prompt_displacement(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE,
                "%s has arrived on top of your unit at %s: 'put' it on a square next to that.",
                unit_name(p.world, p.state->mover), place_name(p.world, p.state->target));
}

static int friends_next_to(struct position p, side_id side, place_id place)
{
    int count = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        count += side_of(p.world, unit) == side && is_on_map(u) && is_fit(u) &&
                 distance_between(u->at, place) == 1;
    }
    return count;
}

static void put_among_most_friends(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct survey survey;
    int best = -1;
    t2_survey(&survey, p, other_side(known->side), VISIBLE_ONLY);
    for (place_id place = 0; place < SQUARES; place++) {
        if (!t2_may_displace_to(&survey, place, NULL))
            continue;
        /* Keeping it out of one's own cities counts for more than any number of friends. */
        int merit = friends_next_to(p, known->side, place) +
                    (t2_threatens_city(&survey, p.state->mover, place) ? 0 : DIRECTIONS + 1);
        if (merit <= best)
            continue;
        best = merit;
        text_format(order, ORDER_SIZE, "put %s", place_name(p.world, place));
    }
}

static bool has_one_square(const struct scene *known)
{
    return t2_displacement_count(position_in(known)) == 1;
}

static const struct verb put_verb = {
    "put", "T33", "put SQUARE: choose where the arriving enemy unit comes down", read_put, do_put,
};
static const struct verb *const displacement_verbs[] = { &put_verb, NULL };

const struct decision t2_displacement_decision = {
    "displacement",
    "T33",
    displacement_verbs,
    prompt_displacement,
    put_among_most_friends,
    has_one_square,
    TO_LOWEST,
    is_ambushing,
    &plain_standing,
    .by_default = "the square next to most of your units",
};

/* Fight or release. */

static void tell_choice(struct action *action, const char *kind, const char *before,
                        const char *after)
{
    struct play play = play_in(action);
    piece_id mover = play.state->mover;
    struct event *event =
        tell(action, EVERYONE, kind, "T31", "%s %s %s%s.", army_name(play.world, action->side),
             before, unit_name(play.world, mover), after);
    event_locate(event, mover, play.state->units[mover].at);
}

static void do_fight(struct action *action, const void *order)
{
    (void)order;
    tell_choice(action, "fight", "makes", " stay and fight");
    t2_resume_movement(play_in(action));
}

static void do_release(struct action *action, const void *order)
{
    (void)order;
    tell_choice(action, "release", "releases", ", which may stay or go back");
    play_in(action).state->phase = RELEASE;
}

static void prompt_ambush(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(
        text, PROMPT_SIZE, "%s has run into your reserve at %s: make it 'fight', or 'release' it.",
        unit_name(p.world, p.state->mover), place_name(p.world, p.state->units[p.state->mover].at));
}

static void fight_if_as_strong(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    int revealed = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (p.state->units[unit].ambushing)
            revealed += factor_of(p.world, unit);
    text_format(order, ORDER_SIZE, "%s",
                revealed >= factor_of(p.world, p.state->mover) ? "fight" : "release");
}

static bool read_policy(struct reader *reader, const struct scene *known, void *policy)
{
    (void)known;
    bool *fights = policy;
    *fights = take_keyword(reader, "fight", "always make the enemy stay and fight");
    return (*fights || take_keyword(reader, "release", "always release the enemy")) &&
           at_end(reader);
}

/* Every unit revealed must have a standing order. If they disagree, the default settles it. */
static bool answer_ambush(const struct scene *known, char order[ORDER_SIZE])
{
    bool for_fight = false;
    bool for_release = false;
    for (piece_id unit = 0; unit < position_in(known).world->unit_count; unit++) {
        bool fights = false;
        if (!is_ambushing(known, unit))
            continue;
        enum stance stance = standing_for(known, &t2_ambush_decision, unit, &fights, sizeof fights);
        if (stance == STANCE_ASK)
            return false;
        for_fight |= fights;
        for_release |= stance == STANCE_POLICY && !fights;
    }
    if (for_fight == for_release)
        fight_if_as_strong(known, order);
    else
        text_format(order, ORDER_SIZE, "%s", for_fight ? "fight" : "release");
    return true;
}

static const struct standing ambush_standing = {
    .by_piece = true,
    .read = read_policy,
    .answer = answer_ambush,
};

static const struct verb fight_verb = {
    "fight",      "T31",    "fight: the enemy unit must stay, and attack when movement ends",
    read_nothing, do_fight,
};
static const struct verb release_verb = {
    "release",    "T31",      "release: the enemy unit may go back one step, or stay",
    read_nothing, do_release,
};
static const struct verb *const ambush_verbs[] = { &fight_verb, &release_verb, NULL };

const struct decision t2_ambush_decision = {
    "ambush",
    "T31",
    ambush_verbs,
    prompt_ambush,
    fight_if_as_strong,
    NULL,
    TO_LOWEST,
    is_ambushing,
    &ambush_standing,
    .by_default = "fight if the revealed units are at least as strong as the mover, else release",
};

/* Stay or go back. */

static void do_stay(struct action *action, const void *order)
{
    (void)order;
    tell_choice(action, "stay", "keeps", " where it is");
    t2_resume_movement(play_in(action));
}

static void do_back(struct action *action, const void *order)
{
    (void)order;
    t2_go_back(play_in(action), "T31");
}

static void prompt_release(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE, "The ambushers release %s: 'stay' on %s, or go 'back'.",
                unit_name(p.world, p.state->mover),
                place_name(p.world, p.state->units[p.state->mover].at));
}

static void go_back(const struct scene *known, char order[ORDER_SIZE])
{
    (void)known;
    text_format(order, ORDER_SIZE, "back");
}

static bool is_mover(const struct scene *known, piece_id unit)
{
    return position_in(known).state->mover == unit;
}

static const struct verb stay_verb = {
    "stay",       "T31",   "stay: remain in contact; a division then attacks when movement ends",
    read_nothing, do_stay,
};
static const struct verb back_verb = {
    "back",
    "T31",
    "back: return to the square just left, or to where the flight or voyage began",
    read_nothing,
    do_back,
};
static const struct verb *const release_verbs[] = { &stay_verb, &back_verb, NULL };

const struct decision t2_release_decision = {
    "release", "T31",     release_verbs, prompt_release,  go_back,
    NULL,      TO_LOWEST, is_mover,      &plain_standing, .by_default = "go back",
};

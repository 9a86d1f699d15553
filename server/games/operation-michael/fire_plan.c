/* fire_plan.c: the staff's proposal for the Barrage Phase. The lightest guns gas the hexes that
 * most infantry face; the rest are massed where they are likeliest to tell. */
#include "games/operation-michael/rules.h"

#include "engine/sheet.h"

typedef uint64_t gun_set; /* by their places in the planner's list */

struct target {
    place_id place;
    gun_set in_range;
    int worth;
    int gas; /* shots on it, fired or planned */
    bool spotted;
    bool shelled;
};

struct planner {
    struct picking picking;
    struct force guns; /* the lightest first */
    gun_set free;
    int target_count;
    struct target targets[MAX_UNITS];
    int shoot_count;
    struct shoot shoots[MAX_FORCE];
};

static void list_guns(struct planner *planner)
{
    struct position p = planner->picking.survey.p;
    struct force ready = om_all_to_pick(&planner->picking);
    struct force *guns = &planner->guns;
    guns->count = 0;
    planner->free = 0;
    for (int i = 0; i < ready.count; i++) {
        piece_id gun = ready.units[i];
        if (p.state->units[gun].omitted)
            continue;
        int slot = guns->count++;
        planner->free |= (gun_set)1 << slot;
        for (; slot && om_barrage_halves(p, guns->units[slot - 1]) > om_barrage_halves(p, gun);
             slot--)
            guns->units[slot] = guns->units[slot - 1];
        guns->units[slot] = gun;
    }
}

/* A strong unit in strong ground, with many of ours in front of it. */
static int worth_of(const struct survey *survey, place_id place)
{
    enum { MOST_THAT_COUNTS = 24, UNFACED = 4 };
    struct position p = survey->p;
    const struct ground *ground = &p.world->ground[place];
    side_id side = p.state->active;
    int facing = 0;
    for (enum hex_side way = 0; way < HEX_SIDES; way++)
        if (ground->next[way] != NOWHERE && is_held_by(survey, ground->next[way], side))
            EACH_IN_STACK (unit, survey, ground->next[way])
                facing += face_of(p, unit)->attack;
    return (UNFACED + (facing < MOST_THAT_COUNTS ? facing : MOST_THAT_COUNTS)) *
           (UNFACED + face_of(p, survey->top[place])->defence * ground->defence[other_side(side)]);
}

static void list_targets(struct planner *planner)
{
    const struct survey *survey = &planner->picking.survey;
    struct position p = survey->p;
    planner->target_count = 0;
    for (place_id place = 0; planner->free && place < HEXES; place++) {
        if (!holds_enemy(survey, place, p.state->active) || !p.world->ground[place].in_play)
            continue;
        const struct unit *top = &p.state->units[survey->top[place]];
        struct target target = { place, .worth = worth_of(survey, place), .gas = top->gas,
                                 .spotted =
                                     touches_enemy(survey, place, other_side(p.state->active)),
                                 .shelled = p.state->hexes[place].struck };
        for (int i = 0; i < planner->guns.count; i++)
            target.in_range |= (gun_set)om_is_in_range(p, planner->guns.units[i], place) << i;
        if (target.in_range)
            planner->targets[planner->target_count++] = target;
    }
}

static void add_shoot(struct planner *planner, const struct target *target, gun_set guns, bool gas)
{
    struct shoot *shoot = &planner->shoots[planner->shoot_count++];
    *shoot = (struct shoot){ target->place, gas };
    for (int i = 0; i < planner->guns.count; i++)
        if (guns >> i & 1)
            force_add(&shoot->guns, planner->guns.units[i]);
    planner->free &= ~guns;
}

static bool plan_gas(struct planner *planner)
{
    enum { MOST_SHOTS = 2 };
    struct target *best = NULL;
    for (int i = 0; i < planner->target_count; i++) {
        struct target *target = &planner->targets[i];
        if (target->spotted && target->gas < MOST_SHOTS && target->in_range & planner->free &&
            (!best || target->worth >> target->gas > best->worth >> best->gas))
            best = target;
    }
    if (!best)
        return false;
    gun_set able = best->in_range & planner->free;
    add_shoot(planner, best, able & (~able + 1), true);
    best->gas++;
    return true;
}

/* In sixths: a Disorganized result counts 1, and a step lost 2. */
static int effect_of(const struct planner *planner, const struct target *target, gun_set guns)
{
    struct position p = planner->picking.survey.p;
    int halves = 0;
    int effect = 0;
    for (int i = 0; i < planner->guns.count; i++)
        if (guns >> i & 1)
            halves += om_barrage_halves(p, planner->guns.units[i]);
    int column = om_barrage_column(p.world, halves, target->spotted);
    for (int roll = 1; guns && roll <= DIE_FACES; roll++)
        effect += (int)p.world->barrage[roll][column];
    return effect;
}

static bool plan_shell(struct planner *planner)
{
    struct target *best = NULL;
    int most = 0;
    for (int i = 0; i < planner->target_count; i++) {
        struct target *target = &planner->targets[i];
        gun_set able = target->shelled ? 0 : target->in_range & planner->free;
        int gain = able ? effect_of(planner, target, able) * (target->worth >> target->gas) : 0;
        if (gain > most) {
            most = gain;
            best = target;
        }
    }
    if (!best)
        return false;
    gun_set guns = best->in_range & planner->free;
    int effect = effect_of(planner, best, guns);
    for (int i = 0; i < planner->guns.count; i++)
        if (effect_of(planner, best, guns & ~((gun_set)1 << i)) == effect)
            guns &= ~((gun_set)1 << i);
    add_shoot(planner, best, guns, false);
    best->shelled = true;
    return true;
}

static void plan(const struct scene *known, struct planner *planner)
{
    struct force none;
    om_begin_picking(&planner->picking, known, "1.7a", om_may_fire, &none);
    list_guns(planner);
    planner->picking.force = NULL;
    planner->shoot_count = 0;
    list_targets(planner);
    while (planner->shoot_count < gas_left(position_in(known)) && plan_gas(planner))
        continue;
    while (plan_shell(planner))
        continue;
}

static bool has_plan(const struct scene *known)
{
    struct planner planner;
    plan(known, &planner);
    return planner.shoot_count > 0;
}

void om_list_fire_plan(const struct scene *known, json_t *sheet)
{
    struct position p = position_in(known);
    struct planner planner;
    plan(known, &planner);
    for (int i = 0; i < planner.shoot_count; i++) {
        const struct shoot *shoot = &planner.shoots[i];
        sheet_row(sheet, "%s %s %s\ton %s", shoot->is_gas ? "gas" : "barrage",
                  place_name(p.world, shoot->target), om_ids(p.world, &shoot->guns).text,
                  om_title(p, planner.picking.survey.top[shoot->target]).text);
    }
}

void om_say_accept_or_end(const struct scene *known, char order[ORDER_SIZE])
{
    text_format(order, ORDER_SIZE, has_plan(known) ? "accept" : "end");
}

static bool read_accept(struct reader *reader, const struct scene *known, void *order)
{
    (void)order;
    return at_end(reader) && (has_plan(known) || refuse(&reader->refusal, "1.7a",
                                                        "The staff proposes no further barrage."));
}

static void do_accept(struct action *action, const void *order)
{
    (void)order;
    struct play play = play_in(action);
    struct planner planner;
    plan(action->known, &planner);
    int fired = 0;
    while (fired < planner.shoot_count && play.state->pause == NO_PAUSE)
        om_fire(play, &planner.shoots[fired++]);
    if (fired < planner.shoot_count)
        tell(action, only_side(action->side), "plan", "M20",
             "The other guns wait for the enemy to choose his loss; then 'accept' again.");
}

static void preview_accept(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    om_preview_proposal(known, preview, om_list_fire_plan);
}

const struct verb om_accept_fire_plan_verb = {
    "accept",
    "1.7a",
    "accept: fire as the staff proposes, until the enemy has a loss to choose",
    read_accept,
    do_accept,
    preview_accept,
    .delegated = true,
};

/* break_down.c: assault divisions break down into Sturmblocks (3.1a, M30), and the staff's
 * proposal for doing so. */
#include "games/operation-michael/rules.h"

#include "engine/sheet.h"

#include <string.h>

/* A counter of the pool, on one of its faces. */
struct block {
    piece_id piece;
    int16_t up;
};

struct breaking {
    piece_id division;
    int16_t count;
    struct block blocks[MAX_STRENGTH];
};

/* The counters that are still to be had. */
struct pool {
    const struct world *world;
    bool taken[MAX_UNITS];
    piece_id first_of_type[MAX_BLOCKS];
};

static void open_pool(struct pool *pool, struct position p)
{
    *pool = (struct pool){ p.world };
    for (piece_id unit = (piece_id)(p.world->unit_count - 1); unit >= p.world->first_block;
         unit--) {
        pool->taken[unit] = is_on_map(p, unit);
        pool->first_of_type[p.world->counters[unit].block_type] = unit;
    }
}

static piece_id next_of_type(const struct pool *pool, int type)
{
    for (piece_id unit = pool->first_of_type[type]; unit < pool->world->unit_count; unit++)
        if (!pool->taken[unit] && pool->world->counters[unit].block_type == type)
            return unit;
    return NO_PIECE;
}

static const struct face *type_face(const struct pool *pool, int type, enum face_side up)
{
    return &pool->world->counters[pool->first_of_type[type]].faces[up];
}

static int attack_of(const struct world *world, const struct breaking *breaking)
{
    int attack = 0;
    for (int i = 0; i < breaking->count; i++)
        attack += world->counters[breaking->blocks[i].piece].faces[breaking->blocks[i].up].attack;
    return attack;
}

/* The greatest attack, then the fewest counters, then the most steps. */
static int merit(const struct world *world, const struct breaking *breaking)
{
    enum { PER_POINT = 64, PER_COUNTER = 8 };
    int sum = attack_of(world, breaking) * PER_POINT - breaking->count * PER_COUNTER;
    for (int i = 0; i < breaking->count; i++)
        sum -= breaking->blocks[i].up;
    return sum;
}

struct fitting {
    struct pool *pool;
    int strength;
    int room;
    struct breaking trial;
    struct breaking best;
};

/* Full faces are tried strongest type first, and reduced ones weakest type first. */
static void fit_from(struct fitting *fitting, int first_choice)
{
    const struct world *world = fitting->pool->world;
    struct breaking *trial = &fitting->trial;
    int types = (int)world->block_type_count;
    if (merit(world, trial) > merit(world, &fitting->best))
        fitting->best = *trial;
    for (int choice = first_choice; trial->count < fitting->room && choice < 2 * types; choice++) {
        enum face_side up = choice < types ? FRONT : BACK;
        int type = up == FRONT ? choice : 2 * types - 1 - choice;
        piece_id piece = next_of_type(fitting->pool, type);
        if (piece == NO_PIECE ||
            attack_of(world, trial) + type_face(fitting->pool, type, up)->attack >
                fitting->strength)
            continue;
        trial->blocks[trial->count++] = (struct block){ piece, (int16_t)up };
        fitting->pool->taken[piece] = true;
        fit_from(fitting, choice);
        fitting->pool->taken[piece] = false;
        trial->count--;
    }
}

static struct breaking best_fit(struct pool *pool, struct position p, piece_id division, int room)
{
    struct fitting fitting = {
        pool, face_of(p, division)->attack, room, { division }, { division }
    };
    fit_from(&fitting, 0);
    return fitting.best;
}

/* The order. */

bool om_may_break_down(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    struct pool pool;
    if (!p.world->counters[unit].is_assault)
        return refuse(why, "3.1d", "%s is not an assault division.", unit_name(p.world, unit));
    open_pool(&pool, p);
    return best_fit(&pool, p, unit, 1).count ||
           refuse(why, "3.1a", "The pool has no Sturmblock that %s could become.",
                  unit_name(p.world, unit));
}

/* "4-3-6" is a full counter and "4-3-6r" the same reduced; "2-2-6" is any that has that back. */
enum spelling { FULL_FACE, FULL_FACE_REDUCED, REDUCED_FACE, SPELLINGS };

static void spell(const struct pool *pool, int type, enum spelling spelling, char word[NAME_SIZE])
{
    text_format(word, NAME_SIZE, "%s%s",
                type_face(pool, type, spelling == REDUCED_FACE ? BACK : FRONT)->text,
                spelling == FULL_FACE_REDUCED ? "r" : "");
}

/* Of the types with the same back, the weakest that is left; or if none is, the weakest. */
static bool stands_for_its_back(const struct pool *pool, int type)
{
    int chosen = type;
    for (int other = 0; other < pool->world->block_type_count; other++)
        if (strcmp(type_face(pool, other, BACK)->text, type_face(pool, type, BACK)->text) == 0 &&
            (next_of_type(pool, other) != NO_PIECE || next_of_type(pool, chosen) == NO_PIECE))
            chosen = other;
    return chosen == type;
}

static bool take_spelling(struct reader *reader, const struct pool *pool, int type,
                          enum spelling spelling, int spare)
{
    static const char *const hints[SPELLINGS] = { "a full Sturmblock", "that counter, reduced",
                                                  "a reduced Sturmblock" };
    struct verdict bar = { 0 };
    char word[NAME_SIZE];
    spell(pool, type, spelling, word);
    if (type_face(pool, type, spelling == FULL_FACE ? FRONT : BACK)->attack > spare)
        verdict_set(&bar, "3.1a", "A further %s is too strong: the division has %d attack left.",
                    word, spare);
    else if (next_of_type(pool, type) == NO_PIECE)
        verdict_set(&bar, "3.1a", "The pool has no further %s.", word);
    return take_keyword_unless(reader, word, hints[spelling], &bar);
}

static bool take_block(struct reader *reader, struct pool *pool, int spare, struct block *out)
{
    for (enum spelling spelling = 0; spelling < SPELLINGS; spelling++) {
        for (int type = 0; type < pool->world->block_type_count; type++) {
            if ((spelling == REDUCED_FACE && !stands_for_its_back(pool, type)) ||
                !take_spelling(reader, pool, type, spelling, spare))
                continue;
            *out = (struct block){ next_of_type(pool, type), spelling == FULL_FACE ? FRONT : BACK };
            pool->taken[out->piece] = true;
            return true;
        }
    }
    return false;
}

static bool read_break(struct reader *reader, const struct scene *known, void *parsed)
{
    struct breaking *order = parsed;
    struct position p = position_in(known);
    struct picking picking;
    struct force division;
    struct pool pool;
    om_begin_picking(&picking, known, "3.1a", om_may_break_down, &division);
    if (!om_take_unit(reader, &picking))
        return false;
    order->division = division.units[0];
    int strength = (int)face_of(p, order->division)->attack;
    open_pool(&pool, p);
    for (struct block block;
         order->count < MAX_STRENGTH &&
         take_block(reader, &pool, strength - attack_of(p.world, order), &block);)
        order->blocks[order->count++] = block;
    if (!at_end(reader))
        return false;
    if (!order->count)
        *order = best_fit(&pool, p, order->division, STACKING_LIMIT);
    return true;
}

static struct phrase faces_of(const struct world *world, const struct breaking *breaking)
{
    struct phrase faces = { "" };
    for (int i = 0; i < breaking->count; i++)
        text_append(faces.text, sizeof faces.text, "%s%s", i ? " " : "",
                    world->counters[breaking->blocks[i].piece].faces[breaking->blocks[i].up].text);
    return faces;
}

static void do_break(struct action *action, const void *parsed)
{
    const struct breaking *order = parsed;
    struct play play = play_in(action);
    const struct unit division = play.state->units[order->division];
    struct force blocks = { 0 };
    om_announce(play, order->division, "break-down", "3.1a", "breaks down");
    play.state->units[order->division] = om_absent_unit;
    play.state->units[order->division].dispersed = true;
    play.state->units[order->division].reduced = division.reduced;
    for (int i = 0; i < order->count; i++) {
        struct unit *u = &play.state->units[order->blocks[i].piece];
        u->at = division.at;
        u->reduced = order->blocks[i].up == BACK;
        u->unsupplied = division.unsupplied; /* 3.1c */
        u->disorganized = division.disorganized;
        u->gas = division.gas;
        u->rank = chosen_rank(&division);
        action_assign(action, order->blocks[i].piece, order->division);
        force_add(&blocks, order->blocks[i].piece);
    }
    tell(action, only_side(action->side), "break-down", "3.1a", "In its place: %s (%s).",
         om_ids(play.world, &blocks).text, faces_of(play.world, order).text);
    action->discloses = true;
    om_fit_masks(play);
}

static void preview_break(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct breaking *order = parsed;
    struct position p = position_in(known);
    struct survey survey;
    om_survey(&survey, p);
    int unused = face_of(p, order->division)->attack - attack_of(p.world, order);
    preview_text(preview, "%s becomes %s.", om_title(p, order->division).text,
                 faces_of(p.world, order).text);
    if (unused)
        preview_warning(preview, "M30", "%d of its attack strength is lost.", unused);
    if (om_stacking_at(&survey, hex_of(p, order->division)) + order->count -
            p.world->counters[order->division].stacking >
        STACKING_LIMIT)
        preview_warning(preview, "M2", "The overstack must be gone when the Movement Phase ends.");
}

/* The proposal: fresh divisions near the enemy, nearest first, where no strength is wasted. */

struct proposal {
    int count;
    struct breaking items[MAX_BLOCKS];
};

static bool may_omit(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    return (p.world->counters[unit].is_assault && !p.state->units[unit].omitted) ||
           refuse(why, "3.1d", "%s is no assault division, or is omitted already.",
                  unit_name(p.world, unit));
}

static bool is_near_enemy(const struct survey *survey, place_id place, int hexes)
{
    const place_id *next = survey->p.world->ground[place].next;
    for (enum hex_side way = 0; hexes > 1 && way < HEX_SIDES; way++)
        if (next[way] != NOWHERE && is_near_enemy(survey, next[way], hexes - 1))
            return true;
    return touches_enemy(survey, place, GERMAN);
}

static void propose(const struct scene *known, struct proposal *proposal)
{
    enum { FARTHEST = 3 };
    struct position p = position_in(known);
    struct picking picking;
    struct force chosen;
    struct pool pool;
    om_begin_picking(&picking, known, "3.1a", may_omit, &chosen);
    open_pool(&pool, p);
    proposal->count = 0;
    for (int hexes = 1; hexes <= FARTHEST; hexes++) {
        for (piece_id unit = 0; unit < p.world->first_block; unit++) {
            const struct unit *u = &p.state->units[unit];
            if (!om_may_pick(&picking, unit, NULL) || u->disorganized || u->unsupplied ||
                !is_near_enemy(&picking.survey, u->at, hexes))
                continue;
            int room = STACKING_LIMIT + DIVISION_STACKING - om_stacking_at(&picking.survey, u->at);
            struct breaking breaking = best_fit(&pool, p, unit, room);
            if (!breaking.count || attack_of(p.world, &breaking) < face_of(p, unit)->attack)
                continue;
            for (int i = 0; i < breaking.count; i++)
                pool.taken[breaking.blocks[i].piece] = true;
            proposal->items[proposal->count++] = breaking;
            force_add(&chosen, unit);
        }
    }
}

void om_list_break_downs(const struct scene *known, json_t *sheet)
{
    struct position p = position_in(known);
    struct proposal proposal;
    propose(known, &proposal);
    for (const struct breaking *each = proposal.items; each < proposal.items + proposal.count;
         each++)
        sheet_row(sheet, "break %s %s\t%s in %s", unit_name(p.world, each->division),
                  faces_of(p.world, each).text, face_of(p, each->division)->text,
                  place_name(p.world, hex_of(p, each->division)));
}

static bool has_proposal(const struct scene *known)
{
    struct proposal proposal;
    propose(known, &proposal);
    return proposal.count > 0;
}

static bool read_accept(struct reader *reader, const struct scene *known, void *order)
{
    (void)order;
    return at_end(reader) &&
           (has_proposal(known) ||
            refuse(&reader->refusal, "3.1a", "The staff proposes no further break-down."));
}

static void do_accept(struct action *action, const void *order)
{
    (void)order;
    struct proposal proposal;
    propose(action->known, &proposal);
    for (int i = 0; i < proposal.count; i++)
        do_break(action, &proposal.items[i]);
}

static void preview_accept(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    om_preview_proposal(known, preview, om_list_break_downs);
}

static bool read_omit(struct reader *reader, const struct scene *known, void *order)
{
    struct picking picking;
    om_begin_picking(&picking, known, "3.1a", may_omit, order);
    return om_take_force(reader, &picking) && at_end(reader);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d, break-down: 'break DIVISION' makes Sturmblocks, or 'accept' the staff's "
                "proposal (report 'plan'); then 'end'.",
                position_in(known).state->header.turn);
}

static void accept_and_end(const struct scene *known, char order[ORDER_SIZE])
{
    text_format(order, ORDER_SIZE, has_proposal(known) ? "accept" : "end");
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return p.world->counters[unit].is_assault && is_on_map(p, unit);
}

static const struct verb break_verb = {
    "break",
    "3.1a",
    "break DIVISION [FACE...]: replace it with these Sturmblocks, or the best that fit",
    read_break,
    do_break,
    preview_break,
    .delegated = true,
};
static const struct verb accept_verb = {
    "accept",          "3.1a",    "accept: make the break-downs that the staff proposes",
    read_accept,       do_accept, preview_accept,
    .delegated = true,
};
static const struct verb omit_verb = {
    "omit",    "3.1a",     "omit DIVISION...: keep these out of the staff's proposal",
    read_omit, om_do_omit, .delegated = true,
};
static const struct verb *const verbs[] = { &break_verb,  &accept_verb, &omit_verb,
                                            &om_top_verb, &om_end_verb, NULL };

const struct decision om_break_down_decision = {
    "break-down", "3.1a", verbs, prompt, accept_and_end, .address = TO_TEAM, .concerns = concerns,
};

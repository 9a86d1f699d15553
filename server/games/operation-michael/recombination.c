/* recombination.c: Sturmblocks form a division again (3.1b, M31, M32). */
#include "games/operation-michael/rules.h"

struct merger {
    struct force blocks;
    piece_id division;
    bool reduced;
};

static int attack_of(struct position p, const struct force *blocks)
{
    int attack = 0;
    for (int i = 0; i < blocks->count; i++)
        attack += face_of(p, blocks->units[i])->attack;
    return attack;
}

static bool may_form(const struct survey *survey, const struct force *blocks, piece_id division,
                     struct verdict *why)
{
    struct position p = survey->p;
    const struct counter *counter = &p.world->counters[division];
    place_id at = hex_of(p, blocks->units[0]);
    if (!p.state->units[division].dispersed)
        return refuse(why, "3.1b", "%s is not a division that has broken down.",
                      unit_name(p.world, division));
    if (attack_of(p, blocks) < counter->faces[BACK].attack)
        return refuse(why, "3.1b", "The Sturmblocks have %d attack, and even reduced %s needs %d.",
                      attack_of(p, blocks), unit_name(p.world, division),
                      counter->faces[BACK].attack);
    return om_stacking_at(survey, at) - blocks->count + counter->stacking <= STACKING_LIMIT ||
           refuse(why, "M2", "The division would overstack %s.", place_name(p.world, at));
}

static bool reaches_supplied_hq(const struct survey *survey, piece_id block)
{
    struct force hqs = om_hqs_in_range(survey, block);
    for (int i = 0; i < hqs.count; i++)
        if (!survey->p.state->units[hqs.units[i]].unsupplied)
            return true;
    return false;
}

static bool could_form_any(const struct picking *picking, place_id place)
{
    const struct survey *survey = &picking->survey;
    struct force blocks = { 0 };
    EACH_IN_STACK (unit, survey, place)
        if (kind_of(survey->p.world, unit) == STURMBLOCK &&
            may_command(picking->known->authority, unit, NULL))
            force_add(&blocks, unit);
    for (piece_id division = 0; division < survey->p.world->first_block; division++)
        if (may_form(survey, &blocks, division, NULL))
            return true;
    return false;
}

bool om_may_recombine(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    if (kind_of(p.world, unit) != STURMBLOCK)
        return refuse(why, "3.1b", "%s is not a Sturmblock.", unit_name(p.world, unit));
    if (picking->force->count)
        return om_shares_hex(picking, unit, why);
    if (!could_form_any(picking, hex_of(p, unit)))
        return refuse(why, "3.1b",
                      "The Sturmblocks in %s are too weak for any division that is off the map, or "
                      "it would overstack the hex.",
                      place_name(p.world, hex_of(p, unit)));
    return reaches_supplied_hq(&picking->survey, unit) ||
           refuse(why, "3.1b", "%s is not in range of a supplied HQ.", unit_name(p.world, unit));
}

struct merging {
    struct picking picking;
    bool takes_blocks;
};

/* A further Sturmblock, or the division, which may have been a team-mate's. */
static bool may_follow(const void *context, piece_id unit, struct verdict *why)
{
    const struct merging *merging = context;
    const struct picking *picking = &merging->picking;
    if (merging->takes_blocks && kind_of(picking->survey.p.world, unit) == STURMBLOCK)
        return om_may_pick(picking, unit, why);
    return may_form(&picking->survey, picking->force, unit, why);
}

static bool read_face(struct reader *reader, struct position p, struct merger *order)
{
    int needed = (int)p.world->counters[order->division].faces[FRONT].attack;
    order->reduced = take_keyword(reader, "reduced", "on its reduced face") ||
                     p.state->units[order->division].reduced;
    return at_end(reader) &&
           (order->reduced || attack_of(p, &order->blocks) >= needed ||
            refuse(&reader->refusal, "3.1b",
                   "The Sturmblocks have %d attack, and the full division needs %d; add 'reduced'.",
                   attack_of(p, &order->blocks), needed));
}

static bool read_recombine(struct reader *reader, const struct scene *known, void *parsed)
{
    struct merger *order = parsed;
    struct position p = position_in(known);
    struct merging merging;
    const struct choice next = { "a Sturmblock or a division",
                                 may_follow,
                                 &merging,
                                 om_hint_unit,
                                 om_is_own_piece,
                                 .only_named = true };
    om_begin_picking(&merging.picking, known, "3.1b", om_may_recombine, &order->blocks);
    merging.takes_blocks = om_take_unit(reader, &merging.picking);
    if (!merging.takes_blocks && !om_take_hex_of_units(reader, &merging.picking))
        return false;
    while (take_piece(reader, &next, &order->division)) {
        if (kind_of(p.world, order->division) != STURMBLOCK)
            return read_face(reader, p, order);
        force_add(&order->blocks, order->division);
    }
    return false;
}

static void do_recombine(struct action *action, const void *parsed)
{
    const struct merger *order = parsed;
    struct play play = play_in(action);
    struct unit division = om_absent_unit;
    division.reduced = order->reduced;
    for (int i = 0; i < order->blocks.count; i++) {
        struct unit *block = &play.state->units[order->blocks.units[i]];
        division.at = block->at;
        division.unsupplied |= block->unsupplied; /* 3.1c */
        division.disorganized |= block->disorganized;
        if (chosen_rank(block) > division.rank)
            division.rank = block->rank;
        *block = om_absent_unit;
    }
    play.state->units[order->division] = division;
    if (!may_command(action->known->authority, order->division, NULL))
        action_assign(action, order->division, order->blocks.units[0]);
    om_announce(play, order->division, "recombination", "3.1b", "has recombined%s",
                order->reduced ? ", reduced" : "");
    action->discloses = true;
    om_fit_masks(play);
}

static void preview_recombine(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct merger *order = parsed;
    struct position p = position_in(known);
    const struct face *face = &p.world->counters[order->division].faces[order->reduced];
    int surplus = attack_of(p, &order->blocks) - face->attack;
    preview_text(preview, "%s become %s (%s).", om_ids(p.world, &order->blocks).text,
                 unit_name(p.world, order->division), face->text);
    if (surplus)
        preview_warning(preview, "M31", "%d of their attack strength is lost.", surplus);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d, recombination: 'recombine HEX DIVISION' turns the Sturmblocks there into "
                "a division; then 'end'.",
                position_in(known).state->header.turn);
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return kind_of(p.world, unit) == STURMBLOCK && is_on_map(p, unit);
}

static const struct verb recombine_verb = {
    "recombine",
    "3.1b",
    "recombine STURMBLOCK...|HEX DIVISION [reduced]: form a division that has broken down",
    read_recombine,
    do_recombine,
    preview_recombine,
    .delegated = true,
};
static const struct verb *const verbs[] = { &recombine_verb, &om_top_verb, &om_end_verb, NULL };

const struct decision om_recombination_decision = {
    "recombination", "3.1b", verbs, prompt, om_say_end, .address = TO_TEAM, .concerns = concerns,
};

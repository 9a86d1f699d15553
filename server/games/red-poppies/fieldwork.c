/* fieldwork.c: the two actions that draw no fire: deploying and digging (5.1, 5.2, P5). */
#include "games/red-poppies/rules.h"

#include "engine/preview.h"

static bool may_deploy(const void *context, piece_id unit, struct verdict *why)
{
    const struct rp_asker *asker = context;
    return rp_may_act_on_map(asker->p, unit, why) &&
           rp_has_command(asker->p, asker->named | rp_only(unit), why);
}

static bool read_deploy(struct reader *reader, const struct scene *known, void *units)
{
    struct rp_asker asker = rp_asker_in(known);
    bool taken = rp_take_units(reader, &asker, may_deploy, RP_MASS_LIMIT);
    *(rp_units *)units = asker.named;
    return taken && at_end(reader);
}

static void do_deploy(struct action *action, const void *units)
{
    rp_act(rp_play_in(action), RP_TO_DEPLOY, *(const rp_units *)units);
}

void rp_deploy(struct rp_play play, rp_units units)
{
    RP_EACH_UNIT (unit, units) {
        struct rp_piece *piece = &play.state->pieces[unit];
        piece->face = rp_other_face(piece->face);
        piece->spent = true;
        event_locate(tell(play.action, EVERYONE, "deploy", "5.11", "%s deploys, and is %s.",
                          rp_name(play.p, unit), rp_face_names[piece->face]),
                     unit, piece->at);
    }
}

bool rp_may_dig(struct rp_position p, piece_id unit, struct verdict *why)
{
    place_id hex = rp_piece(p, unit)->at;
    if (!rp_can_entrench(rp_class_of(p, unit)))
        return refuse(why, "5.21", "%s cannot dig: only infantry and guns without horses can.",
                      rp_name(p, unit));
    return (!p.state->hexes[hex].shovel && !p.state->hexes[hex].scrape) ||
           refuse(why, "P5", "%s has been dug already.", rp_hex_name(hex));
}

static bool may_be_told_to_dig(const void *context, piece_id unit, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    return rp_may_act_on_map(p, unit, why) && rp_may_dig(p, unit, why) &&
           rp_has_command(p, rp_only(unit), why);
}

static bool read_dig(struct reader *reader, const struct scene *known, void *units)
{
    struct rp_asker asker = rp_asker_in(known);
    bool taken = rp_take_unit(reader, &asker, may_be_told_to_dig);
    *(rp_units *)units = asker.named;
    return taken && at_end(reader);
}

static void do_dig(struct action *action, const void *units)
{
    rp_act(rp_play_in(action), RP_TO_DIG, *(const rp_units *)units);
}

void rp_dig(struct rp_play play, piece_id unit)
{
    struct rp_piece *piece = &play.state->pieces[unit];
    piece->spent = true;
    play.state->hexes[piece->at].shovel = true;
    event_locate(tell(play.action, EVERYONE, "dig", "5.21",
                      "%s digs: %s has a scrape when the turn ends.", rp_name(play.p, unit),
                      rp_hex_name(piece->at)),
                 unit, piece->at);
}

static void preview(const struct scene *known, const void *units, json_t *out)
{
    rp_preview_command(rp_position_in(known), *(const rp_units *)units, out);
}

const struct verb rp_deploy_verb = {
    "deploy",    "5.11",    "deploy UNIT...: turn from formed to dispersed, or back",
    read_deploy, do_deploy, preview,
};
const struct verb rp_dig_verb = {
    "dig",    "5.21", "dig UNIT: make a scrape, which gives cover from the next turn",
    read_dig, do_dig, preview,
};

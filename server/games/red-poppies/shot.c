/* shot.c: which shots are legal, whom they attack, and at what modifier (6.0-6.2, P19, P20). */
#include "games/red-poppies/fire.h"

#include "common/text.h"
#include "engine/preview.h"

#include <limits.h>

static bool sees(struct rp_position p, piece_id firer, place_id hex, struct verdict *why)
{
    const struct rp_hindrances hindrances = rp_hindrances_for(p, firer);
    place_id from = rp_piece(p, firer)->at;
    if (rp_sight(&p.world->map, &hindrances, from, hex) != RP_BLOCKED)
        return true;
    if (!why)
        return false;
    char text[MESSAGE_SIZE];
    const struct rp_line line = rp_trace(&p.world->map, &hindrances, from, hex);
    return refuse(why, line.rule, "%s cannot see %s: the line is %s.", rp_name(p, firer),
                  rp_hex_name(hex), rp_line_text(&line, text));
}

bool rp_can_reach(struct rp_position p, piece_id firer, place_id hex, struct verdict *why)
{
    const struct rp_values *values = rp_values_of(p, firer);
    const char *name = rp_name(p, firer);
    int range = rp_range(rp_piece(p, firer)->at, hex);
    if (values->firepower == RP_NO_FIRE && values->anti_tank == RP_NO_FIRE)
        return refuse(why, "5.12", "%s cannot fire while it is %s.", name,
                      rp_face_names[rp_piece(p, firer)->face]);
    if (range > values->range)
        return refuse(why, "6.031", "%s is %d hexes from %s, whose range is %d.", rp_hex_name(hex),
                      range, name, values->range);
    if (!range)
        return !rp_is(p, firer, RP_MORTAR) ||
               refuse(why, "6.01", "%s is a mortar, and cannot fire into its own hex.", name);
    if (rp_is_engaged(p, firer))
        return refuse(why, "6.01", "%s shares a hex with the enemy, and cannot fire out.", name);
    return sees(p, firer, hex, why);
}

rp_units rp_shot_targets(struct rp_position p, struct rp_shot shot)
{
    if (shot.aim != NO_PIECE)
        return rp_only(shot.aim) & rp_everyone_in(p, shot.hex);
    rp_units there = rp_everyone_in(p, shot.hex) & ~rp_only(shot.firer);
    return there & ~rp_of_type(p, there, RP_AFV);
}

static rp_units enemy_targets(struct rp_position p, struct rp_shot shot)
{
    rp_units targets = rp_shot_targets(p, shot);
    return targets ? targets & ~rp_army_of(p, rp_side_of(p, shot.firer)) : 0;
}

bool rp_may_shoot(struct rp_position p, struct rp_shot shot, struct verdict *why)
{
    const struct rp_values *values = rp_values_of(p, shot.firer);
    const char *name = rp_name(p, shot.firer);
    if (!enemy_targets(p, shot))
        return refuse(why, "P20",
                      "%s holds no enemy that area fire can harm. Against an AFV, name the unit.",
                      rp_hex_name(shot.hex));
    if (!rp_can_reach(p, shot.firer, shot.hex, why))
        return false;
    if (shot.aim != NO_PIECE)
        return values->anti_tank != RP_NO_FIRE ||
               refuse(why, "6.21", "%s has no anti-tank value.", name);
    return values->firepower != RP_NO_FIRE || refuse(why, "6.11", "%s has no firepower.", name);
}

struct rp_shot rp_shot_at(struct rp_position p, piece_id firer, piece_id enemy)
{
    return (struct rp_shot){ firer, rp_piece(p, enemy)->at,
                             (piece_id)(rp_is(p, enemy, RP_AFV) ? enemy : NO_PIECE) };
}

/* One terrain modifier applies, and the best is taken. */
static void add_terrain(struct rp_position p, struct rp_fire fire, struct rp_check *check)
{
    const struct rp_piece *piece = rp_piece(p, check->unit);
    struct modifiers *list = &check->modifiers;
    rp_units friends = rp_units_in(p, piece->at, rp_side_of(p, check->unit));
    if (piece->in_trench)
        modifier_add(list, fire.plunging ? -2 : -3, "8.71", "in a trench");
    else if (rp_has(p.world->map.cover, piece->at))
        modifier_add(list, -1, "8.02", "cover");
    else if (!fire.anti_tank && p.state->hexes[piece->at].scrape)
        modifier_add(list, -1, "5.21", "scrape");
    else if (!fire.anti_tank && rp_of_type(p, friends & ~rp_only(check->unit), RP_AFV))
        modifier_add(list, -1, "P19", "beside a friendly AFV");
    else if (fire.concealed)
        modifier_add(list, -1, "8.02", "concealment");
}

void rp_add_circumstances(struct rp_position p, struct rp_fire fire, struct rp_check *check)
{
    const struct rp_piece *piece = rp_piece(p, check->unit);
    if (piece->face == RP_FORMED)
        modifier_add(&check->modifiers, +1, "P19", "formed");
    if (piece->moving)
        modifier_add(&check->modifiers, fire.anti_tank ? -1 : +1, "5.43", "moving");
    add_terrain(p, fire, check);
    rp_add_hallowed_ground(p, check);
}

struct rp_check rp_shot_check(struct rp_position p, struct rp_shot shot, piece_id target)
{
    const struct rp_values *values = rp_values_of(p, shot.firer);
    const struct rp_hindrances hindrances = rp_hindrances_for(p, NO_PIECE);
    place_id from = rp_piece(p, shot.firer)->at;
    int range = rp_range(from, shot.hex);
    const struct rp_fire fire = {
        .anti_tank = shot.aim != NO_PIECE,
        .plunging = rp_is(p, shot.firer, RP_MORTAR | RP_HOWITZER),
        .concealed = rp_sight(&p.world->map, &hindrances, from, shot.hex) == RP_CONCEALED,
    };
    struct rp_check check = { target, "under fire", fire.anti_tank ? "6.21" : "6.11" };
    if (fire.anti_tank)
        modifier_add(&check.modifiers, values->anti_tank, check.rule, "anti-tank value");
    else
        modifier_add(&check.modifiers, values->firepower, check.rule, "firepower");
    if (range != 1)
        modifier_add(&check.modifiers, range ? -(range / 2) : +1, "P19",
                     range ? "range" : "same hex");
    rp_add_circumstances(p, fire, &check);
    return check;
}

int rp_net_modifier(struct rp_position p, struct rp_shot shot)
{
    int best = INT_MIN;
    rp_units enemies = enemy_targets(p, shot);
    RP_EACH_UNIT (enemy, enemies) {
        int total = rp_shot_check(p, shot, enemy).modifiers.total;
        best = total > best ? total : best;
    }
    return best;
}

struct rp_text rp_shot_text(struct rp_position p, struct rp_shot shot)
{
    struct rp_text words;
    if (shot.aim == NO_PIECE)
        text_format(words.text, sizeof words.text, "area fire at %s", rp_hex_name(shot.hex));
    else
        text_format(words.text, sizeof words.text, "anti-tank fire at %s in %s",
                    rp_name(p, shot.aim), rp_hex_name(shot.hex));
    return words;
}

void rp_preview_shot(struct rp_position p, struct rp_shot shot, json_t *preview)
{
    rp_units targets = rp_shot_targets(p, shot);
    rp_units friends = targets & ~enemy_targets(p, shot);
    preview_text(preview, "%s: %s, range %d.", rp_name(p, shot.firer), rp_shot_text(p, shot).text,
                 rp_range(rp_piece(p, shot.firer)->at, shot.hex));
    RP_EACH_UNIT (target, targets) {
        struct rp_check check = rp_shot_check(p, shot, target);
        rp_preview_check(p, &check, preview);
    }
    if (friends)
        preview_warning(preview, "6.11", "Your own %s must check too.", rp_names(p, friends).text);
}

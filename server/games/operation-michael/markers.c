/* markers.c: Exploit Capable Markers (1.1, M36). */
#include "games/operation-michael/rules.h"

static bool may_mark(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    enum kind kind = kind_of(p.world, unit);
    const char *name = unit_name(p.world, unit);
    if (picking->side != ALLIED || !p.world->ecm_count)
        return refuse(why, "1.1b", "Only the Allies have these markers, and only under 6.2.");
    if (kind != INFANTRY && kind != HEADQUARTERS)
        return refuse(why, "1.1d", "Only infantry and HQs take a marker, and %s is neither.", name);
    if (p.state->units[unit].ecm)
        return refuse(why, "1.1c", "%s has its marker already.", name);
    int needed = om_ecms_needed(p.world, unit);
    return needed <= om_ecms_left(p) ||
           refuse(why, needed > 1 ? "1.1e" : "1.1c", "%s needs %d, and the pool has %d.", name,
                  needed, om_ecms_left(p));
}

static bool may_unmark(const struct picking *picking, piece_id unit, struct verdict *why)
{
    const struct unit *u = &picking->survey.p.state->units[unit];
    const char *name = unit_name(picking->survey.p.world, unit);
    if (!u->ecm)
        return refuse(why, "1.1c", "%s has no marker.", name);
    return !u->ecm_fixed ||
           refuse(why, "1.1c", "The marker of %s was placed or used in this phase, and stays.",
                  name);
}

static bool read_mark(struct reader *reader, const struct scene *known, void *order)
{
    return om_read_one_unit(reader, known, "1.1c", may_mark, order);
}

static bool read_unmark(struct reader *reader, const struct scene *known, void *order)
{
    return om_read_one_unit(reader, known, "1.1c", may_unmark, order);
}

static void toggle_marker(struct action *action, const void *order)
{
    struct play play = play_in(action);
    piece_id unit = ((const struct force *)order)->units[0];
    struct unit *u = &play.state->units[unit];
    u->ecm = u->ecm_fixed = !u->ecm;
    om_announce(play, unit, "marker", "1.1c", "%s",
                u->ecm ? "is marked exploit capable" : "gives up its marker");
}

const struct verb om_mark_verb = {
    "mark",    "1.1c",        "mark UNIT: give infantry or an HQ an Exploit Capable Marker",
    read_mark, toggle_marker, .delegated = true,
};

const struct verb om_unmark_verb = {
    "unmark",    "1.1c",        "unmark UNIT: return its Exploit Capable Marker to the pool",
    read_unmark, toggle_marker, .delegated = true,
};

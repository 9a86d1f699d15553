/* sight_report.c: what a hex or a unit can see, and why a line is blocked (6.02, P20). */
#include "games/red-poppies/rules.h"

#include "engine/sheet.h"

struct query {
    piece_id viewer; /* NO_PIECE if a hex is asked about */
    place_id from;
    place_id to; /* NOWHERE for every hex */
};

static bool is_on_the_map(const void *context, piece_id unit, struct verdict *why)
{
    struct rp_position p = *(const struct rp_position *)context;
    return rp_piece(p, unit)->at != NOWHERE ||
           refuse(why, "6.021", "%s is not on the map.", rp_name(p, unit));
}

/* A hex, or a unit of either side that stands for its hex. */
static bool take_end(struct reader *reader, struct rp_position p, piece_id *unit, place_id *hex)
{
    const struct choice anyone = { "a unit", is_on_the_map, &p, .only_named = true };
    *unit = NO_PIECE;
    *hex = NOWHERE;
    if (take_piece(reader, &anyone, unit))
        *hex = rp_piece(p, *unit)->at;
    return *hex != NOWHERE || rp_take_hex(reader, NULL, rp_any_will_do, hex);
}

static bool read_query(struct reader *reader, const struct scene *known, void *parsed)
{
    struct query *query = parsed;
    struct rp_position p = rp_position_in(known);
    piece_id target;
    if (!take_end(reader, p, &query->viewer, &query->from))
        return false;
    take_end(reader, p, &target, &query->to);
    return at_end(reader);
}

static void add_line(struct rp_position p, const struct query *query, place_id to, json_t *sheet)
{
    const struct rp_hindrances hindrances = rp_hindrances_for(p, query->viewer);
    const struct rp_line line = rp_trace(&p.world->map, &hindrances, query->from, to);
    char text[MESSAGE_SIZE];
    sheet_row(sheet, "%s\t%d\t%s\t%s\t%s", rp_hex_name(to), rp_range(query->from, to),
              rp_line_text(&line, text), line.rule, rp_names(p, rp_everyone_in(p, to)).text);
}

static void write_sight(const struct scene *known, const void *parsed, json_t *report)
{
    const struct query *query = parsed;
    struct rp_position p = rp_position_in(known);
    const struct rp_hindrances hindrances = rp_hindrances_for(p, query->viewer);
    const char *from =
        query->viewer == NO_PIECE ? rp_hex_name(query->from) : rp_name(p, query->viewer);
    json_t *lines = report_sheet(report, "Lines", "to\trange\tthe line is\trule\tunits there");
    struct rp_hexes shown = RP_NO_HEXES;
    if (query->to != NOWHERE) {
        report_title(report, "Sight from %s to %s", from, rp_hex_name(query->to));
        add_line(p, query, query->to, lines);
        rp_add(&shown, query->from);
        rp_add(&shown, query->to);
    } else {
        struct rp_hexes manned = rp_hexes_of(p, rp_everyone(p));
        struct rp_text seen = { "" };
        shown = rp_seen_from(&p.world->map, &hindrances, query->from);
        rp_append_hexes(seen.text, sizeof seen.text, shown);
        report_title(report, "Sight from %s: %d hexes", from, rp_count(shown));
        RP_EACH_HEX (hex, manned)
            if (hex != query->from)
                add_line(p, query, hex, lines);
        sheet_note(lines, "In sight: %s.", seen.text);
    }
    if (query->viewer == NO_PIECE)
        sheet_note(lines, "Infantry is also masked by friendly infantry: name the unit to allow "
                          "for that (P18).");
    RP_EACH_HEX (hex, shown)
        report_highlight(report, p.setting, hex);
}

const struct verb rp_sight_report = {
    "sight",
    "6.021",
    "sight HEX|UNIT [HEX|UNIT]: all that it can see, or whether and why one line is blocked",
    read_query,
    .preview = write_sight,
};

/* notation.c: reading the short forms of notation.h. */
#include "games/red-poppies/notation.h"

#include "common/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { EN_DASH = 0x2013, PART_SIZE = 16 };

static bool joins(uint32_t c)
{
    return c == '-' || c == '/';
}

/* Leaves single spaces between the words. The result is no longer than the text. */
static void tidy(const char *text, char *out)
{
    size_t length = 0;
    bool parted = false;
    for (const char *at = text, *start = at; *at; start = at) {
        uint32_t c = text_next(&at);
        if (c == ',' || text_is_space(c)) {
            parted = length > 0;
            continue;
        }
        if (c == EN_DASH)
            c = '-';
        if (parted && !joins(c) && !joins((unsigned char)out[length - 1]))
            out[length++] = ' ';
        parted = false;
        if (c == '-' || !text_is_safe_char(c)) {
            out[length++] = c == '-' ? '-' : '?';
        } else {
            memcpy(out + length, start, (size_t)(at - start));
            length += (size_t)(at - start);
        }
    }
    out[length] = '\0';
}

bool rp_phrase_open(struct rp_phrase *phrase, struct datum datum)
{
    phrase->datum = datum;
    phrase->rest = phrase->text;
    phrase->text[0] = '\0';
    if (json_is_integer(datum.json))
        text_format(phrase->text, sizeof phrase->text, "%" JSON_INTEGER_FORMAT,
                    json_integer_value(datum.json));
    else if (json_is_string(datum.json) && json_string_length(datum.json) < sizeof phrase->text)
        tidy(json_string_value(datum.json), phrase->text);
    else if (datum_is_given(datum))
        return datum_fault(datum, "must be one piece of text, of under %d bytes", RP_PHRASE_SIZE);
    return true;
}

const char *rp_phrase_next(struct rp_phrase *phrase)
{
    char *word = phrase->rest;
    phrase->rest += strcspn(word, " ");
    if (*phrase->rest)
        *phrase->rest++ = '\0';
    return *word ? word : NULL;
}

int rp_word_among(const char *word, const char *const *values)
{
    for (int i = 0; word && values[i]; i++)
        if (strcasecmp(values[i], word) == 0)
            return i;
    return NO_NAME;
}

/* Copies what comes before the next `mark`, and steps past it. True if there was a mark. */
static bool take_part(const char **word, char mark, char part[PART_SIZE])
{
    const char *end = strchr(*word, mark);
    size_t length = end ? (size_t)(end - *word) : strlen(*word);
    /* What is too long names nothing. */
    text_format(part, PART_SIZE, "%.*s", length < PART_SIZE ? (int)length : 0, *word);
    *word += length + (end != NULL);
    return end != NULL;
}

/* A hex, or with a 0 for the other, a whole row or column. Both are 0 if it is none of them. */
static struct hex spot_written(const char *word)
{
    struct hex spot = { 0 };
    int letter = toupper((unsigned char)*word);
    if (letter >= 'A' && letter < 'A' + RP_COLUMNS) {
        spot.column = letter - 'A' + 1;
        if (!*++word)
            return spot;
    }
    int64_t row;
    if (!isdigit((unsigned char)*word) || !text_to_number(word, 1, RP_ROWS, &row))
        return (struct hex){ 0 };
    spot.row = (int)row;
    return spot;
}

place_id rp_hex_written(const char *word)
{
    struct hex spot = spot_written(word);
    return rp_hex_at(spot.column, spot.row);
}

/* Two spots of a kind with `mark` between them, or one that stands for both. */
static bool read_pair(const char *word, char mark, struct hex *first, struct hex *last)
{
    char part[PART_SIZE];
    bool two = take_part(&word, mark, part);
    *first = spot_written(part);
    *last = two ? spot_written(word) : *first;
    return (first->row || first->column) && !first->row == !last->row &&
           !first->column == !last->column;
}

static int step_toward(int from, int to)
{
    return (to > from) - (to < from);
}

static void list_hex(struct rp_hex_list *list, place_id hex)
{
    if (rp_has(list->set, hex))
        return;
    list->listed[rp_count(list->set)] = hex;
    rp_add(&list->set, hex);
}

static void list_block(struct rp_hex_list *list, struct hex first, struct hex last)
{
    if (!first.row) {
        first.row = 1;
        last.row = RP_ROWS;
    }
    if (!first.column) {
        first.column = 1;
        last.column = RP_COLUMNS;
    }
    int down = first.row <= last.row ? 1 : -1;
    int right = first.column <= last.column ? 1 : -1;
    for (int row = first.row; row != last.row + down; row += down)
        for (int column = first.column; column != last.column + right; column += right)
            list_hex(list, rp_hex_at(column, row));
}

static bool list_rest(struct rp_phrase *phrase, struct rp_hex_list *out)
{
    *out = (struct rp_hex_list){ 0 };
    for (const char *word; (word = rp_phrase_next(phrase));) {
        struct hex first;
        struct hex last;
        if (!read_pair(word, '-', &first, &last))
            return datum_fault(phrase->datum,
                               "has '%.40s', which is not a hex from A01 to I11, a block such as "
                               "B02-D04, rows such as 7-9 or columns such as G-I",
                               word);
        list_block(out, first, last);
    }
    return true;
}

bool rp_datum_hex_list(struct datum datum, struct rp_hex_list *out)
{
    struct rp_phrase phrase;
    return rp_phrase_open(&phrase, datum) && list_rest(&phrase, out);
}

bool rp_datum_hexes(struct datum datum, struct rp_hexes *out)
{
    struct rp_hex_list list;
    if (!rp_datum_hex_list(datum, &list))
        return false;
    *out = list.set;
    return true;
}

bool rp_datum_some_hexes(struct datum datum, struct rp_hexes *out)
{
    return rp_datum_hexes(datum, out) &&
           (rp_any(*out) || datum_fault(datum, "must name at least one hex"));
}

bool rp_datum_edge(struct datum datum, enum rp_edge *edge, struct rp_hex_list *out)
{
    struct rp_phrase phrase;
    if (!rp_phrase_open(&phrase, datum))
        return false;
    int named = rp_word_among(rp_phrase_next(&phrase), rp_edge_names);
    if (named == NO_NAME)
        return datum_fault(datum, "must begin with north, east, south or west");
    *edge = (enum rp_edge)named;
    if (!list_rest(&phrase, out))
        return false;
    bool whole = !rp_any(out->set);
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        if (rp_has(out->set, hex) && !rp_on_edge(hex, *edge))
            return datum_fault(datum, "has %s, which is not on the %s edge", rp_hex_name(hex),
                               rp_edge_names[*edge]);
        if (whole && rp_on_edge(hex, *edge))
            list_hex(out, hex);
    }
    return true;
}

/* Sides. */

static void mark_side(struct rp_map *map, place_id hex, enum hex_side side, unsigned crossing)
{
    map->hexes[hex].sides[side] |= (uint8_t)crossing;
    map->hexes[map->hexes[hex].neighbour[side]].sides[hex_opposite(side)] |= (uint8_t)crossing;
}

static bool lies_in(place_id hex, struct hex spot)
{
    return hex != NOWHERE && (!spot.row || rp_row(hex) == spot.row) &&
           (!spot.column || rp_column(hex) == spot.column);
}

/* False if there is no such side. */
static bool mark_between(struct rp_map *map, struct hex first, struct hex last, unsigned crossing)
{
    bool found = false;
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        for (enum hex_side side = 0; side < HEX_SIDES && lies_in(hex, first); side++) {
            if (!lies_in(hex, last) && lies_in(map->hexes[hex].neighbour[side], last)) {
                mark_side(map, hex, side, crossing);
                found = true;
            }
        }
    }
    return found;
}

bool rp_datum_sides(struct datum datum, unsigned crossing, struct rp_map *map)
{
    struct rp_phrase phrase;
    if (!rp_phrase_open(&phrase, datum))
        return false;
    for (const char *word; (word = rp_phrase_next(&phrase));) {
        struct hex first;
        struct hex last;
        if (!strchr(word, '/') || !read_pair(word, '/', &first, &last))
            return datum_fault(datum,
                               "has '%.40s', which is not a side between two hexes (G03/F02), "
                               "rows (6/7) or columns (E/F)",
                               word);
        if (!mark_between(map, first, last, crossing))
            return datum_fault(datum, "has '%.40s', but those two are not neighbours", word);
    }
    return true;
}

/* Paths. */

struct path {
    struct datum datum;
    const char *word;
    unsigned crossing;
    struct rp_map *map;
    struct rp_hexes *hexes;
};

static place_id step_from(place_id hex, place_id goal)
{
    if (rp_side_between(hex, goal) != HEX_SIDES)
        return goal;
    return rp_hex_at(rp_column(hex) + step_toward(rp_column(hex), rp_column(goal)),
                     rp_row(hex) + step_toward(rp_row(hex), rp_row(goal)));
}

/* A path that comes from `before` and ends in `end` goes on over the edge that it is facing. */
static void run_off(const struct path *path, place_id before, place_id end)
{
    enum rp_edge edge = rp_row(end) < rp_row(before) ? RP_NORTH : RP_SOUTH;
    if (rp_column(end) != rp_column(before))
        edge = rp_column(end) < rp_column(before) ? RP_WEST : RP_EAST;
    if (rp_on_edge(end, edge))
        path->map->hexes[end].off_edge[edge] |= (uint8_t)path->crossing;
}

static bool lay_stretch(const struct path *path, place_id from, place_id to)
{
    bool straight = rp_row(from) == rp_row(to) || rp_column(from) == rp_column(to);
    if (from == to || (!straight && rp_side_between(from, to) == HEX_SIDES))
        return datum_fault(path->datum,
                           "has '%.40s', but %s and %s are neither neighbours nor two hexes of one "
                           "row or column",
                           path->word, rp_hex_name(from), rp_hex_name(to));
    for (place_id hex = from; hex != to;) {
        place_id next = step_from(hex, to);
        mark_side(path->map, hex, rp_side_between(hex, next), path->crossing);
        rp_add(path->hexes, next);
        hex = next;
    }
    return true;
}

static bool lay_exit(const struct path *path, place_id hex, enum rp_edge edge)
{
    if (!rp_on_edge(hex, edge))
        return datum_fault(path->datum, "has '%.40s', but %s is not on the %s edge", path->word,
                           rp_hex_name(hex), rp_edge_names[edge]);
    path->map->hexes[hex].off_edge[edge] |= (uint8_t)path->crossing;
    return true;
}

static bool lay_path(const struct path *path)
{
    const char *rest = path->word;
    char part[PART_SIZE];
    place_id last = NOWHERE;
    for (int nth = 0, more = true; more; nth++) {
        more = take_part(&rest, '-', part);
        place_id hex = rp_hex_written(part);
        int edge = rp_word_among(part, rp_edge_names);
        if (nth && !more && edge != NO_NAME)
            return lay_exit(path, last, (enum rp_edge)edge);
        if (hex == NOWHERE)
            return datum_fault(path->datum,
                               "has '%.40s', which is not a path such as E01-E11 or F02-G03-G04, "
                               "through hexes from A01 to I11",
                               path->word);
        rp_add(path->hexes, hex);
        if (nth && !lay_stretch(path, last, hex))
            return false;
        if (nth == 1)
            run_off(path, step_from(last, hex), last);
        if (nth && !more)
            run_off(path, step_from(hex, last), hex);
        last = hex;
    }
    return true;
}

bool rp_datum_paths(struct datum datum, unsigned crossing, struct rp_map *map,
                    struct rp_hexes *hexes)
{
    struct rp_phrase phrase;
    if (!rp_phrase_open(&phrase, datum))
        return false;
    for (const char *word; (word = rp_phrase_next(&phrase));)
        if (!lay_path(&(struct path){ datum, word, crossing, map, hexes }))
            return false;
    return true;
}

bool rp_datum_turns(struct datum datum, bool turns[RP_MAX_TURNS + 1])
{
    struct rp_phrase phrase;
    if (!rp_phrase_open(&phrase, datum))
        return false;
    for (const char *word; (word = rp_phrase_next(&phrase));) {
        char part[PART_SIZE];
        const char *rest = word;
        bool two = take_part(&rest, '-', part);
        int64_t first;
        int64_t last;
        if (!text_to_number(part, 1, RP_MAX_TURNS, &first) ||
            !text_to_number(two ? rest : part, first, RP_MAX_TURNS, &last))
            return datum_fault(datum, "has '%.40s', which is not a turn or a run such as 1-%d",
                               word, RP_MAX_TURNS);
        while (first <= last)
            turns[first++] = true;
    }
    return true;
}

bool rp_datum_types(struct datum datum, unsigned *out)
{
    struct rp_phrase phrase;
    if (!rp_phrase_open(&phrase, datum))
        return false;
    *out = 0;
    const char *word;
    while ((word = rp_phrase_next(&phrase))) {
        int type = rp_word_among(word, rp_type_names);
        if (type < 0)
            break;
        *out |= 1U << type;
    }
    if (*out && !word)
        return true;
    char known[MESSAGE_SIZE] = "";
    for (int i = 0; i < RP_TYPES; i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", rp_type_names[i]);
    return datum_fault(datum, "must be some of %s%s%.40s%s", known, word ? ", not '" : "",
                       word ? word : "", word ? "'" : "");
}

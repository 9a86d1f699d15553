/* load_words.c: the lists of hexes, hexsides and keywords in which the data files are written. */
#include "common/text.h"
#include "games/operation-michael/load.h"

#include <stdlib.h>
#include <string.h>

static const char separators[] = " \t\r\n,";

bool om_open_words(struct datum datum, struct word_list *out)
{
    bool is_text = json_is_string(datum.json);
    bool is_list = json_is_array(datum.json);
    for (size_t i = 0; i < datum_count(datum); i++)
        is_list = is_list && json_is_string(json_array_get(datum.json, i));
    *out = (struct word_list){ datum, .rest = is_text ? json_string_value(datum.json) : "" };
    return is_text || is_list || datum_fault(datum, "must be text in quotes, or a list of texts");
}

bool om_next_word(struct word_list *list)
{
    list->rest += strspn(list->rest, separators);
    while (!*list->rest) {
        if (list->next_item == datum_count(list->datum))
            return false;
        list->rest = json_string_value(json_array_get(list->datum.json, list->next_item++));
        list->rest += strspn(list->rest, separators);
    }
    int length = (int)strcspn(list->rest, separators);
    text_format(list->word, sizeof list->word, "%.*s", length, list->rest);
    list->rest += length;
    return true;
}

bool om_parse_word(struct datum datum, const char *text, const char *const *values, int *out)
{
    json_t *word = json_string(text);
    datum.json = word;
    bool known = datum_choice(datum, values, out);
    json_decref(word);
    return known;
}

/* One or two digits, which it steps past; -1 if there are none. */
static int scan_number(const char **text)
{
    int number = -1;
    for (int digits = 0; digits < 2 && **text >= '0' && **text <= '9'; digits++)
        number = (digits ? 10 * number : 0) + *(*text)++ - '0';
    return number;
}

/* Steps past a hex's name, and then past `follower`, which must come next. */
static place_id scan_hex(const char **text, char follower)
{
    int column = scan_number(text);
    if (**text != '.')
        return NOWHERE;
    ++*text;
    int row = scan_number(text);
    if (**text != follower)
        return NOWHERE;
    *text += follower != '\0';
    return place_at(column, row);
}

static bool scan_pair(const char *text, char joint, place_id out[2])
{
    out[0] = scan_hex(&text, joint);
    out[1] = scan_hex(&text, '\0');
    return out[0] != NOWHERE && out[1] != NOWHERE;
}

bool om_parse_hex(struct datum datum, const char *text, place_id *out)
{
    const char *cursor = text;
    *out = scan_hex(&cursor, '\0');
    return *out != NOWHERE || datum_fault(datum, "has '%.40s', which is no hex of the map", text);
}

bool om_parse_hexside(struct datum datum, const char *text, place_id out[2])
{
    return scan_pair(text, '|', out) ||
           datum_fault(datum, "has '%.40s', which is no hexside such as 20.10|20.11", text);
}

/* The printed column and row. */
static struct hex printed_position(place_id place)
{
    enum { PAIR = 2 * TOP_ROW + 1 }; /* the hexes of an odd column and the next */
    int within = place % PAIR;
    bool is_odd = within < TOP_ROW;
    return (struct hex){ .row = is_odd ? within + 1 : within - TOP_ROW,
                         .column = 2 * (place / PAIR) + (is_odd ? 1 : 2) };
}

static bool add_hex(struct datum datum, place_id place, struct hex_list *list)
{
    if (list->count == HEXES)
        return datum_fault(datum, "lists more hexes than the map has");
    if (place != NOWHERE)
        list->hexes[list->count++] = place;
    return true;
}

static bool add_box(struct datum datum, const place_id corners[2], struct hex_list *list)
{
    struct hex a = printed_position(corners[0]);
    struct hex b = printed_position(corners[1]);
    int columns = abs(b.column - a.column);
    int rows = abs(b.row - a.row);
    /* From the first corner to the second, so that a road can run either way along a column. */
    for (int across = 0; across <= columns; across++) {
        int column = a.column + (b.column < a.column ? -across : across);
        for (int up = 0; up <= rows; up++)
            if (!add_hex(datum, place_at(column, a.row + (b.row < a.row ? -up : up)), list))
                return false;
    }
    return true;
}

bool om_read_hexes(struct datum datum, struct hex_list *out)
{
    struct word_list words;
    out->count = 0;
    if (!om_open_words(datum, &words))
        return false;
    while (om_next_word(&words)) {
        place_id corners[2];
        bool added =
            scan_pair(words.word, '-', corners)
                ? add_box(datum, corners, out)
                : om_parse_hex(datum, words.word, corners) && add_hex(datum, corners[0], out);
        if (!added)
            return false;
    }
    return true;
}

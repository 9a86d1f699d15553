#include "tests/unit/games/tactics-ii/fixture.h"

#include <string.h>

static struct reading whereabouts(const json_t *piece)
{
    static const char *const marks[] = { "at-sea", "eliminated", "arriving",
                                         "hidden", "prisoner",   "unfit" };
    struct reading reading = drill_read(piece, "at");
    struct reading all_marks = drill_read(piece, "marks");
    for (size_t i = 0; i < COUNT(marks); i++)
        if (strstr(all_marks.text, marks[i]))
            text_append(reading.text, sizeof reading.text, "%s%s", *reading.text ? " " : "",
                        marks[i]);
    return reading;
}

void drill_standing(int line, const char *units)
{
    json_t *view = table_view(drill_table(), AUDIENCE_ALL);
    for (char clause[LIST_ITEM_SIZE]; list_next(&units, ';', clause);) {
        const char *expected = clause;
        char unit[LIST_ITEM_SIZE];
        list_next(&expected, ' ', unit);
        const json_t *piece = json_object_get(json_object_get(view, "pieces"), unit);
        drill_expect(line, unit, whereabouts(piece).text, expected);
    }
    json_decref(view);
}

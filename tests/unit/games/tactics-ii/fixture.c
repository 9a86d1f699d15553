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
    drill_expect_pieces(line, AUDIENCE_ALL, units, whereabouts);
}

#include "client-cli/record/luck.h"

#include "client-cli/draw/columns.h"
#include "client-cli/fields.h"
#include "client-cli/terminal/screen.h"
#include "common/dice.h"

#include <math.h>

static const double fair_average = (DIE_FACES + 1) / 2.0;

struct tally {
    json_int_t dice, total;
    json_int_t faces[DIE_FACES];
    json_int_t telling; /* dice whose faces were not all worth the same */
    double deviations;  /* the sum of theirs, each in its own standard deviations */
};

static void weigh(struct tally *tally, const json_t *worth, size_t face)
{
    double mean = 0;
    double variance = 0;
    for (size_t each = 0; each < DIE_FACES; each++)
        mean += (double)json_integer_value(json_array_get(worth, each));
    mean /= DIE_FACES;
    for (size_t each = 0; each < DIE_FACES; each++)
        variance +=
            pow((double)json_integer_value(json_array_get(worth, each)) - mean, 2) / DIE_FACES;
    if (variance <= 0)
        return;
    tally->telling++;
    tally->deviations +=
        ((double)json_integer_value(json_array_get(worth, face)) - mean) / sqrt(variance);
}

static void count_event(struct tally *tally, const char *side, const json_t *event)
{
    size_t i;
    json_t *roller;
    json_array_foreach (json_object_get(event, "rollers"), i, roller) {
        json_int_t die = json_integer_value(json_array_get(json_object_get(event, "dice"), i));
        if (!field_is(roller, "side", side) || json_object_get(event, "faces") || die < 1 ||
            die > DIE_FACES)
            continue;
        tally->dice++;
        tally->total += die;
        tally->faces[die - 1]++;
        weigh(tally, json_object_get(roller, "worth"), (size_t)die - 1);
    }
}

static double to_hundredths(double value)
{
    return round(value * 100) / 100 + 0.0; /* which makes -0 into 0 */
}

static json_t *luck_of(const json_t *history, const char *side)
{
    struct tally tally = { 0 };
    for (size_t i = 0; i < json_array_size(history); i++) {
        const json_t *events = json_object_get(json_array_get(history, i), "events");
        for (size_t j = 0; j < json_array_size(events); j++)
            count_event(&tally, side, json_array_get(events, j));
    }
    json_t *faces = json_array();
    for (size_t face = 0; face < DIE_FACES; face++)
        json_array_append_new(faces, json_integer(tally.faces[face]));
    double dice = (double)tally.dice;
    return json_pack("{s:I, s:o, s:o*, s:f, s:f}", "dice", tally.dice, "faces", faces, "average",
                     tally.dice ? json_real(to_hundredths((double)tally.total / dice)) : NULL,
                     "expected", fair_average, "sigmas",
                     tally.telling ? to_hundredths(tally.deviations / sqrt((double)tally.telling))
                                   : 0.0);
}

json_t *luck_reckon(const json_t *record)
{
    const json_t *history = json_object_get(json_object_get(record, "histories"), "all");
    json_t *luck = json_object();
    size_t i;
    json_t *side;
    json_array_foreach (json_object_get(json_object_get(record, "board"), "sides"), i, side)
        json_object_set_new(luck, field_text(side, "id"), luck_of(history, field_text(side, "id")));
    return luck;
}

static double real_in(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static const char *in_words(double sigmas)
{
    if (fabs(sigmas) < 1)
        return "ordinary";
    if (fabs(sigmas) < 2)
        return sigmas > 0 ? "lucky" : "unlucky";
    return sigmas > 0 ? "very lucky" : "very unlucky";
}

static json_t *luck_row(const char *side, const json_t *luck)
{
    json_t *row = json_pack("[s, o]", side, json_sprintf("%lld", field_number(luck, "dice")));
    for (size_t face = 0; face < DIE_FACES; face++)
        json_array_append_new(
            row, json_sprintf("%lld", json_integer_value(
                                          json_array_get(json_object_get(luck, "faces"), face))));
    bool rolled = field_number(luck, "dice");
    double sigmas = real_in(luck, "sigmas");
    json_array_append_new(row, rolled ? json_sprintf("%.2f", real_in(luck, "average"))
                                      : json_string("-"));
    json_array_append_new(row, rolled ? json_sprintf("%+.1f sigma: %s", sigmas, in_words(sigmas))
                                      : json_string("-"));
    return row;
}

void luck_print(const json_t *luck)
{
    json_t *heading = json_pack("[s, s]", "Side", "Dice");
    for (int face = 1; face <= DIE_FACES; face++)
        json_array_append_new(heading, json_sprintf("%ds", face));
    json_array_append_new(heading, json_string("Average"));
    json_array_append_new(heading, json_string("Luck"));
    json_t *rows = json_array();
    const char *side;
    json_t *own;
    json_object_foreach ((json_t *)luck, side, own)
        json_array_append_new(rows, luck_row(side, own));
    columns_print(heading, rows);
    screen_line(FAINT,
                "The expected average is %.2f. Luck weighs each die by what its faces were "
                "worth to the side, since high is not always good. Fair dice stay within one sigma "
                "two times in three.",
                fair_average);
}

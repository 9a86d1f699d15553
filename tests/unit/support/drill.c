#include "tests/unit/support/drill.h"

#include "games/catalogue.h"

#include <string.h>

static struct {
    const struct game *game; /* whose files these are */
    json_t *files;
    struct sandbox sandbox;
    json_t *board;
    const char *players[SIDE_COUNT]; /* who speaks for each side; NULL for its commander */
    json_t *transcripts[AUDIENCE_COUNT];
    json_t *events[AUDIENCE_COUNT]; /* of the last orders */
} drill;

bool list_next(const char **list, char separator, char item[LIST_ITEM_SIZE])
{
    const char *start = *list + strspn(*list, " ");
    size_t length = strcspn(start, (const char[]){ separator, '\0' });
    text_format(item, LIST_ITEM_SIZE, "%.*s", (int)length, start);
    *list = start + length + (start[length] != '\0');
    return length > 0;
}

/* Takes `value`. */
static void replace(json_t **slot, json_t *value)
{
    json_decref(*slot);
    *slot = value;
}

bool drill_try(const json_t *terms, struct sandbox *sandbox, struct verdict *why)
{
    const struct game *game =
        catalogue_find(json_string_value(json_object_get(terms, "game")), why);
    ck_assert_msg(game, "%s", why->message);
    if (drill.game != game)
        replace(&drill.files, catalogue_files(game, NULL, why));
    drill.game = game;
    ck_assert_msg(drill.files, "%s", why->message);
    const struct sandbox_terms sandbox_terms = {
        .game = game,
        .files = drill.files,
        .scenario = json_string_value(json_object_get(terms, "scenario")),
        .options = json_object_get(terms, "options"),
        .position = json_object_get(terms, "position"),
    };
    return sandbox_open(sandbox, &sandbox_terms, why);
}

void drill_open(int line, json_t *terms)
{
    struct verdict why;
    sandbox_close(&drill.sandbox);
    ck_assert_msg(drill_try(terms, &drill.sandbox, &why), "line %d: %s", line, why.message);
    json_decref(terms);
    replace(&drill.board, NULL);
    drill.players[0] = drill.players[1] = NULL;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        replace(&drill.transcripts[audience], json_array());
        replace(&drill.events[audience], json_array());
    }
}

struct table *drill_table(void)
{
    return drill.sandbox.table;
}

json_t *drill_board(void)
{
    if (!drill.board)
        drill.board = setting_board(drill.sandbox.setting);
    return drill.board;
}

json_t *drill_transcript(enum audience audience)
{
    return drill.transcripts[audience];
}

/* Playing. */

static struct sender speaker(enum audience side)
{
    return (struct sender){ (side_id)side, drill.players[side] };
}

void drill_speak_as(enum audience side, const char *role)
{
    struct sender sender;
    struct verdict why;
    ck_assert_msg(sandbox_seat(&drill.sandbox, (side_id)side, role, &sender, &why), "%s",
                  why.message);
    drill.players[side] = sender.name;
}

void drill_dice(const char *rolls)
{
    int dice[LIST_ITEM_SIZE];
    size_t count = 0;
    for (char roll[LIST_ITEM_SIZE]; list_next(&rolls, ' ', roll);)
        dice[count++] = *roll - '0';
    table_script_dice(drill_table(), dice, count);
}

static void note_diff(enum audience audience, const struct diff *diff)
{
    if (!diff->seq)
        return;
    json_array_extend(drill.events[audience], diff->events);
    json_array_append_new(drill.transcripts[audience],
                          json_pack("[I,O,O]", (json_int_t)diff->seq, diff->patch, diff->events));
}

void drill_allowed(int line, enum audience side, const char *orders)
{
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        json_array_clear(drill.events[audience]);
    for (char order[LIST_ITEM_SIZE]; list_next(&orders, ';', order);) {
        struct step step;
        struct verdict why;
        ck_assert_msg(sandbox_order(&drill.sandbox, speaker(side), order, &step, &why),
                      "line %d: '%s' is refused: %s (%s)", line, order, why.message, why.rule);
        ck_assert_msg(table_is_sound(drill_table(), &why), "line %d: after '%s', %s", line, order,
                      why.message);
        for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
            note_diff(audience, &step.diffs[audience]);
        step_release(&step);
    }
}

void drill_refused(int line, enum audience side, const char *orders, const char *rule)
{
    for (char order[LIST_ITEM_SIZE]; list_next(&orders, ';', order);) {
        struct step step;
        struct verdict foreseen;
        struct verdict why;
        ck_assert_msg(!table_preview_for(drill_table(), speaker(side), order, &foreseen) &&
                          !table_order_from(drill_table(), speaker(side), order, &step, &why),
                      "line %d: '%s' is allowed", line, order);
        ck_assert_msg(strcmp(why.forbidden ? "forbidden" : why.rule, rule) == 0,
                      "line %d: '%s' is refused under %s, not %s: %s", line, order, why.rule, rule,
                      why.message);
        drill_expect(line, "the preview's refusal", foreseen.message, why.message);
    }
}

/* Looking. */

static void add_word(struct reading *reading, const char *word)
{
    text_append(reading->text, sizeof reading->text, "%s%s", *reading->text ? " " : "", word);
}

static void read_path(struct reading *reading, const json_t *json, const char *path)
{
    char text[LIST_ITEM_SIZE];
    if (json_is_array(json)) {
        for (size_t i = 0; i < json_array_size(json); i++)
            read_path(reading, json_array_get(json, i), path);
    } else if (list_next(&path, strchr(path, '/') ? '/' : '.', text)) {
        read_path(reading, json_object_get(json, text), path);
    } else if (json_is_string(json)) {
        add_word(reading, json_string_value(json));
    } else if (json) {
        size_t size = json_dumpb(json, text, sizeof text - 1, JSON_ENCODE_ANY);
        text[size < sizeof text ? size : 0] = '\0';
        add_word(reading, *text ? text : "{...}");
    }
}

struct reading drill_read(const json_t *json, const char *path)
{
    struct reading reading = { "" };
    read_path(&reading, json, path);
    return reading;
}

/* Takes `json`. */
static struct reading read_once(json_t *json, const char *path)
{
    struct reading reading = drill_read(json, path);
    json_decref(json);
    return reading;
}

struct reading drill_view(enum audience audience, const char *path)
{
    return read_once(table_view(drill_table(), audience), path);
}

struct reading drill_events(enum audience audience, const char *path)
{
    return drill_read(drill.events[audience], path);
}

struct reading drill_preview(enum audience side, const char *order, const char *path)
{
    struct verdict why;
    json_t *preview = table_preview_for(drill_table(), speaker(side), order, &why);
    ck_assert_msg(preview, "the preview of '%s' is refused: %s", order, why.message);
    return read_once(preview, path);
}

struct reading drill_refusal(enum audience side, const char *order)
{
    struct reading reading = { "" };
    struct verdict why;
    ck_assert_msg(!table_preview_for(drill_table(), speaker(side), order, &why), "'%s' is allowed",
                  order);
    add_word(&reading, why.message);
    return reading;
}

struct reading drill_report(enum audience side, const char *query, const char *path)
{
    struct verdict why;
    json_t *report = table_report(drill_table(), (side_id)side, query, &why);
    ck_assert_msg(report, "the report '%s' is refused: %s", query, why.message);
    return read_once(report, path);
}

struct reading drill_offers(enum audience side, const char *prefix)
{
    struct reading reading = { "" };
    json_t *options = table_options_for(drill_table(), speaker(side), prefix);
    size_t i;
    json_t *offer;
    json_array_foreach (json_object_get(options, "words"), i, offer)
        if (!json_object_get(offer, "meta"))
            read_path(&reading, offer, "word");
    json_decref(options);
    return reading;
}

size_t drill_offer_count(enum audience side, const char *prefix)
{
    json_t *options = table_options_for(drill_table(), speaker(side), prefix);
    size_t count = json_array_size(json_object_get(options, "words"));
    json_decref(options);
    return count;
}

struct reading drill_waiting(void)
{
    struct reading reading = { "" };
    json_t *view = table_view(drill_table(), PUBLIC);
    const char *side;
    json_t *question;
    json_object_foreach (json_object_get(view, "waiting"), side, question) {
        add_word(&reading, side);
        read_path(&reading, question, "kind");
    }
    json_decref(view);
    return reading;
}

void drill_expect(int line, const char *what, const char *actual, const char *expected)
{
    ck_assert_msg(strcmp(actual, expected) == 0, "line %d: %s is \"%s\", not \"%s\"", line, what,
                  actual, expected);
}

void drill_contains(int line, const char *text, const char *words)
{
    ck_assert_msg(strstr(text, words), "line %d: \"%s\" is not in: %s", line, words, text);
}

void drill_expect_pieces(int line, enum audience audience, const char *clauses,
                         struct reading (*describe)(const json_t *piece))
{
    json_t *view = table_view(drill_table(), audience);
    for (char clause[LIST_ITEM_SIZE]; list_next(&clauses, ';', clause);) {
        const char *expected = clause;
        char id[LIST_ITEM_SIZE];
        list_next(&expected, ' ', id);
        const json_t *piece = json_object_get(json_object_get(view, "pieces"), id);
        drill_expect(line, id, describe(piece).text, expected);
    }
    json_decref(view);
}

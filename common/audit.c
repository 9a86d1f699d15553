#include "common/audit.h"

#include "common/merge_patch.h"
#include "common/record.h"
#include "common/text.h"

#include <sodium.h>
#include <string.h>

/* A record's histories. */
enum { FIRST_SIDE, SECOND_SIDE, PUBLIC, ALL, HISTORY_COUNT };
enum { MOST_FACES = 1000 * 1000, STEP_NAME_SIZE = 128 };

struct ledger {
    const char *audience;
    const json_t *history;
    size_t read;  /* how many of its entries the steps so far have sent */
    json_t *view; /* what those add up to */
};

struct auditor {
    const json_t *record;
    struct audit *audit;
    struct dice_key key;
    struct ledger ledgers[HISTORY_COUNT];
    size_t number; /* of the step in hand; 0 if none is */
    const json_t *step;
};

#define FAIL(auditor, ...) \
    audit_fail((auditor)->audit, (auditor)->record, (auditor)->number, __VA_ARGS__)

bool audit_fail(struct audit *audit, const json_t *record, size_t step, const char *format, ...)
{
    char name[STEP_NAME_SIZE];
    char message[AUDIT_MESSAGE_SIZE] = "";
    if (step) {
        record_name_step(record, step, name, sizeof name);
        text_format(message, sizeof message, "%s: ", name);
    }
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message + strlen(message), sizeof message - strlen(message), format, arguments);
    va_end(arguments);
    audit->step = step;
    text_copy_safe(audit->message, sizeof audit->message, message);
    return false;
}

/* The heading. */

static bool check_format(struct auditor *a)
{
    if (!record_says(a->record, "format", RECORD_FORMAT))
        return FAIL(a, "that is not the record of a match; 'sandtable export' makes one");
    if (record_number(a->record, "version") != RECORD_VERSION)
        return FAIL(a, "this program reads records of version %d, and that is another",
                    RECORD_VERSION);
    if (record_says(a->record, "status", "over") || json_object_get(a->record, "steps"))
        return true;
    a->audit->unfinished = true;
    return FAIL(a, "the match was not over when this record was made, so the seed of its dice is "
                   "still secret; export it again when the match has ended");
}

static bool check_terms(struct auditor *a)
{
    const json_t *board = json_object_get(a->record, "board");
    if (!json_equal(json_object_get(board, "game"), json_object_get(a->record, "game")) ||
        !json_equal(json_object_get(board, "options"), json_object_get(a->record, "options")) ||
        !json_equal(json_object_get(json_object_get(board, "scenario"), "id"),
                    json_object_get(a->record, "scenario")))
        return FAIL(a, "the board is not that of the record's game, scenario and options");
    const json_t *sides = json_object_get(board, "sides");
    const json_t *histories = json_object_get(a->record, "histories");
    const char *audiences[HISTORY_COUNT] = { record_text(json_array_get(sides, FIRST_SIDE), "id"),
                                             record_text(json_array_get(sides, SECOND_SIDE), "id"),
                                             "public", "all" };
    for (size_t i = 0; i < HISTORY_COUNT; i++) {
        a->ledgers[i] = (struct ledger){ audiences[i], json_object_get(histories, audiences[i]),
                                         .view = json_object() };
        if (!json_is_array(a->ledgers[i].history))
            return FAIL(a, "the record has no history of '%s'", audiences[i]);
    }
    return json_object_size(histories) == HISTORY_COUNT ||
           FAIL(a, "the record has a history of someone who is not in the game");
}

static bool check_seed(struct auditor *a)
{
    struct dice_seed *seed = &a->audit->seed;
    const char *hex = record_text(a->record, "seed");
    size_t bytes = 0;
    if (sodium_hex2bin(seed->bytes, sizeof seed->bytes, hex, strlen(hex), NULL, &bytes, NULL) ||
        bytes != sizeof seed->bytes)
        return FAIL(a, "the seed is missing, or is not %d bytes in hexadecimal", DICE_SEED_BYTES);
    char commitment[DICE_HEX_SIZE];
    dice_commitment(seed, commitment);
    if (!record_says(a->record, "commitment", commitment))
        return FAIL(a, "the seed is not the one that the commitment promised");
    const char *salts[PUBLIC];
    for (size_t side = 0; side < PUBLIC; side++) {
        const char *name = a->ledgers[side].audience;
        salts[side] = json_string_value(json_object_get(json_object_get(a->record, "salts"), name));
        if (!salts[side] || strlen(salts[side]) >= DICE_SALT_SIZE || !text_is_safe(salts[side]))
            return FAIL(a, "the salt of %s is missing, or is none that a server would take", name);
    }
    a->key = dice_key_from(seed, salts[FIRST_SIDE], salts[SECOND_SIDE]);
    return true;
}

/* The histories. */

/* What a view has said of these must be what the record says, and must never be unsaid. */
static bool check_announcement(struct auditor *a, const struct ledger *ledger, const json_t *patch)
{
    static const char *const parts[] = { "commitment", "salts", "seed" };
    const json_t *dice = json_object_get(ledger->view, "dice");
    if (!json_object_get(dice, "commitment"))
        return FAIL(a, "%s is not shown the commitment", ledger->audience);
    for (size_t i = 0; i < COUNT(parts); i++)
        if (json_object_get(json_object_get(patch, "dice"), parts[i]) &&
            !json_equal(json_object_get(dice, parts[i]), json_object_get(a->record, parts[i])))
            return FAIL(a, "%s is shown another value of '%s' than the record's", ledger->audience,
                        parts[i]);
    return true;
}

static bool take_diff(struct auditor *a, struct ledger *ledger)
{
    const json_t *seq = json_object_get(json_object_get(a->step, "sent"), ledger->audience);
    if (!seq)
        return true;
    const json_t *diff = json_array_get(ledger->history, ledger->read++);
    const json_t *patch = json_object_get(diff, "patch");
    if (json_integer_value(seq) != (json_int_t)ledger->read ||
        !json_equal(seq, json_object_get(diff, "seq")) || !json_is_object(patch) ||
        !json_is_array(json_object_get(diff, "events")))
        return FAIL(a, "entry %zu of the history of %s is missing, damaged or out of place",
                    ledger->read, ledger->audience);
    merge_patch_apply(ledger->view, patch);
    return check_announcement(a, ledger, patch);
}

static bool check_ending(struct auditor *a, const struct ledger *ledger)
{
    const json_t *dice = json_object_get(ledger->view, "dice");
    if (ledger->read != json_array_size(ledger->history))
        return FAIL(a, "the history of %s goes on after this, the last step", ledger->audience);
    if (!record_says(ledger->view, "status", "over") || !record_says(a->record, "status", "over") ||
        !json_object_get(dice, "seed") || !json_object_get(dice, "salts"))
        return FAIL(a, "this is the last step, but it does not end the match for %s",
                    ledger->audience);
    return json_equal(json_object_get(ledger->view, "result"),
                      json_object_get(a->record, "result")) ||
           FAIL(a, "%s is shown another result than the record's", ledger->audience);
}

/* The rolls. */

static bool has_dice(const json_t *event)
{
    return json_object_get(event, "dice") || json_object_get(event, "roll");
}

/* Those of the step in hand that have dice. Returns a new ref. */
static json_t *throws_seen(const struct auditor *a, const struct ledger *ledger)
{
    json_t *throws = json_array();
    size_t i;
    json_t *event;
    json_array_foreach (
        json_object_get(record_diff(a->record, a->step, ledger->audience), "events"), i, event)
        if (has_dice(event))
            json_array_append(throws, event);
    return throws;
}

static bool check_die(struct auditor *a, const json_t *die, int64_t number, int faces,
                      const char *where)
{
    int due = dice_roll(&a->key, (uint64_t)number, faces);
    if (!die)
        return FAIL(a, "roll %lld is missing from %s", (long long)number, where);
    return json_integer_value(die) == due ||
           FAIL(a, "roll %lld is %lld in %s, but the seed gives %d", (long long)number,
                (long long)json_integer_value(die), where, due);
}

/* `first` is the number of the step's first roll, and *next that of the one now due. */
static bool check_throw(struct auditor *a, const json_t *event, int64_t first, int64_t *next)
{
    const json_t *dice = json_object_get(event, "dice");
    json_int_t faces = json_object_get(event, "faces") ? record_number(event, "faces") : DIE_FACES;
    if (record_number(event, "roll") != *next)
        return FAIL(a, "roll %lld is due in the history of all, but roll %lld comes instead",
                    (long long)*next, (long long)record_number(event, "roll"));
    if (faces < 1 || faces > MOST_FACES || !json_array_size(dice))
        return FAIL(a, "roll %lld has no die in the history of all", (long long)*next);
    for (size_t i = 0; i < json_array_size(dice); i++, ++*next) {
        const json_t *listed =
            json_array_get(json_object_get(a->step, "dice"), (size_t)(*next - first));
        if (!check_die(a, json_array_get(dice, i), *next, (int)faces, "the history of all") ||
            !check_die(a, listed, *next, (int)faces, "the step's dice"))
            return false;
    }
    return true;
}

static bool check_rolls(struct auditor *a, const json_t *throws)
{
    const int64_t first = a->audit->rolls + 1;
    int64_t next = first;
    for (size_t i = 0; i < json_array_size(throws); i++)
        if (!check_throw(a, json_array_get(throws, i), first, &next))
            return false;
    size_t listed = json_array_size(json_object_get(a->step, "dice"));
    const json_t *count = json_object_get(json_object_get(a->step, "counters"), "rolls");
    if ((int64_t)listed != next - first)
        return FAIL(a, "the step lists %zu rolls, but the history of all has %lld for it", listed,
                    (long long)(next - first));
    if (!json_is_integer(count) || json_integer_value(count) != next - 1)
        return FAIL(a, "the step counts %lld rolls so far, but the record has %lld",
                    (long long)json_integer_value(count), (long long)(next - 1));
    a->audit->rolls = next - 1;
    return true;
}

/* A throw is seen by everyone, or is one side's secret; and all who see it are told the same. */
static bool check_witnesses(struct auditor *a, json_t *const throws[HISTORY_COUNT])
{
    size_t matched[ALL] = { 0 };
    size_t i;
    json_t *event;
    json_array_foreach (throws[ALL], i, event) {
        bool saw[ALL];
        for (size_t who = 0; who < ALL; who++) {
            const json_t *theirs = json_array_get(throws[who], matched[who]);
            saw[who] = json_equal(json_object_get(theirs, "roll"), json_object_get(event, "roll"));
            matched[who] += saw[who];
            if (saw[who] && !json_equal(theirs, event))
                return FAIL(a,
                            "roll %lld or its result differs between the histories of %s and all",
                            (long long)record_number(event, "roll"), a->ledgers[who].audience);
        }
        size_t absent = !saw[FIRST_SIDE] ? FIRST_SIDE : !saw[SECOND_SIDE] ? SECOND_SIDE : PUBLIC;
        if (saw[FIRST_SIDE] + saw[SECOND_SIDE] != 1 + saw[PUBLIC])
            return FAIL(a, "roll %lld is missing from the history of %s",
                        (long long)record_number(event, "roll"), a->ledgers[absent].audience);
    }
    for (size_t who = 0; who < ALL; who++)
        if (matched[who] != json_array_size(throws[who]))
            return FAIL(a, "the history of %s has a roll that was never made",
                        a->ledgers[who].audience);
    return true;
}

static bool check_step(struct auditor *a)
{
    if (record_number(a->step, "number") != (json_int_t)a->number)
        return FAIL(a, "it is missing or out of place: the step there is numbered %lld",
                    (long long)record_number(a->step, "number"));
    for (size_t i = 0; i < HISTORY_COUNT; i++)
        if (!take_diff(a, &a->ledgers[i]))
            return false;
    json_t *throws[HISTORY_COUNT];
    for (size_t i = 0; i < HISTORY_COUNT; i++)
        throws[i] = throws_seen(a, &a->ledgers[i]);
    bool sound = check_rolls(a, throws[ALL]) && check_witnesses(a, throws);
    for (size_t i = 0; i < HISTORY_COUNT; i++)
        json_decref(throws[i]);
    return sound;
}

static bool check_steps(struct auditor *a)
{
    if (!record_step_count(a->record))
        return FAIL(a, "the record has no steps");
    while (a->number < record_step_count(a->record)) {
        a->step = record_step(a->record, ++a->number);
        if (!check_step(a))
            return false;
    }
    for (size_t i = 0; i < HISTORY_COUNT; i++)
        if (!check_ending(a, &a->ledgers[i]))
            return false;
    return true;
}

bool audit_record(const json_t *record, struct audit *out)
{
    struct auditor a = { record, out };
    *out = (struct audit){ 0 };
    bool sound = check_format(&a) && check_terms(&a) && check_seed(&a) && check_steps(&a);
    for (size_t i = 0; i < HISTORY_COUNT; i++)
        json_decref(a.ledgers[i].view);
    return sound;
}

json_t *audit_json(const json_t *record, const struct audit *audit)
{
    if (!*audit->message)
        return json_pack("{s:b, s:s, s:I, s:I}", "ok", true, "match", record_text(record, "match"),
                         "steps", (json_int_t)record_step_count(record), "rolls",
                         (json_int_t)audit->rolls);
    return json_pack("{s:b, s:s, s:o*, s:o*}", "ok", false, "message", audit->message, "step",
                     audit->step ? json_integer((json_int_t)audit->step) : NULL, "unfinished",
                     audit->unfinished ? json_true() : NULL);
}

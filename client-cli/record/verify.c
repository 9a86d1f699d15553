/* verify.c: `sandtable verify`: checking a record's dice, with no server. */
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/fields.h"
#include "client-cli/record/commitments.h"
#include "client-cli/record/luck.h"
#include "client-cli/terminal/screen.h"
#include "common/audit.h"
#include "common/record.h"

static bool has_salt(const json_t *record, const char *salt)
{
    const char *side;
    json_t *used;
    json_t *salts = json_object_get(record, "salts");
    json_object_foreach (salts, side, used)
        if (field_is(salts, side, salt))
            return true;
    return false;
}

/* The first that was seen is the promise. Outranks whatever else the audit found, since a record
 * made up afresh under another seed is sound in itself. */
static bool keeps_promise(const json_t *record, const json_t *seen, struct audit *audit)
{
    const char *promised = field_text(json_array_get(seen, 0), "commitment");
    if (!*promised || field_is(record, "commitment", promised))
        return true;
    audit->unfinished = false;
    return audit_fail(audit, record, 0,
                      "its commitment is not the one that this client saw at the start, which "
                      "was %s",
                      promised);
}

/* Returns a new ref: whether every salt that this client gave was used, or NULL if it gave none. */
static json_t *were_salts_used(const json_t *record, const json_t *seen)
{
    json_t *used = NULL;
    size_t i;
    json_t *each;
    json_array_foreach (seen, i, each)
        if (*field_text(each, "salt") && !json_is_false(used))
            used = json_boolean(has_salt(record, field_text(each, "salt")));
    return used;
}

/* Returns a new ref. */
static json_t *examine(const json_t *record)
{
    struct audit audit;
    json_t *seen = commitments_recall(field_text(record, "match"));
    bool sound = audit_record(record, &audit);
    sound = keeps_promise(record, seen, &audit) && sound;
    json_t *report = audit_json(record, &audit);
    if (sound)
        json_object_update_new(report, json_pack("{s:s, s:b, s:o*, s:o}", "commitment",
                                                 field_text(record, "commitment"), "seen_at_start",
                                                 json_array_size(seen) > 0, "salt_used",
                                                 were_salts_used(record, seen), "luck",
                                                 luck_reckon(record)));
    json_decref(seen);
    return report;
}

static void print_verified(const json_t *report)
{
    const json_t *salt_used = json_object_get(report, "salt_used");
    screen_line(STRONG, "Match %s: all %lld rolls, in %lld steps, are those that the seed gives.",
                field_text(report, "match"), field_number(report, "rolls"),
                field_number(report, "steps"));
    if (json_is_true(json_object_get(report, "seen_at_start"))) {
        screen_line(PLAIN, "The seed fits the commitment that this client saw at the start%s.",
                    json_is_true(salt_used) ? ", and your salt was mixed in" : "");
    } else {
        screen_line(PLAIN, "The seed fits the record's commitment. This client did not see the "
                           "match start, so compare that with what a player saw:");
        screen_unbroken_line(PLAIN, field_text(report, "commitment"));
    }
    if (json_is_false(salt_used))
        screen_line(ALERT, "Warning: the salt that this client gave was not used. Unless you were "
                           "not in command when play started, the server could choose the dice.");
    screen_end_line();
    luck_print(json_object_get(report, "luck"));
}

enum exit_code sandtable_verify(struct invocation *call)
{
    char error[AUDIT_MESSAGE_SIZE];
    json_t *record = record_load(call->words[0], error, sizeof error);
    struct audit unread = { 0 };
    if (!record)
        audit_fail(&unread, NULL, 0, "%s", error);
    json_t *report = record ? examine(record) : audit_json(NULL, &unread);
    bool sound = json_is_true(json_object_get(report, "ok"));
    if (!sound)
        screen_error("Not verified: %s.", field_text(report, "message"));
    if (!visit_printed_json(call, report) && sound)
        print_verified(report);
    json_decref(report);
    json_decref(record);
    return sound ? EXIT_OK : EXIT_FAILED;
}

/* verify.c: refereeing an exported match again. */
#include "commands/offline.h"

#include "common/record.h"
#include "common/text.h"
#include "match/record_referee.h"

#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Usage: sandtable-server verify RECORD [--json]\n\n"
    "Checks the record of a finished match, as 'sandtable export' writes it: every roll against\n"
    "the seed, and every order and its results against the rules. Exits 1, naming the step, if\n"
    "anything disagrees. Steps made under another revision of the rules are listed as not\n"
    "re-refereed; their dice are still checked.\n";

/* Takes the flag out of the arguments. */
static bool take_json_flag(int *argc, char **argv)
{
    int kept = 0;
    for (int i = 0; i < *argc; i++)
        if (strcmp(argv[i], "--json") != 0)
            argv[kept++] = argv[i];
    bool given = kept < *argc;
    *argc = kept;
    return given;
}

static void print_findings(const json_t *report)
{
    char match[NAME_SIZE];
    size_t i;
    json_t *item;
    text_copy_safe(match, sizeof match, record_text(report, "match"));
    printf("Match %s: the seed fits the commitment, and gives all %lld rolls.\n", match,
           (long long)record_number(report, "rolls"));
    printf("%lld of %lld steps were re-refereed, and came out as recorded.\n",
           (long long)record_number(report, "refereed"), (long long)record_number(report, "steps"));
    json_array_foreach (json_object_get(report, "not_refereed"), i, item)
        printf("Steps %lld to %lld were not re-refereed: %s.\n",
               (long long)record_number(item, "from"), (long long)record_number(item, "to"),
               record_text(item, "why"));
    json_array_foreach (json_object_get(report, "custom_data"), i, item)
        printf("The match was played with a %s that differs from this program's.\n",
               json_string_value(item));
}

/* Returns a new ref. */
static json_t *verify_file(const char *path)
{
    char error[AUDIT_MESSAGE_SIZE];
    json_t *record = record_load(path, error, sizeof error);
    struct audit unread = { 0 };
    if (!record)
        audit_fail(&unread, NULL, 0, "%s", error);
    json_t *report = record ? record_referee(record) : audit_json(NULL, &unread);
    json_decref(record);
    return report;
}

enum exit_code command_verify(int argc, char **argv)
{
    enum exit_code code;
    bool as_json = take_json_flag(&argc, argv);
    if (!take_operands(argc, argv, 1, usage, &code))
        return code;
    json_t *report = verify_file(argv[1]);
    bool sound = json_is_true(json_object_get(report, "ok"));
    if (!sound)
        fprintf(stderr, "sandtable-server verify: %s\n", record_text(report, "message"));
    if (as_json)
        offline_print(json_incref(report));
    else if (sound)
        print_findings(report);
    json_decref(report);
    return sound ? EXIT_OK : EXIT_FAILED;
}

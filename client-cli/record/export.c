/* export.c: `sandtable export`: a match's record, or one step of it as a position. */
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/fields.h"
#include "client-cli/record/saving.h"
#include "client-cli/terminal/screen.h"
#include "common/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { POSITION_INDENT = 1, COMMAND_SIZE = 3 * PATH_MAX };

/* NULL for standard output. */
static const char *destination(const struct invocation *call)
{
    return call->word_count > 1 && strcmp(call->words[1], "-") != 0 ? call->words[1] : NULL;
}

/* Adds a space and the word, as a shell must be given it. */
static void append_word(char command[COMMAND_SIZE], const char *word)
{
    bool is_plain = *word && !word[strspn(word, TEXT_ALPHANUMERIC "-_./")];
    text_append(command, COMMAND_SIZE, is_plain ? " " : " '");
    for (size_t run = 0; *word; word += run) {
        run = *word == '\'' ? 1 : strcspn(word, "'");
        if (*word == '\'')
            text_append(command, COMMAND_SIZE, "'\\''");
        else
            text_append(command, COMMAND_SIZE, "%.*s", (int)run, word);
    }
    text_append(command, COMMAND_SIZE, "%s", is_plain ? "" : "'");
}

/* With no order to give, it shows the position. */
static void write_command(const json_t *position, const char *path, char command[COMMAND_SIZE])
{
    const json_t *about = json_object_get(position, "about");
    char view[SCALAR_TEXT_SIZE];
    text_format(view, sizeof view, "view %s", field_text(about, "audience"));
    text_format(command, COMMAND_SIZE, "echo");
    append_word(command, *field_text(position, "order") ? field_text(position, "order") : view);
    text_append(command, COMMAND_SIZE, " | sandtable-server referee");
    append_word(command, field_text(about, "game"));
    append_word(command, field_text(about, "scenario"));
    append_word(command, "--position");
    append_word(command, path);
}

static const char *caveat_for(const json_t *answer)
{
    if (!json_object_get(json_object_get(answer, "position"), "order"))
        return "It has no order: the step had none, or it was the other side's, which is secret "
               "until the match is over. This shows the position:";
    if (json_is_true(json_object_get(answer, "reproduces")))
        return "This replays the step:";
    return "The referee does not give the same result from it: the step turned on a secret or on "
           "earlier steps, or a rule has changed. Once the match is over, --as all leaves out no "
           "secret. This gives the order:";
}

static enum exit_code save_position(const struct invocation *call, const json_t *answer)
{
    const char *path = destination(call);
    json_t *position = json_object_get(answer, "position");
    char command[COMMAND_SIZE];
    write_command(position, path ? path : "FILE", command);
    if (!path) {
        screen_json(position);
        screen_error("%s", caveat_for(answer));
        screen_error("%s", command);
        return EXIT_OK;
    }
    if (!saving_write(path, position, JSON_INDENT(POSITION_INDENT)))
        return EXIT_FAILED;
    json_t *report = json_pack("{s:s*, s:s*, s:O*}", "file", path, "command", command, "reproduces",
                               json_object_get(answer, "reproduces"));
    if (!visit_printed_json(call, report)) {
        screen_line(PLAIN, "Wrote the position before step %lld, as %s knew it, to %s.",
                    field_number(json_object_get(position, "about"), "step"),
                    field_text(json_object_get(position, "about"), "audience"), path);
        screen_line(PLAIN, "%s", caveat_for(answer));
        screen_unbroken_line(STRONG, command);
    }
    json_decref(report);
    return EXIT_OK;
}

static enum exit_code save_record(const struct invocation *call, const json_t *record)
{
    const char *path = destination(call);
    if (!path) {
        screen_json(record);
        return EXIT_OK;
    }
    if (!saving_write(path, record, JSON_COMPACT))
        return EXIT_FAILED;
    json_t *report = json_pack("{s:s*, s:s, s:s}", "file", path, "match",
                               field_text(record, "match"), "status", field_text(record, "status"));
    if (!visit_printed_json(call, report))
        screen_line(PLAIN, "Wrote the record of match %s to %s. %s", field_text(record, "match"),
                    path,
                    field_is(record, "status", "over")
                        ? "'sandtable verify' checks its dice, and 'sandtable replay' shows it."
                        : "The match is not over, so it has only what you have seen, and no seed.");
    json_decref(report);
    return EXIT_OK;
}

static bool read_step(const struct invocation *call, int64_t *step)
{
    char *typed = call->flags[CLI_POSITION] ? must_copy(call->flags[CLI_POSITION]) : NULL;
    bool read = typed ? text_to_number(text_trim(typed), 1, INT64_MAX, step) : !call->flags[CLI_AS];
    if (!read)
        screen_error(typed
                         ? "--position takes the number of a step, as 'sandtable replay' shows it."
                         : "--as goes with --position. A record has all that you may see.");
    free(typed);
    return read;
}

enum exit_code sandtable_export(struct invocation *call)
{
    int64_t step = 0;
    enum exit_code code = read_step(call, &step) ? visit_match(call, false) : EXIT_USAGE;
    if (code != EXIT_OK)
        return code;
    const char *match = call->words[0];
    json_t *answer = step ? visit_call(call, "position",
                                       json_pack("{s:s, s:I, s:s*}", "match", match, "step",
                                                 (json_int_t)step, "as", call->flags[CLI_AS]))
                          : visit_call(call, "export", json_pack("{s:s}", "match", match));
    code = answer ? (step ? save_position : save_record)(call, answer) : EXIT_FAILED;
    json_decref(answer);
    return code;
}

/* order.c: `sandtable order`: one order from the command line, or a file of them. */
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/play/replica.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/input.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

static bool preview_order(const struct invocation *call, const struct replica *replica,
                          const char *order)
{
    json_t *preview = replica_call(replica, "preview", json_pack("{s:s}", "order", order));
    if (!preview)
        return false;
    if (!visit_printed_json(call, preview))
        news_print_preview(preview);
    json_decref(preview);
    return true;
}

static bool give_order(const struct invocation *call, struct replica *replica, const char *order)
{
    json_t *answer = replica_call(replica, "order", json_pack("{s:s}", "order", order));
    if (!answer)
        return false;
    /* The order stands even if its events cannot be fetched. The next one will meet the fault. */
    replica_update(replica);
    json_object_set(answer, "events", replica->news);
    if (!visit_printed_json(call, answer))
        news_print_all(replica->news);
    json_decref(answer);
    json_array_clear(replica->news);
    return true;
}

static bool take_order(const struct invocation *call, struct replica *replica, const char *order)
{
    return replica_await_computer(replica) &&
           (call->flags[CLI_PREVIEW] ? preview_order(call, replica, order)
                                     : give_order(call, replica, order));
}

static void report_line(const struct invocation *call, const char *order)
{
    size_t line = input_line_number();
    char prefix[160] = "";
    if (line)
        text_format(prefix, sizeof prefix, "line %zu, '%.80s': ", line, order);
    news_print_failure(prefix, remote_failure(call->remote));
    if (call->flags[CLI_JSON])
        news_print_failure_json(remote_failure(call->remote), line);
}

static bool take_file(const struct invocation *call, struct replica *replica)
{
    size_t given = 0;
    bool going = true;
    for (char *line; going && (line = input_read(&(struct input_hooks){ .prompt = "order> " }));) {
        line[strcspn(line, "#")] = '\0';
        const char *order = text_trim(line);
        going = !*order || take_order(call, replica, order);
        if (!going)
            report_line(call, order);
        given += going && *order;
        free(line);
    }
    bool finished = going && !input_failed() && !pump_interrupted() && screen_flush();
    if (!finished)
        screen_error("Stopped after %zu order%s%s.", given, given == 1 ? "" : "s",
                     screen_write_error() ? ", since the output can no longer be written" : "");
    else if (!given)
        screen_note("There were no orders on standard input.");
    return finished;
}

static bool take_words(const struct invocation *call, struct replica *replica)
{
    char *order = invocation_join_words(call, 1);
    bool taken = take_order(call, replica, order);
    if (!taken)
        visit_fail(call);
    free(order);
    return taken;
}

enum exit_code sandtable_order(struct invocation *call)
{
    enum exit_code code = visit_match(call, true);
    if (code != EXIT_OK)
        return code;
    struct replica replica = { call->remote, call->words[0] };
    if (!replica_open(&replica, call->flags[CLI_AS]))
        code = visit_fail(call);
    else if (!(call->word_count > 1 ? take_words(call, &replica) : take_file(call, &replica)))
        code = EXIT_FAILED;
    else if (!call->flags[CLI_JSON] && !call->flags[CLI_PREVIEW])
        report_question(&replica.scene);
    replica_close(&replica);
    return code;
}

/* order.c: `sandtable order`: one order from the command line, or a file of them. */
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/news.h"
#include "client-cli/play/bulletin.h"
#include "client-cli/play/reading.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/input.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

struct ordering {
    const struct invocation *call;
    struct replica replica;
    json_t *missed; /* see reading.h */
    bool has_told_missed;
    json_int_t shown; /* the seq up to which every event has been printed */
};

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

static bool give_order(struct ordering *ordering, const char *order)
{
    const struct invocation *call = ordering->call;
    struct replica *replica = &ordering->replica;
    json_t *answer = replica_call(replica, "order", json_pack("{s:s}", "order", order));
    if (!answer)
        return false;
    /* The order stands even if its events cannot be fetched. The next one will meet the fault. */
    replica_update(replica);
    json_object_set(answer, "events", replica->news);
    if (ordering->missed && !ordering->has_told_missed)
        json_object_set(answer, "missed", ordering->missed);
    ordering->has_told_missed = true;
    ordering->shown = replica->seq;
    if (!visit_printed_json(call, answer))
        news_print_all(replica->news);
    json_decref(answer);
    json_array_clear(replica->news);
    return true;
}

static bool take_order(struct ordering *ordering, const char *order)
{
    const struct invocation *call = ordering->call;
    struct replica *replica = &ordering->replica;
    return replica_await_computer(replica) &&
           (call->flags[CLI_PREVIEW] ? preview_order(call, replica, order)
                                     : give_order(ordering, order));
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

static bool take_file(struct ordering *ordering)
{
    const struct invocation *call = ordering->call;
    size_t given = 0;
    bool going = true;
    for (char *line; going && (line = input_read(&(struct input_hooks){ .prompt = "order> " }));) {
        line[strcspn(line, "#")] = '\0';
        const char *order = text_trim(line);
        going = !*order || take_order(ordering, order);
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

static bool take_words(struct ordering *ordering)
{
    const struct invocation *call = ordering->call;
    char *order = invocation_join_words(call, 1);
    bool taken = take_order(ordering, order);
    if (!taken)
        visit_fail(call);
    free(order);
    return taken;
}

/* JSON tells it with the first order's result. */
static void tell_missed(struct ordering *ordering)
{
    ordering->missed = reading_fetch_missed(&ordering->replica);
    if (!ordering->missed)
        return;
    json_array_clear(ordering->replica.news); /* what came as it opened is in the account */
    if (ordering->call->flags[CLI_JSON])
        return;
    json_t *items = json_array();
    reading_add_missed(items, ordering->missed);
    news_print_all(items);
    screen_end_line();
    json_decref(items);
    ordering->has_told_missed = true;
}

/* The clock follows the reply to an order, so it is here by the next reply. */
static void tell_state(struct replica *replica)
{
    if (replica->clock && replica_update(replica) && json_array_size(replica->news)) {
        news_print_all(replica->news);
        reading_mark(replica, NULL, replica->seq);
    }
    bulletin_print(replica);
}

static bool take_orders(struct ordering *ordering)
{
    const struct invocation *call = ordering->call;
    if (!call->flags[CLI_PREVIEW])
        tell_missed(ordering);
    bool taken = call->word_count > 1 ? take_words(ordering) : take_file(ordering);
    if (ordering->has_told_missed)
        reading_mark(&ordering->replica, ordering->missed, ordering->shown);
    if (taken && !call->flags[CLI_JSON] && !call->flags[CLI_PREVIEW])
        tell_state(&ordering->replica);
    return taken;
}

enum exit_code sandtable_order(struct invocation *call)
{
    enum exit_code code = visit_match(call, true);
    if (code != EXIT_OK)
        return code;
    struct ordering ordering = { call, { call->remote, call->words[0] } };
    if (!replica_open(&ordering.replica, call->flags[CLI_AS]))
        code = visit_fail(call);
    else if (!take_orders(&ordering))
        code = EXIT_FAILED;
    json_decref(ordering.missed);
    replica_close(&ordering.replica);
    return code;
}

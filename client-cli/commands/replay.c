#include "client-cli/commands/replay.h"

#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/news.h"
#include "client-cli/fullscreen/desk.h"
#include "client-cli/replay/narration.h"
#include "client-cli/replay/record.h"

#include <string.h>
#include <sys/stat.h>

/* Unless the server said why, the reel has done so on standard error. */
static void print_failure_json(const struct invocation *call)
{
    static const struct failure own = { FAILURE_ANSWERED, "invalid", "",
                                        "That cannot be replayed." };
    const struct failure *failure = call->remote ? remote_failure(call->remote) : &own;
    news_print_failure_json(*failure->message ? failure : &own, 0);
}

/* Frees the reel, which is NULL if it could not be opened. */
static enum exit_code show_reel(const struct invocation *call, struct reel *reel)
{
    enum exit_code code = reel ? EXIT_OK : EXIT_FAILED;
    if (!reel && call->flags[CLI_JSON])
        print_failure_json(call);
    else if (reel && call->flags[CLI_JSON])
        for (size_t step = 1; step <= reel_length(reel) && !screen_write_error(); step++)
            screen_json(reel_step_at(reel, step));
    else if (reel)
        code = (invocation_is_full_screen(call) ? desk_replay : narration_run)(reel);
    reel_free(reel);
    return code;
}

enum exit_code replay_match(const struct invocation *call, const char *match)
{
    return show_reel(call, reel_from_server(call->remote, match, call->flags[CLI_AS]));
}

/* A match's id has no slash and no dot within it, though a full stop may be pasted after one. */
static bool names_file(const char *word)
{
    struct stat status;
    char invitation[ENDPOINT_URL_SIZE];
    const char *dot = strchr(word, '.');
    return (stat(word, &status) == 0 && !S_ISDIR(status.st_mode)) ||
           ((strchr(word, '/') || (dot && dot[1])) && !endpoint_find_invitation(word, invitation));
}

enum exit_code sandtable_replay(struct invocation *call)
{
    if (!names_file(call->words[0])) {
        enum exit_code code = visit_match(call, false);
        return code == EXIT_OK ? replay_match(call, call->words[0]) : code;
    }
    json_t *record = record_read(call->words[0]);
    struct reel *reel = record ? reel_from_record(record, call->flags[CLI_AS]) : NULL;
    json_decref(record);
    return show_reel(call, reel);
}

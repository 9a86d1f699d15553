/* errand.c: runs one of the team's errands as a subcommand. */
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/news.h"
#include "client-cli/play/errands.h"
#include "common/text.h"

#include <stdlib.h>

static enum exit_code run_at_match(const struct invocation *call, const struct errand *errand,
                                   struct replica *replica)
{
    bool json = call->flags[CLI_JSON] != NULL;
    char *words = invocation_join_words(call, 1);
    json_array_clear(replica->news);
    enum errand_outcome outcome = errand_run(errand, replica, text_trim(words), json);
    free(words);
    if (outcome == ERRAND_FAILED)
        return visit_fail(call);
    if (outcome == ERRAND_MISTYPED) {
        screen_error("Usage: sandtable %s MATCH%s [FLAG]...", errand->word, errand->arguments);
        return EXIT_USAGE;
    }
    /* It stands even if its events cannot be fetched, as when one has left a private match. */
    if (!json && !errand->print) {
        replica_update(replica);
        news_print_all(replica->news);
    }
    return EXIT_OK;
}

enum exit_code sandtable_errand(struct invocation *call)
{
    const struct errand *errand = errand_find(call->command);
    enum exit_code code = visit_match(call, !errand->is_public);
    if (code != EXIT_OK)
        return code;
    struct replica replica = { call->remote, call->words[0] };
    code = replica_open(&replica, call->flags[CLI_AS]) ? run_at_match(call, errand, &replica)
                                                       : visit_fail(call);
    replica_close(&replica);
    return code;
}

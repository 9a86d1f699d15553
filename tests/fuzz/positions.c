/* positions.c: position files. One that is accepted must be safe to play from. */
#include "common/json_file.h"
#include "games/catalogue.h"
#include "tests/fuzz/support/edits.h"
#include "tests/fuzz/support/play.h"

static struct moments moments;

void target_prepare(void)
{
    for (const struct game *const *game = catalogue; *game; game++)
        moments_gather(&moments, *game);
}

void target_try(struct feed *feed)
{
    struct sandbox_terms terms = moments.at[feed_below(feed, moments.count)].terms;
    char error[MESSAGE_SIZE];
    fuzz_show("%s %s", terms.game->id, terms.scenario);
    json_t *position = feed_one_in(feed, 16)
                           ? json_file_parse("position", (const char *)feed->bytes, feed->left,
                                             error, sizeof error)
                           : edited(terms.position, feed);
    struct sandbox sandbox;
    struct verdict why;
    terms.position = position;
    if (position && sandbox_open(&sandbox, &terms, &why)) {
        play_a_little(sandbox.table, feed);
        sandbox_close(&sandbox);
    }
    json_decref(position);
}

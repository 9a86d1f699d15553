#include "tests/fuzz/support/play.h"

#include "bot/player.h"
#include "common/text.h"
#include "games/catalogue.h"

#include <stdlib.h>

enum { MOST_SCENARIOS = 4, ORDERS_TO_A_MATCH = 500, ORDERS_TO_A_TRIAL = 12 };

/* False if the match is over, or the order was refused. */
static bool play_order(struct table *table, enum level level, struct rng *rng)
{
    if (table_status(table) != STATUS_PLAYING)
        return false;
    side_id side = table_decision(table, 0) ? 0 : 1;
    void *known = table_known(table, audience_of(side));
    char order[ORDER_SIZE];
    struct step step;
    struct verdict why;
    player_choose(level, &(struct scene){ table_setting(table), known, side }, rng, order);
    free(known);
    fuzz_show("%s: %s", side_name(table_setting(table)->game, side), order);
    bool accepted = table_order(table, side, order, &step, &why);
    if (accepted)
        step_release(&step);
    return accepted;
}

static bool is_new_question(const struct table *table, json_t *seen)
{
    side_id side = table_decision(table, 0) ? 0 : 1;
    json_t *view = table_view(table, audience_of(side));
    const char *name = side_name(table_setting(table)->game, side);
    const json_t *question = json_object_get(json_object_get(view, "waiting"), name);
    char key[2 * NAME_SIZE];
    text_format(key, sizeof key, "%s %s", name,
                question ? json_string_value(json_object_get(question, "kind")) : "");
    bool is_new = !json_object_get(seen, key);
    json_object_set_new(seen, key, json_true());
    json_decref(view);
    return is_new;
}

static void gather_from(struct moments *moments, struct sandbox_terms terms, struct rng *rng)
{
    struct sandbox *sandbox = must_alloc(1, sizeof *sandbox);
    struct verdict why;
    fuzz_require(sandbox_open(sandbox, &terms, &why), why.message);
    json_t *seen = json_object();
    struct table *table = sandbox->table;
    for (int i = 0; i < ORDERS_TO_A_MATCH && moments->count < MOST_MOMENTS; i++) {
        if (is_new_question(table, seen)) {
            terms.position = table_position(table, AUDIENCE_ALL, &why);
            moments->at[moments->count++] =
                (struct moment){ terms, sandbox, table_snapshot(table) };
        }
        if (!play_order(table, rng_below(rng, 4) ? LEVEL_STAFF : LEVEL_RANDOM, rng))
            break;
    }
    json_decref(seen);
}

void moments_gather(struct moments *moments, const struct game *game)
{
    struct verdict why;
    struct rng rng = { 1 };
    const json_t *files = catalogue_files(game, NULL, &why);
    size_t stride = (json_object_size(scenarios_in(files)) + MOST_SCENARIOS - 1) / MOST_SCENARIOS;
    size_t count = 0;
    const char *scenario;
    json_t *unused;
    json_object_foreach (scenarios_in(files), scenario, unused)
        if (count++ % stride == 0)
            gather_from(moments,
                        (struct sandbox_terms){ game, files, scenario, random_options(game, &rng) },
                        &rng);
}

static void read_a_report(const struct table *table, struct feed *feed)
{
    struct verdict why;
    side_id side = (side_id)feed_below(feed, SIDE_COUNT);
    json_t *list = table_report(table, side, "", &why);
    json_t *rows = json_object_get(json_array_get(json_object_get(list, "sheets"), 0), "rows");
    json_t *row = json_array_get(rows, feed_below(feed, json_array_size(rows)));
    const char *query = json_string_value(json_array_get(row, 0));
    if (query)
        json_decref(table_report(table, side, query, &why));
    json_decref(list);
}

void play_a_little(struct table *table, struct feed *feed)
{
    struct rng rng = { feed_below(feed, 256) };
    enum level level = feed_one_in(feed, 2) ? LEVEL_STAFF : LEVEL_RANDOM;
    for (size_t count = 1 + feed_below(feed, ORDERS_TO_A_TRIAL); count; count--)
        if (!play_order(table, level, &rng))
            break;
    read_a_report(table, feed);
    json_decref(table_snapshot(table));
}

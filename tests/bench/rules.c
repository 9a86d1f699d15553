/* rules.c: `rules GAME SCENARIO` prints how many of the staff's orders are checked and carried out
 * in a second, leaving out the time that it takes to think of them: on a model, as the computer
 * plays when it looks ahead, and at a table, which also makes each audience's diff and a record. */
#include "bot/model.h"
#include "bot/player.h"
#include "engine/fields.h"
#include "engine/sandbox.h"
#include "games/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

enum { MATCHES = 2, MOST_ORDERS = 2000 };

struct tally {
    uint64_t orders, nanoseconds;
};

static bool play_on_model(const struct table *table, uint64_t seed, struct tally *tally)
{
    struct model model;
    struct desk desk;
    struct rng rng = { seed };
    char order[ORDER_SIZE];
    const struct setting *setting = table_setting(table);
    void *truth = table_known(table, AUDIENCE_ALL);
    model_open(&model, setting);
    model.seed = seed;
    memcpy(model.state, truth, setting->game->layout->size);
    bool sound = true;
    uint64_t began = uv_hrtime();
    for (int i = 0; sound && i < MOST_ORDERS && model_next_desk(&model, 0, &desk); i++) {
        tally->nanoseconds += uv_hrtime() - began;
        player_choose(LEVEL_STAFF, &desk.known, &rng, order);
        began = uv_hrtime();
        sound = model_play(&model, &desk, order) || model_play(&model, &desk, auto_verb.word);
        tally->orders++;
    }
    tally->nanoseconds += uv_hrtime() - began;
    model_close(&model);
    free(truth);
    return sound;
}

static bool play_at_table(struct table *table, uint64_t seed, struct tally *tally)
{
    struct rng rng = { seed };
    bool sound = true;
    for (int i = 0; sound && i < MOST_ORDERS && table_status(table) == STATUS_PLAYING; i++) {
        side_id side = table_decision(table, 0) ? 0 : 1;
        char order[ORDER_SIZE];
        struct step step;
        void *known = table_known(table, audience_of(side));
        player_choose(LEVEL_STAFF, &(struct scene){ table_setting(table), known, side }, &rng,
                      order);
        free(known);
        uint64_t began = uv_hrtime();
        sound = table_order(table, side, order, &step, NULL);
        step_release(&step);
        tally->nanoseconds += uv_hrtime() - began;
        tally->orders++;
    }
    return sound;
}

static double per_second(struct tally tally)
{
    return (double)tally.orders * 1e9 / (double)tally.nanoseconds;
}

static bool play_match(const struct sandbox_terms *terms, struct tally *on_model,
                       struct tally *at_table, struct verdict *why)
{
    struct sandbox sandbox;
    if (!sandbox_open(&sandbox, terms, why))
        return false;
    bool sound = (play_on_model(sandbox.table, terms->seed, on_model) &&
                  play_at_table(sandbox.table, terms->seed, at_table)) ||
                 reject(why, "an order of the staff was refused");
    sandbox_close(&sandbox);
    return sound;
}

int main(int argc, char **argv)
{
    struct verdict why = { .message = "usage: rules GAME SCENARIO" };
    struct tally on_model = { 0 };
    struct tally at_table = { 0 };
    base_init();
    const struct game *game = argc == 3 ? catalogue_find(argv[1], &why) : NULL;
    json_t *files = game ? catalogue_files(game, NULL, &why) : NULL;
    bool sound = files != NULL;
    for (uint64_t seed = 1; sound && seed <= MATCHES; seed++)
        sound = play_match(&(struct sandbox_terms){ game, files, argv[2], .seed = seed }, &on_model,
                           &at_table, &why);
    json_decref(files);
    if (!sound) {
        fprintf(stderr, "%s\n", why.message);
        return EXIT_FAILURE;
    }
    printf("{\"model\":%.0f,\"table\":%.0f}\n", per_second(on_model), per_second(at_table));
    return EXIT_SUCCESS;
}

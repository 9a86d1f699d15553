#include "bot/model.h"

#include "bot/recall.h"
#include "engine/action.h"
#include "engine/concession.h"
#include "engine/fields.h"
#include "engine/mind.h"

#include <stdlib.h>
#include <string.h>

enum { SCRIPTED_ROLLS = 32, MOST_DEFAULTS = 2 * MAX_PIECES };

void model_open(struct model *model, const struct setting *setting)
{
    *model = (struct model){ setting, state_new(setting), state_new(setting) };
}

void model_close(struct model *model)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        json_decref(model->papers[side].pages);
    free(model->state);
    free(model->known);
}

bool model_reset(struct model *model, const struct scene *known, uint64_t seed, int sample)
{
    const struct game *game = model->setting->game;
    struct rng rng = { fingerprint(seed, &sample, sizeof sample) };
    model->seed = seed;
    model->sample = sample;
    model->stage = 0;
    for (side_id side = 0; side < SIDE_COUNT; side++)
        papers_replace(&model->papers[side], model->setting, side, json_object());
    memcpy(model->state, known->state, game->layout->size);
    if (game->mind->guess)
        game->mind->guess(known, &rng, model->state);
    return game->is_sound(model->setting, model->state, NULL);
}

bool model_next_desk(struct model *model, side_id first, struct desk *out)
{
    const struct game *game = model->setting->game;
    struct scene scene = { model->setting, model->state, first };
    struct result result;
    if (match_result(&scene, &result))
        return false;
    if (!game->asked(&scene))
        scene.side = other_side(first);
    memcpy(model->known, model->state, game->layout->size);
    if (game->conceal)
        game->conceal(model->setting, model->known, audience_of(scene.side));
    scene.state = model->known;
    *out = (struct desk){ scene, game->asked(&scene) };
    return out->decision;
}

/* A script's roll is taken modulo the faces, so the multiple of six serves for drawing cards. */
static void write_script(const struct model *model, uint64_t key, int script[SCRIPTED_ROLLS])
{
    enum { PAIRS = DIE_FACES / 2, MULTIPLES = 10000 };
    struct rng rng = { key + (uint64_t)(model->sample / DIE_FACES) };
    for (int i = 0; i < SCRIPTED_ROLLS; i++) {
        int drawn = (int)rng_below(&rng, (size_t)DIE_FACES * MULTIPLES);
        int low = (drawn / 2 + model->sample / 2) % PAIRS + 1;
        int face = (drawn + model->sample) % 2 ? DIE_FACES + 1 - low : low;
        script[i] = drawn - drawn % DIE_FACES + face;
    }
}

/* A side's nth order of a kind in a stage gets the same dice under every plan. */
static void carry_out(struct model *model, const struct desk *desk, const struct order *order)
{
    int stage = model->setting->game->mind->stage(&desk->known).number;
    if (stage != model->stage)
        memset(model->tallies, 0, sizeof model->tallies);
    model->stage = stage;
    const char *verb = order->verb->word;
    uint64_t kind = fingerprint((uint64_t)desk->known.side, verb, strlen(verb));
    uint16_t *tally = &model->tallies[kind % MODEL_TALLIES];
    const int when[] = { stage, *tally };
    int script[SCRIPTED_ROLLS];
    uint64_t key = fingerprint(model->seed ^ kind, when, sizeof when);
    write_script(model, key, script);

    struct dice dice = { .script = script, .script_count = SCRIPTED_ROLLS };
    memcpy(&dice.key, script, sizeof dice.key);
    struct action action = { model->setting, model->state, .papers = model->papers, .dice = &dice };
    order_carry_out(&action, desk, order);
    action_release(&action);
    if (dice.rolled)
        ++*tally;
}

/* As at a table, `auto` goes on until the question changes. */
static bool play_default(struct model *model, struct desk desk)
{
    const struct desk first = desk;
    char question[PROMPT_SIZE];
    char prompt[PROMPT_SIZE];
    struct order order;
    desk.decision->prompt(&desk.known, question);
    for (int given = 0; given < MOST_DEFAULTS && order_by_default(&desk, &order, NULL); given++) {
        carry_out(model, &desk, &order);
        const struct scene after = { model->setting, model->state, first.known.side };
        if (model->setting->game->asked(&after) != first.decision ||
            !model_next_desk(model, after.side, &desk))
            return true;
        desk.known.authority = first.known.authority;
        desk.decision->prompt(&desk.known, prompt);
        if (strcmp(prompt, question) != 0)
            return true;
    }
    return false;
}

bool model_play(struct model *model, const struct desk *desk, const char *text)
{
    struct authority authority = { model->setting, desk->known.side, .is_commander = true,
                                   .held = ~(formation_set)0,
                                   .chain = model->papers[desk->known.side].chain };
    struct desk commanders = *desk;
    struct order order;
    commanders.known.authority = &authority;
    if (!order_read(&commanders, text, &order, NULL))
        return false;
    if (order.verb == &auto_verb)
        return play_default(model, commanders);
    carry_out(model, &commanders, &order);
    return true;
}

#include "engine/sandbox.h"

#include "common/merge_patch.h"
#include "common/text.h"
#include "engine/standing.h"
#include "engine/words.h"

#include <stdlib.h>
#include <string.h>

static struct company sandbox_company(const struct sandbox_terms *terms)
{
    struct company company = { .seat_count = SIDE_COUNT,
                               .started = true,
                               .seed = dice_seed_from_number(terms->seed) };
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        struct seat *seat = &company.seats[side];
        text_format(seat->name, sizeof seat->name, "%s", side_name(terms->game, side));
        text_format(seat->role, sizeof seat->role, "commander");
        seat->side = side;
    }
    return company;
}

/* A key that names a data file patches that file. Returns a new ref to the other keys. */
static json_t *amend_files(json_t *files, const json_t *position)
{
    json_t *fields = json_object();
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)position, key, value) {
        if (json_object_get(files, key) && json_is_object(value))
            merge_patch_apply(json_object_get(files, key), value);
        else
            json_object_set(fields, key, value);
    }
    json_object_del(fields, "about");
    json_object_del(fields, "order");
    json_object_del(fields, "options");
    json_object_del(fields, "dice");
    return fields;
}

/* Those of the terms prevail over the position's. Returns a new ref. */
static json_t *gather_options(const struct sandbox_terms *terms)
{
    json_t *options = json_object();
    json_object_update(options, json_object_get(terms->position, "options"));
    json_object_update(options, (json_t *)terms->options);
    return options;
}

static bool script_dice(struct table *table, const struct sandbox_terms *terms, struct verdict *why)
{
    enum { MOST_DICE = 4096, MOST_FACES = 999 };
    const json_t *dice = json_object_get(terms->position, "dice");
    if (!dice || terms->die_count) {
        table_script_dice(table, terms->dice, terms->die_count);
        return true;
    }
    int rolls[MOST_DICE];
    size_t count = json_array_size(dice);
    bool sound = json_is_array(dice) && count <= MOST_DICE;
    for (size_t i = 0; sound && i < count; i++) {
        json_int_t roll = json_integer_value(json_array_get(dice, i));
        sound = roll >= 1 && roll <= MOST_FACES;
        rolls[i] = (int)roll;
    }
    if (sound)
        table_script_dice(table, rolls, count);
    return sound || reject(why, "'dice' must list up to %d whole numbers from 1 to %d", MOST_DICE,
                           MOST_FACES);
}

static bool lay_table(struct sandbox *sandbox, const struct sandbox_terms *terms,
                      const json_t *fields, struct verdict *why)
{
    struct step step;
    sandbox->table = table_new(sandbox->setting, &sandbox->company, &step);
    step_release(&step);
    bool laid = script_dice(sandbox->table, terms, why) &&
                (!json_object_size(fields) || table_arrange(sandbox->table, fields, &step, why));
    step_release(&step);
    return laid;
}

bool sandbox_open(struct sandbox *sandbox, const struct sandbox_terms *terms, struct verdict *why)
{
    const json_t *own_options = json_object_get(terms->position, "options");
    *sandbox = (struct sandbox){ 0 };
    if (own_options && !json_is_object(own_options))
        return reject(why, "'options' must be an object");
    json_t *options = gather_options(terms);
    json_t *files = json_deep_copy(terms->files);
    json_t *fields = amend_files(files, terms->position);
    *sandbox = (struct sandbox){
        .setting = setting_new(terms->game, files, terms->scenario, options, why),
        .company = sandbox_company(terms),
    };
    bool opened = sandbox->setting && lay_table(sandbox, terms, fields, why);
    json_decref(options);
    json_decref(files);
    json_decref(fields);
    if (!opened)
        sandbox_close(sandbox);
    return opened;
}

bool sandbox_seat(struct sandbox *sandbox, side_id side, const char *role, struct sender *out,
                  struct verdict *why)
{
    struct company *company = &sandbox->company;
    struct seat seat = { .side = side };
    text_format(seat.role, sizeof seat.role, "%s", role);
    text_lower(seat.role);
    text_format(seat.name, sizeof seat.name, "%s-%s", side_name(sandbox->setting->game, side),
                seat.role);
    if (!is_staff_post(role) && formation_named(sandbox->setting, side, role) == NO_FORMATION)
        return reject(why, "'%.40s' is no formation or staff post of %s.", role,
                      side_title(sandbox->setting->game, side));
    if (!seat_in_role(company, side, seat.role)) {
        if (company->seat_count == MAX_SEATS)
            return reject(why, "A table has %d seats.", MAX_SEATS);
        struct step step;
        company->seats[company->seat_count++] = seat;
        table_seat(sandbox->table, company, NULL, &step);
        step_release(&step);
    }
    *out = (struct sender){ side, seat_in_role(company, side, seat.role)->name };
    return true;
}

static void merge_step(struct step *whole, struct step *part)
{
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        struct diff *sum = &whole->diffs[audience];
        const struct diff *diff = &part->diffs[audience];
        if (!diff->seq)
            continue;
        if (!sum->seq)
            *sum = (struct diff){ .patch = json_object(), .events = json_array() };
        sum->seq = diff->seq;
        json_array_extend(sum->events, diff->events);
    }
    step_release(part);
}

/* Patches cannot be added up without the view that they apply to. */
static bool order_among_standing_orders(struct sandbox *sandbox, struct sender sender,
                                        const char *text, struct step *out, struct verdict *why)
{
    json_t *before[AUDIENCE_COUNT];
    struct step step;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        before[audience] = table_view(sandbox->table, audience);
    bool legal = table_order_from(sandbox->table, sender, text, &step, why);
    for (bool more = legal; more; more = table_standing_step(sandbox->table, &step))
        merge_step(out, &step);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        struct diff *sum = &out->diffs[audience];
        json_t *after = table_view(sandbox->table, audience);
        json_t *patch = merge_patch_between(before[audience], after);
        if (sum->seq)
            json_object_update(sum->patch, patch);
        json_decref(patch);
        json_decref(after);
        json_decref(before[audience]);
    }
    return legal;
}

/* See standing_consult. */
static bool could_settle_later_questions(const struct table *table, side_id side)
{
    const struct setting *setting = table_setting(table);
    if (!table_decision(table, side))
        return false;
    void *known = table_known(table, audience_of(side));
    const struct decision *decision = setting->game->asked(&(struct scene){ setting, known, side });
    free(known);
    return decision->standing && decision->standing->answer;
}

static bool could_set_off_standing_orders(const struct table *table, const char *text)
{
    struct words words;
    words_split(text, &words);
    return table_page(table, 0, PAGE_STANDING) || table_page(table, 1, PAGE_STANDING) ||
           (words.count && strcmp(words.word[0], standing_verb.word) == 0);
}

bool sandbox_order(struct sandbox *sandbox, struct sender sender, const char *text,
                   struct step *out, struct verdict *why)
{
    *out = (struct step){ 0 };
    if (could_set_off_standing_orders(sandbox->table, text) ||
        could_settle_later_questions(sandbox->table, sender.side))
        return order_among_standing_orders(sandbox, sender, text, out, why);
    return table_order_from(sandbox->table, sender, text, out, why);
}

json_t *random_options(const struct game *game, struct rng *rng)
{
    json_t *options = json_object();
    for (const struct game_option *option = game->options; option->id; option++) {
        size_t count = 0;
        while (option->values[count])
            count++;
        json_object_set_new(options, option->id,
                            json_string(option->values[rng_below(rng, count)]));
    }
    return options;
}

void sandbox_close(struct sandbox *sandbox)
{
    table_free(sandbox->table);
    setting_free(sandbox->setting);
    *sandbox = (struct sandbox){ 0 };
}

/* promises.c: seeded random matches of every scenario of a game, with random options and teams,
 * and short ones from each position in tests/positions/GAME/SCENARIO/.
 * SANDTABLE_SEED and SANDTABLE_EFFORT choose other matches, and more of them. */
#include "tests/unit/harness/harness.h"

#include "bot/player.h"
#include "common/json_file.h"
#include "common/text.h"
#include "engine/fields.h"
#include "engine/standing.h"
#include "games/catalogue.h"
#include "tests/unit/support/json.h"
#include "tests/unit/support/test.h"

#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EFFORT_OF_AN_ORDER = 40, ORDERS_FROM_A_POSITION = 30, MOST_EXTRA_ROUNDS = 4 };

/* So many orders of battle, on average, come between two proposals. */
enum { ORDERS_TO_A_PROPOSAL = 8 };

/* Were every start to take the same seeds, all would have the same options and teams. */
enum { SEEDS_BETWEEN_STARTS = 100 };

struct tally {
    const struct subject *subject;
    size_t starts;
    int64_t orders;
    size_t officers_orders;
    json_t *decisions; /* the kinds that were asked, as a set */
    json_t *standing;  /* those that a standing order has answered */
    json_t *agreed;    /* the kinds of proposal that were carried out */
    size_t twin_checks;
    size_t refusals;
    size_t undos;
    bool makes_up; /* it plays only while something is untried */
};

static int64_t from_environment(const char *name, int64_t fallback)
{
    const char *text = getenv(name);
    int64_t number = fallback;
    ck_assert_msg(!text || text_to_number(text, 1, INT64_MAX, &number), "%s must be a number",
                  name);
    return number;
}

static side_id pick_waited_side(struct trial *trial)
{
    side_id side = (side_id)rng_below(&trial->rng, SIDE_COUNT);
    if (!table_decision(trial->sandbox.table, side))
        side = other_side(side);
    ck_assert_msg(table_decision(trial->sandbox.table, side), "%s: nobody can act", trial->context);
    return side;
}

/* Half the matches have teams, with some seats empty. */
static void seat_teams(struct trial *trial)
{
    const struct formations *tree = &trial->sandbox.setting->formations;
    struct sender unused;
    bool with_teams = rng_below(&trial->rng, 2);
    for (formation_id each = SIDE_COUNT; with_teams && each < tree->count; each++)
        if (rng_below(&trial->rng, 3))
            ck_assert(sandbox_seat(&trial->sandbox, tree->items[each].side, tree->items[each].id,
                                   &unused, NULL));
}

/* One of the officers who are waited for, or else the commander. */
static struct sender pick_player(struct trial *trial, side_id side)
{
    const struct company *company = &trial->sandbox.company;
    seat_set awaited = table_seats_awaited(trial->sandbox.table, side);
    size_t start = rng_below(&trial->rng, company->seat_count);
    bool any = rng_below(&trial->rng, 3);
    for (size_t i = 0; any && i < company->seat_count; i++) {
        size_t seat = (start + i) % company->seat_count;
        if (awaited >> seat & 1 && strcmp(company->seats[seat].role, ROLE_COMMANDER) != 0)
            return (struct sender){ side, company->seats[seat].name };
    }
    return (struct sender){ side };
}

/* The staff's orders bring the armies together; chance alone seldom does. */
static void choose_order(struct trial *trial, side_id side, char order[ORDER_SIZE])
{
    if (rng_below(&trial->rng, 3)) {
        wander_order(trial, side, order);
        return;
    }
    void *known = table_known(trial->sandbox.table, audience_of(side));
    struct authority authority;
    table_authority(trial->sandbox.table, trial->senders[side], &authority);
    authority.standing = NULL;
    player_choose(LEVEL_STAFF, &(struct scene){ trial->sandbox.setting, known, side, &authority },
                  &trial->rng, order);
    free(known);
}

/* The journal's check after the next order would also show any trace that this left. */
static void check_refusal(struct trial *trial, side_id side, const char *order, struct tally *tally)
{
    struct table *table = trial->sandbox.table;
    json_t *preview = table_preview_for(table, trial->senders[side], order, NULL);
    json_decref(preview);
    if (preview)
        return;
    struct step step;
    struct verdict why = { 0 };
    void *before = table_known(table, AUDIENCE_ALL);
    ck_assert_msg(!table_order_from(table, trial->senders[side], order, &step, &why),
                  "%s: '%s' has no preview", trial->context, order);
    ck_assert_msg(why.rule && *why.message, "%s: '%s' was refused for no reason", trial->context,
                  order);
    void *after = table_known(table, AUDIENCE_ALL);
    ck_assert_mem_eq(before, after, trial->sandbox.setting->game->layout->size);
    free(before);
    free(after);
    tally->refusals++;
}

static void check_before_order(struct trial *trial, side_id side, const char *order,
                               struct tally *tally)
{
    char mutant[ORDER_SIZE];
    wander_mutation(trial, order, mutant);
    check_offers(trial, side, order);
    for (side_id asker = 0; asker < SIDE_COUNT; asker++) {
        check_refusal(trial, asker, mutant, tally);
        twins_compare(trial, asker, rng_below(&trial->rng, 2) ? order : mutant);
        choices_compare(trial, asker);
    }
}

static void check_step(struct trial *trial, struct step *step)
{
    struct verdict fault;
    ck_assert_msg(table_is_sound(trial->sandbox.table, &fault), "%s: %s", trial->context,
                  fault.message);
    consent_check(trial, step);
    journal_check(trial, step);
}

static void give_order(struct trial *trial, const char *match, side_id side, const char *order,
                       struct tally *tally)
{
    const char *name = trial->senders[side].name;
    struct step step;
    text_format(trial->context, sizeof trial->context, "%s, step %" PRId64 ", %s: %s", match,
                trial->seq[AUDIENCE_ALL],
                name ? name : side_name(trial->sandbox.setting->game, side), order);
    tally->orders++;
    check_before_order(trial, side, order, tally);
    twins_give_order(trial, side, order, &step);
    if (json_at(step.record, "agreed"))
        json_object_set(tally->agreed, json_text_at(step.record, "agreed"), json_true());
    do
        check_step(trial, &step);
    while (twins_play_standing_order(trial, &step));
}

/* Either commander proposes. Most proposals are accepted; the rest are declined, or left to lapse.
 */
static void play_proposal(struct trial *trial, const char *match, struct tally *tally)
{
    side_id side = (side_id)rng_below(&trial->rng, SIDE_COUNT);
    const char *verb = rng_below(&trial->rng, 3) ? "adjust" : "takeback";
    char order[ORDER_SIZE];
    for (side_id each = 0; each < SIDE_COUNT; each++)
        trial->senders[each] = (struct sender){ each };
    if (table_owes_answer(trial->sandbox.table) != NO_SIDE ||
        !wander_from(trial, side, verb, order))
        return;
    give_order(trial, match, side, order, tally);
    ck_assert_int_eq(table_owes_answer(trial->sandbox.table), other_side(side));
    size_t answer = rng_below(&trial->rng, 8);
    if (answer == 1)
        text_format(order, sizeof order, "%s decline", verb);
    else
        text_format(order, sizeof order, "%s",
                    json_text_at(json_at(trial->patched[AUDIENCE_PUBLIC], "proposal"), "accept"));
    if (answer)
        give_order(trial, match, other_side(side), order, tally);
}

static void note_question(const struct trial *trial, side_id side, struct tally *tally)
{
    const struct game *game = trial->sandbox.setting->game;
    const char *kind = json_text_at(
        json_at(json_at(trial->patched[side], "waiting"), side_name(game, side)), "kind");
    json_object_set(tally->decisions, kind, json_true());
    for (const struct decision *const *each = game->decisions; *each; each++)
        if (strcmp((*each)->name, kind) == 0 && (*each)->standing &&
            !json_object_get(tally->standing, kind) && standing_check(trial, side, *each))
            json_object_set(tally->standing, kind, json_true());
}

static void play_order(struct trial *trial, const char *match, struct tally *tally)
{
    char order[ORDER_SIZE];
    side_id side = pick_waited_side(trial);
    note_question(trial, side, tally);
    for (side_id each = 0; each < SIDE_COUNT; each++)
        trial->senders[each] = pick_player(trial, each);
    tally->officers_orders += trial->senders[side].name != NULL;
    choose_order(trial, side, order);
    tally->undos += strcmp(order, "undo") == 0;
    give_order(trial, match, side, order, tally);
    if (table_status(trial->sandbox.table) == STATUS_PLAYING &&
        !rng_below(&trial->rng, ORDERS_TO_A_PROPOSAL))
        play_proposal(trial, match, tally);
}

/* Spends some of the effort. */
static void play_match(struct sandbox_terms terms, const char *start, int64_t *effort,
                       struct tally *tally)
{
    struct trial trial = { tally->subject, .rng = { terms.seed } };
    struct verdict why;
    char match[ORDER_SIZE];
    json_t *options = random_options(terms.game, &trial.rng);
    terms.options = options;
    ck_assert_msg(sandbox_open(&trial.sandbox, &terms, &why), "%s", why.message);
    text_format(match, sizeof match, "%s %s, seed %" PRIu64, terms.game->id, start, terms.seed);
    seat_teams(&trial);
    journal_open(&trial);
    twins_open(&trial);
    consent_open(&trial);
    int64_t orders_left = terms.position ? ORDERS_FROM_A_POSITION : INT64_MAX;
    while (orders_left-- && *effort > 0 && table_status(trial.sandbox.table) == STATUS_PLAYING) {
        int64_t given = tally->orders;
        play_order(&trial, match, tally);
        size_t pieces = json_object_size(json_at(trial.patched[AUDIENCE_ALL], "pieces"));
        *effort -= (tally->orders - given) * (EFFORT_OF_AN_ORDER + (int64_t)pieces);
    }
    tally->twin_checks += trial.twin_checks;
    consent_close(&trial);
    twins_close(&trial);
    journal_close(&trial);
    sandbox_close(&trial.sandbox);
    json_decref(options);
}

/* Whether a standing order that is given while the question is open answers it. */
static bool is_answered_at_once(const struct decision *decision)
{
    return decision->standing && !decision->standing->note_change;
}

/* Something that no match has come to yet, or NULL. */
static const char *untried(const struct game *game, const struct tally *tally)
{
    for (const struct decision *const *decision = game->decisions; *decision; decision++)
        if (!json_object_get(is_answered_at_once(*decision) ? tally->standing : tally->decisions,
                             (*decision)->name))
            return (*decision)->name;
    if (!json_object_get(tally->agreed, "takeback"))
        return "a takeback";
    if (!json_object_get(tally->agreed, "adjust"))
        return "an adjustment";
    if (!tally->refusals)
        return "a refusal";
    if (!tally->undos)
        return "an undo";
    if (!tally->officers_orders)
        return "an officer's order";
    return tally->twin_checks ? NULL : "a secret";
}

static void play_from(struct sandbox_terms terms, const char *start, struct tally *tally)
{
    terms.seed =
        (uint64_t)from_environment("SANDTABLE_SEED", 1) + tally->starts++ * SEEDS_BETWEEN_STARTS;
    for (int64_t effort = from_environment("SANDTABLE_EFFORT", tally->subject->effort); effort > 0;
         terms.seed++)
        play_match(terms, start, &effort, tally);
}

static void play_every_position(struct sandbox_terms terms, struct tally *tally)
{
    char pattern[ORDER_SIZE];
    glob_t found = { 0 };
    text_format(pattern, sizeof pattern, "tests/positions/%s/%s/*.json", terms.game->id,
                terms.scenario);
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc && (!tally->makes_up || untried(terms.game, tally));
         i++) {
        char error[MESSAGE_SIZE];
        json_t *position = json_file_read(found.gl_pathv[i], error, sizeof error);
        ck_assert_msg(position, "%s", error);
        terms.position = position;
        play_from(terms, found.gl_pathv[i], tally);
        json_decref(position);
    }
    globfree(&found);
}

void harness_play(const struct subject *subject)
{
    const struct game *game = catalogue_find(subject->game, NULL);
    struct tally tally = { subject, .decisions = json_object(), .standing = json_object(),
                           .agreed = json_object() };
    json_t *files = catalogue_files(game, NULL, NULL);
    const char *scenario;
    json_t *unused;
    json_object_foreach (scenarios_in(files), scenario, unused) {
        play_from((struct sandbox_terms){ game, files, scenario }, scenario, &tally);
        play_every_position((struct sandbox_terms){ game, files, scenario }, &tally);
    }
    /* Any change to the offered words gives other matches, which may miss a rare decision. */
    tally.makes_up = true;
    for (int round = 0; round < MOST_EXTRA_ROUNDS; round++)
        json_object_foreach (scenarios_in(files), scenario, unused)
            play_every_position((struct sandbox_terms){ game, files, scenario }, &tally);
    ck_assert_msg(!untried(game, &tally), "no match of %s reached '%s'", game->id,
                  untried(game, &tally));
    ck_assert_msg(!game->conceal || subject->is_secret, "say which orders are secret");
    json_decref(tally.decisions);
    json_decref(tally.standing);
    json_decref(tally.agreed);
    json_decref(files);
}

TEST(every_game_is_put_through_the_harness)
{
    for (const struct game *const *game = catalogue; *game; game++) {
        char path[ORDER_SIZE];
        text_format(path, sizeof path, "tests/unit/games/%s/promises.c", (*game)->id);
        ck_assert_msg(access(path, F_OK) == 0, "there is no %s", path);
    }
}

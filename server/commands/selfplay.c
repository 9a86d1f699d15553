/* selfplay.c: computer against computer, checking the game's invariants after every order. */
#include "commands/offline.h"

#include "bot/player.h"
#include "common/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    FLAG_MATCHES = FIRST_OWN_FLAG,
    FLAG_PLAYERS,
    FLAG_MAX_TURNS,
    FLAG_MIX,
    FLAG_NARRATE,
    FLAG_TIME
};
enum { DEFAULT_MAX_TURNS = 100, MOST_ORDERS_IN_A_TURN = 20000 };

static const char usage[] =
    "Usage: sandtable-server selfplay GAME SCENARIO [FLAG]...\n\n"
    "Plays the computer against itself, checking the game's invariants after every order.\n"
    "The last line is a JSON summary. A fault prints the orders that reproduce it, and exits "
    "1.\n\n" OFFLINE_USAGE "  --matches N       how many (default 1); each takes the next seed\n"
    "  --players A,B     'random', 'staff' or 'general'; A takes the first side (default\n"
    "                    random,random)\n"
    "  --max-turns N     leave a longer match unfinished (default 100)\n"
    "  --mix-options     give each match its own random values of the options not set\n"
    "  --narrate         print what a spectator would read\n"
    "  --time            before the summary, print each side's processor time for thought\n";

struct series {
    int64_t matches;
    int64_t max_turns;
    enum level players[SIDE_COUNT];
    bool mix_options;
    bool narrate;
    bool timed;

    int64_t finished;
    int64_t wins[SIDE_COUNT];
    int64_t orders;
    int64_t faults;
    int64_t turns;
    double seconds[SIDE_COUNT];
    double longest_turn[SIDE_COUNT];
};

struct bout {
    struct series *series;
    struct table *table;
    /* One each, so that neither's choices depend on the other's secrets. */
    struct rng rngs[SIDE_COUNT];
    struct advice advice[SIDE_COUNT];
    double seconds[SIDE_COUNT]; /* of thought in this turn */
    json_t *lines;              /* the orders so far, as the referee reads them */
    struct verdict fault;
};

static bool read_players(struct series *series, const char *value, struct verdict *why)
{
    char first[NAME_SIZE];
    const char *comma = strchr(value, ',');
    if (!comma)
        return reject(why, "--players takes two players, such as staff,random");
    text_format(first, sizeof first, "%.*s", (int)(comma - value), value);
    return level_named(first, &series->players[0], why) &&
           level_named(comma + 1 + strspn(comma + 1, " "), &series->players[1], why);
}

static bool read_flag(void *own, int flag, const char *value, struct verdict *why)
{
    struct series *series = own;
    switch (flag) {
    case FLAG_MATCHES:
        return offline_number("--matches", value, 1, &series->matches, why);
    case FLAG_MAX_TURNS:
        return offline_number("--max-turns", value, 1, &series->max_turns, why);
    case FLAG_PLAYERS:
        return read_players(series, value, why);
    case FLAG_MIX:
        series->mix_options = true;
        return true;
    case FLAG_TIME:
        series->timed = true;
        return true;
    default:
        series->narrate = true;
        return true;
    }
}

static void narrate(const struct step *step)
{
    size_t i;
    json_t *event;
    json_array_foreach (step->diffs[AUDIENCE_PUBLIC].events, i, event)
        puts(json_string_value(json_object_get(event, "text")));
}

static bool play_order(struct bout *bout)
{
    const struct setting *setting = table_setting(bout->table);
    side_id side = table_decision(bout->table, 0) ? 0 : 1;
    const char *order = bout->advice[side].order;
    void *known = table_known(bout->table, audience_of(side));
    clock_t began = clock();
    player_advise(bout->series->players[side], &(struct scene){ setting, known, side },
                  &bout->rngs[side], &bout->advice[side]);
    bout->seconds[side] += (double)(clock() - began) / CLOCKS_PER_SEC;
    free(known);
    json_array_append_new(bout->lines,
                          json_sprintf("%s: %s", side_name(setting->game, side), order));

    struct step step;
    if (!table_order(bout->table, side, order, &step, &bout->fault))
        return false;
    bout->series->orders++;
    if (bout->series->narrate)
        narrate(&step);
    step_release(&step);
    return table_is_sound(bout->table, &bout->fault);
}

static void count_turn(struct bout *bout)
{
    struct series *series = bout->series;
    series->turns++;
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        series->seconds[side] += bout->seconds[side];
        series->longest_turn[side] = fmax(series->longest_turn[side], bout->seconds[side]);
        bout->seconds[side] = 0;
    }
}

static bool play_turn(struct bout *bout)
{
    int turn = table_turn(bout->table);
    for (int orders = 0;
         table_status(bout->table) == STATUS_PLAYING && table_turn(bout->table) == turn; orders++) {
        if (orders == MOST_ORDERS_IN_A_TURN)
            return reject(&bout->fault, "turn %d does not end", turn);
        if (!play_order(bout))
            return false;
    }
    count_turn(bout);
    return true;
}

static void report_fault(const struct bout *bout, const struct sandbox_terms *terms)
{
    const char *key;
    size_t i;
    json_t *item;
    printf("# Fault: %s\n# To see it again, with any --position and --data, give these lines to\n",
           bout->fault.message);
    printf("# sandtable-server referee %s %s --seed %" PRIu64, terms->game->id, terms->scenario,
           terms->seed);
    json_object_foreach ((json_t *)terms->options, key, item)
        printf(" --option %s=%s", key, json_string_value(item));
    putchar('\n');
    json_array_foreach (bout->lines, i, item)
        puts(json_string_value(item));
    bout->series->faults++;
}

static void count_result(struct series *series, const struct table *table)
{
    json_t *summary = table_summary(table, AUDIENCE_PUBLIC);
    const json_t *winner = json_object_get(json_object_get(summary, "result"), "winner");
    side_id side = side_named(table_setting(table)->game, json_string_value(winner));
    series->finished += winner != NULL;
    if (side != NO_SIDE)
        series->wins[side]++;
    json_decref(summary);
}

static void play_match(struct series *series, const struct sandbox_terms *terms)
{
    struct sandbox sandbox;
    struct bout bout = { series, .rngs = { { terms->seed }, { ~terms->seed } },
                         .lines = json_array() };
    bool sound = sandbox_open(&sandbox, terms, &bout.fault);
    bout.table = sandbox.table;
    while (sound && table_status(bout.table) == STATUS_PLAYING &&
           table_turn(bout.table) <= series->max_turns)
        sound = play_turn(&bout);
    if (sound)
        count_result(series, bout.table);
    else
        report_fault(&bout, terms);
    json_decref(bout.lines);
    sandbox_close(&sandbox);
}

static void play_mixed_match(struct series *series, struct sandbox_terms terms)
{
    json_t *options = random_options(terms.game, &(struct rng){ terms.seed });
    json_object_update(options, (json_t *)terms.options);
    terms.options = options;
    play_match(series, &terms);
    json_decref(options);
}

static void print_times(const struct series *s, const char *const sides[SIDE_COUNT])
{
    offline_print(json_pack("{s:I, s:{s:f, s:f}, s:{s:f, s:f}}", "turns", (json_int_t)s->turns,
                            "seconds", sides[0], s->seconds[0], sides[1], s->seconds[1],
                            "longest_turn", sides[0], s->longest_turn[0], sides[1],
                            s->longest_turn[1]));
}

static enum exit_code run(void *own, struct sandbox_terms terms)
{
    struct series *s = own;
    for (int64_t i = 0; i < s->matches; i++, terms.seed++) {
        if (s->mix_options)
            play_mixed_match(s, terms);
        else
            play_match(s, &terms);
    }
    if (s->timed)
        print_times(s, terms.game->sides);
    offline_print(json_pack("{s:I, s:I, s:{s:I, s:I}, s:I, s:I, s:I}", "matches",
                            (json_int_t)s->matches, "finished", (json_int_t)s->finished, "wins",
                            terms.game->sides[0], (json_int_t)s->wins[0], terms.game->sides[1],
                            (json_int_t)s->wins[1], "draws",
                            (json_int_t)(s->finished - s->wins[0] - s->wins[1]), "orders",
                            (json_int_t)s->orders, "faults", (json_int_t)s->faults));
    return s->faults ? EXIT_FAILED : EXIT_OK;
}

enum exit_code command_selfplay(int argc, char **argv)
{
    static const struct option flags[] = {
        OFFLINE_FLAGS,
        { "matches", required_argument, NULL, FLAG_MATCHES },
        { "players", required_argument, NULL, FLAG_PLAYERS },
        { "max-turns", required_argument, NULL, FLAG_MAX_TURNS },
        { "mix-options", no_argument, NULL, FLAG_MIX },
        { "narrate", no_argument, NULL, FLAG_NARRATE },
        { "time", no_argument, NULL, FLAG_TIME },
        { 0 },
    };
    struct series series = { .matches = 1, .max_turns = DEFAULT_MAX_TURNS };
    return offline_main(
        &(struct offline_command){ "selfplay", usage, flags, &series, read_flag, run }, argc, argv);
}

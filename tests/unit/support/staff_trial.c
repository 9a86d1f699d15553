/* staff_trial.c: see staff_trial.h. */
#include "tests/unit/support/staff_trial.h"

#include "engine/game.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_playing(void)
{
    return table_status(drill_table()) == STATUS_PLAYING;
}

static enum audience side_asked(void)
{
    return table_decision(drill_table(), 0) ? AUDIENCE_FIRST_SIDE : AUDIENCE_SECOND_SIDE;
}

static void give_staffs_order(enum audience side, struct rng *rng)
{
    char order[ORDER_SIZE];
    const struct setting *setting = table_setting(drill_table());
    void *known = table_known(drill_table(), side);
    const char *reason =
        setting->game->staff(&(struct scene){ setting, known, (side_id)side }, rng, order);
    free(known);
    ck_assert_msg(reason && isupper((unsigned char)*reason) && reason[strlen(reason) - 1] == '.',
                  "'%s' at '%s' has the reason '%s'", order, drill_waiting().text,
                  reason ? reason : "");
    ALLOWED(side, order);
}

void staff_plays_out(void)
{
    struct rng rng = { 1 };
    while (is_playing())
        give_staffs_order(side_asked(), &rng);
}

static void play_turn(enum audience side, struct rng *rng)
{
    int turn = table_turn(drill_table());
    while (is_playing() && table_turn(drill_table()) == turn) {
        if (side_asked() == side)
            give_staffs_order(side, rng);
        else
            ALLOWED(side_asked(), "auto");
    }
}

static const char *place_in(const json_t *view, const char *piece)
{
    const json_t *at =
        json_object_get(json_object_get(json_object_get(view, "pieces"), piece), "at");
    return json_is_string(at) ? json_string_value(at) : "";
}

struct reading staff_shuffles(enum audience side, int turns)
{
    struct reading shuffles = { "" };
    struct rng rng = { 1 };
    json_t *before = NULL;
    json_t *last = table_view(drill_table(), side);
    int moves = 0;
    for (int turn = 0; turn < turns; turn++) {
        const char *piece;
        json_t *fields;
        ck_assert_msg(is_playing(), "the match is over after %d turns", turn);
        play_turn(side, &rng);
        json_t *now = table_view(drill_table(), side);
        json_object_foreach (json_object_get(now, "pieces"), piece, fields) {
            const char *at = place_in(now, piece);
            const char *from = place_in(last, piece);
            bool moved = *at && *from && strcmp(at, from) != 0;
            moves += moved;
            if (moved && strcmp(at, place_in(before, piece)) == 0)
                text_append(shuffles.text, sizeof shuffles.text, "%s %s %s %s;", piece, at, from,
                            at);
        }
        json_decref(before);
        before = last;
        last = now;
    }
    json_decref(before);
    json_decref(last);
    ck_assert_msg(moves, "nothing moved");
    return shuffles;
}

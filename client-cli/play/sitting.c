/* sitting.c: decides what to print as a match goes on. The map goes above the news that led to it,
 * so that on a small screen the result of a battle is not scrolled away by the redraw. */
#include "client-cli/play/sitting.h"

#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/terminal/input.h"
#include "common/text.h"

#include <string.h>

enum { MOST_NEWS_BELOW_MAP = 8 };

void sitting_report_failure(const struct sitting *sitting)
{
    const struct failure *failure = remote_failure(sitting->replica.remote);
    if (failure->kind == FAILURE_INTERRUPTED && !failure->in_doubt)
        return;
    news_print_failure("", failure);
    if (sitting->setup.json)
        news_print_failure_json(failure, 0);
}

void sitting_draw(struct sitting *sitting, struct map_request request)
{
    const struct scene *scene = &sitting->replica.scene;
    if (!request.focus)
        request.focus = sitting->focus;
    request.lines_below += report_height(scene) + 1;
    size_t unseen = map_print(scene, request);
    char remark[64] = "";
    if (unseen)
        text_format(remark, sizeof remark, "%zu of yours out of sight.", unseen);
    report_turn(scene, remark);
    sitting->replica.pieces_moved = false;
    sitting->turn_drawn = field_number(scene->view, "turn");
}

/* Another side's decision numbers are left out: its every question need not be announced. */
static void describe_situation(const struct replica *replica, char out[SITUATION_SIZE])
{
    json_int_t decision = replica_decision(replica);
    text_format(out, SITUATION_SIZE, "%s %s %lld", field_text(replica->scene.view, "status"),
                replica->audience, (long long)decision);
    const char *side = NULL;
    json_t *entry = NULL;
    if (!decision)
        json_object_foreach (json_object_get(replica->scene.view, "waiting"), side, entry)
            text_append(out, SITUATION_SIZE, " %s", side);
}

static void follow_action(struct sitting *sitting)
{
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (sitting->replica.news, i, item) {
        json_t *places = json_object_get(item, "places");
        if (json_array_size(places)) {
            json_decref(sitting->focus);
            sitting->focus = json_incref(places);
        }
    }
}

static bool map_is_due(const struct sitting *sitting, bool changed, bool own_move)
{
    const struct replica *replica = &sitting->replica;
    const json_t *view = replica->scene.view;
    if (field_is(view, "status", "open"))
        return false;
    if (sitting->turn_drawn < 0 || (changed && replica_decision(replica)))
        return true;
    if (!replica->pieces_moved)
        return false;
    if (own_move)
        return input_is_interactive() && replica_decision(replica);
    if (field_is(view, "status", "over"))
        return true;
    return changed && (sitting->setup.only_watching || !replica_seat(replica));
}

static void update_prompt(struct sitting *sitting)
{
    const struct replica *replica = &sitting->replica;
    const char *form = sitting->setup.only_watching ? "watching"
                       : replica_decision(replica)  ? replica->audience
                                                    : "waiting";
    text_format(sitting->prompt, sizeof sitting->prompt, "%s> ",
                remote_is_connected(replica->remote) ? form : "offline");
}

void sitting_refresh(struct sitting *sitting, bool own_move)
{
    struct replica *replica = &sitting->replica;
    char situation[SITUATION_SIZE];
    describe_situation(replica, situation);
    bool changed = strcmp(situation, sitting->situation) != 0;
    text_format(sitting->situation, sizeof sitting->situation, "%s", situation);
    update_prompt(sitting);
    follow_action(sitting);
    if (sitting->setup.json) {
        json_array_clear(replica->news);
        return;
    }

    bool draws = map_is_due(sitting, changed, own_move);
    while (draws && news_height(replica->news) > MOST_NEWS_BELOW_MAP) {
        news_print(json_array_get(replica->news, 0));
        json_array_remove(replica->news, 0);
    }
    if (draws)
        sitting_draw(sitting, (struct map_request){ .lines_below = news_height(replica->news) });
    news_print_all(replica->news);
    json_array_clear(replica->news);
    if (changed || draws)
        report_question(&replica->scene);
}

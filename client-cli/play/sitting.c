/* sitting.c: decides what to print as a match goes on. The map goes above the news that led to it,
 * and rolls printed before it are repeated below, so that on a small screen a redraw does not
 * scroll away the result of a battle. */
#include "client-cli/play/sitting.h"

#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/terminal/input.h"
#include "common/text.h"

#include <string.h>

enum { MOST_NEWS_BELOW_MAP = 8, MOST_OUTCOMES_REPEATED = 5 };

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
    sitting->has_drawn = true;
}

/* Another side's decision numbers are left out: its every question need not be announced. */
static void describe_situation(const struct replica *replica, char out[SITUATION_SIZE])
{
    json_int_t decision = replica_decision(replica);
    text_format(out, SITUATION_SIZE, "%s %s %s %lld", field_text(replica->scene.view, "status"),
                field_text(replica->scene.view, "phase"), replica->audience, (long long)decision);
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
    if (!sitting->has_drawn || (changed && replica_decision(replica)))
        return true;
    return replica->pieces_moved && (changed || (own_move && input_is_interactive()));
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

/* The result is printed last, from the view, and once is enough. */
static bool foretells_result(const struct sitting *sitting, const json_t *item)
{
    const char *why = field_text(json_object_get(sitting->replica.scene.view, "result"), "why");
    return *why && !json_object_get(item, "from") && strstr(field_text(item, "text"), why);
}

static void print_next(struct sitting *sitting)
{
    json_t *item = list_take_first(sitting->replica.news);
    if (!foretells_result(sitting, item))
        news_print(item);
    sitting->in_outcome =
        json_object_get(item, "dice") || (sitting->in_outcome && json_object_get(item, "piece"));
    if (sitting->in_outcome && input_is_interactive())
        json_array_append_new(sitting->outcomes,
                              json_pack("{s:s+}", "text", "Earlier: ", field_text(item, "text")));
    list_keep_last(sitting->outcomes, MOST_OUTCOMES_REPEATED);
    json_decref(item);
}

/* Leaves in the news what fits below the map. */
static void draw_amid_news(struct sitting *sitting)
{
    const json_t *news = sitting->replica.news;
    while (news_height(news) > MOST_NEWS_BELOW_MAP)
        print_next(sitting);
    int below = news_height(sitting->outcomes) + news_height(news);
    sitting_draw(sitting, (struct map_request){ .lines_below = below });
    news_print_all(sitting->outcomes);
    json_array_clear(sitting->outcomes);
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
    if (draws)
        draw_amid_news(sitting);
    while (json_array_size(replica->news))
        print_next(sitting);
    if (changed || draws)
        report_question(&replica->scene);
}

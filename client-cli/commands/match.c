/* match.c: the subcommands that look at a match or talk in it: play, watch, show and say. */
#include "client-cli/commands/seating.h"
#include "client-cli/commands/subcommands.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/legend.h"
#include "client-cli/draw/map.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/places.h"
#include "client-cli/draw/reports.h"
#include "client-cli/draw/units.h"
#include "client-cli/fields.h"
#include "client-cli/play/bulletin.h"
#include "client-cli/play/reading.h"

#include <stdlib.h>

enum exit_code sandtable_play(struct invocation *call)
{
    enum exit_code code = visit_match(call, true);
    return code == EXIT_OK ? seating_enter(call, call->words[0], false) : code;
}

enum exit_code sandtable_watch(struct invocation *call)
{
    enum exit_code code = visit_match(call, false);
    return code == EXIT_OK ? seating_enter(call, call->words[0], true) : code;
}

static bool wants_reference(const struct invocation *call)
{
    return call->flags[CLI_CHARTS] || call->flags[CLI_LEGEND] || call->flags[CLI_PLACES];
}

static void show_json(const struct invocation *call, const struct replica *replica)
{
    json_t *snapshot = replica_snapshot(replica);
    if (wants_reference(call) || call->flags[CLI_ALL])
        json_object_set(snapshot, "board", replica->scene.board);
    json_t *missed = reading_fetch_missed(replica);
    if (missed)
        json_object_set(snapshot, "missed", missed);
    screen_json(snapshot);
    reading_mark(replica, missed, 0);
    json_decref(missed);
    json_decref(snapshot);
}

static bool show_lists(const struct invocation *call, const struct scene *scene, const char *words)
{
    bool found = true;
    if (call->flags[CLI_UNITS])
        found = units_print(scene, *words ? words : "all");
    if (call->flags[CLI_PLACES])
        found &= places_print(scene, words);
    if (call->flags[CLI_CHARTS])
        report_charts(scene, "");
    if (call->flags[CLI_LEGEND]) {
        legend_print(scene);
        legend_print_pieces(scene);
    }
    return found;
}

/* What he missed stands under the map, where it cannot have scrolled away unread. */
static bool show_position(const struct invocation *call, const struct replica *replica,
                          const char *words)
{
    const struct scene *scene = &replica->scene;
    const char *place = scene_find_place(scene, words);
    if (*words && !place) {
        screen_error("There is no place or piece '%s' on this board.", words);
        return false;
    }
    json_t *focus = place ? json_pack("[s]", place) : NULL;
    enum map_extent extent = call->flags[CLI_OVERVIEW] ? MAP_OVERVIEW : MAP_PART;
    json_t *missed = reading_fetch_missed(replica);
    json_t *news = json_array();
    reading_add_missed(news, missed);
    reading_add_tip(news, &(struct reading){ 0 }, scene);
    bulletin_add(news, replica);
    int below = report_height(scene) + news_height(news) + 1;
    report_match(scene);
    map_print(scene, (struct map_request){ focus, .centred = true, .lines_below = below,
                                           .extent = call->flags[CLI_ALL] ? MAP_WHOLE : extent });
    json_decref(focus);
    report_turn(scene);
    if (place)
        places_print_one(scene, place);
    news_print_all(news);
    report_question(scene);
    reading_mark(replica, missed, 0);
    json_decref(news);
    json_decref(missed);
    return true;
}

enum exit_code sandtable_show(struct invocation *call)
{
    enum exit_code code = visit_match(call, false);
    if (code != EXIT_OK)
        return code;
    struct replica replica = { call->remote, call->words[0] };
    bool wants_lists = wants_reference(call) || call->flags[CLI_UNITS];
    char *words = invocation_join_words(call, 1);
    if (!replica_open(&replica, call->flags[CLI_AS]))
        code = visit_fail(call);
    else if (call->flags[CLI_JSON])
        show_json(call, &replica);
    else if (wants_lists ? !show_lists(call, &replica.scene, words)
                         : !show_position(call, &replica, words))
        code = EXIT_FAILED;
    free(words);
    replica_close(&replica);
    return code;
}

enum exit_code sandtable_say(struct invocation *call)
{
    if (call->flags[CLI_TEAM] && call->flags[CLI_SPECTATORS]) {
        screen_error("Give --team or --spectators, not both.");
        return EXIT_USAGE;
    }
    const char *to = call->flags[CLI_TEAM]         ? "team"
                     : call->flags[CLI_SPECTATORS] ? "spectators"
                                                   : "all";
    enum exit_code code = visit_match(call, true);
    if (code != EXIT_OK)
        return code;
    char *text = invocation_join_words(call, 1);
    json_t *answer = visit_call(
        call, "say", json_pack("{s:s, s:s, s:s}", "match", call->words[0], "to", to, "text", text));
    free(text);
    if (!answer)
        return EXIT_FAILED;
    if (!visit_printed_json(call, answer) && field_is(answer, "to", "spectators"))
        screen_line(PLAIN,
                    "Said to the spectators. The players can read it once the match is over.");
    json_decref(answer);
    return EXIT_OK;
}

#include "client-cli/replay/narration.h"

#include "client-cli/draw/columns.h"
#include "client-cli/draw/legend.h"
#include "client-cli/draw/map.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/places.h"
#include "client-cli/draw/reports.h"
#include "client-cli/draw/units.h"
#include "client-cli/fields.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/input.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { LOG_EVENTS = 20, MOST_STEPS = 1000000, EVENTS_FOR_FOCUS = 30 };

struct narration {
    struct reel *reel;
    const char *middle; /* of the last map drawn */
    bool leaving;
    bool refused; /* some line was */
};

static const struct scene *scene_in(const struct narration *narration)
{
    return reel_scene(narration->reel);
}

/* The places of the latest event that has any. Returns a new ref, or NULL. */
static json_t *latest_places(const struct reel *reel)
{
    json_t *events = reel_recall(reel, EVENTS_FOR_FOCUS);
    json_t *places = NULL;
    for (size_t i = json_array_size(events); i-- && !places;)
        places = json_incref(json_object_get(json_array_get(events, i), "places"));
    json_decref(events);
    return places;
}

static void print_position(const struct reel *reel)
{
    screen_line(STRONG, "Step %zu of %zu, as %s.", reel_position(reel), reel_length(reel),
                reel_scene(reel)->audience);
    if (field_is(reel_scene(reel)->view, "status", "over"))
        report_question(reel_scene(reel));
}

static void draw(struct narration *narration, struct map_request request)
{
    json_t *focus = latest_places(narration->reel);
    request.focus = request.focus ? request.focus : focus;
    request.lines_below += report_height(scene_in(narration)) + 1;
    narration->middle = map_print(scene_in(narration), request);
    report_turn(scene_in(narration));
    json_decref(focus);
}

static void show_step(struct narration *narration)
{
    const json_t *events = reel_events(narration->reel);
    draw(narration, (struct map_request){ .lines_below = news_height(events) });
    news_print_all(events);
    print_position(narration->reel);
}

static bool show_if(struct narration *narration, bool moved, int way)
{
    if (moved)
        show_step(narration);
    else
        screen_line(FAINT, "This is the %s step.", way < 0 ? "first" : "last");
    return true;
}

static bool go_to(struct narration *narration, size_t step)
{
    reel_seek(narration->reel, step);
    show_step(narration);
    return true;
}

/* Leaves *number as it is if there is no text. */
static bool read_number(const char *text, int64_t least, int64_t most, int64_t *number)
{
    if (!*text || text_to_number(text, least, most, number))
        return true;
    screen_error("'%s' is not a number from %lld to %lld.", text, (long long)least,
                 (long long)most);
    return false;
}

static bool step_by(struct narration *narration, const char *rest, int way)
{
    int64_t count = 1;
    char word[TYPED_WORD_SIZE];
    typed_word(rest, word);
    if (strcmp(word, "turn") == 0)
        return show_if(narration, reel_step_turn(narration->reel, way), way);
    return read_number(rest, 1, MOST_STEPS, &count) &&
           show_if(narration, reel_step(narration->reel, way * (int)count), way);
}

static bool do_next(struct narration *narration, const char *rest)
{
    return step_by(narration, rest, 1);
}

static bool do_back(struct narration *narration, const char *rest)
{
    return step_by(narration, rest, -1);
}

static bool do_turn(struct narration *narration, const char *rest)
{
    int64_t turn = 0;
    if (!*rest)
        return step_by(narration, "turn", 1);
    if (!read_number(rest, 0, reel_last_turn(narration->reel), &turn))
        return false;
    reel_seek_turn(narration->reel, turn);
    show_step(narration);
    return true;
}

static bool do_step(struct narration *narration, const char *rest)
{
    int64_t step = (int64_t)reel_position(narration->reel) + 1;
    return read_number(rest, 1, (int64_t)reel_length(narration->reel), &step) &&
           go_to(narration, (size_t)step);
}

static bool do_first(struct narration *narration, const char *rest)
{
    (void)rest;
    return go_to(narration, 1);
}

static bool do_last(struct narration *narration, const char *rest)
{
    (void)rest;
    return go_to(narration, SIZE_MAX);
}

static bool do_story(struct narration *narration, const char *rest)
{
    struct reel *reel = narration->reel;
    (void)rest;
    for (size_t step = reel_position(reel) + 1; step <= reel_length(reel); step++)
        news_print_all(reel_events_at(reel, step));
    reel_seek(reel, SIZE_MAX);
    draw(narration, (struct map_request){ 0 });
    print_position(reel);
    return true;
}

static bool do_as(struct narration *narration, const char *rest)
{
    char open[SCALAR_TEXT_SIZE];
    list_join(open, sizeof open, reel_audiences(narration->reel), NULL);
    if (*rest)
        return reel_switch(narration->reel, rest) &&
               go_to(narration, reel_position(narration->reel));
    screen_line(PLAIN, "Open to you: %s.", open);
    return true;
}

static bool do_map(struct narration *narration, const char *rest)
{
    struct map_request request = { 0 };
    bool is_view = map_read_view(rest, &request);
    const char *place = is_view ? NULL : scene_find_place(scene_in(narration), rest);
    if (!is_view && !place) {
        screen_error("There is no place or piece '%s' on this board.", rest);
        return false;
    }
    const char *middle = request.centred ? narration->middle : place;
    json_t *focus = middle ? json_pack("[s]", middle) : NULL;
    request.focus = focus;
    request.centred = focus != NULL;
    request.lines_below = place ? places_height(scene_in(narration), place) : 0;
    draw(narration, request);
    if (place)
        places_print_one(scene_in(narration), place);
    json_decref(focus);
    return true;
}

static bool do_units(struct narration *narration, const char *rest)
{
    return units_print(scene_in(narration), rest);
}

static bool do_places(struct narration *narration, const char *rest)
{
    return places_print(scene_in(narration), rest);
}

static bool do_log(struct narration *narration, const char *rest)
{
    int64_t count = LOG_EVENTS;
    if (!read_number(rest, 1, MOST_STEPS, &count))
        return false;
    json_t *events = reel_recall(narration->reel, (size_t)count);
    news_print_all(events);
    json_decref(events);
    return true;
}

static bool do_legend(struct narration *narration, const char *rest)
{
    (*rest ? legend_print_pieces : legend_print)(scene_in(narration));
    return true;
}

static bool do_status(struct narration *narration, const char *rest)
{
    (void)rest;
    report_match(scene_in(narration));
    report_briefing(scene_in(narration));
    print_position(narration->reel);
    return true;
}

static bool do_quit(struct narration *narration, const char *rest)
{
    (void)rest;
    narration->leaving = true;
    return true;
}

static bool do_help(struct narration *narration, const char *rest);

/* A word may be cut short, and then means the first that begins so. */
static const struct {
    const char *word;
    const char *arguments;
    const char *meaning;
    bool (*run)(struct narration *, const char *rest);
} commands[] = {
    { "next", " [COUNT|turn]", "Forwards by an order, several, or a turn; Enter alone goes one",
      do_next },
    { "back", " [COUNT|turn]", "The same backwards", do_back },
    { "turn", " [NUMBER]", "To the start of that turn, or of the next", do_turn },
    { "step", " NUMBER", "To that step", do_step },
    { "first", "", "To the beginning", do_first },
    { "last", "", "To the end", do_last },
    { "story", "", "Every event from here to the end", do_story },
    { "as", " [AUDIENCE]", "This moment as a side or the public saw it, or with 'all' secrets",
      do_as },
    { "map", " [PLACE|PIECE|VIEW]", "A view is all, overview, north, east, south or west", do_map },
    { "units", " [WORDS]", "List pieces by side, formation, place, kind or mark", do_units },
    { "places", " [WORD]", "List places", do_places },
    { "log", " [COUNT]", "The events up to here", do_log },
    { "legend", " [pieces]", "What the marks on the map, or on pieces, mean", do_legend },
    { "status", "", "Players, options and the briefing", do_status },
    { "help", "", "This list", do_help },
    { "quit", "", "Leave", do_quit },
};

static bool do_help(struct narration *narration, const char *rest)
{
    (void)narration;
    (void)rest;
    json_t *rows = json_array();
    for (size_t i = 0; i < COUNT(commands); i++)
        json_array_append_new(rows, json_pack("[s+, s]", commands[i].word, commands[i].arguments,
                                              commands[i].meaning));
    columns_print(NULL, rows);
    return true;
}

static bool obey(struct narration *narration, const char *line)
{
    char word[TYPED_WORD_SIZE];
    const char *rest = typed_word(strcmp(line, "?") == 0 ? "help" : line, word);
    for (size_t i = 0; i < COUNT(commands); i++)
        if (strncmp(commands[i].word, word, strlen(word)) == 0)
            return commands[i].run(narration, rest);
    screen_error("A replay has no command '%s'. 'help' lists them.", word);
    return false;
}

/* As the match stood when play began, and the players had sat down. */
static void introduce(struct reel *reel)
{
    while (field_is(reel_scene(reel)->view, "status", "open") && reel_step(reel, 1))
        continue;
    report_match(reel_scene(reel));
    reel_seek(reel, 1);
}

enum exit_code narration_run(struct reel *reel)
{
    struct narration narration = { reel };
    const struct input_hooks hooks = { "replay> " };
    bool scripted = !input_is_interactive();
    bool was_told = !scripted;
    introduce(reel);
    if (!scripted) {
        show_step(&narration);
        screen_line(FAINT, "Enter goes on by one order. 'help' lists the rest.");
    }
    for (char *typed; !narration.leaving && (typed = input_read(&hooks)); free(typed)) {
        const char *line = text_trim(typed);
        if (*line == '#' || (scripted && !*line))
            continue;
        if (scripted)
            screen_line(FAINT, "%s%s", hooks.prompt, line);
        narration.refused |= !obey(&narration, line);
        was_told = true;
    }
    if (!was_told && !input_failed() && !pump_interrupted()) {
        news_print_all(reel_events(reel));
        do_story(&narration, "");
    }
    return input_failed() || (scripted && narration.refused) ? EXIT_FAILED : EXIT_OK;
}

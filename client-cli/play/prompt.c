/* prompt.c: the client's own commands at the prompt. Any other line is an order, so no word here
 * may be one that a game or the server uses. */
#include "client-cli/draw/chain.h"
#include "client-cli/draw/columns.h"
#include "client-cli/draw/legend.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/places.h"
#include "client-cli/draw/reports.h"
#include "client-cli/draw/units.h"
#include "client-cli/fields.h"
#include "client-cli/play/bulletin.h"
#include "client-cli/play/errands.h"
#include "client-cli/play/sitting.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <string.h>

enum { LOG_EVENTS = 20, MOST_LOG_EVENTS = 100000 };

static void do_help(struct sitting *sitting, const char *rest);

/* A region's places are all marked. */
static void draw_around(struct sitting *sitting, const char *place, const json_t *region)
{
    const struct scene *scene = &sitting->replica.scene;
    const json_t *places = json_object_get(region, "places");
    json_t *focus = json_pack("[s]", place);
    sitting_draw(sitting, (struct map_request){ places ? places : focus, places, .centred = true,
                                                .lines_below = places_height(scene, place) });
    places_print_one(scene, place);
    json_decref(focus);
}

static void draw_view(struct sitting *sitting, struct map_request view)
{
    json_t *focus = view.centred && sitting->middle ? json_pack("[s]", sitting->middle) : NULL;
    view.focus = focus;
    sitting_draw(sitting, view);
    report_question(&sitting->replica.scene);
    json_decref(focus);
}

static void do_map(struct sitting *sitting, const char *rest)
{
    const struct scene *scene = &sitting->replica.scene;
    char word[TYPED_WORD_SIZE];
    struct map_request view = { 0 };
    if (map_read_view(rest, &view)) {
        draw_view(sitting, view);
        return;
    }
    typed_word(rest, word);
    const char *piece = scene_find_piece(scene, word);
    const char *place = scene_find_place(scene, rest);
    if (place)
        draw_around(sitting, place,
                    list_find(json_object_get(scene->board, "regions"), "name", rest));
    else if (piece)
        units_print_piece(scene, piece);
    else
        screen_error("There is no place or piece '%s' on this board.", rest);
}

static void do_units(struct sitting *sitting, const char *rest)
{
    units_print(&sitting->replica.scene, rest);
}

static void do_places(struct sitting *sitting, const char *rest)
{
    places_print(&sitting->replica.scene, rest);
}

static void do_preview(struct sitting *sitting, const char *rest)
{
    json_t *preview = replica_call(&sitting->replica, "preview",
                                   json_pack("{s:s}", "order", *rest ? rest : "end"));
    if (preview)
        news_print_preview(preview);
    else
        sitting_report_failure(sitting);
    json_decref(preview);
}

static void do_charts(struct sitting *sitting, const char *rest)
{
    const struct scene *scene = &sitting->replica.scene;
    char id[TYPED_WORD_SIZE];
    typed_word(rest, id);
    if (report_charts(scene, id))
        return;
    char ids[SCALAR_TEXT_SIZE];
    list_join(ids, sizeof ids, json_object_get(scene->board, "charts"), "id");
    screen_error("The charts are: %s.", *ids ? ids : "none");
}

static void do_legend(struct sitting *sitting, const char *rest)
{
    if (*rest) {
        legend_print_pieces(&sitting->replica.scene);
        return;
    }
    legend_print(&sitting->replica.scene);
    screen_line(FAINT, "'legend pieces' explains the kinds of piece, and their marks.");
}

static void do_briefing(struct sitting *sitting, const char *rest)
{
    (void)rest;
    report_briefing(&sitting->replica.scene);
}

static void do_status(struct sitting *sitting, const char *rest)
{
    (void)rest;
    report_match(&sitting->replica.scene);
    report_turn(&sitting->replica.scene);
    bulletin_print(&sitting->replica);
}

static void do_log(struct sitting *sitting, const char *rest)
{
    int64_t count = LOG_EVENTS;
    if (*rest && !text_to_number(rest, 1, MOST_LOG_EVENTS, &count)) {
        screen_error("How many events? For example: log 50");
        return;
    }
    json_t *events = replica_recall(&sitting->replica, (size_t)count);
    if (!events)
        sitting_report_failure(sitting);
    else if (!json_array_size(events))
        screen_line(FAINT, "Nothing has happened yet.");
    news_print_all(events);
    json_decref(events);
}

static void speak(struct sitting *sitting, const char *to, const char *text)
{
    if (!remote_player(sitting->replica.remote)) {
        screen_error("Talking needs a name: leave, and run 'sandtable login NAME'.");
        return;
    }
    json_t *answer = remote_call(
        sitting->replica.remote, "say",
        json_pack("{s:s, s:s, s:s}", "match", sitting->replica.match, "to", to, "text", text));
    if (!answer)
        sitting_report_failure(sitting);
    json_decref(answer);
}

static void do_say(struct sitting *sitting, const char *rest)
{
    speak(sitting, "all", rest);
}

static void do_team(struct sitting *sitting, const char *rest)
{
    speak(sitting, "team", rest);
}

static void do_quit(struct sitting *sitting, const char *rest)
{
    (void)rest;
    sitting->leaving = true;
}

static const struct prompt_command {
    const char *word;
    const char *alias;
    const char *arguments;
    const char *meaning;
    void (*run)(struct sitting *, const char *rest);
    bool for_players_only;
} prompt_commands[] = {
    { "map", NULL, " [PLACE|PIECE|VIEW]",
      "Draw the map; a view is all, overview, north, east, south or west", do_map },
    { "units", NULL, " [WORDS]", "List pieces by side, formation, place, kind or mark; or all",
      do_units },
    { "places", "areas", " [WORD]", "List places: all, a side's, or one with its neighbours",
      do_places },
    { "where", NULL, " PIECE|WORDS", "Mark the places that may follow", offers_show_where, true },
    { "preview", "odds", " [ORDER]", "Route or odds, without doing it; alone, those of 'end'",
      do_preview, true },
    { "charts", "chart", " [NAME]", "The game's charts and their sources", do_charts },
    { "legend", NULL, " [pieces]", "What the marks on the map, or on pieces, mean", do_legend },
    { "rule", NULL, " NUMBER", "Explain a rule that was cited", request_rule },
    { "hint", NULL, "", "What the computer would do, and why", request_hint, true },
    { "rematch", NULL, "", "Once it is over, play again with the sides swapped", request_rematch,
      true },
    { "briefing", NULL, "", "The scenario and its goal", do_briefing },
    { "status", NULL, "", "Players, options, and who holds what", do_status },
    { "terms", NULL, "", "The clock, and what else was set for this match", request_terms },
    { "log", NULL, " [COUNT]", "The latest events", do_log },
    { "say", NULL, " TEXT", "Talk to everyone; a spectator, to the other spectators", do_say },
    { "team", NULL, " TEXT", "Talk to your own side", do_team, true },
    { "chat", NULL, "", "All that has been said", request_chat },
    { "notices", NULL, " [on|off]", "Whether the host tells you when a match waits",
      request_notices, true },
    { "help", "?", " [commands|teams|WORDS]", "What you can type now", do_help },
    { "quit", NULL, "", "Leave; the match is kept", do_quit },
};

static bool is_open_to(const struct prompt_command *command, const struct sitting *sitting)
{
    return !command->for_players_only || !sitting->setup.only_watching;
}

static const struct prompt_command *find_command(const struct sitting *sitting, const char *word)
{
    for (size_t i = 0; i < COUNT(prompt_commands); i++) {
        const struct prompt_command *command = &prompt_commands[i];
        if (is_open_to(command, sitting) && (strcmp(word, command->word) == 0 ||
                                             (command->alias && strcmp(word, command->alias) == 0)))
            return command;
    }
    return NULL;
}

/* All of them, if `only` is NULL. */
static void explain_commands(const struct sitting *sitting, const struct prompt_command *only)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < COUNT(prompt_commands); i++) {
        const struct prompt_command *command = &prompt_commands[i];
        if (only ? command == only : is_open_to(command, sitting))
            json_array_append_new(
                rows, json_pack("[s+, s]", command->word, command->arguments, command->meaning));
    }
    columns_print(NULL, rows);
}

static const struct errand *find_errand(const struct sitting *sitting, const char *word)
{
    const struct errand *errand = errand_find(word);
    return errand && (errand->is_public || !sitting->setup.only_watching) ? errand : NULL;
}

static bool is_organiser(const struct sitting *sitting)
{
    return field_is(chain_seat(&sitting->replica.scene), "role", "organiser");
}

static bool is_of_use(const struct sitting *sitting, const struct errand *errand)
{
    return find_errand(sitting, errand->word) &&
           (errand->is_for_organiser || !is_organiser(sitting));
}

/* All that are of use, if `only` is NULL. */
static void explain_errands(const struct sitting *sitting, const struct errand *only)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < errand_count; i++)
        if (only ? &errands[i] == only : is_of_use(sitting, &errands[i]))
            json_array_append_new(rows, json_pack("[s+, s]", errands[i].word, errands[i].arguments,
                                                  errands[i].meaning));
    columns_print(NULL, rows);
}

static void explain_orders(const struct sitting *sitting)
{
    json_t *words = offers_after(sitting, "");
    if (is_organiser(sitting))
        explain_errands(sitting, NULL);
    else if (json_array_size(words))
        offers_print(&sitting->replica.scene, words);
    else
        screen_line(PLAIN, "No order is open to you now.");
    char commands[SCALAR_TEXT_SIZE] = "";
    for (size_t i = 0; i < COUNT(prompt_commands); i++)
        text_append(commands, sizeof commands, "%s%s", i ? ", " : "", prompt_commands[i].word);
    screen_line(FAINT,
                "Also: %s. 'help commands' explains these; 'help teams' has reports and the team's "
                "commands.",
                commands);
    json_decref(words);
    report_question(&sitting->replica.scene);
}

static void explain_words(const struct sitting *sitting, const char *prefix)
{
    json_t *verbs = offers_after(sitting, "");
    json_t *words = offers_after(sitting, prefix);
    const json_t *verb = list_find(verbs, "word", prefix);
    if (verb)
        screen_line(PLAIN, "%s", field_text(verb, "hint"));
    else if (!json_array_size(words))
        offers_explain_none(sitting, "Nothing", prefix);
    offers_print(&sitting->replica.scene, words);
    json_decref(words);
    json_decref(verbs);
}

static void do_help(struct sitting *sitting, const char *rest)
{
    char word[TYPED_WORD_SIZE];
    typed_word(rest, word);
    const struct prompt_command *command = find_command(sitting, word);
    const struct errand *errand = prompt_shadows(word) ? find_errand(sitting, word) : NULL;
    if (errand || strcmp(word, "teams") == 0)
        explain_errands(sitting, errand);
    else if (command || sitting->setup.only_watching || strcmp(word, "commands") == 0)
        explain_commands(sitting, command);
    else if (*word)
        explain_words(sitting, rest);
    else
        explain_orders(sitting);
}

/* These errands share a word with the engine's own orders: `ready` gives that order itself, and
 * `standing` with more words is one. */
static bool is_also_an_order(const char *word)
{
    return strcmp(word, "ready") == 0 || strcmp(word, "standing") == 0;
}

bool prompt_shadows(const char *word)
{
    const struct sitting player = { 0 };
    return !is_also_an_order(word) && (find_command(&player, word) || errand_find(word));
}

static void run_errand(struct sitting *sitting, const struct errand *errand, const char *rest)
{
    enum errand_outcome outcome = errand_run(errand, &sitting->replica, rest, sitting->setup.json);
    if (outcome == ERRAND_FAILED)
        sitting_report_failure(sitting);
    else if (outcome == ERRAND_MISTYPED)
        screen_error("Write: %s%s", errand->word, errand->arguments);
}

/* In play, a bare `ready` goes as an order too, so that it names the question that it answers. */
static bool goes_as_order(const struct sitting *sitting, const char *word, const char *rest)
{
    if (strcmp(word, "ready") == 0)
        return !*rest && !field_is(sitting->replica.scene.view, "status", "open");
    return is_also_an_order(word) && *rest;
}

bool prompt_knows(const struct sitting *sitting, const char *line)
{
    char word[TYPED_WORD_SIZE];
    const char *rest = typed_word(line, word);
    return find_command(sitting, word) ||
           (find_errand(sitting, word) && !goes_as_order(sitting, word, rest));
}

bool prompt_run(struct sitting *sitting, const char *line)
{
    char word[TYPED_WORD_SIZE];
    const char *rest = typed_word(line, word);
    const struct prompt_command *command = find_command(sitting, word);
    const struct errand *errand =
        goes_as_order(sitting, word, rest) ? NULL : find_errand(sitting, word);
    if (command)
        command->run(sitting, rest);
    else if (errand)
        run_errand(sitting, errand, rest);
    return command || errand;
}

/* A game need not take a piece's label for its name. */
static void suggest_piece(const struct sitting *sitting, const char *line)
{
    const struct scene *scene = &sitting->replica.scene;
    const char *message = remote_failure(sitting->replica.remote)->message;
    while (*line) {
        char word[TYPED_WORD_SIZE];
        char quoted[TYPED_WORD_SIZE + 2];
        line = typed_word(line, word);
        text_format(quoted, sizeof quoted, "'%s'", word);
        const char *id = scene_find_piece(scene, word);
        if (id && strcmp(id, word) != 0 && !scene_place_called(scene, word) &&
            strstr(message, quoted))
            screen_error("The map's %s is written %s; Tab turns one into the other.", word, id);
    }
}

/* The client's word that is one slip away, or that the protocol calls so; NULL if none is. */
static const char *word_meant(const struct sitting *sitting, const char *word)
{
    for (size_t i = 0; i < COUNT(prompt_commands); i++)
        if (is_open_to(&prompt_commands[i], sitting) &&
            text_distance(word, prompt_commands[i].word) <= 1)
            return prompt_commands[i].word;
    for (const struct errand *errand = errands; errand < errands + errand_count; errand++)
        if (find_errand(sitting, errand->word) &&
            (text_distance(word, errand->word) == 1 ||
             (errand->method && strcmp(word, errand->method) == 0)))
            return errand->word;
    return NULL;
}

void prompt_suggest(const struct sitting *sitting, const char *line)
{
    char word[TYPED_WORD_SIZE];
    suggest_piece(sitting, line);
    typed_word(line, word);
    const char *meant = word_meant(sitting, word);
    json_t *verbs = meant ? offers_after(sitting, "") : NULL;
    if (meant && !list_find(verbs, "word", word))
        screen_error("Did you mean '%s'?", meant);
    json_decref(verbs);
}

void prompt_add_words(const struct sitting *sitting, json_t *words)
{
    for (size_t i = 0; i < COUNT(prompt_commands); i++)
        if (is_open_to(&prompt_commands[i], sitting))
            json_array_append_new(words, json_pack("{s:s, s:s}", "word", prompt_commands[i].word,
                                                   "hint", prompt_commands[i].meaning));
    for (size_t i = 0; i < errand_count; i++)
        if (find_errand(sitting, errands[i].word) && !list_find(words, "word", errands[i].word))
            json_array_append_new(words, json_pack("{s:s, s:s}", "word", errands[i].word, "hint",
                                                   errands[i].meaning));
}

/* prompt.c: the client's own commands at the prompt. Any other line is an order, so no word here
 * may be one that a game or the server uses. */
#include "client-cli/draw/columns.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/play/sitting.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <string.h>

enum { LOG_EVENTS = 20, MOST_LOG_EVENTS = 100000 };

static void do_help(struct sitting *sitting, const char *rest);

static void draw_around(struct sitting *sitting, const char *place)
{
    json_t *focus = json_pack("[s]", place);
    sitting_draw(sitting, (struct map_request){ focus, .centred = true, .lines_below = 1 });
    report_place(&sitting->replica.scene, place);
    json_decref(focus);
}

static void do_map(struct sitting *sitting, const char *rest)
{
    const struct scene *scene = &sitting->replica.scene;
    char word[TYPED_WORD_SIZE];
    typed_word(rest, word);
    const char *piece = scene_find_piece(scene, word);
    const char *place = scene_find_place(scene, rest);
    if (!*word || strcmp(word, "all") == 0) {
        sitting_draw(sitting, (struct map_request){ .whole = *word != '\0' });
        report_question(scene);
    } else if (place) {
        draw_around(sitting, place);
    } else if (piece) {
        report_piece(scene, piece);
    } else {
        screen_error("There is no place or piece '%s' on this board.", rest);
    }
}

static void do_units(struct sitting *sitting, const char *rest)
{
    const struct replica *replica = &sitting->replica;
    char side[TYPED_WORD_SIZE];
    typed_word(rest, side);
    if (!*side && report_units(&replica->scene, replica->audience))
        return;
    if (report_units(&replica->scene, strcmp(side, "all") == 0 ? "" : side))
        return;
    char sides[SCALAR_TEXT_SIZE];
    list_join(sides, sizeof sides, json_object_get(replica->scene.board, "sides"), "id");
    screen_error("Whose units? One of: %s, all.", sides);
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
    (void)rest;
    map_print_legend(&sitting->replica.scene);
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
    report_question(&sitting->replica.scene);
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
    { "map", NULL, " [PLACE|PIECE|all]", "Draw the map, or a part of it", do_map },
    { "units", NULL, " [SIDE|all]", "List the pieces", do_units },
    { "where", NULL, " PIECE|WORDS", "Mark the places that may follow", offers_show_where, true },
    { "preview", "odds", " [ORDER]", "Route or odds, without doing it; alone, those of 'end'",
      do_preview, true },
    { "charts", "chart", " [NAME]", "The game's charts and their sources", do_charts },
    { "legend", NULL, "", "What the map's marks mean", do_legend },
    { "briefing", NULL, "", "The scenario and its goal", do_briefing },
    { "status", NULL, "", "Players, options, and who holds what", do_status },
    { "log", NULL, " [COUNT]", "The latest events", do_log },
    { "say", NULL, " TEXT", "Talk to everyone", do_say },
    { "team", NULL, " TEXT", "Talk to your own side", do_team, true },
    { "help", "?", " [commands|WORDS]", "What you can type now", do_help },
    { "quit", "exit", "", "Leave; the match is kept", do_quit },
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

static void explain_orders(const struct sitting *sitting)
{
    json_t *words = offers_after(sitting, "");
    offers_print(&sitting->replica.scene, words);
    json_array_clear(words);
    prompt_add_words(sitting, words);
    char commands[SCALAR_TEXT_SIZE];
    list_join(commands, sizeof commands, words, "word");
    screen_line(FAINT, "Also: %s. 'help commands' explains these.", commands);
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
    if (command || sitting->setup.only_watching || strcmp(word, "commands") == 0)
        explain_commands(sitting, command);
    else if (*word)
        explain_words(sitting, rest);
    else
        explain_orders(sitting);
}

bool prompt_run(struct sitting *sitting, const char *line)
{
    char word[TYPED_WORD_SIZE];
    const char *rest = typed_word(line, word);
    const struct prompt_command *command = find_command(sitting, word);
    if (command)
        command->run(sitting, rest);
    return command != NULL;
}

void prompt_suggest(const struct sitting *sitting, const char *line)
{
    char word[TYPED_WORD_SIZE];
    typed_word(line, word);
    for (size_t i = 0; i < COUNT(prompt_commands); i++) {
        const struct prompt_command *command = &prompt_commands[i];
        if (!is_open_to(command, sitting) || text_distance(word, command->word) > 1)
            continue;
        json_t *verbs = offers_after(sitting, "");
        if (!list_find(verbs, "word", word))
            screen_error("Did you mean '%s'?", command->word);
        json_decref(verbs);
        return;
    }
}

void prompt_add_words(const struct sitting *sitting, json_t *words)
{
    for (size_t i = 0; i < COUNT(prompt_commands); i++)
        if (is_open_to(&prompt_commands[i], sitting))
            json_array_append_new(words, json_pack("{s:s, s:s}", "word", prompt_commands[i].word,
                                                   "hint", prompt_commands[i].meaning));
}

/* desk_orders.c: makes the order line into an order. A plain move goes at the Enter that picks its
 * place, since its route has been on show. Anything else that was picked takes one more Enter, and
 * so does a typed order that rolls dice or earns a warning. */
#include "client-cli/draw/chain.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "common/text.h"

#include <string.h>

const char *desk_begun(const struct desk *desk)
{
    const char *space = strrchr(desk->line.text, ' ');
    return space ? space + 1 : desk->line.text;
}

bool desk_has_command(const struct desk *desk)
{
    return prompt_knows(&desk->sitting, desk->line.text);
}

static bool is_grave(const json_t *preview)
{
    return json_array_size(json_object_get(preview, "chances")) ||
           json_array_size(json_object_get(preview, "battles")) ||
           json_array_size(json_object_get(preview, "warnings")) ||
           field_is(preview, "order", "resign");
}

bool desk_previews_move(const struct desk *desk)
{
    const json_t *preview = desk->outlook.preview;
    return !is_grave(preview) && (json_object_get(preview, "route") ||
                                  strncmp(field_text(preview, "order"), "move ", 5) == 0);
}

/* Enter finishes a word that has only been begun. */
static bool is_unfinished(const struct desk *desk)
{
    char word[TYPED_WORD_SIZE];
    typed_word(desk_begun(desk), word);
    return !desk_has_command(desk) && !choices_find(&desk->choices.menu, word) &&
           !scene_place_called(desk_scene(desk), word);
}

bool desk_enter_picks(const struct desk *desk)
{
    if (!desk_pointed(desk))
        return false;
    if (desk->pointer.is_fresh)
        return true;
    if (*desk_begun(desk))
        return is_unfinished(desk);
    return !desk->is_typed && !desk->choices.is_complete && !desk_has_command(desk);
}

static void suggest_answers(struct desk *desk, const json_t *proposal)
{
    json_t *answers = offers_after(&desk->sitting, field_text(proposal, "kind"));
    for (size_t i = json_array_size(answers); i > 0; i--) {
        const json_t *answer = json_array_get(answers, i - 1);
        char line[2 * TYPED_WORD_SIZE];
        text_format(line, sizeof line, "%s %s", field_text(proposal, "kind"),
                    field_text(answer, "word"));
        choices_suggest(&desk->choices, line, field_text(proposal, "text"));
    }
    json_decref(answers);
}

/* What the state of the match calls for, though no question does. */
static void suggest(struct desk *desk)
{
    const json_t *view = desk_scene(desk)->view;
    const json_t *seat = chain_seat(desk_scene(desk));
    bool commands = field_is(seat, "role", "commander");
    if (field_is(view, "status", "over")) {
        choices_suggest(&desk->choices, "quit", "Leave");
        if (commands)
            choices_suggest(&desk->choices, "rematch", "Play again, with the sides swapped");
    } else if (json_is_true(json_object_get(view, "held"))) {
        choices_suggest(&desk->choices, field_is(seat, "side", "none") ? "start" : "ready", "");
    } else if (json_object_get(view, "proposal")) {
        suggest_answers(desk, json_object_get(view, "proposal"));
    } else if (commands && json_is_true(json_object_get(view, "paused"))) {
        choices_suggest(&desk->choices, "pause end", "Go on with the match");
    }
}

static void forget_if_outdated(struct desk *desk)
{
    const struct replica *replica = &desk->sitting.replica;
    char position[SITUATION_SIZE];
    text_format(position, sizeof position, "%s %lld %u %d", replica->audience,
                (long long)replica->seq, replica->connection_number,
                remote_is_connected(replica->remote));
    if (strcmp(position, desk->outlook.position) == 0)
        return;
    choices_forget(&desk->choices);
    json_decref(desk->outlook.completions);
    json_decref(desk->outlook.preview);
    desk->outlook = (struct outlook){ 0 };
    memcpy(desk->outlook.position, position, sizeof position);
}

/* The list of reports is itself a sheet, of names and meanings. */
static void add_reports(const struct replica *replica, json_t *words)
{
    json_t *list = replica_glance_at(replica, "report", "query", "");
    const json_t *sheet = json_array_get(json_object_get(list, "sheets"), 0);
    size_t i = 0;
    const json_t *row = NULL;
    json_array_foreach (json_object_get(sheet, "rows"), i, row) {
        char word[TYPED_WORD_SIZE];
        typed_word(item_text(row, 0), word);
        json_array_append_new(words,
                              json_pack("{s:s, s:s}", "word", word, "hint", item_text(row, 1)));
    }
    json_decref(list);
}

static void complete(struct desk *desk, const char *before)
{
    struct outlook *outlook = &desk->outlook;
    if (!outlook->completions || strcmp(outlook->completed, before) != 0) {
        json_decref(outlook->completions);
        outlook->completions = offers_for_line(&desk->sitting, before);
        if (strcmp(before, "report ") == 0 && !json_array_size(outlook->completions))
            add_reports(&desk->sitting.replica, outlook->completions);
        text_format(outlook->completed, sizeof outlook->completed, "%s", before);
    }
    choices_complete(&desk->choices, desk_scene(desk), outlook->completions, before,
                     desk_begun(desk));
}

static void gather(struct desk *desk)
{
    struct outlook *outlook = &desk->outlook;
    if (outlook->is_gathered && strcmp(outlook->gathered, desk->line.text) == 0)
        return;
    outlook->is_gathered = true;
    memcpy(outlook->gathered, desk->line.text, sizeof outlook->gathered);
    char before[ENTRY_SIZE];
    text_format(before, sizeof before, "%.*s", (int)(desk_begun(desk) - desk->line.text),
                desk->line.text);
    bool is_order = !desk_has_command(desk) && !desk->sitting.setup.only_watching;
    if (is_order)
        choices_gather(&desk->choices, &desk->sitting.replica, before);
    else
        choices_forget(&desk->choices);
    if (*desk_begun(desk) || desk_has_command(desk))
        complete(desk, before);
    else if (is_order && !*before)
        suggest(desk);
}

void desk_think(struct desk *desk)
{
    forget_if_outdated(desk);
    gather(desk);
    struct outlook *outlook = &desk->outlook;
    const char *order = desk_enter_picks(desk) ? desk_pointed(desk)->line : desk->line.text;
    if (desk->sitting.setup.only_watching || prompt_knows(&desk->sitting, order))
        order = "";
    if (strcmp(order, outlook->previewed) == 0)
        return;
    text_format(outlook->previewed, sizeof outlook->previewed, "%s", order);
    json_decref(outlook->preview);
    outlook->preview =
        *order ? replica_glance_at(&desk->sitting.replica, "preview", "order", order) : NULL;
}

void desk_set_line(struct desk *desk, const char *text)
{
    entry_set(&desk->line, text);
    desk->line.recalled = 0;
    desk->is_typed = desk->pointer.is_fresh = desk->pointer.is_in_menu = false;
    desk->pointer.menu_index = 0;
    desk->verb_is_implied &= *desk->line.text != '\0';
    *desk->confirmed = '\0';
}

void desk_pick(struct desk *desk, const struct choice *choice)
{
    bool was_typing = *desk_begun(desk);
    if (!*desk->line.text || !*desk->origin)
        text_format(desk->origin, sizeof desk->origin, "%s", choice->place);
    desk->verb_is_implied |= !*desk->line.text && *choice->place;
    desk_set_line(desk, choice->line);
    desk_think(desk);
    desk->is_typed = was_typing && desk_has_command(desk);
    if (!desk_has_command(desk))
        desk_point_after_pick(desk);
    desk_think(desk);
    if (!field_is(desk->outlook.preview, "order", "resign"))
        memcpy(desk->confirmed, desk->line.text, sizeof desk->confirmed);
}

static bool is_confirmed(struct desk *desk, const char *order, const json_t *preview)
{
    if (!is_grave(preview) || strcmp(desk->confirmed, order) == 0)
        return true;
    text_format(desk->confirmed, sizeof desk->confirmed, "%s", order);
    screen_line(ALERT, "%s Enter confirms it; Esc does not.",
                field_is(preview, "order", "resign") ? "Resign, and lose the match?"
                                                     : field_text(preview, "text"));
    return false;
}

/* An order is only ever the answer to the question that was open when it was begun. */
static bool is_timely(struct sitting *sitting)
{
    if (!sitting_take_update(sitting))
        return false;
    json_int_t begun_at = sitting->answering;
    sitting->answering = replica_decision(&sitting->replica);
    if (begun_at != sitting->answering)
        screen_error("Not sent: the question changed after you began that. Enter again sends it.");
    return begun_at == sitting->answering;
}

static bool give(struct desk *desk, const char *order)
{
    struct sitting *sitting = &desk->sitting;
    if (sitting->setup.only_watching) {
        screen_error("You are watching, and give no orders. ? lists what you can do.");
        return false;
    }
    if (!remote_is_connected(sitting->replica.remote)) {
        screen_error("Not sent: the server cannot be reached. Your line is kept.");
        return false;
    }
    json_t *preview =
        replica_call(&sitting->replica, "preview", json_pack("{s:s}", "order", order));
    if (!preview) {
        text_format(desk->refused_by, sizeof desk->refused_by, "%s",
                    remote_failure(sitting->replica.remote)->rule);
        sitting_report_failure(sitting);
        prompt_suggest(sitting, order);
    }
    bool sent = preview && is_timely(sitting) && is_confirmed(desk, order, preview) &&
                sitting_send_order(sitting, order, preview);
    json_decref(preview);
    desk->has_ordered |= sent;
    if (sent)
        *desk->refused_by = '\0';
    return sent;
}

static bool carry_out(struct desk *desk, const char *line)
{
    if (prompt_knows(&desk->sitting, line)) {
        desk_run_command(desk, line);
        return true;
    }
    desk_begin_telling(desk);
    bool sent = give(desk, line);
    desk_end_telling(desk, line);
    return sent;
}

void desk_carry_out(struct desk *desk, const char *line)
{
    *desk->origin = '\0';
    carry_out(desk, line);
}

static void send_line(struct desk *desk)
{
    struct entry *line = &desk->line;
    char text[ENTRY_SIZE];
    memcpy(text, line->text, sizeof text);
    bool is_command = desk_has_command(desk);
    if (!is_command && !carry_out(desk, text))
        return;
    entry_commit(line);
    desk_set_line(desk, "");
    if (is_command) /* which may offer a line of its own */
        carry_out(desk, text_trim(text));
}

/* Pointing at another piece that can act begins again with that. */
static bool begin_again(struct desk *desk)
{
    char line[ENTRY_SIZE];
    memcpy(line, desk->line.text, sizeof line);
    entry_set(&desk->line, "");
    desk_think(desk);
    const struct choice *choice = desk_pointed(desk);
    if (choice && choice->is_lit) {
        desk_pick(desk, choice);
        return true;
    }
    entry_set(&desk->line, line);
    return false;
}

/* The server says why the place under the cursor will not do. */
static void explain_refusal(struct desk *desk)
{
    char prefix[ENTRY_SIZE];
    text_format(prefix, sizeof prefix, "%s%s", desk->line.text, desk->pointer.place);
    json_t *answer = replica_glance_at(&desk->sitting.replica, "options", "prefix", prefix);
    const json_t *refusal = json_object_get(answer, "refusal");
    desk_begin_telling(desk);
    text_format(desk->refused_by, sizeof desk->refused_by, "%s", field_text(refusal, "rule"));
    if (!desk->pointer.is_fresh && *desk_advice(desk))
        screen_error("%s Esc begins again.", desk_advice(desk));
    else if (refusal)
        screen_error("Not there (%s): %s", field_text(refusal, "rule"),
                     field_text(refusal, "message"));
    else
        screen_error("That is not on offer. Tab steps through what is; Esc begins again.");
    desk_end_telling(desk, prefix);
    json_decref(answer);
}

void desk_enter(struct desk *desk)
{
    desk_think(desk);
    if (desk_enter_picks(desk)) {
        const struct choice *choice = desk_pointed(desk);
        bool goes_at_once = desk->pointer.is_fresh && *choice->place && !choice->is_piece &&
                            desk_previews_move(desk);
        desk_pick(desk, choice);
        if (goes_at_once)
            send_line(desk);
    } else if (!*desk->line.text) {
        desk->pointer.is_fresh = true;
        if (scene_question(desk_scene(desk)))
            desk_point_in_menu(desk, 1);
    } else if (desk->choices.is_complete || desk_has_command(desk) ||
               (desk->is_typed && !desk->pointer.is_fresh) ||
               !remote_is_connected(desk->sitting.replica.remote)) {
        send_line(desk);
    } else if (!desk->verb_is_implied || !desk->pointer.is_fresh || !begin_again(desk)) {
        explain_refusal(desk);
    }
}

/* desk_commands.c: runs the line interface's commands, and shows what they print. */
#include "client-cli/draw/columns.h"
#include "client-cli/draw/legend.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MESSAGE_LINES = 3, WHOLE_LOG_LINES = 5000 };

struct key_help {
    const char *keys;
    const char *meaning;
};

static const struct key_help ordering_help[] = {
    { "Enter", "Pick what is pointed at; send an order that is complete" },
    { "Space", "Pick it and go on: more pieces, or a waypoint" },
    { "Tab, Shift-Tab", "The next piece that can act, or the next target" },
    { "] [ *", "The next or last piece of a stack; pick them all" },
    { "/", "Go to the menu of words, or back to the map" },
    { "Backspace, Esc", "Take back the last word, or the whole line" },
    { "< > = !", "Undo; end; the default ('auto'); a hint" },
    { "Mouse", "Click to pick, again to move there; right-click takes back" },
    { "Letters", "Type an order or a command. Tab completes; Ctrl-P recalls" },
    { "\" '", "Talk to everyone, or to your side" },
};

static const struct key_help replay_help[] = {
    { "Space, Backspace", "One order on, or back" },
    { "] [", "One turn on, or back" },
    { "Home, End", "The start, or the end" },
    { "Tab", "See it as another audience did" },
    { "q", "Leave" },
};

static const struct key_help viewing_help[] = {
    { "Arrows", "Move the cursor; with Shift, further. Dragging scrolls" },
    { "+ - \\", "Zoom in or out; hide or show the panes" },
    { "F2 to F9", "Log, units, reports, team, charts, legend, status, odds" },
    { "Ctrl-D, Ctrl-C", "Leave the match, or the program. Every order is stored" },
};

void desk_begin_telling(struct desk *desk)
{
    screen_capture_begin(overlay_columns(desk->screen));
}

void desk_end_telling(struct desk *desk, const char *title)
{
    json_t *page = screen_capture_end();
    if (desk->sitting.leaving || desk->sitting.failed)
        json_array_extend(desk->parting, page);
    if (json_array_size(page) > MOST_MESSAGE_LINES) {
        overlay_open(&desk->overlay, title, page);
    } else if (json_array_size(page)) {
        json_decref(desk->message);
        desk->message = page;
    } else {
        json_decref(page);
    }
}

void desk_tell(struct desk *desk, struct look look, const char *text)
{
    desk_begin_telling(desk);
    screen_line(look, "%s", text);
    desk_end_telling(desk, "");
}

static void add_help(json_t *rows, const struct key_help *help, size_t count)
{
    for (size_t i = 0; i < count; i++)
        json_array_append_new(rows, json_pack("[s, s]", help[i].keys, help[i].meaning));
}

static void print_help(struct desk *desk)
{
    json_t *rows = json_array();
    if (desk->is_replay)
        add_help(rows, replay_help, COUNT(replay_help));
    else if (!desk->sitting.setup.only_watching)
        add_help(rows, ordering_help, COUNT(ordering_help));
    add_help(rows, viewing_help, COUNT(viewing_help));
    columns_print(NULL, rows);
    if (desk->is_replay)
        return;
    screen_end_line();
    screen_line(STRONG, desk->sitting.setup.only_watching ? "Commands" : "Orders open now");
    prompt_run(&desk->sitting, "help");
}

static void print_legend(const struct desk *desk)
{
    struct picture legend = viewport_legend(desk->viewport, desk_scene(desk), screen_columns());
    for (int y = 0; y < legend.height; y++) {
        picture_put_line(&legend, y);
        screen_end_line();
    }
    free(legend.cells);
    screen_end_line();
    legend_print_pieces(desk_scene(desk));
}

/* It opens at the start of what is unread, or else at the end. */
void desk_show_log(struct desk *desk)
{
    int columns = overlay_columns(desk->screen);
    json_t *page = chronicle_page(&desk->chronicle, false, columns, WHOLE_LOG_LINES);
    int top = (int)json_array_size(page) - chronicle_unread_rows(&desk->chronicle, columns);
    overlay_open(&desk->overlay, "Log", page);
    desk->overlay.scroller.top = top;
    desk->chronicle.unread = 0;
}

void desk_show_invitations(struct desk *desk, json_t *page)
{
    json_array_extend(desk->parting, page);
    overlay_open_invitations(&desk->overlay, page, desk->screen);
    json_decref(page);
}

static void offer_hint(struct desk *desk)
{
    char line[ENTRY_SIZE];
    text_format(line, sizeof line, "%s ", field_text(desk->sitting.hint, "order"));
    desk_set_line(desk, line);
    desk->sitting.answering = replica_decision(&desk->sitting.replica);
    memcpy(desk->confirmed, line, sizeof line);
    json_decref(desk->sitting.hint);
    desk->sitting.hint = NULL;
}

void desk_run_command(struct desk *desk, const char *line)
{
    char word[TYPED_WORD_SIZE];
    bool is_alone = !*typed_word(line, word);
    if (is_alone && strcmp(word, "log") == 0) {
        desk_show_log(desk);
        return;
    }
    if (strcmp(word, "hint") == 0) /* it may take seconds */
        display_announce("Asking for a hint...");
    desk_begin_telling(desk);
    if (is_alone && strcmp(word, "help") == 0)
        print_help(desk);
    else if (is_alone && strcmp(word, "legend") == 0)
        print_legend(desk);
    else if (is_alone && strcmp(word, "rule") == 0)
        request_rule(&desk->sitting,
                     *desk->refused_by ? desk->refused_by : chronicle_last_rule(&desk->chronicle));
    else if (!prompt_run(&desk->sitting, line))
        screen_error("That is for the players.");
    if (strcmp(word, "invite") == 0)
        desk_show_invitations(desk, screen_capture_end());
    else
        desk_end_telling(desk, line);
    if (desk->sitting.hint)
        offer_hint(desk);
}

void desk_show_map(void *context, struct map_request request)
{
    struct desk *desk = context;
    json_decref(desk->found);
    desk->found = request.offered ? json_deep_copy(request.offered) : NULL;
    if (request.extent != MAP_PART)
        viewport_set_zoom(desk->viewport, ZOOM_OVERVIEW);
    else if (request.pan.row || request.pan.column)
        viewport_scroll(desk->viewport, request.pan.column * desk->map.width / 2,
                        request.pan.row * desk->map.height / 2);
    else
        desk_point_at(desk, viewport_centre(desk->viewport, desk_scene(desk), request.focus), "");
}

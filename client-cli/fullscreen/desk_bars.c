/* desk_bars.c: the rows above and below the map: the header, the menu, the order line and keys. */
#include "client-cli/draw/chain.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "client-cli/play/clocks.h"
#include "common/text.h"

#include <ctype.h>
#include <string.h>

enum { BAR_SIZE = 512 };

#define LETTER(c)       \
    {                   \
        PRESS_LETTER, c \
    }

enum occasion {
    IDLE = 1,
    ASKED = 2,
    ORDERING = 4,
    TYPING = 8,
    REPLAYING = 16,
    LOOKING = 32,
    HINTED = 64,
    PICKING = 128, /* with Enter */
    SENDING = 256,
};

static const struct key_label key_labels[] = {
    { "?", "help", { PRESS_FUNCTION, 1 } },
    { "Arrows", "point", { PRESS_NONE }, IDLE | PICKING },
    { "Enter", "pick", { PRESS_ENTER }, PICKING },
    { "Enter", "send", { PRESS_ENTER }, SENDING },
    { "Space", "add", LETTER(' '), ORDERING },
    { "Tab", "next", { PRESS_TAB }, ASKED | ORDERING },
    { "Tab", "complete", { PRESS_TAB }, TYPING },
    { "/", "menu", LETTER('/'), ASKED | ORDERING | IDLE },
    { "Esc", "cancel", { PRESS_ESCAPE }, ORDERING | TYPING | SENDING },
    { ">", "end", LETTER('>'), ASKED },
    { "!", "hint", LETTER('!'), HINTED },
    { "<", "undo", LETTER('<'), ASKED },
    { "=", "default", LETTER('='), ASKED },
    { "]", "in stack", LETTER(']'), ASKED | ORDERING },
    { "Space", "on", LETTER(' '), REPLAYING },
    { "Bksp", "back", { PRESS_BACKSPACE }, REPLAYING },
    { "]", "turn on", LETTER(']'), REPLAYING },
    { "[", "back", LETTER('['), REPLAYING },
    { "Tab", "audience", { PRESS_TAB }, REPLAYING },
    { "q", "leave", LETTER('q'), REPLAYING },
    { "+", "closer", LETTER('+'), LOOKING },
    { "-", "further", LETTER('-'), LOOKING },
    { "\"", "say", LETTER('"'), IDLE },
    { "^D", "leave", { PRESS_CONTROL, 'd' }, IDLE },
    { "F2", "log", { PRESS_FUNCTION, 2 }, LOOKING },
    { "F3", "units", { PRESS_FUNCTION, 3 }, LOOKING },
    { "F4", "reports", { PRESS_FUNCTION, 4 }, IDLE | ASKED },
    { "F5", "team", { PRESS_FUNCTION, 5 }, LOOKING },
    { "F6", "charts", { PRESS_FUNCTION, 6 }, LOOKING },
    { "F7", "legend", { PRESS_FUNCTION, 7 }, LOOKING },
    { "F8", "status", { PRESS_FUNCTION, 8 }, LOOKING },
    { "F9", "odds", { PRESS_FUNCTION, 9 }, ORDERING },
    { 0 },
};

/* Takes its room from the right of the box, if there is enough. */
static void put_at_right(struct rect *box, struct look look, const char *text)
{
    int width = screen_text_width(text);
    if (width > box->width)
        return;
    box->width -= width;
    display_text(box->x + box->width, box->y, width, look, text);
}

static void draw_clocks(const struct desk *desk, struct rect *box)
{
    const json_t *sides = json_object_get(desk_scene(desk)->board, "sides");
    for (size_t i = json_array_size(sides); i > 0; i--) {
        const char *side = field_text(json_array_get(sides, i - 1), "id");
        struct clock_face face;
        char text[BAR_SIZE];
        if (!clocks_read(&desk->sitting.replica, side, &face))
            continue;
        text_format(text, sizeof text, " %s%s %s ", face.is_running ? ">" : "",
                    scene_side_title(desk_scene(desk), side), face.text);
        put_at_right(box,
                     (struct look){ .ink = face.is_low ? ALERT.ink : 0,
                                    .bold = face.is_running,
                                    .reverse = !face.is_running },
                     text);
    }
}

static void draw_goings_on(const struct desk *desk, struct rect *box)
{
    const struct replica *replica = &desk->sitting.replica;
    char text[BAR_SIZE];
    if (!remote_is_connected(replica->remote)) {
        put_at_right(box, ALERT, " OFFLINE, trying again ");
        return;
    }
    draw_clocks(desk, box);
    if (replica->thinking) {
        text_format(text, sizeof text, " %s is thinking: %d%% ",
                    scene_side_title(&replica->scene, field_text(replica->thinking, "side")),
                    (int)field_number(replica->thinking, "percent"));
        put_at_right(box, REVERSED, text);
    }
    text_format(text, sizeof text, " %d watching ", (int)replica->spectators);
    if (replica->spectators)
        put_at_right(box, REVERSED, text);
}

void desk_draw_header(struct desk *desk, struct rect box)
{
    const struct scene *scene = desk_scene(desk);
    display_fill(box, REVERSED);
    if (!desk->is_replay)
        draw_goings_on(desk, &box);
    char text[BAR_SIZE] = " ";
    if (field_number(scene->view, "turn") > 0)
        text_append(text, sizeof text, "Turn %d, ", (int)field_number(scene->view, "turn"));
    text_append(text, sizeof text, "%s ", field_text(scene->view, "phase"));
    int used =
        display_text(box.x, box.y, box.width, (struct look){ .bold = true, .reverse = true }, text);
    text_format(text, sizeof text, " %s: %s", field_text(scene->board, "title"),
                field_text(json_object_get(scene->board, "scenario"), "title"));
    display_text(box.x + used, box.y, box.width - used - 1, REVERSED, text);
}

static int width_in_menu(const struct choice *choice)
{
    return screen_text_width(choice->word) + 2;
}

void desk_draw_menu(struct desk *desk, struct rect box)
{
    const struct choice_list *menu = &desk->choices.menu;
    const struct choice *pointed = desk_pointed(desk);
    bool is_chosen = pointed && !*pointed->place && desk_enter_picks(desk);
    size_t first = is_chosen ? desk->pointer.menu_index : 0;
    for (int width = is_chosen ? width_in_menu(pointed) + 3 : 0; first > 0; first--)
        if ((width += width_in_menu(&menu->items[first - 1])) > box.width)
            break;
    int x = box.x;
    for (size_t i = first; i < menu->count; i++) {
        const struct choice *choice = &menu->items[i];
        struct button button = { { x, box.y, width_in_menu(choice), 1 }, .is_in_menu = true };
        if (i > first && x + button.box.width > box.x + box.width - 3) {
            desk_add_button(desk, (struct button){ { x, box.y, 3, 1 }, { PRESS_PAGE_DOWN } });
            display_text(x, box.y, 3, FAINT, "...");
            break;
        }
        bool is_this = is_chosen && choice == pointed;
        char text[BAR_SIZE];
        text_format(text, sizeof text, is_this ? "[%s]" : " %s ", choice->word);
        x += display_text(x, box.y, box.width - x,
                          (struct look){ .ink = choice->is_meta || is_this ? 0 : COLOUR(0x0087D7),
                                         .bold = !choice->is_meta,
                                         .faint = choice->is_meta && !is_this,
                                         .reverse = is_this },
                          text);
        memcpy(button.word, choice->word, sizeof button.word);
        desk_add_button(desk, button);
    }
}

/* Without the clock and remarks, which the header has, and which would push the line about. */
static void update_prompt(struct sitting *sitting)
{
    sitting_update_prompt(sitting);
    for (char *at = sitting->prompt; (at = strchr(at, ' ')) && at[1]; at++)
        if (at[1] == '(' || isdigit((unsigned char)at[1]))
            memcpy(at, "> ", sizeof "> ");
    if (field_is(sitting->replica.scene.view, "status", "over"))
        text_format(sitting->prompt, sizeof sitting->prompt, "over> ");
}

void desk_draw_line(struct desk *desk, struct rect box)
{
    const struct scene *scene = desk_scene(desk);
    bool picks = desk_enter_picks(desk);
    if (*desk->line.text && !picks && (desk->outlook.preview || desk_has_command(desk))) {
        int width = box.width;
        put_at_right(&box, (struct look){ .bold = true, .reverse = true },
                     box.width > 40 ? " Enter sends " : "");
        desk_add_button(desk, (struct button){ { box.x + box.width, box.y, width - box.width, 1 },
                                               { PRESS_ENTER } });
    }
    update_prompt(&desk->sitting);
    int used =
        display_text(box.x, box.y, box.width / 2,
                     chain_is_awaited(scene) ? scene_side_look(scene, scene->audience) : FAINT,
                     desk->sitting.prompt);
    const char *next = picks ? desk_pointed(desk)->line : "";
    size_t length = strlen(desk->line.text);
    int typed = screen_text_width(desk->line.text);
    char ghost[ENTRY_SIZE]; /* what Enter would add, or make of it */
    if (strncmp(next, desk->line.text, length) == 0)
        text_format(ghost, sizeof ghost, "%s", next + length);
    else
        text_format(ghost, sizeof ghost, "%s%s", *next ? " => " : "", next);
    display_text(box.x + used + typed, box.y, box.width - used - typed, FAINT, ghost);
    entry_draw(&desk->line, box.x + used, box.y, box.width - used, STRONG);
}

static unsigned occasions_of(const struct desk *desk)
{
    if (desk->is_replay)
        return REPLAYING | LOOKING;
    if (*desk_begun(desk) || desk_has_command(desk))
        return TYPING;
    unsigned enter = desk->choices.is_complete && !desk_enter_picks(desk) ? SENDING : PICKING;
    bool may_add = desk->choices.map.count || desk->choices.menu.count;
    if (*desk->line.text)
        return enter | (may_add ? ORDERING : 0U) | LOOKING;
    if (!scene_question(desk_scene(desk)) || desk->sitting.setup.only_watching)
        return IDLE | (desk_enter_picks(desk) ? PICKING : 0U) | LOOKING;
    return ASKED | PICKING | (desk->sitting.replica.has_hints ? HINTED : 0U) | LOOKING;
}

void desk_draw_keys(struct desk *desk, struct rect box)
{
    keybar_draw(&desk->keybar, box, key_labels, occasions_of(desk));
}

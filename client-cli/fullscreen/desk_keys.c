/* desk_keys.c: what each key does. Letters always go to the order line, so the shortcuts are
 * punctuation, and count only where a word would begin. */
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "common/text.h"

#include <string.h>
#include <strings.h>

enum { LONG_STRIDE = 4 };

static const char *const function_commands[] = { "help",   "log",    "units",  "report", "roster",
                                                 "charts", "legend", "status", "odds" };

/* Then the arrows, and punctuation, belong to the line. */
static bool is_editing(const struct desk *desk)
{
    return *desk_begun(desk) || desk->line.text[desk->line.caret] || desk->line.recalled ||
           (desk->is_typed && desk_has_command(desk));
}

static void note_steering(struct desk *desk)
{
    desk->pointer.is_fresh = true;
    desk->pointer.is_mouse = false;
}

static bool take_arrow(struct desk *desk, struct key key)
{
    static const enum heading headings[] = { HEADING_NORTH, HEADING_SOUTH, HEADING_EAST,
                                             HEADING_WEST };
    if (key.kind < PRESS_UP || key.kind > PRESS_LEFT)
        return false;
    note_steering(desk);
    if (desk->pointer.is_in_menu && (key.kind == PRESS_LEFT || key.kind == PRESS_RIGHT)) {
        desk_point_in_menu(desk, key.kind == PRESS_RIGHT ? 1 : -1);
        return true;
    }
    const char *place = desk->pointer.place;
    for (int i = 0; i < (key.shifted ? LONG_STRIDE : 1) && place; i++)
        place = viewport_step(desk->viewport, place, headings[key.kind - PRESS_UP]);
    desk_point_at(desk, place, "");
    return true;
}

static void zoom(struct desk *desk, int way)
{
    int level = (int)viewport_zoom(desk->viewport) + way;
    if (level >= ZOOM_OVERVIEW && level <= ZOOM_CLOSE)
        viewport_set_zoom(desk->viewport, (enum zoom)level);
    viewport_reveal(desk->viewport, desk->pointer.place);
}

static void take_function_key(struct desk *desk, uint32_t number)
{
    if (number < 1 || number > COUNT(function_commands))
        return;
    const char *command = function_commands[number - 1];
    bool needs_server = strcmp(command, "report") == 0 || strcmp(command, "roster") == 0 ||
                        strcmp(command, "odds") == 0;
    if (desk->is_replay && needs_server)
        return;
    char line[ENTRY_SIZE];
    bool has_order = strcmp(command, "odds") == 0 && desk->outlook.preview;
    text_format(line, sizeof line, "%s %s", command, has_order ? desk->outlook.previewed : "");
    desk_run_command(desk, text_trim(line));
    if (strcmp(command, "report") == 0 && !*desk->line.text && !desk->sitting.setup.only_watching)
        desk_set_line(desk, "report "); /* so that the menu has them */
}

static bool take_viewing_sign(struct desk *desk, uint32_t sign)
{
    if (sign == '+' || sign == '-')
        zoom(desk, sign == '+' ? 1 : -1);
    else if (sign == '\\')
        desk->hides_panes = !desk->hides_panes;
    else if (sign == '?')
        desk_run_command(desk, "help");
    else
        return false;
    return true;
}

bool desk_take_viewing_key(struct desk *desk, struct key key)
{
    if (overlay_take_key(&desk->overlay, key) || desk_take_scrolling(desk, key))
        return true;
    json_decref(desk->message);
    desk->message = NULL;
    if (key.kind == PRESS_FUNCTION)
        take_function_key(desk, key.code);
    else if (key.kind == PRESS_PAGE_UP)
        desk_show_log(desk);
    else if (key_is(key, PRESS_CONTROL, 'l'))
        display_distrust();
    else if (is_editing(desk))
        return false;
    else
        return take_arrow(desk, key) ||
               (key.kind == PRESS_LETTER && take_viewing_sign(desk, key.code));
    return true;
}

static void pick_pointed(struct desk *desk)
{
    const struct choice *choice = desk_pointed(desk);
    if (choice)
        desk_pick(desk, choice);
}

static void pick_whole_stack(struct desk *desk)
{
    for (size_t i = 0; i < desk->choices.map.count; i++) {
        const struct choice *choice = &desk->choices.map.items[i];
        if (!choice->is_piece || strcmp(choice->place, desk->pointer.place) != 0)
            continue;
        size_t length = strlen(desk->line.text);
        desk->pointer.is_mouse = true; /* so that the cursor stays here */
        desk_pick(desk, choice);
        desk->pointer.is_mouse = false;
        if (strlen(desk->line.text) <= length)
            return;
        i = (size_t)-1; /* the choices are new ones */
    }
}

/* Puts an order on the line, where its preview shows until Enter sends it. */
static void offer(struct desk *desk, const char *word)
{
    desk_set_line(desk, "");
    desk_think(desk);
    const struct choice *choice = choices_find(&desk->choices.menu, word);
    if (choice)
        desk_pick(desk, choice);
    else
        desk_carry_out(desk, word); /* for the refusal */
}

static void begin_command(struct desk *desk, const char *words)
{
    desk_set_line(desk, words);
    desk->is_typed = true;
}

static bool take_sign(struct desk *desk, uint32_t sign)
{
    if (!sign || sign > '~' || !strchr(" /][*<>=!\"'", (int)sign))
        return false;
    desk_think(desk);
    switch (sign) {
    case ' ':
        if (!desk->is_typed || desk->pointer.is_fresh)
            pick_pointed(desk);
        break;
    case '/':
        note_steering(desk);
        desk->pointer.is_in_menu = !desk->pointer.is_in_menu && desk->choices.menu.count;
        break;
    case ']':
    case '[':
        note_steering(desk);
        desk_point_in_stack(desk, sign == ']' ? 1 : -1);
        break;
    case '*':
        pick_whole_stack(desk);
        break;
    case '<':
        desk_set_line(desk, "");
        desk_carry_out(desk, "undo");
        break;
    case '>':
        offer(desk, "end");
        break;
    case '=':
        offer(desk, "auto");
        break;
    case '!':
        desk_carry_out(desk, "hint");
        break;
    default:
        begin_command(desk, sign == '"' ? "say " : "team ");
        break;
    }
    return true;
}

static void take_back_word(struct desk *desk)
{
    entry_take_key(&desk->line, (struct key){ PRESS_CONTROL, 'w' });
    char line[ENTRY_SIZE];
    char verb[TYPED_WORD_SIZE];
    memcpy(line, desk->line.text, sizeof line);
    desk_set_line(desk, desk->verb_is_implied && !*typed_word(line, verb) ? "" : line);
}

/* As a shell does: as far as all the words agree, and then through them in turn. */
static void complete_word(struct desk *desk, int way)
{
    const struct choice_list *menu = &desk->choices.menu;
    if (menu->count <= 1) {
        desk->pointer.is_in_menu = true;
        pick_pointed(desk);
        return;
    }
    char line[ENTRY_SIZE];
    text_format(line, sizeof line, "%s", menu->items[0].line);
    for (size_t i = 1; i < menu->count; i++)
        while (strncmp(line, menu->items[i].line, strlen(line)) != 0)
            line[strlen(line) - 1] = '\0';
    if (strlen(line) > strlen(desk->line.text) && text_is_safe(line)) {
        entry_set(&desk->line, line);
    } else {
        desk_point_in_menu(desk, desk->pointer.is_fresh ? way : 0);
        desk->pointer.is_fresh = true;
    }
}

/* A game need not take the label on the map for the piece's name. */
static void name_labelled_piece(struct desk *desk)
{
    const char *begun = desk_begun(desk);
    if (desk_has_command(desk) || begun == desk->line.text ||
        !scene_find_piece(desk_scene(desk), begun))
        return;
    desk_think(desk);
    const struct choice_list *menu = &desk->choices.menu;
    for (size_t i = 0; i < menu->count && !choices_find(menu, begun); i++) {
        const json_t *piece = scene_piece(desk_scene(desk), menu->items[i].word);
        if (strcasecmp(field_text(piece, "label"), begun) == 0) {
            char line[ENTRY_SIZE];
            text_format(line, sizeof line, "%s", menu->items[i].line);
            entry_set(&desk->line, text_trim(line));
            return;
        }
    }
}

/* A line that begins with a piece or a place gets the verb that pointing at it would give. */
static void imply_verb(struct desk *desk)
{
    char word[TYPED_WORD_SIZE];
    if (desk_begun(desk) != desk->line.text || desk_has_command(desk))
        return;
    typed_word(desk->line.text, word);
    desk_think(desk);
    const char *id = scene_place_called(desk_scene(desk), word);
    id = id ? id : scene_find_piece(desk_scene(desk), word);
    const struct choice *choice = id ? choices_find(&desk->choices.map, id) : NULL;
    if (choice && !choices_find(&desk->choices.menu, word)) {
        char line[ENTRY_SIZE];
        text_format(line, sizeof line, "%s", choice->line);
        entry_set(&desk->line, text_trim(line));
    }
}

/* The cursor goes to a piece or a place that has been typed. */
static void follow_word(struct desk *desk)
{
    char word[TYPED_WORD_SIZE];
    typed_word(desk_begun(desk), word);
    const json_t *piece = scene_piece(desk_scene(desk), word);
    const char *place =
        piece ? scene_whereabouts(piece) : scene_place_called(desk_scene(desk), word);
    if (place && *place && !desk_has_command(desk))
        desk_point_at(desk, place, "");
}

static void edit(struct desk *desk, struct key key)
{
    if (key_is(key, PRESS_LETTER, ' ') && !desk->line.text[desk->line.caret]) {
        name_labelled_piece(desk);
        imply_verb(desk);
        follow_word(desk);
    }
    if (!entry_take_key(&desk->line, key))
        return;
    desk->is_typed = *desk->line.text != '\0';
    desk->verb_is_implied &= desk->is_typed;
    desk->pointer.is_fresh = desk->pointer.is_in_menu = desk->pointer.is_mouse = false;
    desk->pointer.menu_index = 0;
    *desk->confirmed = '\0';
    if (!desk->verb_is_implied)
        *desk->origin = '\0';
}

static void take_tab(struct desk *desk, int way)
{
    desk_think(desk);
    if (is_editing(desk)) {
        complete_word(desk, way);
        return;
    }
    note_steering(desk);
    desk_point_onward(desk, way);
}

/* To the first word that is not on show. */
static void page_through_menu(struct desk *desk)
{
    const struct choice_list *menu = &desk->choices.menu;
    const struct choice *last = NULL;
    for (size_t i = 0; i < desk->button_count; i++)
        if (desk->buttons[i].is_in_menu)
            last = choices_find(menu, desk->buttons[i].word);
    desk->pointer.is_in_menu = desk->pointer.is_fresh = last != NULL;
    desk->pointer.menu_index = last ? ((size_t)(last - menu->items) + 1) % menu->count : 0;
}

static void cancel(struct desk *desk)
{
    if (!*desk->line.text)
        desk->tip = NULL;
    else if (desk->verb_is_implied && !desk->pointer.is_mouse)
        desk_point_at(desk, desk->origin, "");
    json_decref(desk->found);
    desk->found = NULL;
    desk_set_line(desk, "");
}

void desk_take_key(struct desk *desk, struct key key)
{
    key = desk_key_clicked(desk, key);
    if (desk_take_viewing_key(desk, key))
        return;
    bool takes_word_back = key.kind == PRESS_BACKSPACE && !desk->is_typed;
    if (key.kind == PRESS_CLICK)
        desk_take_click(desk, key);
    else if (key.kind == PRESS_RIGHT_CLICK || takes_word_back)
        take_back_word(desk);
    else if (key.kind == PRESS_ENTER)
        desk_enter(desk);
    else if (key.kind == PRESS_TAB)
        take_tab(desk, key.shifted ? -1 : 1);
    else if (key.kind == PRESS_PAGE_DOWN)
        page_through_menu(desk);
    else if (key.kind == PRESS_ESCAPE)
        cancel(desk);
    else if (key_is(key, PRESS_CONTROL, 'd') && !*desk->line.text)
        desk->sitting.leaving = true;
    else if (key.kind != PRESS_LETTER || is_editing(desk) || !take_sign(desk, key.code))
        edit(desk, key);
}

/* desk_mouse.c: a click picks. One that would finish a move only shows its route, and a second in
 * the same place makes it. */
#include "client-cli/fullscreen/desk_parts.h"

#include <string.h>

enum { WHEEL_LINES = 2, WHEEL_COLUMNS = 6 };

static const struct button *button_at(const struct desk *desk, struct key key)
{
    for (size_t i = 0; i < desk->button_count && key.kind == PRESS_CLICK; i++)
        if (rect_holds(desk->buttons[i].box, key.x, key.y))
            return &desk->buttons[i];
    return NULL;
}

struct key desk_key_clicked(const struct desk *desk, struct key key)
{
    if (desk->overlay.page)
        return key;
    const struct button *button = button_at(desk, key);
    return button && button->key.kind ? button->key : keybar_translate(&desk->keybar, key);
}

bool desk_take_scrolling(struct desk *desk, struct key key)
{
    struct key *from = &desk->dragged_from;
    int way = (key.kind == PRESS_WHEEL_DOWN) - (key.kind == PRESS_WHEEL_UP);
    if (key.kind == PRESS_CLICK)
        *from = key;
    if ((way < 0 || key.kind == PRESS_CLICK) && rect_holds(desk->log, key.x, key.y)) {
        desk_show_log(desk);
        return true;
    }
    if (key.kind == PRESS_DRAG && from->kind && rect_holds(desk->map, from->x, from->y)) {
        viewport_scroll(desk->viewport, from->x - key.x, from->y - key.y);
        *from = key;
        desk->pointer.is_fresh = false; /* or the next click might pass for a second one */
    } else if (way) {
        viewport_scroll(desk->viewport, key.shifted ? way * WHEEL_COLUMNS : 0,
                        key.shifted ? 0 : way * WHEEL_LINES);
    }
    return way || key.kind == PRESS_DRAG;
}

bool desk_point_at_click(struct desk *desk, struct key key)
{
    int x = key.x - desk->map.x;
    int y = key.y - desk->map.y;
    const char *place =
        rect_holds(desk->map, key.x, key.y) ? viewport_place_at(desk->viewport, x, y) : NULL;
    if (!place)
        return false;
    const char *piece = viewport_piece_at(desk->viewport, x, y);
    const struct choice *whole = choices_find(&desk->choices.map, place);
    desk->pointer.is_fresh = desk->pointer.is_mouse = true;
    desk_point_at(desk, place, piece && !(whole && whole->is_lit) ? piece : "");
    return true;
}

static void take_button(struct desk *desk, const struct button *button)
{
    const struct choice *choice =
        choices_find(button->is_in_menu ? &desk->choices.menu : &desk->choices.map, button->word);
    desk->pointer.is_mouse = true;
    if (choice)
        desk_pick(desk, choice);
}

void desk_take_click(struct desk *desk, struct key key)
{
    desk_think(desk);
    const struct button *button = button_at(desk, key);
    struct pointer before = desk->pointer;
    if (button) {
        take_button(desk, button);
        return;
    }
    if (!desk_point_at_click(desk, key) || *desk_begun(desk) || desk_has_command(desk))
        return;
    desk_think(desk);
    const struct choice *choice = desk_pointed(desk);
    bool is_second =
        before.is_mouse && before.is_fresh && strcmp(before.place, desk->pointer.place) == 0;
    bool ends_move = choice && !choice->is_piece && desk_previews_move(desk);
    if (choice && (key.shifted || (!ends_move && (choice->is_lit || is_second))))
        desk_pick(desk, choice);
    else if (choice ? is_second : *desk->line.text && !desk->choices.is_complete)
        desk_enter(desk);
}

#include "client-cli/fullscreen/scroller.h"

#include "client-cli/terminal/page.h"

enum { WHEEL_LINES = 3, SIDEWAYS_COLUMNS = 8 };

static int within(int value, int least, int most)
{
    value = value > most ? most : value;
    return value < least ? least : value;
}

static void settle(struct scroller *scroller)
{
    int height = scroller->box.height;
    scroller->chosen = within(scroller->chosen, 0, scroller->count - 1);
    if (scroller->is_list) /* the line above may be its heading */
        scroller->top = within(scroller->top, scroller->chosen - height + 1, scroller->chosen - 1);
    scroller->top = within(scroller->top, 0, scroller->count - height);
}

static void draw_chosen(struct rect box, int y, const json_t *line)
{
    display_fill((struct rect){ box.x, y, box.width, 1 }, REVERSED);
    int used = 0;
    for (size_t i = 0; i < json_array_size(line); i++)
        used += display_text(box.x + used, y, box.width - used, REVERSED, page_span(line, i).text);
}

static void draw_thumb(const struct scroller *scroller)
{
    struct rect box = scroller->box;
    int hidden = scroller->count - box.height;
    if (hidden > 0 && box.height > 0)
        display_text(box.x + box.width, box.y + scroller->top * (box.height - 1) / hidden, 1, PLAIN,
                     screen_has_unicode() ? "█" : "#");
}

void scroller_draw(struct scroller *scroller, struct rect box, const json_t *page)
{
    scroller->box = box;
    scroller->count = (int)json_array_size(page);
    settle(scroller);
    int widest = 0;
    for (int row = scroller->top; row < scroller->top + box.height; row++) {
        int width = page_line_width(json_array_get(page, (size_t)row));
        widest = width > widest ? width : widest;
    }
    scroller->left = within(scroller->left, 0, widest - box.width);
    for (int y = 0; y < box.height; y++) {
        int row = scroller->top + y;
        const json_t *line = json_array_get(page, (size_t)row);
        if (line && scroller->is_list && row == scroller->chosen)
            draw_chosen(box, box.y + y, line);
        else
            display_line(box.x, box.y + y, box.width, line, scroller->left);
    }
    draw_thumb(scroller);
}

static enum scroller_outcome take_click(struct scroller *scroller, struct key key)
{
    int row = scroller->top + key.y - scroller->box.y;
    if (!scroller->is_list || !rect_holds(scroller->box, key.x, key.y) || row >= scroller->count)
        return SCROLLER_IGNORED;
    bool again = row == scroller->chosen;
    scroller->chosen = row;
    return again ? SCROLLER_PICKED : SCROLLER_MOVED;
}

enum scroller_outcome scroller_take_key(struct scroller *scroller, struct key key)
{
    int *line = scroller->is_list ? &scroller->chosen : &scroller->top;
    int screenful = scroller->box.height > 1 ? scroller->box.height - 1 : 1;
    int notch = scroller->is_list ? 1 : WHEEL_LINES;
    if (!scroller->is_list && (key.kind == PRESS_LEFT || key.kind == PRESS_RIGHT)) {
        scroller->left += key.kind == PRESS_LEFT ? -SIDEWAYS_COLUMNS : SIDEWAYS_COLUMNS;
        return SCROLLER_MOVED;
    }
    switch (key.kind) {
    case PRESS_UP:
        *line -= 1;
        break;
    case PRESS_DOWN:
        *line += 1;
        break;
    case PRESS_WHEEL_UP:
        *line -= notch;
        break;
    case PRESS_WHEEL_DOWN:
        *line += notch;
        break;
    case PRESS_PAGE_UP:
        *line -= screenful;
        break;
    case PRESS_PAGE_DOWN:
        *line += screenful;
        break;
    case PRESS_HOME:
        *line = 0;
        break;
    case PRESS_END:
        *line = scroller->count;
        break;
    case PRESS_CLICK:
        return take_click(scroller, key);
    case PRESS_ENTER:
        return scroller->is_list && scroller->count ? SCROLLER_PICKED : SCROLLER_IGNORED;
    default:
        return SCROLLER_IGNORED;
    }
    settle(scroller);
    return SCROLLER_MOVED;
}

#include "client-cli/fullscreen/picker.h"

enum {
    ANY_WIDTH = 4000,
    NARROWEST_PAGE = 38,
    WIDEST_PAGE = 90,
    FEWEST_PAGE_ROWS = 8,
    ROWS_FOR_PAGE = 12, /* on a lower screen the list has it all */
    GUTTER = 3,
};

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

void picker_release(struct picker *picker)
{
    json_decref(picker->items);
    json_decref(picker->lines);
    overlay_close(&picker->overlay);
}

void picker_begin(struct picker *picker)
{
    json_decref(picker->items);
    picker->items = json_array();
    picker->screen = display_clear();
    screen_capture_begin(ANY_WIDTH);
}

void picker_add(struct picker *picker, json_t *item)
{
    json_array_append_new(picker->items, item);
}

void picker_add_heading(struct picker *picker, const char *text)
{
    picker_add(picker, json_null());
    screen_line((struct look){ .bold = true, .underline = true }, "%s", text);
}

static void lay_out(struct picker *picker)
{
    struct rect body = { 1, 1, picker->screen.width - 2, picker->screen.height - 2 };
    picker->list_box = body;
    picker->page_box = (struct rect){ .width = body.width };
    int beside = body.width - picker->list_columns - GUTTER;
    if (beside >= NARROWEST_PAGE) {
        picker->list_box.width = picker->list_columns;
        picker->page_box = (struct rect){ body.x + picker->list_columns + GUTTER, body.y,
                                          lesser(beside, WIDEST_PAGE), body.height };
    } else if (body.height >= ROWS_FOR_PAGE) {
        int rows = lesser((int)json_array_size(picker->lines), body.height - FEWEST_PAGE_ROWS - 1);
        picker->list_box.height = rows;
        picker->page_box =
            (struct rect){ body.x, body.y + rows + 1, body.width, body.height - rows - 1 };
    }
}

/* Goes on that way from a heading, and back if there is nothing beyond it. */
static void pass_headings(struct picker *picker, int way)
{
    int count = (int)json_array_size(picker->items);
    int *chosen = &picker->list.chosen;
    *chosen = lesser(*chosen, count - 1);
    for (int tries = 0; tries < 2; tries++, way = -way) {
        for (int at = *chosen; at >= 0 && at < count; at += way) {
            if (!json_is_null(json_array_get(picker->items, (size_t)at))) {
                *chosen = at;
                return;
            }
        }
    }
}

json_t *picker_describe(struct picker *picker)
{
    json_decref(picker->lines);
    picker->lines = screen_capture_end();
    picker->list.is_list = true;
    lay_out(picker);
    pass_headings(picker, 1);
    screen_capture_begin(picker->page_box.width);
    return json_array_get(picker->items, (size_t)picker->list.chosen);
}

static void draw_header(int columns, const char *title, const char *remark)
{
    display_fill((struct rect){ 0, 0, columns, 1 }, REVERSED);
    int used =
        1 + display_text(1, 0, columns - 1, (struct look){ .bold = true, .reverse = true }, title);
    int x = columns - screen_text_width(remark) - 1;
    x = x > used + 1 ? x : used + 2;
    display_text(x, 0, columns - x, REVERSED, remark);
}

void picker_draw(struct picker *picker, const char *title, const char *remark)
{
    json_t *page = screen_capture_end();
    struct rect screen = picker->screen;
    struct rect box = picker->page_box;
    draw_header(screen.width, title, remark);
    if (box.height > 0 && box.y == picker->list_box.y)
        display_rule((struct rect){ box.x - 2, box.y, 1, box.height });
    else if (box.height > 0)
        display_rule((struct rect){ 0, box.y - 1, screen.width, 1 });
    scroller_draw(&picker->list, picker->list_box, picker->lines);
    scroller_draw(&picker->page, box, page);
    json_decref(page);
    keybar_draw(&picker->keybar, (struct rect){ 0, screen.height - 1, screen.width, 1 },
                picker->labels, picker->occasions);
    overlay_draw(&picker->overlay, screen);
}

/* Tab reads on, and from the end goes back to the top. */
static void turn_page(struct scroller *page)
{
    bool is_at_end = page->top + page->box.height >= page->count;
    scroller_take_key(page, (struct key){ is_at_end ? PRESS_HOME : PRESS_PAGE_DOWN });
}

struct key picker_take_key(struct picker *picker, struct key key)
{
    const struct key none = { PRESS_NONE };
    if (key.kind == PRESS_CLOSED)
        return key;
    if (overlay_take_key(&picker->overlay, key))
        return none;
    key = keybar_translate(&picker->keybar, key);
    bool is_wheel = key.kind == PRESS_WHEEL_UP || key.kind == PRESS_WHEEL_DOWN;
    if (key_is(key, PRESS_CONTROL, 'l'))
        display_distrust();
    if (key.kind == PRESS_TAB)
        turn_page(&picker->page);
    if (is_wheel && rect_holds(picker->page_box, key.x, key.y)) {
        scroller_take_key(&picker->page, key);
        return none;
    }
    int before = picker->list.chosen;
    enum scroller_outcome outcome = scroller_take_key(&picker->list, key);
    if (outcome != SCROLLER_MOVED)
        return key.kind == PRESS_CLICK && outcome == SCROLLER_IGNORED ? none : key;
    pass_headings(picker, picker->list.chosen < before ? -1 : 1);
    picker->page.top = 0;
    return none;
}

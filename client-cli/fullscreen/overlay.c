#include "client-cli/fullscreen/overlay.h"

#include "client-cli/terminal/page.h"
#include "common/text.h"

enum { BORDER_COLUMNS = 4, BORDER_ROWS = 2, WIDEST_TEXT = 116, NARROWEST_TEXT = 32 };

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

int overlay_columns(struct rect screen)
{
    return lesser(screen.width - BORDER_COLUMNS, WIDEST_TEXT);
}

void overlay_open(struct overlay *overlay, const char *title, json_t *page)
{
    overlay_close(overlay);
    overlay->page = page;
    text_format(overlay->title, sizeof overlay->title, "%s", title);
}

void overlay_open_invitations(struct overlay *overlay, const json_t *page, struct rect screen)
{
    size_t i = 0;
    const json_t *line = NULL;
    screen_capture_begin(screen.width);
    json_array_foreach (page, i, line) { /* an address that is too long gets a line to itself */
        struct page_span span = page_span(line, json_array_size(line) - 1);
        screen_wrap(span.look, 0, span.text);
    }
    overlay_open(overlay, "Invitation", screen_capture_end());
    overlay->is_for_copying = true;
    display_use_mouse(false);
}

void overlay_close(struct overlay *overlay)
{
    if (overlay->is_for_copying)
        display_use_mouse(true);
    json_decref(overlay->page);
    *overlay = (struct overlay){ 0 };
}

void overlay_draw(struct overlay *overlay, struct rect screen)
{
    if (!overlay->page)
        return;
    int rows = (int)json_array_size(overlay->page);
    int widest = NARROWEST_TEXT;
    for (size_t i = 0; i < json_array_size(overlay->page); i++) {
        int width = page_line_width(json_array_get(overlay->page, i));
        widest = width > widest ? width : widest;
    }
    struct rect box = { .width = lesser(widest + BORDER_COLUMNS, screen.width),
                        .height = lesser(rows + BORDER_ROWS, screen.height) };
    box.width = overlay->is_for_copying ? screen.width : box.width;
    box.x = screen.x + (screen.width - box.width) / 2;
    box.y = screen.y + (screen.height - box.height) / 2;
    struct rect inside = display_frame(box, overlay->title);
    if (overlay->is_for_copying) {
        inside = (struct rect){ box.x, inside.y, box.width, inside.height };
        display_fill(inside, PLAIN);
    }
    scroller_draw(&overlay->scroller, inside, overlay->page);
    bool scrolls = rows > inside.height || widest > inside.width;
    display_text(box.x + 1, box.y + box.height - 1, box.width - 2, FAINT,
                 scrolls ? " Arrows for more; Esc closes " : " Esc closes ");
}

bool overlay_take_key(struct overlay *overlay, struct key key)
{
    if (!overlay->page || key.kind == PRESS_NONE || key.kind == PRESS_DRAG)
        return overlay->page != NULL;
    if (scroller_take_key(&overlay->scroller, key) != SCROLLER_IGNORED)
        return true;
    overlay_close(overlay);
    return key.kind == PRESS_ESCAPE || key.kind == PRESS_ENTER || key.kind == PRESS_CLICK ||
           key.kind == PRESS_RIGHT_CLICK;
}

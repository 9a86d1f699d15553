#include "client-cli/fullscreen/dialog.h"

#include "client-cli/pump.h"
#include "client-cli/terminal/page.h"

enum { WIDEST = 76, BORDER_COLUMNS = 4, OTHER_ROWS = 3 };

static void draw(struct dialog dialog, const struct entry *answer)
{
    struct rect screen = display_clear();
    int width = screen.width < WIDEST ? screen.width : WIDEST;
    screen_capture_begin(width - BORDER_COLUMNS);
    for (size_t i = 0; i < json_array_size(dialog.complaint); i++)
        screen_line(ALERT, "%s", page_span(json_array_get(dialog.complaint, i), 0).text);
    screen_line(PLAIN, "%s", dialog.question);
    json_t *page = screen_capture_end();
    int height = (int)json_array_size(page) + OTHER_ROWS;
    height = height < screen.height ? height : screen.height;
    struct rect box = { (screen.width - width) / 2, (screen.height - height) / 2, width, height };
    struct rect inside = display_frame(box, dialog.title);
    display_text(box.x + 1, box.y + height - 1, width - 2, FAINT, " Enter goes on; Esc goes back ");
    inside.height--;
    display_page(inside, page, 0);
    json_decref(page);
    int used = display_text(inside.x, inside.y + inside.height, inside.width, FAINT, "> ");
    entry_draw(answer, inside.x + used, inside.y + inside.height, inside.width - used, STRONG);
    display_show();
}

bool dialog_ask(struct dialog dialog, struct entry *answer)
{
    struct key key = { PRESS_NONE };
    display_use_mouse(false); /* so that it can paste */
    while (key.kind != PRESS_ENTER && key.kind != PRESS_ESCAPE && key.kind != PRESS_CLOSED) {
        if (!keys_are_waiting())
            draw(dialog, answer);
        key = keys_wait(PUMP_FOREVER);
        entry_take_key(answer, key);
    }
    display_use_mouse(true);
    return key.kind == PRESS_ENTER;
}

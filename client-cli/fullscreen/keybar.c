#include "client-cli/fullscreen/keybar.h"

#include <string.h>

enum { GAP = 2 };

static int width_of(const struct key_label *label)
{
    return (int)(strlen(label->name) + 1 + strlen(label->meaning));
}

static void draw_label(struct keybar *bar, int x, int y, const struct key_label *label)
{
    int width = width_of(label);
    int used = display_text(x, y, width, STRONG, label->name) + 1;
    display_text(x + used, y, width - used, FAINT, label->meaning);
    if (label->key.kind && bar->count < MOST_KEYS_NAMED) {
        bar->boxes[bar->count] = (struct rect){ x, y, width, 1 };
        bar->keys[bar->count++] = label->key;
    }
}

void keybar_draw(struct keybar *bar, struct rect box, const struct key_label *labels,
                 unsigned occasions)
{
    bar->count = 0;
    if (!box.height)
        return;
    int end = box.x + box.width - width_of(labels);
    draw_label(bar, end, box.y, labels);
    int x = box.x;
    for (const struct key_label *label = labels + 1; label->name; label++) {
        if (label->occasions && !(label->occasions & occasions))
            continue;
        if (x + width_of(label) + GAP > end)
            break;
        draw_label(bar, x, box.y, label);
        x += width_of(label) + GAP;
    }
}

struct key keybar_translate(const struct keybar *bar, struct key key)
{
    for (size_t i = 0; i < bar->count && key.kind == PRESS_CLICK; i++)
        if (rect_holds(bar->boxes[i], key.x, key.y))
            return bar->keys[i];
    return key;
}

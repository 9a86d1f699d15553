#include "client-cli/draw/columns.h"

#include "client-cli/fields.h"
#include "client-cli/terminal/screen.h"

enum { MOST_COLUMNS = 64, GAP = 2, NARROWEST_WRAPPED = 20 };

struct column_plan {
    int widths[MOST_COLUMNS];
    size_t count;
    size_t from; /* the part being printed: column 0, then these */
    size_t to;
};

static void measure(struct column_plan *plan, const json_t *row)
{
    for (size_t i = 0; i < json_array_size(row) && i < MOST_COLUMNS; i++) {
        int width = screen_text_width(item_text(row, i));
        if (width > plan->widths[i])
            plan->widths[i] = width;
        if (i >= plan->count)
            plan->count = i + 1;
    }
}

static size_t end_of_part(const struct column_plan *plan)
{
    int room = screen_columns() - plan->widths[0];
    size_t end = plan->from;
    for (; end < plan->count; end++) {
        bool may_wrap = end + 1 == plan->count && plan->widths[end] > NARROWEST_WRAPPED;
        room -= GAP + (may_wrap ? NARROWEST_WRAPPED : plan->widths[end]);
        if (room < 0 && end > plan->from)
            break;
    }
    return end;
}

static void print_cells(const struct column_plan *plan, const json_t *row, struct look look)
{
    screen_put(look, item_text(row, 0));
    int start = plan->widths[0] + GAP;
    for (size_t i = plan->from; i < plan->to; i++) {
        const char *text = item_text(row, i);
        if (*text)
            screen_pad_to(start);
        if (i + 1 == plan->to) {
            screen_wrap(look, start, text);
            return;
        }
        screen_put(look, text);
        start += plan->widths[i] + GAP;
    }
    screen_end_line();
}

void columns_print(json_t *heading, json_t *rows)
{
    struct column_plan plan = { .to = 1 };
    measure(&plan, heading);
    for (size_t i = 0; i < json_array_size(rows); i++)
        measure(&plan, json_array_get(rows, i));
    do {
        plan.from = plan.to;
        plan.to = end_of_part(&plan);
        if (heading)
            print_cells(&plan, heading, STRONG);
        for (size_t i = 0; i < json_array_size(rows); i++)
            print_cells(&plan, json_array_get(rows, i), PLAIN);
    } while (plan.to < plan.count);
    json_decref(heading);
    json_decref(rows);
}

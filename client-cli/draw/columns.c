#include "client-cli/draw/columns.h"

#include "client-cli/fields.h"
#include "client-cli/terminal/screen.h"

enum { MOST_COLUMNS = 64, GAP = 2, NARROWEST_WRAPPED = 20, NARROWEST_SQUEEZED = 12 };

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

static bool overflows(const struct column_plan *plan, const json_t *row, size_t column)
{
    return screen_text_width(item_text(row, column)) > plan->widths[column];
}

static bool has_text_after(const json_t *row, size_t column, size_t end)
{
    while (++column < end)
        if (*item_text(row, column))
            return true;
    return false;
}

/* About how many lines the rows take, if `squeezed` is the one column that may overflow. */
static size_t height_of(struct column_plan plan, const json_t *rows, size_t squeezed)
{
    size_t lines = 0;
    do {
        plan.from = plan.to;
        plan.to = end_of_part(&plan);
        lines += json_array_size(rows);
    } while (plan.to < plan.count);
    int room = screen_columns() - plan.widths[0] - GAP;
    for (size_t i = plan.from; i + 1 < plan.count; i++)
        room -= plan.widths[i] + GAP;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        int last = screen_text_width(item_text(row, plan.count - 1));
        lines += overflows(&plan, row, squeezed);
        lines += last > room && room > 0 ? (size_t)((last - 1) / room) : 0;
    }
    return lines;
}

/* A few long cells must not take the width from every row, so the widest column of text is made
 * as narrow as gives the fewest lines. */
static void squeeze(struct column_plan *plan, const json_t *rows)
{
    size_t widest = 0;
    for (size_t i = 1; i + 1 < plan->count; i++)
        if (plan->widths[i] > plan->widths[widest])
            widest = i;
    if (plan->count < 2 || plan->widths[widest] <= NARROWEST_WRAPPED)
        return;
    size_t fewest = height_of(*plan, rows, widest);
    if (fewest == json_array_size(rows))
        return;
    struct column_plan tried = *plan;
    if (tried.widths[widest] > screen_columns())
        tried.widths[widest] = screen_columns();
    while (--tried.widths[widest] >= NARROWEST_SQUEEZED) {
        size_t lines = height_of(tried, rows, widest);
        if (lines <= fewest) {
            fewest = lines;
            *plan = tried;
        }
    }
}

/* After a cell that overflows, the row goes on in the next line. */
static void put_cell(const struct column_plan *plan, const json_t *row, size_t column,
                     struct look look)
{
    screen_put(look, item_text(row, column));
    if (overflows(plan, row, column) &&
        has_text_after(row, column ? column : plan->from - 1, plan->to))
        screen_end_line();
}

static void print_cells(const struct column_plan *plan, const json_t *row, struct look look)
{
    put_cell(plan, row, 0, look);
    int start = plan->widths[0] + GAP;
    for (size_t i = plan->from; i < plan->to; i++) {
        const char *text = item_text(row, i);
        if (*text)
            screen_pad_to(start);
        if (i + 1 == plan->to) {
            screen_wrap(look, start, text);
            return;
        }
        put_cell(plan, row, i, look);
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
    squeeze(&plan, rows);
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

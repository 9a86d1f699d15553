#include "client-cli/terminal/page.h"

#include "client-cli/fields.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { SPAN_TEXT, SPAN_INK, SPAN_PAPER, SPAN_STYLE };
enum { IS_BOLD = 1, IS_FAINT = 2, IS_UNDERLINED = 4, IS_REVERSED = 8 };

void page_line_add(json_t *line, struct look look, const char *text, size_t length)
{
    char *raw = memcpy(must_alloc(length + 1, 1), text, length);
    char *safe = must_alloc(length + 1, 1);
    text_copy_safe(safe, length + 1, raw);
    int style = (look.bold ? IS_BOLD : 0) | (look.faint ? IS_FAINT : 0) |
                (look.underline ? IS_UNDERLINED : 0) | (look.reverse ? IS_REVERSED : 0);
    json_array_append_new(line,
                          json_pack("[s, i, i, i]", safe, (int)look.ink, (int)look.paper, style));
    free(safe);
    free(raw);
}

struct page_span page_span(const json_t *line, size_t index)
{
    const json_t *span = json_array_get(line, index);
    json_int_t style = json_integer_value(json_array_get(span, SPAN_STYLE));
    struct look look = { (colour)json_integer_value(json_array_get(span, SPAN_INK)),
                         (colour)json_integer_value(json_array_get(span, SPAN_PAPER)),
                         style & IS_BOLD,
                         style & IS_FAINT,
                         style & IS_UNDERLINED,
                         style & IS_REVERSED };
    return (struct page_span){ item_text(span, SPAN_TEXT), look };
}

int page_line_width(const json_t *line)
{
    int width = 0;
    for (size_t i = 0; i < json_array_size(line); i++)
        width += screen_text_width(page_span(line, i).text);
    return width;
}

void page_print(const json_t *page)
{
    size_t row = 0;
    const json_t *line = NULL;
    json_array_foreach (page, row, line) {
        for (size_t i = 0; i < json_array_size(line); i++)
            screen_put(page_span(line, i).look, page_span(line, i).text);
        screen_end_line();
    }
}

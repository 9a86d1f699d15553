/* page.h: printed text, kept instead of sent: see screen_capture_begin. A page is a JSON array of
 * lines, and a line an array of spans, so jansson's functions count, join and free them. */
#pragma once

#include "client-cli/terminal/screen.h"

struct page_span {
    const char *text; /* borrowed from the line */
    struct look look;
};

void page_line_add(json_t *line, struct look look, const char *text, size_t length);
struct page_span page_span(const json_t *line, size_t index);
int page_line_width(const json_t *line);

/* Prints it again. */
void page_print(const json_t *page);

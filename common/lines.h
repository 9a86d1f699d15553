/* lines.h: cuts bytes into lines of UTF-8, however the file was saved: any line ending or none at
 * the end, a byte-order mark, UTF-16, or Windows-1252. Does no I/O. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum line_status {
    LINE_READ,
    LINE_INCOMPLETE, /* feed it more */
    LINE_END,
    LINE_NOT_TEXT,
};

/* Start it zeroed. */
struct line_cutter {
    char *bytes;
    size_t length;
    size_t number; /* of the last line cut, from 1 */
    bool ended;
    bool encoding_settled;
    bool after_return;
};

/* A `length` of 0 is the end of the input. */
void lines_feed(struct line_cutter *cutter, const char *bytes, size_t length);

/* With LINE_READ, the caller frees *line. */
enum line_status lines_cut(struct line_cutter *cutter, char **line);

void lines_release(struct line_cutter *cutter);

#include "common/lines.h"

#include "common/encoding.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1 << 16, LONGEST_UTF16_FILE = 1 << 22 };

void lines_feed(struct line_cutter *cutter, const char *bytes, size_t length)
{
    cutter->ended = length == 0;
    cutter->bytes = must_resize(cutter->bytes, cutter->length + length, 1);
    memcpy(cutter->bytes + cutter->length, bytes, length);
    cutter->length += length;
}

void lines_release(struct line_cutter *cutter)
{
    free(cutter->bytes);
    *cutter = (struct line_cutter){ 0 };
}

/* UTF-16 comes from files, so it can wait for the end of the input and be converted whole. */
static enum line_status settle_encoding(struct line_cutter *cutter)
{
    const char *flavour = encoding_of_utf16(cutter->bytes, cutter->length);
    if (!cutter->ended && (flavour || cutter->length < 2))
        return cutter->length > LONGEST_UTF16_FILE ? LINE_NOT_TEXT : LINE_INCOMPLETE;
    if (flavour && !encoding_convert(flavour, &cutter->bytes, &cutter->length))
        return LINE_NOT_TEXT;
    cutter->encoding_settled = true;
    return LINE_READ;
}

static void discard(struct line_cutter *cutter, size_t count)
{
    cutter->length -= count;
    memmove(cutter->bytes, cutter->bytes + count, cutter->length);
}

static enum line_status take_line(struct line_cutter *cutter, size_t length, char **line)
{
    char *text = must_alloc(length + 1, 1);
    memcpy(text, cutter->bytes, length);
    bool has_ending = length < cutter->length;
    cutter->after_return = has_ending && cutter->bytes[length] == '\r';
    discard(cutter, length + has_ending);
    bool is_text = strlen(text) == length &&
                   (text_is_utf8(text) || encoding_convert("CP1252", &text, &length));
    if (is_text) {
        cutter->number++;
        *line = must_copy(text_after_bom(text));
    }
    free(text);
    return is_text ? LINE_READ : LINE_NOT_TEXT;
}

enum line_status lines_cut(struct line_cutter *cutter, char **line)
{
    enum line_status status = cutter->encoding_settled ? LINE_READ : settle_encoding(cutter);
    if (status != LINE_READ)
        return status;
    if (cutter->after_return && cutter->length) {
        discard(cutter, cutter->bytes[0] == '\n');
        cutter->after_return = false;
    }
    size_t length = 0;
    while (length < cutter->length && cutter->bytes[length] != '\n' &&
           cutter->bytes[length] != '\r')
        length++;
    if (length > LONGEST_LINE)
        return LINE_NOT_TEXT;
    if (length == cutter->length && !cutter->ended)
        return LINE_INCOMPLETE;
    return cutter->length ? take_line(cutter, length, line) : LINE_END;
}

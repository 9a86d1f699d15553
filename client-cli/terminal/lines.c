#include "client-cli/terminal/lines.h"

#include "client-cli/typed.h"
#include "common/text.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1 << 16, LONGEST_UTF16_FILE = 1 << 22, MOST_UTF8_PER_BYTE = 3 };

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

/* Replaces *bytes and *length with their UTF-8, which ends in a NUL. */
static bool convert(const char *encoding, char **bytes, size_t *length)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    size_t room = *length * MOST_UTF8_PER_BYTE;
    char *converted = must_alloc(room + 1, 1);
    char *from = *bytes;
    char *to = converted;
    bool whole = iconv(converter, &from, length, &to, &room) != (size_t)-1;
    iconv_close(converter);
    free(*bytes);
    *bytes = converted;
    *length = (size_t)(to - converted);
    return whole;
}

/* By its byte-order mark, or the zero byte of a first character that is ASCII. NULL if neither. */
static const char *utf16_flavour(const struct line_cutter *cutter)
{
    const char *start = cutter->bytes;
    if (cutter->length < 2)
        return NULL;
    if (memcmp(start, "\xFF\xFE", 2) == 0 || (start[0] && !start[1]))
        return "UTF-16LE";
    return memcmp(start, "\xFE\xFF", 2) == 0 || (!start[0] && start[1]) ? "UTF-16BE" : NULL;
}

/* UTF-16 comes from files, so it can wait for the end of the input and be converted whole. */
static enum line_status settle_encoding(struct line_cutter *cutter)
{
    const char *flavour = utf16_flavour(cutter);
    if (!cutter->ended && (flavour || cutter->length < 2))
        return cutter->length > LONGEST_UTF16_FILE ? LINE_NOT_TEXT : LINE_INCOMPLETE;
    if (flavour && !convert(flavour, &cutter->bytes, &cutter->length))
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
    bool is_text =
        strlen(text) == length && (typed_is_utf8(text) || convert("CP1252", &text, &length));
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

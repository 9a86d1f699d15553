#include "client-cli/replay/record.h"

#include "client-cli/terminal/screen.h"

#include <errno.h>
#include <string.h>

enum { UTF8_MARK = 0xEF, FIRST_UTF16_MARK = 0xFE };

/* Skips a byte-order mark, and returns the first byte. No JSON begins with that of a mark. */
static int skip_mark(FILE *file)
{
    int first = getc(file);
    char rest[2];
    if (first == UTF8_MARK)
        return fread(rest, 1, sizeof rest, file) ? first : EOF;
    return ungetc(first, file);
}

json_t *record_read(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        screen_error("%s: %s.", path, strerror(errno));
        return NULL;
    }
    json_error_t fault = { 0 };
    int first = skip_mark(file);
    json_t *record = first == EOF ? NULL : json_loadf(file, JSON_REJECT_DUPLICATES, &fault);
    if (!record && ferror(file))
        screen_error("%s: %s.", path, strerror(errno));
    else if (first == EOF)
        screen_error("%s is empty.", path);
    else if (first >= FIRST_UTF16_MARK)
        screen_error("%s is UTF-16: save it as UTF-8.", path);
    else if (!record)
        screen_error("%s, line %d: %s.", path, fault.line, fault.text);
    fclose(file);
    return record;
}

#include "common/encoding.h"

#include "common/text.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_UTF8_PER_BYTE = 3 };

const char *encoding_of_utf16(const char *bytes, size_t length)
{
    if (length < 2)
        return NULL;
    if (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] && !bytes[1]))
        return "UTF-16LE";
    return memcmp(bytes, "\xFE\xFF", 2) == 0 || (!bytes[0] && bytes[1]) ? "UTF-16BE" : NULL;
}

bool encoding_convert(const char *encoding, char **bytes, size_t *length)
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

bool encoding_make_utf8(char **bytes, size_t *length)
{
    const char *utf16 = encoding_of_utf16(*bytes, *length);
    if (utf16 && !encoding_convert(utf16, bytes, length))
        return false;
    return strlen(*bytes) == *length &&
           (text_is_utf8(*bytes) || encoding_convert("CP1252", bytes, length));
}

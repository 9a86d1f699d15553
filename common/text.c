#include "common/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DISTANCE_LIMIT = 32 };

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* 0 if the byte starts no character. */
static size_t length_from_lead(char byte)
{
    unsigned char lead = (unsigned char)byte;
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2)
        return 0;
    if (lead < 0xE0)
        return 2;
    if (lead < 0xF0)
        return 3;
    return lead < 0xF5 ? 4 : 0;
}

uint32_t text_next(const char **cursor)
{
    static const uint32_t lead_bits[] = { 0, 0x7F, 0x1F, 0x0F, 0x07 };
    static const uint32_t least[] = { 0, 0, 0x80, 0x800, 0x10000 };
    const char *at = *cursor;
    if (!*at)
        return 0;
    *cursor = at + 1;
    size_t length = length_from_lead(*at);
    uint32_t c = (unsigned char)*at & lead_bits[length];
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(at[i]))
            return TEXT_INVALID;
        c = c << 6 | ((unsigned char)at[i] & 0x3FU);
    }
    if (!length || c < least[length] || c >= TEXT_INVALID || (c >= 0xD800 && c <= 0xDFFF))
        return TEXT_INVALID;
    *cursor = at + length;
    return c;
}

bool text_is_utf8(const char *text)
{
    while (*text)
        if (text_next(&text) == TEXT_INVALID)
            return false;
    return true;
}

bool text_is_safe_char(uint32_t c)
{
    bool control = c < 0x20 || (c >= 0x7F && c <= 0x9F) || c == 0x2028 || c == 0x2029;
    bool direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0x200E ||
                     c == 0x200F || c == 0x061C;
    return !control && !direction && c < TEXT_INVALID;
}

bool text_is_safe(const char *text)
{
    for (uint32_t c = text_next(&text); c; c = text_next(&text))
        if (!text_is_safe_char(c))
            return false;
    return true;
}

bool text_is_space(uint32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0xA0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200B) || c == 0x2028 || c == 0x2029 || c == 0x202F ||
           c == 0x205F || c == 0x2060 || c == 0x3000 || c == 0xFEFF;
}

void text_copy_safe(char *out, size_t size, const char *text)
{
    size_t used = 0;
    while (*text) {
        const char *start = text;
        bool safe = text_is_safe_char(text_next(&text));
        size_t length = safe ? (size_t)(text - start) : 1;
        if (used + length >= size)
            break;
        memcpy(out + used, safe ? start : "?", length);
        used += length;
    }
    out[used] = '\0';
}

static void drop_cut_character(char *text, size_t length)
{
    size_t start = length;
    while (start && is_continuation(text[start - 1]))
        start--;
    if (start && length_from_lead(text[start - 1]) > length - start + 1)
        text[start - 1] = '\0';
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    int wanted = vsnprintf(out, size, format, arguments);
    if (wanted >= 0 && (size_t)wanted >= size)
        drop_cut_character(out, size - 1);
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, size, format, arguments);
    va_end(arguments);
}

void text_append(char *out, size_t size, const char *format, ...)
{
    size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out + used, size - used, format, arguments);
    va_end(arguments);
}

char *text_trim(char *text)
{
    size_t start = 0;
    size_t end = 0;
    for (const char *next = text; *next;) {
        bool is_space = text_is_space(text_next(&next));
        if (!is_space)
            end = (size_t)(next - text);
        else if (!end)
            start = (size_t)(next - text);
    }
    text[end ? end : start] = '\0';
    return text + start;
}

char *text_lower(char *text)
{
    for (char *c = text; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return text;
}

void text_drop_ending(char *text, const char *ending)
{
    size_t length = strlen(text);
    if (length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0)
        text[length - strlen(ending)] = '\0';
}

const char *text_after_bom(const char *text)
{
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

int text_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, DISTANCE_LIMIT);
    int columns = (int)strnlen(b, DISTANCE_LIMIT);
    int cost[DISTANCE_LIMIT + 1][DISTANCE_LIMIT + 1] = { 0 };
    for (int i = 0; i <= DISTANCE_LIMIT; i++)
        cost[i][0] = cost[0][i] = i;
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= columns; j++) {
            int best = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = smaller(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

bool text_to_number(const char *text, int64_t least, int64_t most, int64_t *out)
{
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || errno || number < least || number > most)
        return false;
    *out = number;
    return true;
}

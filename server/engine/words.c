#include "engine/words.h"

#include "common/text.h"

#include <ctype.h>
#include <string.h>

static bool is_separator(uint32_t c)
{
    return text_is_space(c) || c == ',' || c == 0xFF0C || c == 0x3001;
}

static bool is_dash(uint32_t c)
{
    return c == '-' || (c >= 0x2010 && c <= 0x2015) || c == 0x2212 || c == 0xFE58 || c == 0xFE63 ||
           c == 0xFF0D;
}

static bool is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

/* Whether a gap between these two characters is merely space round the dash of a place's name. */
static bool gap_is_within_word(uint32_t before, uint32_t after)
{
    return (is_digit(before) && is_dash(after)) || (is_dash(before) && is_digit(after));
}

static void append_character(char word[NAME_SIZE], uint32_t c, const char *bytes, size_t size)
{
    enum { ELLIPSIS_AT = NAME_SIZE - sizeof "..." };
    size_t length = strlen(word);
    if (length + size > ELLIPSIS_AT) {
        if (!strstr(word, "..."))
            text_append(word, NAME_SIZE, "...");
    } else if (is_dash(c)) {
        word[length] = '-';
    } else if (!text_is_safe_char(c)) {
        word[length] = '?';
    } else if (c < 0x80) {
        word[length] = (char)tolower((int)c);
    } else {
        memcpy(word + length, bytes, size);
    }
}

bool words_split(const char *text, struct words *out)
{
    uint32_t previous = 0;
    bool after_gap = true;
    out->count = 0;
    while (*text) {
        const char *start = text;
        uint32_t c = text_next(&text);
        if (is_separator(c)) {
            after_gap = true;
            continue;
        }
        if (after_gap && !gap_is_within_word(previous, c) && !words_add(out, ""))
            return false;
        append_character(out->word[out->count - 1], c, start, (size_t)(text - start));
        previous = c;
        after_gap = false;
    }
    return true;
}

bool words_add(struct words *words, const char *word)
{
    if (words->count == MAX_WORDS)
        return false;
    char *slot = memset(words->word[words->count++], 0, NAME_SIZE);
    memcpy(slot, word, strnlen(word, NAME_SIZE - 1));
    return true;
}

void words_join(const struct words *words, char *out, size_t size)
{
    *out = '\0';
    for (size_t i = 0; i < words->count; i++)
        text_append(out, size, "%s%s", i ? " " : "", words->word[i]);
}

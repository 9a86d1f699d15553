#include "client-cli/typed.h"

#include "common/text.h"

#include <ctype.h>
#include <string.h>

static const char *after_space(const char *text)
{
    for (const char *next = text; text_is_space(text_next(&next));)
        text = next;
    return text;
}

static bool is_dash(uint32_t c)
{
    return (c >= 0x2010 && c <= 0x2015) || c == 0x2212;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

const char *typed_word(const char *line, char word[TYPED_WORD_SIZE])
{
    const char *next = after_space(line);
    bool in_number = false;
    word[0] = '\0';
    for (;;) {
        const char *start = next;
        uint32_t c = text_next(&next);
        if (!c || c == ',' || text_is_space(c))
            return after_space(next);
        if (c == '0' && !in_number && is_digit(*next))
            continue;
        in_number = is_digit(*start);
        if (c < 0x80 || is_dash(c))
            text_append(word, TYPED_WORD_SIZE, "%c", is_dash(c) ? '-' : tolower((int)c));
        else
            text_append(word, TYPED_WORD_SIZE, "%.*s", (int)(next - start), start);
    }
}

static uint32_t plain_letter(uint32_t c)
{
    enum { FIRST_ACCENTED = 0xC0, LAST_ACCENTED = 0xFF, LETTERS_IN_A_CASE = 32 };
    static const char unaccented[] = "aaaaaaaceeeeiiiidnooooo*ouuuuyps";
    if (c >= FIRST_ACCENTED && c <= LAST_ACCENTED)
        return (uint32_t)unaccented[c % LETTERS_IN_A_CASE];
    if (c == '-' || is_dash(c))
        return ' ';
    return c < 0x80 ? (uint32_t)tolower((int)c) : c;
}

int typed_ascii(uint32_t c)
{
    enum { FIRST_SMALL_ACCENTED = 0xE0 };
    if (c < 0x80 || is_dash(c))
        return c < 0x80 ? (int)c : '-';
    uint32_t letter = plain_letter(c);
    if (letter >= 0x80)
        return '?';
    return c < FIRST_SMALL_ACCENTED ? toupper((int)letter) : (int)letter;
}

bool typed_begins(const char *name, const char *typed)
{
    while (*typed)
        if (!*name || plain_letter(text_next(&name)) != plain_letter(text_next(&typed)))
            return false;
    return true;
}

bool typed_yes_or_no(const char *typed, bool *yes)
{
    static const char *const words[] = { "no", "yes", "n", "y", "off", "on", "false", "true" };
    char word[TYPED_WORD_SIZE];
    bool is_one_word = !*typed_word(typed, word);
    for (size_t i = 0; i < COUNT(words) && is_one_word; i++) {
        if (strcmp(word, words[i]) == 0) {
            *yes = i % 2;
            return true;
        }
    }
    return false;
}

char *typed_code(char *text)
{
    while (*text && !isalnum((unsigned char)*text))
        text++;
    for (size_t length = strlen(text); length && !isalnum((unsigned char)text[length - 1]);)
        text[--length] = '\0';
    return text_lower(text);
}

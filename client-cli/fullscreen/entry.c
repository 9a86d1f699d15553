#include "client-cli/fullscreen/entry.h"

#include "client-cli/fields.h"
#include "common/text.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

enum { HISTORY_LINES = 500 };

void entry_release(struct entry *entry)
{
    json_decref(entry->history);
    entry->history = NULL;
}

void entry_set(struct entry *entry, const char *text)
{
    text_copy_safe(entry->text, sizeof entry->text, text);
    entry->caret = strlen(entry->text);
}

void entry_commit(struct entry *entry)
{
    if (!entry->history)
        entry->history = json_array();
    const char *last = item_text(entry->history, json_array_size(entry->history) - 1);
    if (*entry->text && strcmp(last, entry->text) != 0)
        json_array_append_new(entry->history, json_string(entry->text));
    list_keep_last(entry->history, HISTORY_LINES);
    entry->recalled = 0;
    entry_set(entry, "");
}

static void recall(struct entry *entry, size_t back)
{
    size_t count = json_array_size(entry->history);
    if (back > count)
        return;
    if (!entry->recalled)
        memcpy(entry->draft, entry->text, sizeof entry->draft);
    entry->recalled = back;
    entry_set(entry, back ? item_text(entry->history, count - back) : entry->draft);
}

static size_t letter_before(const struct entry *entry)
{
    size_t at = entry->caret;
    while (at && ((unsigned char)entry->text[--at] & 0xC0U) == 0x80)
        continue;
    return at;
}

static size_t letter_after(const struct entry *entry)
{
    const char *next = entry->text + entry->caret;
    if (*next)
        text_next(&next);
    return (size_t)(next - entry->text);
}

static size_t word_before(const struct entry *entry)
{
    size_t at = entry->caret;
    while (at && entry->text[at - 1] == ' ')
        at--;
    while (at && entry->text[at - 1] != ' ')
        at--;
    return at;
}

static void cut(struct entry *entry, size_t from, size_t to)
{
    memmove(entry->text + from, entry->text + to, strlen(entry->text + to) + 1);
    entry->caret = from;
}

static void insert(struct entry *entry, uint32_t c)
{
    char bytes[MB_LEN_MAX];
    size_t size = wcrtomb(bytes, (wchar_t)c, &(mbstate_t){ 0 });
    if (size > sizeof bytes || strlen(entry->text) + size >= sizeof entry->text)
        return;
    char *at = entry->text + entry->caret;
    memmove(at + size, at, strlen(at) + 1);
    memcpy(at, bytes, size);
    entry->caret += size;
}

static bool take_control(struct entry *entry, uint32_t letter)
{
    switch (letter) {
    case 'a':
        entry->caret = 0;
        break;
    case 'b':
        entry->caret = letter_before(entry);
        break;
    case 'e':
        entry->caret = strlen(entry->text);
        break;
    case 'f':
        entry->caret = letter_after(entry);
        break;
    case 'k':
        cut(entry, entry->caret, strlen(entry->text));
        break;
    case 'n':
        recall(entry, entry->recalled - 1);
        break;
    case 'p':
        recall(entry, entry->recalled + 1);
        break;
    case 'u':
        cut(entry, 0, entry->caret);
        break;
    case 'w':
        cut(entry, word_before(entry), entry->caret);
        break;
    default:
        return false;
    }
    return true;
}

bool entry_take_key(struct entry *entry, struct key key)
{
    switch (key.kind) {
    case PRESS_LETTER:
        insert(entry, key.code);
        return true;
    case PRESS_BACKSPACE:
        cut(entry, letter_before(entry), entry->caret);
        return true;
    case PRESS_DELETE:
        cut(entry, entry->caret, letter_after(entry));
        return true;
    case PRESS_HOME:
        return take_control(entry, 'a');
    case PRESS_LEFT:
        return take_control(entry, 'b');
    case PRESS_END:
        return take_control(entry, 'e');
    case PRESS_RIGHT:
        return take_control(entry, 'f');
    case PRESS_DOWN:
        return take_control(entry, 'n');
    case PRESS_UP:
        return take_control(entry, 'p');
    case PRESS_CONTROL:
        return take_control(entry, key.code);
    default:
        return false;
    }
}

void entry_draw(const struct entry *entry, int x, int y, int room, struct look look)
{
    char shown[ENTRY_SIZE] = "";
    if (entry->is_secret)
        memset(shown, '*', strlen(entry->text));
    else
        memcpy(shown, entry->text, sizeof shown);
    const char *start = shown;
    const char *caret = shown + entry->caret;
    int before = screen_text_width(start) - screen_text_width(caret);
    while (before >= room && start < caret) {
        int width = wcwidth((wchar_t)text_next(&start));
        before -= width < 0 ? 1 : width;
    }
    display_text(x, y, room, look, start);
    display_caret(x + before, y);
}

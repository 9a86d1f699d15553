/* keys.c: decodes the keyboard itself, since curses would block the event loop while it waits for
 * the rest of a sequence, and with many terminals' descriptions loses the mouse past column 223. */
#include "client-cli/fullscreen/keys.h"

#include "client-cli/pump.h"
#include "common/text.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { ESCAPE = 27, RUB_OUT = 127, LONE_ESCAPE_MS = 40, REST_OF_KEY_MS = 500, MOST_NUMBERS = 3 };

static struct {
    char bytes[1024];
    size_t length;
    uint64_t last_read;
    bool closed;
} typed;

bool key_is(struct key key, enum key_kind kind, uint32_t code)
{
    return key.kind == kind && key.code == code;
}

static struct key mouse_key(const int numbers[MOST_NUMBERS], bool released)
{
    enum { MODIFIERS = 4 | 8 | 16, RIGHT = 2, MOVED = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    struct key key = { .shifted = numbers[0] & MODIFIERS, numbers[1] - 1, numbers[2] - 1 };
    switch (released ? -1 : numbers[0] & ~MODIFIERS) {
    case 0:
        key.kind = PRESS_CLICK;
        break;
    case RIGHT:
        key.kind = PRESS_RIGHT_CLICK;
        break;
    case MOVED:
        key.kind = PRESS_DRAG;
        break;
    case WHEEL_UP:
        key.kind = PRESS_WHEEL_UP;
        break;
    case WHEEL_DOWN:
        key.kind = PRESS_WHEEL_DOWN;
        break;
    default:
        break;
    }
    return key;
}

static struct key numbered_key(int number)
{
    static const enum key_kind kinds[] = {
        [1] = PRESS_HOME,      [3] = PRESS_DELETE, [4] = PRESS_END, [5] = PRESS_PAGE_UP,
        [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME,   [8] = PRESS_END
    };
    static const int functions[] = { 11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24 };
    for (uint32_t i = 0; i < COUNT(functions); i++)
        if (number == functions[i])
            return (struct key){ PRESS_FUNCTION, i + 1 };
    return (struct key){ (size_t)number < COUNT(kinds) ? kinds[number] : PRESS_NONE };
}

static struct key lettered_key(char last)
{
    if (last >= 'A' && last <= 'D')
        return (struct key){ (enum key_kind)(PRESS_UP + last - 'A') };
    if (last >= 'P' && last <= 'S')
        return (struct key){ PRESS_FUNCTION, (uint32_t)(last - 'P' + 1) };
    if (last == 'Z')
        return (struct key){ PRESS_TAB, .shifted = true };
    return (struct key){ last == 'H' ? PRESS_HOME : last == 'F' ? PRESS_END : PRESS_NONE };
}

/* The Linux console's function keys, and the mouse of a terminal that cannot write decimals. */
static size_t decode_old_sequence(const unsigned char *bytes, size_t length, struct key *key)
{
    size_t size = bytes[2] == '[' ? 4 : 6;
    if (length < size)
        return 0;
    if (bytes[2] == '[')
        *key = (struct key){ PRESS_FUNCTION, bytes[3] - (uint32_t)'A' + 1 };
    else
        *key = mouse_key((int[]){ bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ' }, false);
    return size;
}

static size_t decode_sequence(const char *bytes, size_t length, struct key *key)
{
    enum { LARGEST = 10000 };
    if (length > 2 && bytes[1] == '[' && (bytes[2] == '[' || bytes[2] == 'M'))
        return decode_old_sequence((const unsigned char *)bytes, length, key);
    int numbers[MOST_NUMBERS] = { 0 };
    size_t count = 0;
    size_t at = 2;
    for (; at < length && bytes[at] >= '0' && bytes[at] <= '?'; at++) {
        count += bytes[at] == ';';
        if (bytes[at] <= '9' && count < MOST_NUMBERS && numbers[count] < LARGEST)
            numbers[count] = 10 * numbers[count] + bytes[at] - '0';
    }
    if (at == length)
        return 0;
    if (bytes[2] == '<') {
        *key = mouse_key(numbers, bytes[at] == 'm');
    } else {
        *key = bytes[at] == '~' ? numbered_key(numbers[0]) : lettered_key(bytes[at]);
        key->shifted |= numbers[1] > 1;
    }
    return at + 1;
}

static struct key control_key(char byte)
{
    switch (byte) {
    case '\r':
    case '\n':
        return (struct key){ PRESS_ENTER };
    case '\t':
        return (struct key){ PRESS_TAB };
    case '\b':
    case RUB_OUT:
        return (struct key){ PRESS_BACKSPACE };
    case ESCAPE:
        return (struct key){ PRESS_ESCAPE };
    default:
        return (struct key){ PRESS_CONTROL, (uint32_t)(byte + 'a' - 1) };
    }
}

size_t keys_decode(const char *bytes, size_t length, struct key *key)
{
    *key = (struct key){ PRESS_NONE };
    if (!length || (bytes[0] == ESCAPE && length == 1))
        return 0;
    if (bytes[0] == ESCAPE && (bytes[1] == '[' || bytes[1] == 'O'))
        return decode_sequence(bytes, length, key);
    unsigned char first = (unsigned char)bytes[0];
    if (first < ' ' || first == RUB_OUT) {
        *key = control_key(bytes[0]);
        return first == '\r' && length > 1 && bytes[1] == '\n' ? 2 : 1;
    }
    size_t size = 1U + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    if (length < size)
        return 0;
    char letter[5] = "";
    const char *end = memcpy(letter, bytes, size);
    uint32_t c = text_next(&end);
    if (text_is_safe_char(c))
        *key = (struct key){ PRESS_LETTER, c };
    return (size_t)(end - letter);
}

static void read_more(void)
{
    ssize_t count =
        read(STDIN_FILENO, typed.bytes + typed.length, sizeof typed.bytes - typed.length);
    if (count > 0)
        typed.length += (size_t)count;
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        typed.closed = true;
    typed.last_read = pump_now();
}

static uint64_t end_of_key(void)
{
    bool is_escape = typed.length == 1 && typed.bytes[0] == ESCAPE;
    return typed.last_read + (is_escape ? LONE_ESCAPE_MS : REST_OF_KEY_MS);
}

/* If `overdue`, the start of a key is all that will come. */
static bool take_key(struct key *key, bool overdue)
{
    size_t size = keys_decode(typed.bytes, typed.length, key);
    if (!size && typed.length && (overdue || typed.length == sizeof typed.bytes)) {
        size = typed.length;
        key->kind = size == 1 && typed.bytes[0] == ESCAPE ? PRESS_ESCAPE : PRESS_NONE;
    }
    typed.length -= size;
    memmove(typed.bytes, typed.bytes + size, typed.length);
    return size > 0;
}

struct key keys_wait(uint64_t deadline)
{
    struct key key = { PRESS_NONE };
    if (!pump_interrupted() && !typed.closed && !take_key(&key, false)) {
        if (pump_turn_for_input(typed.length && end_of_key() < deadline ? end_of_key() : deadline))
            read_more();
        take_key(&key, pump_now() >= end_of_key());
    }
    return pump_interrupted() || typed.closed ? (struct key){ PRESS_CLOSED } : key;
}

bool keys_are_waiting(void)
{
    struct key key;
    return keys_decode(typed.bytes, typed.length, &key) > 0 ||
           poll(&(struct pollfd){ STDIN_FILENO, POLLIN }, 1, 0) > 0;
}

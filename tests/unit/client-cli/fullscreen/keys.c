/* What terminals send, and the line that it edits. */
#include "client-cli/fullscreen/entry.h"
#include "tests/unit/support/test.h"

#include <locale.h>
#include <string.h>

static const struct {
    const char *sent;
    struct key key;
} samples[] = {
    { "\033[A", { PRESS_UP } },
    { "\033OD", { PRESS_LEFT } },
    { "\033[1;2C", { PRESS_RIGHT, .shifted = true } },
    { "\033[Z", { PRESS_TAB, .shifted = true } },
    { "\033OP", { PRESS_FUNCTION, 1 } },
    { "\033[[B", { PRESS_FUNCTION, 2 } },
    { "\033[20~", { PRESS_FUNCTION, 9 } },
    { "\033[3~", { PRESS_DELETE } },
    { "\033[<0;500;160M", { PRESS_CLICK, .x = 499, .y = 159 } },
    { "\033[<65;1;1M", { PRESS_WHEEL_DOWN } },
    { "\033[M\"#$", { PRESS_RIGHT_CLICK, .x = 2, .y = 3 } },
    { "\033[99999999999999999999~", { PRESS_NONE } },
    { "\x10", { PRESS_CONTROL, 'p' } },
    { "橋", { PRESS_LETTER, 0x6A4B } },
};

TEST_ROUNDS(a_key_is_read_whole_and_not_before_its_last_byte, COUNT(samples))
{
    const char *sent = samples[round].sent;
    struct key wanted = samples[round].key;
    struct key key;
    for (size_t length = 0; length < strlen(sent); length++)
        ck_assert_uint_eq(keys_decode(sent, length, &key), 0);
    ck_assert_uint_eq(keys_decode(sent, strlen(sent), &key), strlen(sent));
    ck_assert(key_is(key, wanted.kind, wanted.code));
    ck_assert(key.shifted == wanted.shifted && key.x == wanted.x && key.y == wanted.y);
}

static void type(struct entry *entry, const char *sent)
{
    for (struct key key; *sent; entry_take_key(entry, key))
        sent += keys_decode(sent, strlen(sent), &key);
}

TEST(editing_goes_by_whole_letters_and_history_keeps_the_draft)
{
    struct entry entry = { 0 };
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    type(&entry, "say Néry橋\033[D\177\177\177é");
    ck_assert_str_eq(entry.text, "say Né橋");
    entry_commit(&entry);
    type(&entry, "move a b\027\033[A");
    ck_assert_str_eq(entry.text, "say Né橋");
    type(&entry, "\033[A\033[B\033[B");
    ck_assert_str_eq(entry.text, "move a ");
    for (int i = 0; i < ENTRY_SIZE; i++)
        type(&entry, "橋");
    ck_assert_uint_eq(strlen(entry.text), ENTRY_SIZE - 1);
    entry_release(&entry);
}

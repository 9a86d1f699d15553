#include "api/player_name.h"

#include "api/limits.h"
#include "common/text.h"
#include "match/match.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

_Static_assert(MOST_NAME_CHARACTERS * 4 < PLAYER_NAME_SIZE, "a character has up to four bytes");

/* By the thread's locale. */
static bool fold_characters(const char *name, char folded[PLAYER_NAME_SIZE])
{
    size_t count = 0;
    mbstate_t state = { 0 };
    for (uint32_t c = text_next(&name); c; c = text_next(&name)) {
        bool allowed = iswalnum(c) || (count > 0 && (c == '-' || c == '_'));
        if (!allowed || ++count > MOST_NAME_CHARACTERS)
            return false;
        folded += wcrtomb(folded, (wchar_t)towlower(c), &state);
    }
    *folded = '\0';
    return count >= LEAST_NAME_CHARACTERS;
}

bool player_name_fold(const char *name, char folded[PLAYER_NAME_SIZE], struct failure *failure)
{
    /* Where this locale is missing, only ASCII letters are letters. */
    static locale_t unicode;
    if (!unicode)
        unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t former = uselocale(unicode);
    bool well_formed = fold_characters(name, folded);
    uselocale(former);
    if (!well_formed)
        return fail_with(failure, REASON_INVALID,
                         "a 'name' has %d to %d letters and digits, and may have - or _ after "
                         "the first",
                         LEAST_NAME_CHARACTERS, MOST_NAME_CHARACTERS);
    return strncmp(folded, COMPUTER_NAME_PREFIX, strlen(COMPUTER_NAME_PREFIX)) != 0 ||
           fail_with(failure, REASON_INVALID, "a 'name' that begins with '%s' is the computer's",
                     COMPUTER_NAME_PREFIX);
}

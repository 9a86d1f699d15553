/* clock_terms.c: a clock's terms, as players write and read them. */
#include "common/text.h"
#include "match/clock.h"

#include <ctype.h>
#include <string.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
enum { MOST_DAYS = 366, SENTENCE_SIZE = 192 };

static const struct unit {
    int64_t length;
    const char *name;
    const char *spellings; /* the first is ours */
} units[] = {
    { DAY, "day", " d day days " },
    { HOUR, "hour", " h hr hrs hour hours " },
    { MINUTE, "minute", " m min mins minute minutes " },
    { SECOND, "second", " s sec secs second seconds " },
};

static void skip_spaces(const char **cursor)
{
    for (const char *next = *cursor; text_is_space(text_next(&next));)
        *cursor = next;
}

static bool take(const char **cursor, const char *word)
{
    skip_spaces(cursor);
    bool found = strncmp(*cursor, word, strlen(word)) == 0;
    *cursor += found ? strlen(word) : 0;
    return found;
}

/* A number and a unit, such as "20 min". Returns the unit's length; 0 if there is no such thing. */
static int64_t take_span(const char **cursor, int64_t *out)
{
    enum { MOST_DIGITS = 8 };
    skip_spaces(cursor);
    int digits = 0;
    for (*out = 0; isdigit((unsigned char)**cursor) && digits < MOST_DIGITS; digits++)
        *out = *out * 10 + (*(*cursor)++ - '0');
    skip_spaces(cursor);
    size_t letters = strspn(*cursor, "abcdefghijklmnopqrstuvwxyz");
    char spelling[CLOCK_TERMS_SIZE];
    text_format(spelling, sizeof spelling, " %.*s ", (int)letters, *cursor);
    *cursor += letters;
    for (size_t i = 0; digits && letters && i < COUNT(units); i++) {
        if (strstr(units[i].spellings, spelling)) {
            *out *= units[i].length;
            return units[i].length;
        }
    }
    return 0;
}

static bool read_allowance(const char *text, struct clock_terms *out)
{
    int64_t unit = take_span(&text, &out->allowance);
    if (take(&text, "+")) {
        out->kind = CLOCK_BANK;
        bool has_unit = take_span(&text, &out->increment);
        if (!has_unit && (out->increment || text[-1] != '0'))
            return false;
    } else if (take(&text, "/")) {
        out->kind = CLOCK_TURN;
        if (!take(&text, "turn"))
            return false;
    } else {
        out->kind = unit >= HOUR ? CLOCK_CORRESPONDENCE : CLOCK_BANK;
    }
    skip_spaces(&text);
    return unit && !*text;
}

bool clock_terms_read(const char *text, const char *expiry, struct clock_terms *out,
                      struct verdict *why)
{
    *out = (struct clock_terms){ .forfeits = expiry && strcmp(expiry, "forfeit") == 0 };
    if (expiry && !out->forfeits && strcmp(expiry, "defaults") != 0)
        return reject(why, "'expiry' cannot be '%.40s'; it may be defaults or forfeit", expiry);
    if (!text || strcmp(text, "none") == 0)
        return !out->forfeits || reject(why, "a match with no 'clock' cannot be forfeit on time");
    if (!read_allowance(text, out))
        return reject(why,
                      "'clock' cannot be '%.40s'; write none, a bank and an increment (20m+10s), "
                      "a time for each turn (3m/turn), or days or hours for each move (2d)",
                      text);
    int64_t most = (int64_t)MOST_DAYS * DAY;
    return (out->allowance > 0 && out->allowance <= most && out->increment <= most) ||
           reject(why, "a 'clock' gives from one second to %d days", MOST_DAYS);
}

/* The largest unit that divides it. */
static const struct unit *unit_of(int64_t span)
{
    const struct unit *unit = units;
    while (unit->length > SECOND && (!span || span % unit->length))
        unit++;
    return unit;
}

static void append_short(char out[CLOCK_TERMS_SIZE], int64_t span)
{
    const struct unit *unit = unit_of(span);
    text_append(out, CLOCK_TERMS_SIZE, "%lld%c", (long long)(span / unit->length), *unit->name);
}

void clock_terms_write(const struct clock_terms *terms, char out[CLOCK_TERMS_SIZE])
{
    text_format(out, CLOCK_TERMS_SIZE, "%s", terms->kind == CLOCK_NONE ? "none" : "");
    if (terms->kind != CLOCK_NONE)
        append_short(out, terms->allowance);
    if (terms->kind == CLOCK_TURN)
        text_append(out, CLOCK_TERMS_SIZE, "/turn");
    if (terms->kind == CLOCK_BANK) {
        text_append(out, CLOCK_TERMS_SIZE, "+");
        append_short(out, terms->increment);
    }
}

const char *clock_expiry_name(const struct clock_terms *terms)
{
    return terms->forfeits ? "forfeit" : "defaults";
}

static void append_long(char out[SENTENCE_SIZE], int64_t span, const char *after)
{
    const struct unit *unit = unit_of(span);
    text_append(out, SENTENCE_SIZE, "%lld %s%s%s", (long long)(span / unit->length), unit->name,
                span == unit->length ? "" : "s", after);
}

json_t *clock_terms_describe(const struct clock_terms *terms)
{
    static const char *const scopes[] = {
        [CLOCK_NONE] = "",
        [CLOCK_BANK] = " a side for the match",
        [CLOCK_TURN] = " a side for each turn",
        [CLOCK_CORRESPONDENCE] = " each time that a side is waited for",
    };
    char text[SENTENCE_SIZE] = "";
    append_long(text, terms->allowance, scopes[terms->kind]);
    if (terms->increment) {
        text_append(text, sizeof text, ", and ");
        append_long(text, terms->increment, " more whenever it has answered");
    }
    return json_sprintf("%s; then %s.", text,
                        terms->forfeits ? "it forfeits" : "its defaults are played");
}

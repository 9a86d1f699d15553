#include "runtime/log.h"

#include "common/text.h"

#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A line is shorter than PIPE_BUF, so it is written whole or not at all. */
enum { LINE_SIZE = 2048, VALUE_SIZE = 400 };

static void append_field(char line[LINE_SIZE], const char *key, const char *value)
{
    char safe[VALUE_SIZE];
    text_copy_safe(safe, sizeof safe, value);
    if (*safe && !strpbrk(safe, " \"=\\")) {
        text_append(line, LINE_SIZE - 1, " %s=%s", key, safe);
        return;
    }
    char escaped[2 * VALUE_SIZE];
    char *end = escaped;
    for (const char *at = safe; *at; at++) {
        if (*at == '"' || *at == '\\')
            *end++ = '\\';
        *end++ = *at;
    }
    *end = '\0';
    text_append(line, LINE_SIZE - 1, " %s=\"%s\"", key, escaped);
}

static bool write_unless_blocked(const char *line)
{
    struct pollfd log = { fileno(stderr), POLLOUT };
    return poll(&log, 1, 0) == 1 && write(log.fd, line, strlen(line)) >= 0;
}

void log_fields(enum severity severity, const char *const *event_and_fields)
{
    static const char *const levels[] = { "info", "warning", "error" };
    static atomic_uint dropped;
    time_t now = time(NULL);
    struct tm utc;
    char line[LINE_SIZE];
    strftime(line, sizeof line, "time=%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    append_field(line, "level", levels[severity]);
    append_field(line, "event", event_and_fields[0]);
    for (const char *const *field = event_and_fields + 1; *field; field += 2)
        if (field[1])
            append_field(line, field[0], field[1]);
    unsigned missed = atomic_exchange(&dropped, 0);
    if (missed)
        text_append(line, LINE_SIZE - 1, " lines_dropped=%u", missed);
    text_append(line, LINE_SIZE, "\n");
    if (!write_unless_blocked(line))
        atomic_fetch_add(&dropped, missed + 1);
}

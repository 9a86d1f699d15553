#include "runtime/log.h"

#include "common/text.h"

#include <stdio.h>
#include <time.h>

enum { LINE_SIZE = 1024 };

void server_log(enum severity severity, const char *format, ...)
{
    static const char *const labels[] = { "info", "warning", "error" };
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    char safe[LINE_SIZE];
    text_copy_safe(safe, sizeof safe, line);

    time_t now = time(NULL);
    struct tm utc;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    fprintf(stderr, "%s %s: %s\n", stamp, labels[severity], safe);
}

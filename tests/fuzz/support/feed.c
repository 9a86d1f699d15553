#include "tests/fuzz/support/feed.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Standard error as it was at the start: a target may send the programs' own output elsewhere. */
static int remarks = STDERR_FILENO;
static bool shows;

int LLVMFuzzerInitialize(const int *argc, char ***argv);

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc, (void)argv;
    remarks = dup(STDERR_FILENO);
    base_init();
    target_prepare();
    shows = getenv("SANDTABLE_FUZZ_SHOW") != NULL;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    target_try(&(struct feed){ bytes, size });
    return 0;
}

static uint8_t take_byte(struct feed *feed)
{
    if (!feed->left)
        return 0;
    feed->left--;
    return *feed->bytes++;
}

size_t feed_below(struct feed *feed, size_t bound)
{
    size_t number = 0;
    for (size_t reach = 1; reach < bound; reach <<= 8)
        number = number << 8 | take_byte(feed);
    return bound ? number % bound : 0;
}

bool feed_one_in(struct feed *feed, size_t chances)
{
    return feed_below(feed, chances) == chances - 1;
}

void feed_line(struct feed *feed, char *out, size_t size)
{
    size_t length = 0;
    for (uint8_t byte; length + 1 < size && (byte = take_byte(feed)) && byte != '\n';)
        out[length++] = (char)byte;
    out[length] = '\0';
}

void fuzz_show(const char *format, ...)
{
    if (!shows)
        return;
    va_list arguments;
    va_start(arguments, format);
    vdprintf(remarks, format, arguments);
    va_end(arguments);
    dprintf(remarks, "\n");
}

void fuzz_require(bool holds, const char *what)
{
    if (holds)
        return;
    dprintf(remarks, "Broken: %s\n", what);
    abort();
}

const char *fuzz_scratch(void)
{
    const char *folder = getenv("SANDTABLE_FUZZ_SCRATCH");
    fuzz_require(folder != NULL, "SANDTABLE_FUZZ_SCRATCH must name an empty folder");
    return folder;
}

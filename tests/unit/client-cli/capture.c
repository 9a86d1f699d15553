#include "tests/unit/client-cli/capture.h"

#include <locale.h>
#include <stdlib.h>

static FILE *stream;
static char *text;
static size_t length;

void capture_screen(struct screen_setup setup)
{
    if (stream)
        fclose(stream);
    free(text);
    setlocale(LC_CTYPE, "C.UTF-8");
    setup.out = stream = open_memstream(&text, &length);
    screen_open(setup);
}

const char *captured_screen(void)
{
    fflush(stream);
    return text;
}

#include "client-cli/terminal/input.h"

#include "client-cli/pump.h"
#include "client-cli/terminal/editor.h"
#include "client-cli/terminal/screen.h"
#include "common/lines.h"
#include "common/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static struct line_cutter cutter;
static bool failed;

bool input_is_interactive(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static bool read_more(void)
{
    char bytes[4096];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count >= 0) {
        lines_feed(&cutter, bytes, (size_t)count);
    } else if (errno != EINTR && errno != EAGAIN) {
        screen_error("Cannot read standard input: %s.", strerror(errno));
        failed = true;
    }
    return !failed;
}

static char *read_unedited(const struct input_hooks *hooks)
{
    for (;;) {
        uint64_t wake_at = PUMP_FOREVER;
        if (hooks->idle && !hooks->idle(hooks->context, false, &wake_at))
            return NULL;
        if (pump_interrupted() || !screen_flush())
            return NULL;
        char *line = NULL;
        enum line_status status = lines_cut(&cutter, &line);
        if (status == LINE_NOT_TEXT) {
            screen_error("Line %zu is not plain text, or is far too long.", cutter.number + 1);
            failed = true;
        }
        if (status != LINE_INCOMPLETE)
            return line;
        if (pump_turn_for_input(wake_at) && !read_more())
            return NULL;
    }
}

char *input_read(const struct input_hooks *hooks)
{
    return input_is_interactive() ? editor_read(hooks) : read_unedited(hooks);
}

char *input_ask(const char *prompt)
{
    char *line = input_read(&(struct input_hooks){ .prompt = prompt });
    char *answer = line ? must_copy(text_trim(line)) : NULL;
    free(line);
    return answer;
}

char *input_ask_secret(const char *prompt)
{
    const struct input_hooks hooks = { .prompt = prompt };
    struct termios usual;
    if (tcgetattr(STDIN_FILENO, &usual) != 0)
        return read_unedited(&hooks);
    struct termios silent = usual;
    silent.c_lflag &= ~(tcflag_t)ECHO;
    tcsetattr(STDIN_FILENO, TCSADRAIN, &silent);
    screen_put(PLAIN, prompt);
    cutter.encoding_settled = true; /* else a bare Enter would wait for a second byte */
    char *secret = read_unedited(&hooks);
    tcsetattr(STDIN_FILENO, TCSADRAIN, &usual);
    screen_end_line();
    return secret;
}

size_t input_line_number(void)
{
    return cutter.number;
}

bool input_failed(void)
{
    return failed;
}

void input_close(void)
{
    editor_close();
    lines_release(&cutter);
}

#include "client-cli/terminal/editor.h"

#include "client-cli/pump.h"
#include "client-cli/terminal/screen.h"
#include "common/text.h"

#include <errno.h>
#include <histedit.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

enum { HISTORY_LINES = 500 };

static struct {
    EditLine *line;
    History *history;
    const struct input_hooks *hooks;
    mbstate_t decoder;
    struct termios editing_mode;
    bool knows_editing_mode;
    char prompt[256]; /* as last drawn */
    bool erased;
    bool abandoned;
} editor;

static char *current_prompt(EditLine *line)
{
    (void)line;
    text_copy_safe(editor.prompt, sizeof editor.prompt, editor.hooks->prompt);
    return editor.prompt;
}

static void follow_prompt(void)
{
    char prompt[sizeof editor.prompt];
    text_copy_safe(prompt, sizeof prompt, editor.hooks->prompt);
    if (strcmp(prompt, editor.prompt) != 0)
        screen_put(PLAIN, "");
}

/* The caller frees it. */
static char *text_before_cursor(void)
{
    const LineInfo *info = el_line(editor.line);
    size_t length = (size_t)(info->cursor - info->buffer);
    return memcpy(must_alloc(length + 1, 1), info->buffer, length);
}

static void erase_line(void)
{
    char *typed = text_before_cursor();
    screen_erase_rows((screen_text_width(editor.prompt) + screen_text_width(typed)) /
                      screen_columns());
    free(typed);
    editor.erased = true;
}

static void guard_line(void)
{
    editor.erased = false;
    screen_before_next_output(erase_line);
}

static void restore_line(void)
{
    screen_before_next_output(NULL);
    screen_flush();
    if (editor.erased)
        el_set(editor.line, EL_REFRESH);
    fflush(stdout);
}

/* After Ctrl-Z the shell has put its own mode back, and libedit does not know. */
static void follow_terminal(void)
{
    if (!editor.knows_editing_mode)
        editor.knows_editing_mode = tcgetattr(STDIN_FILENO, &editor.editing_mode) == 0;
    if (!pump_take_terminal_change())
        return;
    if (editor.knows_editing_mode)
        tcsetattr(STDIN_FILENO, TCSADRAIN, &editor.editing_mode);
    screen_put(PLAIN, ""); /* any output has the line drawn afresh */
    el_resize(editor.line);
}

static bool wait_for_byte(void)
{
    for (;;) {
        const struct input_hooks *hooks = editor.hooks;
        const LineInfoW *info = el_wline(editor.line);
        uint64_t wake_at = PUMP_FOREVER;
        guard_line();
        follow_terminal();
        if (hooks->idle && !hooks->idle(hooks->context, info->lastchar > info->buffer, &wake_at))
            return false;
        if (pump_interrupted())
            return false;
        follow_prompt();
        restore_line();
        if (pump_turn_for_input(wake_at))
            return true;
    }
}

/* One byte at a time, so that what is typed ahead stays with the terminal for the next reader. */
static int read_character(EditLine *line, wchar_t *character)
{
    (void)line;
    editor.abandoned = editor.abandoned || !wait_for_byte();
    while (!editor.abandoned) {
        char byte = 0;
        ssize_t count = read(STDIN_FILENO, &byte, 1);
        size_t decoded = count == 1 ? mbrtowc(character, &byte, 1, &editor.decoder) : (size_t)-1;
        if (decoded <= 1)
            return 1;
        if (decoded == (size_t)-1)
            memset(&editor.decoder, 0, sizeof editor.decoder);
        bool ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
        editor.abandoned = ended || !wait_for_byte();
    }
    return 0;
}

static unsigned char complete_word(EditLine *line, int key)
{
    (void)key;
    if (!editor.hooks->complete)
        return CC_ERROR;
    char *before = text_before_cursor();
    size_t start = strlen(before);
    while (start && !strchr(" ,", before[start - 1]))
        start--;
    char *word = must_copy(before + start);
    before[start] = '\0';

    guard_line();
    char *replacement = editor.hooks->complete(editor.hooks->context, before, word);
    restore_line();
    if (replacement) {
        el_deletestr(line, (int)mbstowcs(NULL, word, 0));
        el_insertstr(line, replacement);
    }
    unsigned char outcome = replacement || editor.erased ? CC_REFRESH : CC_REFRESH_BEEP;
    free(replacement);
    free(word);
    free(before);
    return outcome;
}

static void open_editor(void)
{
    HistEvent event;
    editor.history = history_init();
    history(editor.history, &event, H_SETSIZE, HISTORY_LINES);
    history(editor.history, &event, H_SETUNIQUE, 1);
    editor.line = el_init("sandtable", stdin, stdout, stderr);
    el_set(editor.line, EL_EDITOR, "emacs");
    el_set(editor.line, EL_HIST, history, editor.history);
    el_set(editor.line, EL_PROMPT, current_prompt);
    el_set(editor.line, EL_GETCFN, read_character);
    el_wset(editor.line, EL_ADDFN, L"complete-word", L"Complete a word", complete_word);
    el_set(editor.line, EL_BIND, "^I", "complete-word", NULL);
    el_set(editor.line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(editor.line, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(editor.line, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_source(editor.line, NULL); /* the user's ~/.editrc */
}

char *editor_read(const struct input_hooks *hooks)
{
    editor.hooks = hooks;
    editor.abandoned = false;
    editor.erased = false;
    if (!editor.line)
        open_editor();
    screen_flush();
    int count = 0;
    const char *typed = el_gets(editor.line, &count);
    screen_before_next_output(NULL);
    if (!typed || count <= 0 || editor.abandoned) {
        if (!editor.erased)
            screen_end_line();
        return NULL;
    }
    char *text = must_copy(typed);
    text[strcspn(text, "\r\n")] = '\0';
    HistEvent event;
    if (*text && hooks->complete) /* answers to questions are not worth recalling */
        history(editor.history, &event, H_ENTER, text);
    return text;
}

void editor_close(void)
{
    if (!editor.line)
        return;
    el_end(editor.line);
    history_end(editor.history);
    editor.line = NULL;
}

#include "client-cli/terminal/screen.h"

#include "client-cli/terminal/page.h"
#include "common/text.h"

#include <errno.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

enum { UNLIMITED = 10000, LINE_SIZE = 8192, NARROWEST = 20, CUBE_START = 16 };

struct capture {
    json_t *page;
    json_t *line; /* not yet ended */
    int columns;
    int outer_column;
    struct capture *outer;
};

static struct {
    struct capture *capture;
    struct screen_setup setup;
    struct look look; /* what the terminal is set to now */
    int column;
    int write_error;
    void (*before_output)(void);
} screen;

static bool variable_is(const char *name, const char *value)
{
    const char *found = getenv(name);
    return strcmp(found ? found : "", value) == 0;
}

struct screen_setup screen_detect(FILE *out)
{
    struct screen_setup setup = { .out = out, .depth = DEPTH_256_COLOURS };
    setlocale(LC_CTYPE, "");
    setup.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if (!setup.unicode) /* the drawing stays ASCII, but what people type and say is UTF-8 */
        setlocale(LC_CTYPE, "C.UTF-8");

    if (!isatty(fileno(out)) || variable_is("TERM", "dumb") || variable_is("TERM", ""))
        setup.depth = DEPTH_NO_ESCAPES;
    else if (!variable_is("NO_COLOR", ""))
        setup.depth = DEPTH_NO_COLOUR;
    else if (variable_is("COLORTERM", "truecolor") || variable_is("COLORTERM", "24bit"))
        setup.depth = DEPTH_TRUE_COLOUR;
    return setup;
}

void screen_open(struct screen_setup setup)
{
    screen.setup = setup;
    screen.look = PLAIN;
    screen.column = 0;
}

static void flush_stream(FILE *stream)
{
    int error = fflush(stream) == 0 ? EIO : errno; /* an earlier write's errno is gone */
    if (stream != stderr && ferror(stream) && !screen.write_error)
        screen.write_error = error;
}

bool screen_flush(void)
{
    flush_stream(screen.setup.out);
    return !screen.write_error;
}

int screen_write_error(void)
{
    return screen.write_error;
}

bool screen_has_escapes(void)
{
    return screen.setup.depth > DEPTH_NO_ESCAPES;
}

bool screen_has_colour(void)
{
    return screen.setup.depth > DEPTH_NO_COLOUR;
}

bool screen_has_unicode(void)
{
    return screen.setup.unicode;
}

static struct winsize window_size(void)
{
    struct winsize size = { 0 };
    if (ioctl(fileno(screen.setup.out), TIOCGWINSZ, &size) != 0)
        return (struct winsize){ .ws_row = UNLIMITED, .ws_col = UNLIMITED };
    return size.ws_col && size.ws_row ? size : (struct winsize){ .ws_row = 24, .ws_col = 80 };
}

int screen_columns(void)
{
    if (screen.capture)
        return screen.capture->columns;
    return screen.setup.columns ? screen.setup.columns : window_size().ws_col;
}

int screen_rows(void)
{
    if (screen.capture)
        return UNLIMITED;
    return screen.setup.rows ? screen.setup.rows : window_size().ws_row;
}

void screen_capture_begin(int columns)
{
    struct capture *capture = must_alloc(1, sizeof *capture);
    *capture = (struct capture){ json_array(), json_array(), columns > 1 ? columns : 1,
                                 screen.column, screen.capture };
    screen.capture = capture;
    screen.column = 0;
}

json_t *screen_capture_end(void)
{
    struct capture *capture = screen.capture;
    json_t *page = capture->page;
    if (json_array_size(capture->line))
        json_array_append(page, capture->line);
    json_decref(capture->line);
    screen.capture = capture->outer;
    screen.column = capture->outer_column;
    free(capture);
    return page;
}

void screen_before_next_output(void (*callback)(void))
{
    screen.before_output = callback;
}

static void begin_output(void)
{
    void (*callback)(void) = screen.before_output;
    screen.before_output = NULL;
    if (callback)
        callback();
}

void screen_erase_rows(int rows)
{
    if (screen_has_escapes() && rows > 0)
        fprintf(screen.setup.out, "\033[%dA", rows);
    fputs(screen_has_escapes() ? "\r\033[J" : "\n", screen.setup.out);
}

unsigned colour_channel(colour c, unsigned index)
{
    return c >> (16 - 8 * index) & 0xFFU;
}

colour colour_read(const char *text, colour fallback)
{
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return fallback;
    return COLOUR(strtoul(text + 1, NULL, 16));
}

colour colour_mix(colour from, colour to, unsigned percent)
{
    unsigned rgb = 0;
    for (unsigned i = 0; i < 3; i++)
        rgb = rgb << 8 |
              (colour_channel(from, i) * (100 - percent) + colour_channel(to, i) * percent) / 100;
    return COLOUR(rgb);
}

/* A change of hue counts extra: by plain distance cream comes out pink, and red orange. */
static int colour_distance(colour a, colour b)
{
    int red = (int)colour_channel(a, 0) - (int)colour_channel(b, 0);
    int green = (int)colour_channel(a, 1) - (int)colour_channel(b, 1);
    int blue = (int)colour_channel(a, 2) - (int)colour_channel(b, 2);
    return red * red + green * green + blue * blue + (red - green) * (red - green) +
           (green - blue) * (green - blue);
}

/* In its 6 by 6 by 6 cube. */
unsigned colour_palette_index(colour c)
{
    static const unsigned levels[] = { 0, 95, 135, 175, 215, 255 };
    unsigned nearest = 0;
    int least = INT_MAX;
    for (unsigned i = 0; i < 6 * 6 * 6; i++) {
        int distance =
            colour_distance(c, levels[i / 36] << 16 | levels[i / 6 % 6] << 8 | levels[i % 6]);
        if (distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return CUBE_START + nearest;
}

static void send_colour(int layer, colour c)
{
    if (!c || !screen_has_colour())
        return;
    if (screen.setup.depth == DEPTH_TRUE_COLOUR)
        fprintf(screen.setup.out, ";%d;2;%u;%u;%u", layer, colour_channel(c, 0),
                colour_channel(c, 1), colour_channel(c, 2));
    else
        fprintf(screen.setup.out, ";%d;5;%u", layer, colour_palette_index(c));
}

static bool same_look(struct look a, struct look b)
{
    return a.ink == b.ink && a.paper == b.paper && a.bold == b.bold && a.faint == b.faint &&
           a.underline == b.underline && a.reverse == b.reverse;
}

static void set_look(struct look look)
{
    if (!screen_has_escapes() || same_look(look, screen.look))
        return;
    screen.look = look;
    fprintf(screen.setup.out, "\033[0%s%s%s%s", look.bold ? ";1" : "", look.faint ? ";2" : "",
            look.underline ? ";4" : "", look.reverse ? ";7" : "");
    send_colour(38, look.ink);
    send_colour(48, look.paper);
    fputc('m', screen.setup.out);
}

static int span_width(const char *text, const char *end)
{
    int total = 0;
    while (text < end) {
        uint32_t c = text_next(&text);
        int width = text_is_safe_char(c) ? wcwidth((wchar_t)c) : 1;
        total += width < 0 ? 1 : width;
    }
    return total;
}

int screen_text_width(const char *text)
{
    return span_width(text, text + strlen(text));
}

/* The end of as much of `text` as fits on a line from `column`. A word that would start the line
 * is taken however long it is. */
static const char *end_of_line(const char *text, int column, int indent)
{
    for (int columns = screen_columns(); *text;) {
        const char *end = text + strspn(text, " ");
        end += strcspn(end, " ");
        int after = column + span_width(text, end);
        if (column > indent && after > columns)
            break;
        column = after;
        text = end;
    }
    return text;
}

int screen_lines_for(int indent, const char *text)
{
    int lines = 1;
    for (text = end_of_line(text, 0, indent); *text; lines++)
        text = end_of_line(text + strspn(text, " "), indent, indent);
    return lines;
}

static void write_inert(FILE *out, const char *text, const char *end)
{
    while (text < end) {
        const char *start = text;
        if (text_is_safe_char(text_next(&text)))
            fwrite(start, 1, (size_t)(text - start), out);
        else
            fputc('?', out);
    }
}

static void put_span(struct look look, const char *text, const char *end)
{
    if (screen.capture) {
        page_line_add(screen.capture->line, look, text, (size_t)(end - text));
    } else {
        begin_output();
        set_look(look);
        write_inert(screen.setup.out, text, end);
    }
    screen.column += span_width(text, end);
}

void screen_put(struct look look, const char *text)
{
    put_span(look, text, text + strlen(text));
}

void screen_pad_to(int column)
{
    while (screen.column < column)
        screen_put(PLAIN, " ");
}

void screen_end_line(void)
{
    if (screen.capture) {
        json_array_append_new(screen.capture->page, screen.capture->line);
        screen.capture->line = json_array();
    } else {
        begin_output();
        set_look(PLAIN);
        fputc('\n', screen.setup.out);
    }
    screen.column = 0;
}

void screen_wrap(struct look look, int indent, const char *text)
{
    if (indent > screen_columns() - NARROWEST)
        indent = 2;
    for (;;) {
        const char *end = end_of_line(text, screen.column, indent);
        put_span(look, text, end);
        screen_end_line();
        text = end + strspn(end, " ");
        if (!*text)
            return;
        screen_pad_to(indent);
    }
}

void screen_line(struct look look, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    screen_wrap(look, (int)strspn(line, " "), line);
}

void screen_unbroken_line(struct look look, const char *text)
{
    screen_put(look, text);
    screen_end_line();
}

void screen_note(const char *text)
{
    if (screen.capture || (isatty(STDERR_FILENO) && isatty(fileno(screen.setup.out)))) {
        screen_wrap(ALERT, 0, text); /* the same place, and here it can be wrapped */
        screen_flush();
        return;
    }
    screen_flush();
    write_inert(stderr, text, text + strlen(text));
    fputc('\n', stderr);
}

void screen_error(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    screen_note(line);
}

void screen_json(const json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_ENCODE_ANY |
                                       JSON_REAL_PRECISION(15));
    begin_output();
    write_inert(stdout, text, text + strlen(text));
    fputc('\n', stdout);
    flush_stream(stdout);
    free(text);
}

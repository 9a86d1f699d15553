#include "common/lines.h"

#include "common/text.h"
#include "tests/unit/support/test.h"

#include <stdlib.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static const struct saved_file {
    const char *bytes;
    size_t length;
    const char *lines; /* each followed by a bar; '!' where it stops being text */
} files[] = {
    { BYTES(""), "" },
    { BYTES("x"), "x|" },
    { BYTES("end\n\nauto\n"), "end||auto|" },
    { BYTES("end\r\n\r\nauto"), "end||auto|" },
    { BYTES("end\r\rauto\r"), "end||auto|" },
    { BYTES("\xEF\xBB\xBFhi\n"), "hi|" },
    { BYTES("\xFF\xFEh\0\x13\x20\r\0\n\0i\0"), "h\u2013|i|" },
    { BYTES("\xFE\xFF\0h\0\n\0i"), "h|i|" },
    { BYTES("h\0\n\0i\0"), "h|i|" },
    { BYTES("8\x96x\n"), "8\u2013x|" },
    { BYTES("end\nau\0to\n"), "end|!" },
    { BYTES("\xFF\xFEh\0i"), "!" },
};

static void assert_cut(const struct saved_file *file, size_t piece)
{
    struct line_cutter cutter = { 0 };
    char lines[64] = "";
    size_t fed = 0;
    enum line_status status = LINE_READ;
    while (status == LINE_READ || status == LINE_INCOMPLETE) {
        char *line = NULL;
        status = lines_cut(&cutter, &line);
        if (status == LINE_INCOMPLETE) {
            size_t length = file->length - fed < piece ? file->length - fed : piece;
            lines_feed(&cutter, file->bytes + fed, length);
            fed += length;
        } else if (status != LINE_END) {
            text_append(lines, sizeof lines, line ? "%s|" : "%s", line ? line : "!");
        }
        free(line);
    }
    lines_release(&cutter);
    ck_assert_str_eq(lines, file->lines);
}

TEST_ROUNDS(a_file_gives_the_same_lines_however_it_arrives, COUNT(files))
{
    assert_cut(&files[round], 1);
    assert_cut(&files[round], 4096);
}

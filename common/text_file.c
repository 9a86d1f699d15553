#include "common/text_file.h"

#include "common/encoding.h"
#include "common/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_AT_ONCE = 1 << 16, MEBIBYTE = 1 << 20 };

char *text_file_decode(const char *path, const char *bytes, size_t size, char *error,
                       size_t error_size)
{
    char *text = memcpy(must_alloc(size + 1, 1), bytes, size);
    if (encoding_make_utf8(&text, &size))
        return text;
    text_format(error, error_size, "%s is not text: save it as UTF-8", path);
    free(text);
    return NULL;
}

char *text_file_read(const char *path, size_t most_bytes, char *error, size_t error_size)
{
    FILE *file = fopen(path, "rbe");
    if (!file) {
        text_format(error, error_size, "%s: %s", path, strerror(errno));
        return NULL;
    }
    char *bytes = NULL;
    size_t size = 0;
    for (size_t room = BYTES_AT_ONCE; !bytes || (size == room / 2 && size <= most_bytes);
         room *= 2) {
        bytes = must_resize(bytes, room, 1);
        size += fread(bytes + size, 1, room - size, file);
    }
    char *text = NULL;
    if (ferror(file))
        text_format(error, error_size, "%s: %s", path, strerror(errno));
    else if (size > most_bytes)
        text_format(error, error_size, "%s is too large: the limit is %zu MiB", path,
                    most_bytes / MEBIBYTE);
    else
        text = text_file_decode(path, bytes, size, error, error_size);
    free(bytes);
    fclose(file);
    return text;
}

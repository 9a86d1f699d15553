/* text_file.h: reading a whole file that a person may have edited, however his editor saved it. */
#pragma once

#include <stddef.h>

/* Its text in UTF-8, which the caller frees; or NULL, with a message that names the file. */
char *text_file_read(const char *path, size_t most_bytes, char *error, size_t error_size);

/* The same for bytes that have been read already. */
char *text_file_decode(const char *path, const char *bytes, size_t size, char *error,
                       size_t error_size);

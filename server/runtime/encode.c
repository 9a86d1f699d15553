#include "runtime/encode.h"

#include "common/base.h"

#include <string.h>

/* Two more digits would print 0.1 as 0.10000000000000001. */
enum { REAL_DIGITS = 15 };

char *encode_json(const json_t *value)
{
    return json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(REAL_DIGITS));
}

char *encode_json_new(json_t *value)
{
    char *text = encode_json(value);
    json_decref(value);
    return text;
}

char *encode_joined(const char *const *parts)
{
    size_t size = 1;
    for (const char *const *part = parts; *part; part++)
        size += strlen(*part);
    char *text = must_alloc(size, 1);
    for (char *end = text; *parts; parts++)
        end = stpcpy(end, *parts);
    return text;
}

#include "common/record.h"

#include "common/text.h"
#include "common/text_file.h"

#include <stdlib.h>
#include <string.h>

/* A record may have been indented since the server sent it. */
enum { LARGEST_RECORD_FILE = 1 << 30, QUOTED_ORDER_SIZE = 80 };

json_t *record_load(const char *path, char *error, size_t error_size)
{
    char *text = text_file_read(path, LARGEST_RECORD_FILE, error, error_size);
    if (!text)
        return NULL;
    json_error_t fault;
    json_t *record = json_loads(text_after_bom(text), JSON_REJECT_DUPLICATES, &fault);
    if (!*text)
        text_format(error, error_size, "%s is empty", path);
    else if (!record)
        text_format(error, error_size, "%s, line %d: %s", path, fault.line, fault.text);
    free(text);
    return record;
}

const char *record_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool record_says(const json_t *object, const char *key, const char *text)
{
    return strcmp(record_text(object, key), text) == 0;
}

json_int_t record_number(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

size_t record_step_count(const json_t *record)
{
    return json_array_size(json_object_get(record, "steps"));
}

json_t *record_step(const json_t *record, size_t number)
{
    return json_array_get(json_object_get(record, "steps"), number - 1);
}

json_t *record_diff(const json_t *record, const json_t *step, const char *audience)
{
    json_int_t seq = record_number(json_object_get(step, "sent"), audience);
    const json_t *history = json_object_get(json_object_get(record, "histories"), audience);
    return seq > 0 ? json_array_get(history, (size_t)seq - 1) : NULL;
}

void record_name_step(const json_t *record, size_t number, char *out, size_t size)
{
    const json_t *step = record_step(record, number);
    char what[QUOTED_ORDER_SIZE];
    char safe[QUOTED_ORDER_SIZE];
    if (*record_text(step, "order"))
        text_format(what, sizeof what, "%s: %s", record_text(step, "side"),
                    record_text(step, "order"));
    else
        text_format(what, sizeof what, "%s", record_text(step, "kind"));
    text_copy_safe(safe, sizeof safe, what);
    text_format(out, size, "step %zu", number);
    if (*safe && record_number(step, "number") == (json_int_t)number)
        text_append(out, size, " (%s)", safe);
}

#include "api/parameters.h"

#include "common/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void tidy(json_t *string, bool lower_case)
{
    char *copy = must_copy(json_string_value(string));
    char *start = text_trim(copy);
    json_string_set_nocheck(string, lower_case ? text_lower(start) : start);
    free(copy);
}

static bool is_whole_real(const json_t *value)
{
    static const double most_exact = 0x1p53;
    double real = json_real_value(value);
    return json_is_real(value) && fabs(real) <= most_exact && real == trunc(real);
}

/* Many languages write null for what was not set, and some write 6 as 6.0. */
static void tidy_members(json_t *object)
{
    const char *name;
    json_t *value;
    void *next;
    json_object_foreach_safe (object, next, name, value) {
        if (json_is_null(value))
            json_object_del(object, name);
        else if (is_whole_real(value))
            json_object_set_new(object, name, json_integer((json_int_t)json_real_value(value)));
    }
}

static bool read_string(const struct parameter *parameter, json_t *value, const char **out,
                        struct failure *failure)
{
    const char *name = parameter->name;
    if (!json_is_string(value))
        return fail_with(failure, REASON_INVALID, "'%s' must be a string", name);
    if (parameter->kind == PARAMETER_TRIMMED || parameter->kind == PARAMETER_WORD)
        tidy(value, parameter->kind == PARAMETER_WORD);
    int64_t length = (int64_t)json_string_length(value);
    if (length < parameter->least)
        return fail_with(failure, REASON_INVALID, "'%s' must not be empty", name);
    if (length > parameter->most)
        return fail_with(failure, REASON_INVALID, "'%s' is too long: it may have %lld bytes", name,
                         (long long)parameter->most);
    *out = json_string_value(value);
    return parameter->kind == PARAMETER_TEXT || text_is_safe(*out) ||
           fail_with(failure, REASON_INVALID,
                     "'%s' must not hold control characters or direction overrides", name);
}

static bool read_number(const struct parameter *parameter, const json_t *value, int64_t *out,
                        struct failure *failure)
{
    *out = json_integer_value(value);
    return (json_is_integer(value) && *out >= parameter->least && *out <= parameter->most) ||
           fail_with(failure, REASON_INVALID, "'%s' must be a whole number, %lld or more",
                     parameter->name, (long long)parameter->least);
}

static bool read_value(const struct parameter *parameter, json_t *value, struct arguments *out,
                       struct failure *failure)
{
    void *field = (char *)out + parameter->offset;
    switch (parameter->kind) {
    case PARAMETER_NUMBER:
        return read_number(parameter, value, field, failure);
    case PARAMETER_FLAG:
        *(bool *)field = json_is_true(value);
        return json_is_boolean(value) ||
               fail_with(failure, REASON_INVALID, "'%s' must be true or false", parameter->name);
    case PARAMETER_OBJECT:
        tidy_members(value);
        *(const json_t **)field = value;
        return json_is_object(value) ||
               fail_with(failure, REASON_INVALID, "'%s' must be an object", parameter->name);
    default:
        return read_string(parameter, value, field, failure);
    }
}

static bool is_expected(const struct parameter *expected, const char *name, struct failure *failure)
{
    for (const struct parameter *each = expected; each->name; each++)
        if (strcmp(each->name, name) == 0)
            return true;
    char known[MESSAGE_SIZE] = "";
    for (const struct parameter *each = expected; each->name; each++)
        text_append(known, sizeof known, "%s%s", *known ? ", " : "", each->name);
    return fail_with(failure, REASON_INVALID, "there is no parameter '%.40s'; this method takes %s",
                     name, *known ? known : "none");
}

bool parameters_read(const struct parameter *expected, json_t *given, struct arguments *out,
                     struct failure *failure)
{
    *out = (struct arguments){ 0 };
    tidy_members(given);
    const char *name;
    json_t *value;
    json_object_foreach (given, name, value)
        if (!is_expected(expected, name, failure))
            return false;
    for (const struct parameter *each = expected; each->name; each++) {
        value = json_object_get(given, each->name);
        if (!value && !each->optional)
            return fail_with(failure, REASON_INVALID, "'%s' is missing", each->name);
        if (!value && each->kind == PARAMETER_NUMBER)
            *(int64_t *)(void *)((char *)out + each->offset) = ABSENT_NUMBER;
        if (value && !read_value(each, value, out, failure))
            return false;
    }
    return true;
}

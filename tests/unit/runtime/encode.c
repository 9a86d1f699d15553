#include "runtime/encode.h"

#include "common/base.h"
#include "engine/rng.h"
#include "tests/unit/support/test.h"

#include <stdint.h>
#include <stdlib.h>

static json_t *random_string(struct rng *rng)
{
    static const char *const pieces[] = { "a",    "\"", "\\", "/", "\n", "\t", "\x01", "\x1f",
                                          "\x7f", "é",  "𝄞",  " ", "\r", "\b", "\f" };
    const char *parts[] = { NULL, NULL, NULL, NULL, NULL };
    for (size_t i = rng_below(rng, COUNT(parts)); i--;)
        parts[i] = pieces[rng_below(rng, COUNT(pieces))];
    char *text = encode_joined(parts);
    json_t *string = json_string(text);
    free(text);
    return string;
}

static json_t *random_value(struct rng *rng, int depth)
{
    static const json_int_t numbers[] = { 0, 7, -1, 10, 1000000, INT64_MAX, INT64_MIN };
    static const double reals[] = { 0.1, -2.0, 1e300, -1.2345678901234567e-300 };
    json_t *const plain[] = { json_true(), json_false(), json_null() };
    size_t kind = rng_below(rng, depth ? 8 : 4);
    if (kind < 2)
        return kind ? random_string(rng) : plain[rng_below(rng, COUNT(plain))];
    if (kind < 4)
        return kind == 2 ? json_integer(numbers[rng_below(rng, COUNT(numbers))])
                         : json_real(reals[rng_below(rng, COUNT(reals))]);
    json_t *whole = kind % 2 ? json_array() : json_object();
    for (size_t i = rng_below(rng, 6); i; i--) {
        json_t *key = random_string(rng);
        if (json_is_array(whole))
            json_array_append_new(whole, random_value(rng, depth - 1));
        else
            json_object_set_new(whole, json_string_value(key), random_value(rng, depth - 1));
        json_decref(key);
    }
    return whole;
}

TEST(any_value_is_encoded_just_as_jansson_would)
{
    struct rng rng = { 1 };
    for (int i = 0; i < 300; i++) {
        json_t *value = random_value(&rng, 4);
        char *theirs = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
        char *ours = encode_json_new(value);
        ck_assert_str_eq(ours, theirs);
        free(ours);
        free(theirs);
    }
}

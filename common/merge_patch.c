#include "common/merge_patch.h"

#include <stdbool.h>

void merge_patch_apply(json_t *target, const json_t *patch)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)patch, key, value) {
        if (json_is_null(value)) {
            json_object_del(target, key);
        } else if (json_is_object(value)) {
            if (!json_is_object(json_object_get(target, key)))
                json_object_set_new(target, key, json_object());
            merge_patch_apply(json_object_get(target, key), value);
        } else {
            json_object_set_new(target, key, json_deep_copy(value));
        }
    }
}

json_t *merge_patch_between(const json_t *before, const json_t *after)
{
    json_t *patch = json_object();
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)before, key, value)
        if (!json_object_get(after, key))
            json_object_set_new(patch, key, json_null());
    json_object_foreach ((json_t *)after, key, value) {
        const json_t *old = json_object_get(before, key);
        if (json_equal(old, value))
            continue;
        bool nested = json_is_object(old) && json_is_object(value);
        json_object_set_new(patch, key,
                            nested ? merge_patch_between(old, value) : json_deep_copy(value));
    }
    return patch;
}

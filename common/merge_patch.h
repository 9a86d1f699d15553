/* merge_patch.h: JSON Merge Patch (RFC 7396) between objects. */
#pragma once

#include <jansson.h>

/* Changes the object `target` in place. It shares nothing with `patch` afterwards. */
void merge_patch_apply(json_t *target, const json_t *patch);

/* The patch that turns one object into another; {} if they are equal. Returns a new ref. */
json_t *merge_patch_between(const json_t *before, const json_t *after);

/* recall.h: what came of positions met before. Trials pass through the same ones again and again,
 * and the staff's thought is most of their cost. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* All zeros is empty. */
struct recall {
    struct memory *slots;
    size_t capacity;
    size_t count;
};

/* Mixes bytes into a key. A clash would only spoil one trial. */
uint64_t fingerprint(uint64_t key, const void *bytes, size_t size);

/* NULL if there is none. */
const void *recall_find(const struct recall *recall, uint64_t key);

/* Keeps a copy of the bytes. */
void recall_add(struct recall *recall, uint64_t key, const void *bytes, size_t size);

void recall_release(struct recall *recall);

#include "bot/recall.h"

#include "common/base.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

struct memory {
    uint64_t key;
    void *bytes; /* NULL in an empty slot */
};

static uint64_t stir(uint64_t key, uint64_t word)
{
    key = (key ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return key ^ key >> 29;
}

/* Two lanes, so that each multiplication need not wait for the last. */
uint64_t fingerprint(uint64_t key, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    uint64_t other = size;
    uint64_t words[2];
    for (; size >= sizeof words; size -= sizeof words, next += sizeof words) {
        memcpy(words, next, sizeof words);
        key = stir(key, words[0]);
        other = stir(other, words[1]);
    }
    memset(words, 0, sizeof words);
    memcpy(words, next, size);
    return stir(stir(stir(key, words[0]), other), words[1]);
}

static struct memory *slot_for(const struct recall *recall, uint64_t key)
{
    size_t at = key % recall->capacity;
    while (recall->slots[at].bytes && recall->slots[at].key != key)
        at = (at + 1) % recall->capacity;
    return &recall->slots[at];
}

const void *recall_find(const struct recall *recall, uint64_t key)
{
    return recall->count ? slot_for(recall, key)->bytes : NULL;
}

static void grow(struct recall *recall)
{
    struct recall old = *recall;
    recall->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    recall->slots = must_alloc(recall->capacity, sizeof *recall->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].bytes)
            *slot_for(recall, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

void recall_add(struct recall *recall, uint64_t key, const void *bytes, size_t size)
{
    if (2 * recall->count >= recall->capacity)
        grow(recall);
    struct memory *slot = slot_for(recall, key);
    if (slot->bytes)
        return;
    *slot = (struct memory){ key, memcpy(must_alloc(1, size), bytes, size) };
    recall->count++;
}

void recall_release(struct recall *recall)
{
    for (size_t i = 0; i < recall->capacity; i++)
        free(recall->slots[i].bytes);
    free(recall->slots);
    *recall = (struct recall){ 0 };
}

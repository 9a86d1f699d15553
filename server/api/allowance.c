#include "api/allowance.h"

#include "common/text.h"

enum { MICROSECONDS = 1000 * 1000, ALLOWANCE_NAME_SIZE = 160 };

static int64_t period_of(const struct rate *rate)
{
    return (int64_t)rate->seconds * MICROSECONDS;
}

static int64_t cost_of_one(const struct rate *rate)
{
    return rate->count ? period_of(rate) / rate->count : 0;
}

bool allowance_is_spent(struct allowance allowance, const struct rate *rate, int64_t now)
{
    return allowance.whole_at + cost_of_one(rate) > now + period_of(rate);
}

bool allowance_take(struct allowance *allowance, const struct rate *rate, int64_t now)
{
    if (allowance_is_spent(*allowance, rate, now))
        return false;
    allowance->whole_at =
        (allowance->whole_at > now ? allowance->whole_at : now) + cost_of_one(rate);
    return true;
}

struct allowances allowances_new(void)
{
    return (struct allowances){ .by_name = json_object() };
}

void allowances_release(struct allowances *allowances)
{
    json_decref(allowances->by_name);
}

/* Only once the map has doubled, so that the cost is spread over the additions. */
static void prune(struct allowances *allowances, int64_t now)
{
    if (json_object_size(allowances->by_name) <= 2 * allowances->size_after_pruning)
        return;
    const char *name;
    json_t *whole_at;
    void *next;
    json_object_foreach_safe (allowances->by_name, next, name, whole_at)
        if (json_integer_value(whole_at) <= now)
            json_object_del(allowances->by_name, name);
    allowances->size_after_pruning = json_object_size(allowances->by_name);
}

/* Borrowed. */
static json_t *entry_for(struct allowances *allowances, const struct rate *rate, const char *holder)
{
    char name[ALLOWANCE_NAME_SIZE];
    text_format(name, sizeof name, "%s/%s", rate->what, holder);
    if (!json_object_get(allowances->by_name, name))
        json_object_set_new(allowances->by_name, name, json_integer(0));
    return json_object_get(allowances->by_name, name);
}

bool allowances_take(struct allowances *allowances, const struct rate *rate, const char *holder,
                     int64_t now)
{
    if (!rate->count)
        return true;
    prune(allowances, now);
    json_t *entry = entry_for(allowances, rate, holder);
    struct allowance allowance = { json_integer_value(entry) };
    bool taken = allowance_take(&allowance, rate, now);
    json_integer_set(entry, allowance.whole_at);
    return taken;
}

void allowances_give_back(struct allowances *allowances, const struct rate *rate,
                          const char *holder)
{
    if (!rate->count)
        return;
    json_t *entry = entry_for(allowances, rate, holder);
    json_integer_set(entry, json_integer_value(entry) - cost_of_one(rate));
}

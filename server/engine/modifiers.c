#include "engine/modifiers.h"

#include "common/dice.h"
#include "common/text.h"
#include "engine/preview.h"

#include <assert.h>

void modifier_add(struct modifiers *list, int value, const char *rule, const char *reason)
{
    assert(list->count < MAX_MODIFIERS);
    list->items[list->count++] = (struct modifier){ value, rule, reason };
    list->total += value;
}

void modifiers_append(char *text, size_t size, const struct modifiers *list)
{
    for (size_t i = 0; i < list->count; i++)
        text_append(text, size, ", %+d %s (%s)", list->items[i].value, list->items[i].reason,
                    list->items[i].rule);
}

void preview_modifiers(json_t *battle, const char *whose, const struct modifiers *list)
{
    for (size_t i = 0; i < list->count; i++) {
        char text[MESSAGE_SIZE];
        text_format(text, sizeof text, "%s%s%+d %s", whose ? whose : "", whose ? " " : "",
                    list->items[i].value, list->items[i].reason);
        preview_modifier(battle, list->items[i].rule, text);
    }
}

int ways_to_roll(int dice, int total)
{
    if (dice == 0)
        return total == 0;
    int ways = 0;
    for (int face = 1; face <= DIE_FACES && face <= total; face++)
        ways += ways_to_roll(dice - 1, total - face);
    return ways;
}

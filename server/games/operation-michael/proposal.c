/* proposal.c: what the staff's proposals for break-downs and barrages share. A proposal is worked
 * out afresh from whatever the player has not ordered himself or omitted. */
#include "games/operation-michael/rules.h"

#include "engine/sheet.h"

void om_do_omit(struct action *action, const void *order)
{
    const struct force *force = order;
    struct play play = play_in(action);
    for (int i = 0; i < force->count; i++)
        play.state->units[force->units[i]].omitted = true;
    tell(action, only_side(action->side), "plan", NULL, "Left out of the proposal: %s.",
         om_ids(play.world, force).text);
}

void om_preview_proposal(const struct scene *known, json_t *preview,
                         void (*list)(const struct scene *known, json_t *sheet))
{
    enum { TEXT_SIZE = 16 * MESSAGE_SIZE };
    char text[TEXT_SIZE] = "";
    json_t *sheet = sheet_new("", "order\teffect");
    size_t i;
    json_t *row;
    list(known, sheet);
    json_array_foreach (json_object_get(sheet, "rows"), i, row)
        text_append(text, sizeof text, "%s%s (%s)", i ? "; " : "",
                    json_string_value(json_array_get(row, 0)),
                    json_string_value(json_array_get(row, 1)));
    preview_text(preview, "The proposal: %s.", text);
    json_decref(sheet);
}

#include "client-cli/play/bulletin.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/play/clocks.h"

#include <string.h>

static bool is_commander(const struct scene *scene)
{
    return field_is(chain_seat(scene), "role", "commander");
}

static void add_proposal(json_t *items, const struct scene *scene, const json_t *proposal)
{
    const char *text = field_text(proposal, "text");
    const char *word = field_text(proposal, "kind");
    for (size_t i = json_array_size(items); *text && i--;) /* the event that made it says no more */
        if (field_is(json_array_get(items, i), "kind", word) &&
            strncmp(field_text(json_array_get(items, i), "text"), text, strlen(text)) == 0) {
            json_array_remove(items, i);
            break;
        }
    if (!is_commander(scene))
        news_add(items, "aside", "%s", text);
    else if (field_is(proposal, "by", field_text(chain_seat(scene), "side")))
        news_add(items, "aside", "%s There is no answer yet; '%s withdraw' takes it back.", text,
                 word);
    else
        news_add(items, "warning", "%s Answer '%s' or '%s decline'.", text,
                 field_text(proposal, "accept"), word);
}

static void add_rematch(json_t *items, const struct replica *replica)
{
    const struct scene *scene = &replica->scene;
    if (!is_commander(scene))
        return;
    if (scene->player && field_is(replica->rematch, "by", scene->player))
        news_add(items, "aside", "You have asked for a rematch, which is %s.",
                 field_text(replica->rematch, "match"));
    else
        news_add(items, "warning", "%s has asked for a rematch. To accept: sandtable rematch %s",
                 field_text(replica->rematch, "by"), replica->match);
}

void bulletin_add(json_t *items, const struct replica *replica)
{
    const struct scene *scene = &replica->scene;
    char clocks[SCALAR_TEXT_SIZE];
    bool may_resume = json_is_true(json_object_get(scene->view, "paused")) && is_commander(scene);
    if (clocks_describe(replica, clocks, sizeof clocks))
        news_add(items, "aside", "%s%s", clocks, may_resume ? " 'pause end' starts them." : "");
    if (json_object_get(scene->view, "proposal"))
        add_proposal(items, scene, json_object_get(scene->view, "proposal"));
    if (replica->rematch)
        add_rematch(items, replica);
}

void bulletin_print(const struct replica *replica)
{
    json_t *items = json_array();
    bulletin_add(items, replica);
    news_print_all(items);
    json_decref(items);
    report_question(&replica->scene);
}

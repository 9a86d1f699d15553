/* chain.h: who holds which formation, as the board's tree, the side's changes to it and the seats
 * tell. It is for showing only: the server alone decides who may order what. */
#pragma once

#include "client-cli/draw/scene.h"

/* The looker's seat; NULL for a spectator. */
json_t *chain_seat(const struct scene *scene);

/* The board's entry; NULL if the side has no such formation. */
json_t *chain_formation(const struct scene *scene, const char *side, const char *id);

/* A formation's title, or the role itself. */
const char *chain_title(const struct scene *scene, const char *side, const char *role);

/* "" above the top. */
const char *chain_superior(const struct scene *scene, const char *side, const char *formation);

/* True of the formation itself, too. */
bool chain_is_under(const struct scene *scene, const char *side, const char *formation,
                    const char *top);

/* The formation of a piece of the view; "" if it has none. */
const char *chain_formation_of(const struct scene *scene, const json_t *piece);

/* Who sits in a role; NULL if nobody. */
const char *chain_sitter(const struct scene *scene, const char *side, const char *role);

/* Who sits there or, an empty seat falling to its superior, above it; "" if nobody. */
const char *chain_holder(const struct scene *scene, const char *side, const char *formation);

/* Whether the looker holds a formation of the audience, and so does someone else. */
bool chain_is_shared(const struct scene *scene);

/* A piece of the audience is one or the other. */
bool chain_is_team_mates(const struct scene *scene, const json_t *piece);
bool chain_is_own(const struct scene *scene, const json_t *piece);

/* Whether the audience's question is put to the looker, and not only to team-mates. */
bool chain_is_awaited(const struct scene *scene);

/* A part of the view's `team`, such as "plans". */
json_t *chain_papers(const struct scene *scene, const char *part);

#include "engine/mind.h"
#include "games/operation-michael/rules.h"

const struct mind om_mind = { 0 };

#include "engine/mind.h"
#include "games/red-poppies/rules.h"

const struct mind rp_mind = { 0 };

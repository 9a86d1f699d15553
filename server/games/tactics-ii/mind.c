#include "engine/mind.h"
#include "games/tactics-ii/rules.h"

const struct mind t2_mind = { 0 };

#include "engine/mind.h"
#include "games/royal-tank-corps/rules.h"

const struct mind rtc_mind = { 0 };

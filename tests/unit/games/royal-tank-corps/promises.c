/* promises.c: random matches of Royal Tank Corps, under the harness. No order is secret. */
#include "tests/unit/harness/harness.h"
#include "tests/unit/support/test.h"

TEST(random_matches_keep_every_promise)
{
    harness_play(&(struct subject){ "royal-tank-corps", NULL, 1000 });
}

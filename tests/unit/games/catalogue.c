/* catalogue.c: telling one edition of a data file from another. */
#include "games/catalogue.h"

#include "tests/unit/support/test.h"

TEST(a_file_with_its_keys_in_another_order_is_another_file)
{
    json_t *files =
        json_pack("[{si si} {si si} {si si}]", "a", 1, "b", 2, "a", 1, "b", 2, "b", 2, "a", 1);
    ck_assert(catalogue_same_file(json_array_get(files, 0), json_array_get(files, 1)));
    ck_assert(!catalogue_same_file(json_array_get(files, 0), json_array_get(files, 2)));
    ck_assert(!catalogue_same_file(json_array_get(files, 0), NULL));
    json_decref(files);
}

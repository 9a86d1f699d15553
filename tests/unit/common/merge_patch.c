#include "common/merge_patch.h"

#include "tests/unit/support/json.h"
#include "tests/unit/support/test.h"

TEST(a_patch_holds_only_the_difference_and_adds_up)
{
    json_t *before =
        json_from("{'same':1,'gone':2,'list':[1,2],'deep':{'a':1,'b':2},'flat':3,'full':{'x':1}}");
    json_t *after =
        json_from("{'same':1,'list':[1],'deep':{'a':1,'c':{}},'flat':{'y':1},'full':4}");
    json_t *patch = merge_patch_between(before, after);
    assert_json_is(patch,
                   "{'gone':null,'list':[1],'deep':{'b':null,'c':{}},'flat':{'y':1},'full':4}");
    merge_patch_apply(before, patch);
    ck_assert(json_equal(before, after));
    json_decref(patch);
    json_decref(before);
    json_decref(after);
}

TEST(a_null_inside_a_new_object_is_dropped)
{
    json_t *target = json_object();
    json_t *patch = json_from("{'a':{'b':null,'c':1},'d':null}");
    merge_patch_apply(target, patch);
    assert_json_is(target, "{'a':{'c':1}}");
    json_decref(patch);
    json_decref(target);
}

/* runner.c: runs every enrolled test, each in a process of its own.
 * `unit-tests PART PARTS` runs one share of the files, so that several cores can divide them. */
#include "common/base.h"
#include "common/text.h"
#include "tests/unit/support/test.h"

#include <stdio.h>
#include <string.h>

enum { MAX_FILES = 1024, HANG_SECONDS = 240 };

static struct test_file {
    const char *path;
    char name[128];
    TCase *tests;
} files[MAX_FILES];
static size_t file_count;

static struct test_file *file_at(const char *path)
{
    for (size_t i = 0; i < file_count; i++)
        if (strcmp(files[i].path, path) == 0)
            return &files[i];
    struct test_file *file = &files[file_count++];
    const char *name = path + strlen("tests/unit/");
    file->path = path;
    text_format(file->name, sizeof file->name, "%.*s", (int)(strlen(name) - strlen(".c")), name);
    file->tests = tcase_create(file->name);
    tcase_set_timeout(file->tests, HANG_SECONDS);
    return file;
}

void test_enrol(const TTest *test, int rounds)
{
    tcase_add_loop_test(file_at(test->file)->tests, test, 0, rounds);
}

int main(int argc, char **argv)
{
    int64_t part = 1;
    int64_t parts = 1;
    if (argc > 1 && !(argc == 3 && text_to_number(argv[2], 1, MAX_FILES, &parts) &&
                      text_to_number(argv[1], 1, parts, &part))) {
        fputs("Usage: unit-tests [PART PARTS]\n", stderr);
        return 2;
    }
    base_init();
    SRunner *runner = srunner_create(NULL);
    for (size_t i = (size_t)part - 1; i < file_count; i += (size_t)parts) {
        Suite *suite = suite_create(files[i].name);
        suite_add_tcase(suite, files[i].tests);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    int passed = srunner_ntests_run(runner) - failed;
    srunner_free(runner);
    printf("unit: %d passed, %d failed\n", passed, failed);
    return failed || !passed;
}

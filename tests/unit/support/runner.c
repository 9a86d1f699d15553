/* runner.c: runs every enrolled test. The games do no I/O, so their tests share this process, at
 * half the cost; any other has its own. CK_FORK=yes gives each its own, as to find a leak.
 * `unit-tests PART PARTS` runs one share of the files, so that several cores can divide them. */
#include "common/base.h"
#include "common/text.h"
#include "tests/unit/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/* Check times only the tests that it forks. */
static void set_alarm(void)
{
    alarm(HANG_SECONDS);
}

struct count {
    int run;
    int failed;
};

static void run_share(size_t first, size_t stride, bool of_games, struct count *count)
{
    SRunner *runner = srunner_create(NULL);
    bool forks = !of_games || getenv("CK_FORK");
    for (size_t i = first; i < file_count; i += stride) {
        if ((strncmp(files[i].name, "games/", strlen("games/")) == 0) != of_games)
            continue;
        Suite *suite = suite_create(files[i].name);
        if (!forks)
            tcase_add_checked_fixture(files[i].tests, set_alarm, NULL);
        suite_add_tcase(suite, files[i].tests);
        srunner_add_suite(runner, suite);
    }
    srunner_set_fork_status(runner, forks ? CK_FORK_GETENV : CK_NOFORK);
    srunner_run_all(runner, CK_ENV);
    count->run += srunner_ntests_run(runner);
    count->failed += srunner_ntests_failed(runner);
    srunner_free(runner);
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
    struct count count = { 0 };
    run_share((size_t)part - 1, (size_t)parts, false, &count);
    run_share((size_t)part - 1, (size_t)parts, true, &count);
    printf("unit: %d passed, %d failed\n", count.run - count.failed, count.failed);
    return count.failed || !count.run;
}

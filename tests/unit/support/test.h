/* test.h: TEST(name) { ... } defines a Check test and enrols it. Each file becomes a suite named
 * by its path under tests/unit, so CK_RUN_SUITE=engine/words runs one file. */
#pragma once

#include <check.h>

void test_enrol(const TTest *test, int rounds);

/* Runs `rounds` times, with `round` counting from 0. */
#define TEST_ROUNDS(name, rounds)                                      \
    static void name(int round);                                       \
    __attribute__((constructor)) static void enrol_##name(void)        \
    {                                                                  \
        static const TTest test = { #name, name, __FILE__, __LINE__ }; \
        test_enrol(&test, (int)(rounds));                              \
    }                                                                  \
    static void name(int round __attribute__((unused)))

#define TEST(name) TEST_ROUNDS(name, 1)

/* fraction.h: exact amounts, written as people write them. */
#pragma once

struct fraction_text {
    char text[40];
};

/* "2", "1/3" or "2 1/3", in lowest terms. The result lives to the end of the full expression. */
struct fraction_text fraction(int numerator, int denominator);

/* The greatest. */
int common_divisor(int a, int b);

#include "engine/fraction.h"

#include "common/text.h"

int common_divisor(int a, int b)
{
    return b ? common_divisor(b, a % b) : a;
}

struct fraction_text fraction(int numerator, int denominator)
{
    struct fraction_text out = { "" };
    int whole = numerator / denominator;
    int rest = numerator % denominator;
    if (whole || !rest)
        text_format(out.text, sizeof out.text, "%d%s", whole, rest ? " " : "");
    if (rest) {
        int divisor = common_divisor(denominator, rest);
        text_append(out.text, sizeof out.text, "%d/%d", rest / divisor, denominator / divisor);
    }
    return out;
}

#include "engine/verdict.h"

#include "common/text.h"

void verdict_set(struct verdict *why, const char *rule, const char *format, ...)
{
    /* Messages quote what people typed or saved, so this is where that is made harmless. */
    char raw[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(raw, sizeof raw, format, arguments);
    va_end(arguments);
    why->rule = rule;
    why->forbidden = false;
    text_copy_safe(why->message, sizeof why->message, raw);
}

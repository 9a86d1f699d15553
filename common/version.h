/* version.h: what both programs say of themselves. */
#pragma once

#define SANDTABLE_VERSION "0.1.0"

enum { PROTOCOL_VERSION = 1 };

enum exit_code { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

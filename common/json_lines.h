/* json_lines.h: finding the line of a JSON file that a message speaks of, since the parser keeps
 * no positions. */
#pragma once

/* `place` begins with a path, such as units[3].attack, and may go on with other words. Returns the
 * line, from 1, of as much of the path as the text has; 0 if it has none of it. */
int json_line_in(const char *text, const char *place);

/* The same for a file; 0 too if it cannot be read. */
int json_line_in_file(const char *path, const char *place);

/* data.c: writes out a game's built-in data files, for editing. It never overwrites an edit. */
#include "commands/commands.h"
#include "common/folders.h"
#include "common/text.h"
#include "games/catalogue.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char usage[] =
    "Usage: sandtable-server data GAME DIR\n\n"
    "Writes the game's board, counters, charts and scenarios to DIR/GAME/, as JSON to edit.\n"
    "A file that is there already is left as it is. 'sandtable-server check DIR' checks your\n"
    "changes, and 'sandtable-server serve --data DIR' plays with them.\n";

static bool write_file(const struct embedded_file *built_in, const char *path, struct verdict *why)
{
    char shown[PATH_MAX];
    char error[MESSAGE_SIZE];
    text_copy_safe(shown, sizeof shown, path);
    if (!make_folders_for(path, S_IRWXU | S_IRWXG | S_IRWXO, error, sizeof error))
        return reject(why, "%s", error);
    FILE *file = fopen(path, "wbx");
    if (!file && errno == EEXIST) {
        printf("kept %s, which was there already\n", shown);
        return true;
    }
    if (!file)
        return reject(why, "cannot write %s: %s", path, strerror(errno));
    bool whole = fwrite(built_in->text, 1, built_in->size, file) == built_in->size;
    if (fclose(file) != 0 || !whole) {
        (void)reject(why, "cannot write %s: %s", path, strerror(errno));
        remove(path);
        return false;
    }
    printf("wrote %s\n", shown);
    return true;
}

static enum exit_code write_data(const char *game_id, const char *directory, struct verdict *why)
{
    const struct game *game = catalogue_find(game_id, why);
    if (!game)
        return EXIT_USAGE;
    for (size_t nth = 0; catalogue_data_file(game, nth); nth++) {
        const struct embedded_file *file = catalogue_data_file(game, nth);
        char path[PATH_MAX];
        catalogue_data_path(game, file, directory, path, sizeof path);
        if (!write_file(file, path, why))
            return EXIT_FAILED;
    }
    return EXIT_OK;
}

enum exit_code command_data(int argc, char **argv)
{
    enum exit_code code;
    struct verdict why;
    if (!take_operands(argc, argv, 2, usage, &code))
        return code;
    code = write_data(argv[1], argv[2], &why);
    if (code != EXIT_OK)
        fprintf(stderr, "sandtable-server data: %s\n", why.message);
    return code;
}

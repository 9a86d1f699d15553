/* preload.c: a library for LD_PRELOAD that makes a server's disk fail, and its time jump.
 * The test steers it through the file $SANDTABLE_FAULTS, which both have open: see
 * tests/blackbox/support/faults.js. Only SQLite makes the calls that are made to fail. */
#define _GNU_SOURCE /* NOLINT: the C library's own name */

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum operation { WRITE = 1, SYNC = 2 };

struct controls {
    _Atomic int32_t trigger;   /* the operations that count towards the fault; 0 for no fault */
    _Atomic int32_t countdown; /* the one that takes this to 0 fails, */
    _Atomic int32_t lasting;   /* and so do these operations from then on */
    _Atomic int32_t error;
    _Atomic int32_t failures; /* so far */
    _Atomic int32_t seconds_skipped;
};

static struct controls *controls;

__attribute__((constructor)) static void open_controls(void)
{
    const char *path = getenv("SANDTABLE_FAULTS");
    int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    controls = mmap(NULL, sizeof *controls, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (controls == MAP_FAILED)
        abort();
    close(file);
}

static bool fails(enum operation operation)
{
    int32_t kind = (int32_t)operation;
    if (!controls || !controls->trigger)
        return false;
    bool failing = controls->countdown > 0 ? (controls->trigger & kind) && !--controls->countdown
                                           : controls->lasting & kind;
    if (failing) {
        controls->failures++;
        errno = controls->error;
    }
    return failing;
}

/* The function that this library hides. */
#define HIDDEN(function) (__extension__(__typeof__(&(function))) dlsym(RTLD_NEXT, #function))

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): theirs are reserved names */

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    return fails(WRITE) ? -1 : HIDDEN(pwrite64)(file, bytes, size, offset);
}

int ftruncate64(int file, off64_t size)
{
    return fails(WRITE) ? -1 : HIDDEN(ftruncate64)(file, size);
}

int fsync(int file)
{
    return fails(SYNC) ? -1 : HIDDEN(fsync)(file);
}

int fdatasync(int file)
{
    return fails(SYNC) ? -1 : HIDDEN(fdatasync)(file);
}

int clock_gettime(clockid_t clock, struct timespec *out)
{
    int outcome = HIDDEN(clock_gettime)(clock, out);
    if (controls && (clock == CLOCK_MONOTONIC || clock == CLOCK_MONOTONIC_COARSE))
        out->tv_sec += controls->seconds_skipped;
    return outcome;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

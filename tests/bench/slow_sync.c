/* slow_sync.c: preloaded into the server, it adds 5 ms to every sync, as a slower disk would. */
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int after_a_while(long call, int descriptor)
{
    nanosleep(&(struct timespec){ .tv_nsec = 5L * 1000 * 1000 }, NULL);
    return (int)syscall(call, descriptor);
}

int fsync(int fd)
{
    return after_a_while(SYS_fsync, fd);
}

int fdatasync(int fildes)
{
    return after_a_while(SYS_fdatasync, fildes);
}

/* stopwatch REPORT PROGRAM ARGS: runs the program, and writes to REPORT its wall seconds, CPU
 * seconds, peak KiB and exit status. A child's peak starts at that of the process that forked it,
 * so Python cannot measure a small program itself. */
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SIGNAL_STATUS_BASE = 128 };

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int argc, char **argv)
{
    FILE *report = argc > 2 ? fopen(argv[1], "we") : NULL;
    if (!report) {
        fputs("usage: stopwatch REPORT PROGRAM ARGS\n", stderr);
        return 2;
    }
    pid_t child;
    int status = 0;
    struct rusage usage;
    const double start = now();
    const int failure = posix_spawnp(&child, argv[2], NULL, NULL, argv + 2, environ);
    if (failure || wait4(child, &status, 0, &usage) < 0) {
        fprintf(stderr, "cannot run %s: %s\n", argv[2], strerror(failure));
        fclose(report);
        return 2;
    }
    fprintf(report, "%.6f %.6f %ld %d\n", now() - start,
            seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss,
            WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS_BASE + WTERMSIG(status));
    return fclose(report) == 0 ? 0 : 2;
}

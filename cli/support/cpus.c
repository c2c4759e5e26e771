/* POSIX knows only the machine's processors, so this asks the C library for more where it can. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library fixes this name. */

#include "support/cpus.h"

#include <sched.h>
#include <unistd.h>

int available_cpus(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed))
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

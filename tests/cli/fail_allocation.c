/* Preloaded into the program, this fails the allocation whose number is in FAIL_ALLOCATION, and says so on
 * standard error. It needs the GNU C library. */
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <unistd.h>

/* Declared here because <stdlib.h> would also declare the functions below, with other names for their
 * parameters. */
char *getenv(const char *name);
long strtol(const char *text, char **end, int base);
int unsetenv(const char *name);

/* GLib aborts when memory runs out, so the helpers have nothing to show. */
__attribute__((constructor)) static void spare_helpers(void) { unsetenv("LD_PRELOAD"); }

static bool fails_now(void) {
    static const char notice[] = "(an allocation failed)\n";
    static atomic_long calls;
    if (++calls != strtol(getenv("FAIL_ALLOCATION"), NULL, 10) ||
        write(STDERR_FILENO, notice, sizeof notice - 1) < 0)
        return false;
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the C library fixes these names. */
#define REPLACE(name, original, parameters, arguments)                                                         \
    void *original parameters, *name parameters;                                                               \
    void *name parameters { return fails_now() ? NULL : original arguments; }

REPLACE(malloc, __libc_malloc, (size_t size), (size))
REPLACE(calloc, __libc_calloc, (size_t count, size_t size), (count, size))
REPLACE(realloc, __libc_realloc, (void *block, size_t size), (block, size))
REPLACE(aligned_alloc, __libc_memalign, (size_t alignment, size_t size), (alignment, size))
/* NOLINTEND(bugprone-reserved-identifier) */

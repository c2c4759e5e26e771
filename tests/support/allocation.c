/* The linker's --wrap sends the allocations of the library and of the tests here. */
#include "support/support.h"

static size_t countdown;
static bool failed;

void fail_allocation(size_t nth) {
    countdown = nth;
    failed = false;
}

bool allocation_failed(void) { return failed; }

void fail_each_allocation(nonet_status (*attempt)(void *context), void *context) {
    for (size_t nth = 1;; nth++) {
        fail_allocation(nth);
        nonet_status status = attempt(context);
        bool reached = allocation_failed();
        fail_allocation(0);
        if (status != (reached ? NONET_ENOMEM : NONET_OK))
            fail_msg("with allocation %zu set to fail, the status is '%s'", nth, nonet_status_text(status));
        if (!reached) {
            assert_true(nth > 1);
            return;
        }
    }
}

static bool fails_now(void) {
    bool now = countdown && !--countdown;
    if (now) /* Otherwise nothing is written, so threads may allocate at once. */
        failed = true;
    return now;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker fixes these names. */
#define WRAP(name, parameters, arguments)                                                                      \
    void *__real_##name parameters, *__wrap_##name parameters;                                                 \
    void *__wrap_##name parameters { return fails_now() ? NULL : __real_##name arguments; }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *block, size_t size), (block, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
/* NOLINTEND(bugprone-reserved-identifier) */

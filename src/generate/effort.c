/* The limits are far above what the usual orders take. docs/generating.md states them. */
#include "generate/effort.h"
#include "base/error.h"
#include "generate/generator.h"

#include <inttypes.h>

enum {
    CLASSIC_ATTEMPTS = 2000000,
    SMALL_GRID_ATTEMPTS = 20000,
    OTHER_ATTEMPTS = 1000,
    GUESSES = 200000000,
    LARGE_GRID_GUESSES = 4000000 /* Above 16x16, where a guess costs far more. */
};

static uint64_t usual_attempts(const struct nn_generator *generator) {
    if (generator->order.is_classic)
        return CLASSIC_ATTEMPTS;
    return generator->cell_count <= (generator->order.kinds.count ? 6 * 6 : 9 * 9) ? SMALL_GRID_ATTEMPTS
                                                                                   : OTHER_ATTEMPTS;
}

void nn_limit_effort(struct nn_generator *generator) {
    if (generator->options.attempts)
        return;
    generator->options.attempts = usual_attempts(generator);
    generator->most_guesses = generator->side > 16 ? LARGE_GRID_GUESSES : GUESSES;
}

nonet_status nn_out_of_attempts(uint64_t attempts, nonet_error *error) {
    return nn_fail(error, NONET_ELIMIT,
                   "gave up after %" PRIu64 " attempt%s at one puzzle: the order is rare or impossible",
                   attempts, nn_plural(attempts));
}

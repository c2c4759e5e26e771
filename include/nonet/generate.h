/* New puzzles. Include <nonet/nonet.h> instead of this file.
 *
 * A seed stands for a series of puzzles, in which none comes twice. Within a release, puzzle k of it depends
 * only on the blank and on the order, never on the platform, the kernel, `first` or `count`. So threads and
 * machines can each make a part. */
#ifndef NONET_GENERATE_H
#define NONET_GENERATE_H

#include "solve.h"

typedef struct {
    size_t size;
    uint64_t seed;
    uint64_t first, count; /* Which puzzles of the series, from 0. A count of 0 only checks the order. */

    /* The order. Each part is optional, and bounds are inclusive. */
    const char *symmetry; /* "none", "rotate180", "rotate90", "mirror", "flip", "diagonal" or "random". */
    const char *level;    /* As in nonet_rating. */
    int lowest_rating, highest_rating; /* In tenths. */
    int fewest_clues, most_clues;      /* Givens. As 0 sets no bound, a most of -1 orders none at all. */
    const char *needs;                 /* A technique that gives a step where all easier ones give none. */

    /* Receives each puzzle in turn, with a digit for each cell of its solution. Both last only for the call.
     * Return false to give up. This is the one option that is needed. */
    bool (*on_puzzle)(void *context, const nonet_puzzle *puzzle, const uint8_t *solution);
    /* Asked every few milliseconds, with the number of puzzles tried so far. Return true to give up. */
    bool (*stop)(void *context, uint64_t tried);
    void *context;

    /* Part of the order, for classic 9x9: 81 cells, with 'x' or a digit from 1 where a given is to be, and '.'
     * or '0' elsewhere. Such a puzzle need not be minimal. */
    const char *pattern;

    /* Part of the order: names parted by commas, such as "killer,diagonal". Each puzzle gets regions of its own
     * for "jigsaw", and clues of its own for the other names of nonet_list("settable", ...). A rule of the
     * whole grid joins the blank, and a layout such as "samurai" takes the place of a classic one. */
    const char *rules;
    /* How many attempts one puzzle may take. UINT64_MAX is no limit. 0 is the default for the order, which also
     * limits the guesses in an attempt. */
    uint64_t attempts;
} nonet_generate_options;
#define NONET_GENERATE_OPTIONS(...)                                                                            \
    ((nonet_generate_options){.size = sizeof(nonet_generate_options), __VA_ARGS__})

/* Makes puzzles with one solution each. They are minimal under their symmetry, unless the order calls for more
 * givens; docs/generating.md says when. `blank` gives the size, regions and rules, and its digits are ignored;
 * NULL is classic 9x9. A few thousand to a call is several times faster than one by one. An order that plainly
 * cannot be met is NONET_EINVAL, and one that uses up its attempts is NONET_ELIMIT. To be stopped by a callback
 * is NONET_OK. NONET_END, with a message, follows the last puzzle of an order that has only a few. */
NONET_API nonet_status nonet_generate(nonet_solver *solver, const nonet_puzzle *blank,
                                      const nonet_generate_options *options, nonet_error *error);

/* Checks an order, and says whether threads gain by each making a part of its series. They do not where the
 * blank has few solutions, as a 6x6 has: to leave out repeats, a call must then make all the puzzles before
 * `first` again. */
NONET_API nonet_status nonet_series_divides(nonet_solver *solver, const nonet_puzzle *blank,
                                            const nonet_generate_options *options, bool *divides,
                                            nonet_error *error);

#endif

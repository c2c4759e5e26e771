/* The kernel for one puzzle: the batch kernel's logic, with a 16-bit element for each box and a bit for each
 * digit.
 *
 *      0 1 2 0      Elements in four rows of four. The last row and column repeat the first,
 *      3 4 5 3      so that they need no masking, and a step to the next box of a band or a
 *      6 7 8 6      stack is one shuffle.
 *      0 1 2 0
 */
#include <stdint.h>

#define BITS_WIDTH 32
typedef uint16_t bits __attribute__((vector_size(BITS_WIDTH)));
typedef uint64_t quads __attribute__((vector_size(BITS_WIDTH)));

#include "solve/kernel/triads.h"

enum { ALL_DIGITS = 511, GUESSES_BETWEEN_STOPS = 1024 };

struct node {
    bits triads[TRIADS];
};

static const bits BOX_NUMBERS = {0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0};

NN_INLINE int element_of(int box) { return box + box / 3; }

#ifdef __AVX2__
#include <immintrin.h>

NN_INLINE bool any(bits x) { return !_mm256_testz_si256((__m256i)x, (__m256i)x); }
NN_INLINE bits where_zero(bits x) { return (bits)(x == 0); }

/* Each box's neighbour, one or two steps on along its band or stack. */
NN_INLINE bits along(int direction, int steps, bits x) {
    if (direction == COLUMNS)
        return (bits)(steps == 1 ? _mm256_permute4x64_epi64((__m256i)x, 0x49)
                                 : _mm256_permute4x64_epi64((__m256i)x, 0x92));
    if (steps == 1)
        return __builtin_shufflevector(x, x, 1, 2, 0, 1, 5, 6, 4, 5, 9, 10, 8, 9, 13, 14, 12, 13);
    return __builtin_shufflevector(x, x, 2, 0, 1, 2, 6, 4, 5, 6, 10, 8, 9, 10, 14, 12, 13, 14);
}
#else
/* GCC splits logic and shifts on a vector that is too wide into halves, but comparisons and shuffles into
 * single elements, so these use neither. */
typedef int16_t signed_bits __attribute__((vector_size(BITS_WIDTH)));

NN_INLINE bool any(bits x) { return ((quads)x)[0] | ((quads)x)[1] | ((quads)x)[2]; }
#ifdef __clang__ /* It has no such trouble, and version 14 never finishes the other form for WebAssembly. */
NN_INLINE bits where_zero(bits x) { return (bits)(x == 0); }
#else
NN_INLINE bits where_zero(bits x) { return (bits)((signed_bits)(x - 1) >> 15); }
#endif

NN_INLINE bits along(int direction, int steps, bits x) {
    quads q = (quads)x;
    if (direction == COLUMNS)
        return (bits)(quads){q[steps], q[(steps + 1) % 3], q[(steps + 2) % 3], q[steps]};
    return (bits)(q >> 16 * steps | q << (48 - 16 * steps));
}
#endif

NN_INLINE bits without_lowest(bits x) { return x & (x - 1); }

NN_INLINE bits crossing(const bits triads[TRIADS], int cell) {
    return triads[cell / 3] & triads[COLUMNS + cell % 3];
}

/* A digit's triads in the three boxes of a chute lie on three different lines. This one rule does the work of
 * striking a placed digit from its line, of pointing and of claiming. */
NN_INLINE void fit_into_chute(bits own[3], const bits second[3], const bits third[3]) {
    UNROLLED(i, 3) {
        int j = (i + 1) % 3, k = (i + 2) % 3;
        own[i] &= or_both(second[j] & third[k], second[k], third[j]);
    }
}

/* Fits one direction of every box into its chute. Then a triad that is the only home of three digits loses the
 * rest. Returns a set that is not empty if one is the only home of four. */
NN_INLINE bits narrow(bits lines[3], int direction) {
    bits second[3], third[3], confined[3], overfull = {0};
    UNROLLED(i, 3) {
        second[i] = along(direction, 1, lines[i]);
        third[i] = along(direction, 2, lines[i]);
    }
    fit_into_chute(lines, second, third);
    UNROLLED(i, 3)
        confined[i] = only(lines[i], OTHERS(lines, i));
    UNROLLED(i, 3) {
        bits beyond_two = without_lowest(without_lowest(confined[i]));
        lines[i] = and_either(lines[i], confined[i], where_zero(beyond_two));
        overfull = or_both(overfull, beyond_two, beyond_two - 1);
    }
    return overfull;
}

/* Keeps the triads in which a digit has a free cell, and places it where it is a cell's only candidate. */
NN_INLINE void sift(bits triads[TRIADS], bits placed, const bits free[9], const bits single[9]) {
    bits cells[9], room[TRIADS], forced[TRIADS];
    UNROLLED(cell, 9)
        cells[cell] = crossing(triads, cell) & free[cell];
    triads_of(cells, room);
    UNROLLED(cell, 9)
        cells[cell] = crossing(triads, cell) & single[cell];
    triads_of(cells, forced);
    UNROLLED(t, TRIADS)
        triads[t] = only(or_both(room[t], triads[t], placed), OTHERS(forced + t / 3 * 3, t));
}

enum outcome { DEAD, SOLVED, STUCK };

NN_INLINE enum outcome propagate(struct node *node, const bits allowed[9]) {
    for (bits *triads = node->triads;;) {
        struct node before = *node;
        bits wrong = narrow(triads + ROWS, ROWS) | narrow(triads + COLUMNS, COLUMNS);
        bits open = is_open(triads + ROWS) | is_open(triads + COLUMNS), placed = ~open;
        bits free[9], single[9], housed = {0}, changed = {0};
        UNROLLED(cell, 9) {
            bits candidates = all_of(triads[cell / 3], triads[COLUMNS + cell % 3], allowed[cell]);
            bits taken = candidates & placed;
            free[cell] = where_zero(taken) & allowed[cell];
            single[cell] = where_zero(without_lowest(candidates)) & allowed[cell];
            wrong = or_both(wrong | where_zero(candidates), taken, taken - 1);
            housed |= candidates;
        }
        if (any(wrong | (housed ^ ALL_DIGITS)))
            return DEAD;
        if (!any(open))
            return SOLVED;
        sift(triads, placed, free, single);
        UNROLLED(t, TRIADS)
            changed = or_differ(changed, triads[t], before.triads[t]);
        if (!any(changed))
            return STUCK;
    }
}

/* Scores each digit in the bands or in the stacks. Every box of a chute gets the chute's score. */
NN_INLINE bits score_chutes(const bits triads[TRIADS], int direction, const bits taken[9],
                            bits score[SCORE_BITS]) {
    struct standing boxes[3] = {standing_of(triads, direction, taken)};
    UNROLLED(step, 2) {
        boxes[step + 1].open = along(direction, step + 1, boxes[0].open);
        boxes[step + 1].wide = along(direction, step + 1, boxes[0].wide);
        UNROLLED(b, 2)
            boxes[step + 1].weight[b] = along(direction, step + 1, boxes[0].weight[b]);
    }
    return score_chute(boxes, score);
}

/* Gathers a bit for each of the 54 choices, numbered 9 * chute + digit. */
NN_INLINE uint64_t by_choice(bits bands, bits stacks) {
    uint64_t all = 0;
    UNROLLED(i, 3)
        all |= (uint64_t)bands[4 * i] << 9 * i | (uint64_t)stacks[i] << (27 + 9 * i);
    return all;
}

/* The choices in so many chutes, from the first. */
NN_INLINE uint64_t in_chutes(int first, int count) { return (((uint64_t)1 << 9 * count) - 1) << 9 * first; }

NN_INLINE bool has_settled_chute(uint64_t open, int direction) {
    return !(open & in_chutes(direction, 1)) || !(open & in_chutes(direction + 1, 1)) ||
           !(open & in_chutes(direction + 2, 1));
}

/* Returns the number of guesses to make: one, or two in a loose node. */
NN_INLINE int choose(const struct node *node, int choices[2]) {
    const bits *triads = node->triads;
    bits placed = ~(is_open(triads + ROWS) | is_open(triads + COLUMNS));
    bits taken[9], band_score[SCORE_BITS], stack_score[SCORE_BITS];
    UNROLLED(cell, 9)
        taken[cell] = ~where_zero(crossing(triads, cell) & placed);
    bits bands = score_chutes(triads, ROWS, taken, band_score);
    bits stacks = score_chutes(triads, COLUMNS, taken, stack_score);
    uint64_t open = by_choice(bands, stacks);
    int best = 0;
    /* From the highest bit down, those that have it put out those that do not. */
    UNROLLED(i, SCORE_BITS) {
        int b = SCORE_BITS - 1 - i;
        bool some = any(or_both(bands & band_score[b], stacks, stack_score[b]));
        bits none = (bits){0} - (uint16_t)!some;
        best = 2 * best + some;
        bands = and_either(bands, band_score[b], none);
        stacks = and_either(stacks, stack_score[b], none);
    }
    choices[0] = __builtin_ctzll(by_choice(bands, stacks));
    if (best > WEAK_SCORE || !has_settled_chute(open, ROWS) || !has_settled_chute(open, COLUMNS))
        return 1;
    int chute = choices[0] / 9;
    uint64_t parallel = open & in_chutes(chute_direction(chute), 3) & ~in_chutes(chute, 1);
    if (!parallel)
        return 1;
    choices[1] = __builtin_ctzll(parallel);
    return 2;
}

/* Ties the chosen digit to the first of its triads, in the first box of the chute where it has several, and
 * leaves the rest of them in `other`. */
NN_INLINE void guess(struct node *node, int choice, struct node *other) {
    int chute = choice / 9, direction = chute_direction(chute);
    uint16_t digit = (uint16_t)(1 << choice % 9);
    *other = *node;
    bits *lines = other->triads + direction;
    int box = chute_box(chute, !(is_open(lines)[element_of(chute_box(chute, 0))] & digit));
    bits target = where_zero(BOX_NUMBERS ^ (uint16_t)box) & digit;
    UNROLLED(t, TRIADS) {
        bits earlier = {0};
        UNROLLED(i, t % 3)
            earlier |= node->triads[t - 1 - i];
        bits here = target & (uint16_t) - (t / 3 * 3 == direction);
        other->triads[t] &= ~(here & ~earlier);
        node->triads[t] &= ~(here & earlier);
    }
}

static bool report(const struct node *node, struct nn_search *search) {
    uint8_t digits[81];
    if (search->options.on_solution || (search->solution && !search->result.solutions))
        UNROLLED(cell, 9) {
            bits digit = crossing(node->triads, cell);
            UNROLLED(box, 9)
                digits[grid_cell(box, cell / 3, cell % 3)] = (uint8_t)nn_lowest_digit(digit[element_of(box)]);
        }
    return nn_search_found(search, digits, 81);
}

bool FOR_ISA(nn_solve_one)(const uint16_t allowed[81], uint64_t budget, struct nn_search *search) {
    bits by_cell[9];
    UNROLLED(cell, 9)
        UNROLLED(i, 16)
            by_cell[cell][i] = allowed[grid_cell(i / 4 % 3 * 3 + i % 4 % 3, cell / 3, cell % 3)];
    struct node node, stack[MAX_DEPTH];
    UNROLLED(t, TRIADS)
        node.triads[t] = (bits){0} + ALL_DIGITS;

    for (int depth = 0;;) {
        enum outcome outcome = propagate(&node, by_cell);
        if (outcome == STUCK) {
            int choices[2], count = choose(&node, choices);
            for (int i = 0; i < count; i++) {
                if (!budget--)
                    return false;
                if (++search->result.guesses % GUESSES_BETWEEN_STOPS == 0 && nn_search_should_stop(search))
                    return true;
                guess(&node, choices[i], &stack[depth++]);
            }
            continue;
        }
        if (outcome == SOLVED) {
            struct node solved = node; /* A copy, so that the node itself can live in registers. */
            if (!report(&solved, search))
                return true;
        }
        if (!depth)
            return true;
        node = stack[--depth];
    }
}

/* Where each lane of the batch kernel guesses. triads.h explains the score. */
#include "solve/kernel/planes.h"
#include "solve/kernel/triads.h"

enum { CHOICES = 6 * 9 };

struct scores {
    bits running[CHOICES], bit[SCORE_BITS][CHOICES]; /* By 9 * chute + digit. */
};

NN_INLINE void score_direction(const node_planes *nodes, int direction, const bits free[9][9],
                               struct scores *scores) {
    for (int chute = direction; chute < direction + 3; chute++) {
        struct standing standings[9][3];
        for (int nth = 0; nth < 3; nth++) {
            int box = chute_box(chute, nth);
            bits taken[9];
            UNROLLED(cell, 9)
                taken[cell] = ~free[box][cell];
            for (int digit = 0; digit < 9; digit++) {
                bits triads[TRIADS];
                UNROLLED(t, TRIADS)
                    triads[t] = nodes->plane[box][9 * t + digit];
                standings[digit][nth] = standing_of(triads, direction, taken);
            }
        }
        for (int digit = 0; digit < 9; digit++) {
            bits score[SCORE_BITS];
            scores->running[9 * chute + digit] = score_chute(standings[digit], score);
            UNROLLED(b, SCORE_BITS)
                scores->bit[b][9 * chute + digit] = score[b];
        }
    }
}

/* From the highest bit down, the choices that have it put out those that do not. */
NN_INLINE void keep_best(struct scores *scores) {
    for (int b = SCORE_BITS - 1; b >= 0; b--) {
        bits some = {0};
        for (int i = 0; i < CHOICES; i += 9) {
            bits part = {0};
            UNROLLED(digit, 9)
                part = or_both(part, scores->running[i + digit], scores->bit[b][i + digit]);
            some |= part;
        }
        for (int i = 0; i < CHOICES; i += 9)
            UNROLLED(digit, 9)
                scores->running[i + digit] =
                    and_either(scores->running[i + digit], scores->bit[b][i + digit], ~some);
    }
}

/* The index of the first input that is set, in binary. */
NN_INLINE void first_of(const bits *in, int count, bits *index, int index_bits) {
    bits seen = {0};
    UNROLLED(b, index_bits)
        index[b] = (bits){0};
    UNROLLED(i, count) {
        UNROLLED(b, index_bits)
            if (i >> b & 1)
                index[b] = or_both(index[b], in[i], ~seen);
        seen |= in[i];
    }
}

void FOR_ISA(nn_choose)(node_planes *nodes, const bits free[9][9]) {
    struct scores scores;
    score_direction(nodes, ROWS, free, &scores);
    score_direction(nodes, COLUMNS, free, &scores);
    keep_best(&scores);

    bits chutes[6], digits[9] = {0}, seen = {0};
    for (int chute = 0; chute < 6; chute++) {
        bits some = {0};
        UNROLLED(digit, 9) {
            some |= scores.running[9 * chute + digit];
            digits[digit] = or_both(digits[digit], scores.running[9 * chute + digit], ~seen);
        }
        seen |= chutes[chute] = some;
    }
    first_of(digits, 9, nodes->plane[0] + CHOICE, 4);
    first_of(chutes, 6, nodes->plane[0] + CHOICE + 4, CHOICE_BITS - 4);
}

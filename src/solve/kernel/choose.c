/* Where each lane of the batch kernel guesses. triads.h explains the score. */
#include "solve/kernel/planes.h"
#include "solve/kernel/triads.h"

enum { CHOICES = CHUTES * 9 };

/* By 9 * chute + digit. */
struct choice {
    bits running; /* The digit is open in the chute, and no better choice has been seen. */
    bits score[SCORE_BITS];
};

/* Also finds the chutes in which any digit is open. */
NN_INLINE void score_direction(const node_planes *nodes, int direction, const bits taken[9][9],
                               struct choice *choices, bits open[CHUTES]) {
    for (int line = 0; line < 3; line++) {
        open[direction + line] = (bits){0};
        for (int digit = 0; digit < 9; digit++) {
            struct standing standings[3];
            UNROLLED(nth, 3) {
                int band = direction == ROWS ? line : nth, stack = direction == ROWS ? nth : line;
                bits triads[TRIADS];
                UNROLLED(i, 3) {
                    triads[ROWS + i] = held(has_line(nodes, band, stack, i, digit));
                    triads[COLUMNS + i] = held(has_line(nodes, 3 + stack, band, i, digit));
                }
                standings[nth] = standing_of(triads, direction, taken[3 * band + stack]);
            }
            struct choice *choice = &choices[9 * (direction + line) + digit];
            choice->running = score_chute(standings, choice->score);
            open[direction + line] |= choice->running;
        }
    }
}

/* From the highest bit down, the choices that have it put out those that do not. Returns the lanes in which
 * the best score is weak. */
NN_INLINE bits keep_best(struct choice *choices) {
    bits some = {0}, weak = {0}, level = ~(bits){0};
    for (int i = 0; i < CHOICES; i += 9)
        UNROLLED(digit, 9)
            some = or_both(some, choices[i + digit].running, choices[i + digit].score[SCORE_BITS - 1]);
    UNROLLED(step, SCORE_BITS) {
        int b = SCORE_BITS - 1 - step;
        bits none = ~some;
        if (WEAK_SCORE >> b & 1)
            weak = or_both(weak, level, none);
        level &= WEAK_SCORE >> b & 1 ? some : none;
        some = (bits){0};
        for (int i = 0; i < CHOICES; i += 9)
            UNROLLED(digit, 9) {
                struct choice *choice = &choices[i + digit];
                choice->running = and_either(choice->running, choice->score[b], none);
                if (b)
                    some = or_both(some, choice->running, choice->score[b - 1]);
            }
    }
    return weak | level;
}

/* The index of the first input that is set, times `scale`, in binary. */
NN_INLINE void first_of(const bits *in, int count, int scale, bits *out, int out_bits) {
    bits seen = {0};
    UNROLLED(b, out_bits)
        out[b] = (bits){0};
    UNROLLED(i, count) {
        UNROLLED(b, out_bits)
            if (scale * i >> b & 1)
                out[b] = or_only(out[b], in[i], seen);
        seen |= in[i];
    }
}

/* Whether so many of the inputs are set, up to three. */
NN_INLINE bits at_least(int least, const bits *in, int count) {
    bits reached[4] = {~(bits){0}};
    UNROLLED(i, count)
        UNROLLED(n, least)
            reached[least - n] = or_both(reached[least - n], reached[least - n - 1], in[i]);
    return reached[least];
}

/* At a fixed point no free cell has fewer than two candidates, which gives two kinds of node a twin for each
 * solution. If just two digits are open, each unit has free cells for both or for neither, and the two can be
 * swapped. If just one chute is open, and no digit has more than two orders there, each free cell has exactly
 * two candidates, and every digit can take its other order. */
NN_INLINE bits find_twinned(const struct choice *choices, const bits open[CHUTES]) {
    bits digits[9] = {0}, wide = {0};
    for (int i = 0; i < CHOICES; i += 9)
        UNROLLED(digit, 9) {
            const struct choice *choice = &choices[i + digit];
            digits[digit] |= choice->running;
            wide = or_only(wide, choice->running, choice->score[SCORE_BITS - 1]);
        }
    return ~(at_least(3, digits, 9) & (wide | at_least(2, open, CHUTES)));
}

/* Whether a band and a stack are settled, and a chute that is parallel to the chosen one is open. */
NN_INLINE bits has_room_for_two(const bits open[CHUTES], bits chose_a_band) {
    const bits *bands = open + ROWS, *stacks = open + COLUMNS;
    return only(blend(chose_a_band, at_least(2, bands, 3), at_least(2, stacks, 3)), at_least(3, bands, 3),
                at_least(3, stacks, 3));
}

void FOR_ISA(nn_choose)(node_planes *nodes, const bits taken[9][9], struct round *round) {
    struct choice choices[CHOICES];
    bits open[CHUTES];
    score_direction(nodes, ROWS, taken, choices, open);
    score_direction(nodes, COLUMNS, taken, choices, open);
    round->twinned.all = round->wants_twins ? find_twinned(choices, open) : (bits){0};
    bits weak = keep_best(choices);

    bits chutes[CHUTES], digits[9] = {0}, seen = {0};
    for (int chute = 0; chute < CHUTES; chute++) {
        bits some = {0};
        UNROLLED(digit, 9) {
            some |= choices[9 * chute + digit].running;
            digits[digit] = or_only(digits[digit], choices[9 * chute + digit].running, seen);
        }
        seen |= chutes[chute] = some;
    }
    first_of(digits, 9, ORDERS, nodes->plane[0] + CHOSEN_BIT, CHOSEN_CHUTE - CHOSEN_BIT);
    first_of(chutes, CHUTES, 1, nodes->plane[0] + CHOSEN_CHUTE, 64 - CHOSEN_CHUTE);
    round->loose.all = weak & has_room_for_two(open, any_of(chutes[0], chutes[1], chutes[2]));
}

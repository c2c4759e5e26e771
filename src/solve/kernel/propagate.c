/* A round of the batch kernel: passes over the nine boxes, each a few stages of straight-line logic.
 *
 * The stages take it for granted that each digit has an order, that no cell has two digits placed, and that no
 * triad has four digits to house. A node that breaks one of these stays broken, so only the last pass of a
 * round needs to look.
 *
 * A processor stores only one vector in the time of four gates, and AVX2 has sixteen registers. The stages are
 * cut to suit both, and their loops are unrolled only so far that a round fits in the cache of decoded
 * instructions. */
#include "solve/kernel/planes.h"
#include "solve/kernel/triads.h"

/* What the last pass of a round finds out about each lane. */
struct watch {
    bits dead, changed, unsolved;
};

/* The digits that further units allow in each cell of the grid, from the box's first cell on; or NULL. */
typedef bits (*allowance)[9];

NN_INLINE bits is_allowed(allowance allowed, int cell, int digit) {
    return allowed ? allowed[cell / 3 * 9 + cell % 3][digit] : ~(bits){0};
}

/* One box in the course of a pass. */
struct box {
    struct digit {
        bits triads[TRIADS];
        bits elsewhere[TRIADS]; /* It has another triad in that direction. */
        bits rivalled[9];       /* Another digit crosses that cell. */
    } digit[9];
    bits spare[TRIADS]; /* The triad is the only home of fewer than three digits. */
    bits free[9];       /* No digit is placed in the cell. */
};

/* Keeps the compiler from carrying values from one stage to the next, for which it has too few registers. */
NN_INLINE void forget(struct box *box) { __asm__("" : "+m"(*box)); }

/* With gates of three inputs, it costs less to work this out again than to store it. */
enum { STORES_ELSEWHERE = WIDTH < 64 };

NN_INLINE bits is_elsewhere(const struct digit *digit, int direction, int line) {
    if (STORES_ELSEWHERE)
        return digit->elsewhere[direction + line];
    return either_other(digit->triads + direction, line);
}

/* Fewer than three digits are confined to a triad if their number is even, or no adder carries. The adders work
 * on inverted inputs, and so give inverted outputs. */
NN_INLINE void read_triads(struct box *box, int direction, const bits *orders, struct watch *watch) {
    bits even[3], under_two[3], under_four = ~(bits){0}, earlier[3];
    UNROLLED(digit, 9) {
        bits lines[3];
        UNROLLED(i, 3) {
            const bits *pair = orders + ORDERS * digit + 2 * i;
            box->digit[digit].triads[direction + i] = lines[i] = held(pair[0] | pair[1]);
        }
        UNROLLED(i, 3) {
            bits elsewhere = held(either_other(lines, i));
            if (STORES_ELSEWHERE)
                box->digit[digit].elsewhere[direction + i] = elsewhere;
            if (digit == 0) {
                even[i] = elsewhere;
                under_two[i] = ~(bits){0};
            } else if (digit % 2) {
                earlier[i] = elsewhere;
            } else {
                bits no_carry = two_of(earlier[i], elsewhere, even[i]);
                if (watch)
                    under_four = held(and_either(under_four, under_two[i], no_carry));
                under_two[i] = held(under_two[i] & no_carry);
                even[i] = held(odd_of(earlier[i], elsewhere, even[i]));
            }
        }
    }
    UNROLLED(i, 3)
        box->spare[direction + i] = even[i] | under_two[i];
    if (watch)
        watch->dead |= ~under_four;
    forget(box);
}

/* A digit is placed in a cell if it has no other row and no other column. */
NN_INLINE void find_free(struct box *box, struct watch *watch) {
    bits cells[9], apart = ~(bits){0};
    UNROLLED(d, 9) {
        bits columns[3];
        UNROLLED(j, 3)
            columns[j] = held(is_elsewhere(&box->digit[d], COLUMNS, j));
        UNROLLED(i, 3) {
            bits row = held(is_elsewhere(&box->digit[d], ROWS, i));
            UNROLLED(j, 3) {
                bits *cell = &cells[3 * i + j];
                if (d && watch)
                    apart = held(and_either(apart, *cell, row | columns[j]));
                if (d)
                    *cell = held(and_either(*cell, row, columns[j]));
                else
                    *cell = held(row | columns[j]);
            }
        }
    }
    UNROLLED(cell, 9)
        box->free[cell] = cells[cell];
    if (watch)
        watch->dead |= ~apart;
    forget(box);
}

/* The digits go in threes. One's rivals are the other two of its three, and the other two threes. */
NN_INLINE void find_rivals(struct box *box, int row, int column, allowance allowed, struct watch *watch) {
    int cell = 3 * row + column;
    bits crossing[3][3], three[3], shared = ~(bits){0};
    UNROLLED(i, 3) {
        UNROLLED(j, 3) {
            const bits *triads = box->digit[3 * i + j].triads;
            crossing[i][j] =
                held(triads[ROWS + row] & triads[COLUMNS + column] & is_allowed(allowed, cell, 3 * i + j));
        }
        three[i] = held(any_of(crossing[i][1], crossing[i][2], crossing[i][0]));
    }
    UNROLLED(i, 3) {
        bits others = held(either_other(three, i));
        bits rivalled[3] = {any_of(crossing[i][1], crossing[i][2], others),
                            any_of(others, crossing[i][0], crossing[i][2]),
                            any_of(others, crossing[i][0], crossing[i][1])};
        UNROLLED(j, 3)
            box->digit[3 * i + j].rivalled[cell] = rivalled[j] = held(rivalled[j]);
        shared &= all_of(rivalled[0], rivalled[1], rivalled[2]);
    }
    if (watch) /* Any other cell will have its digit by the end of this visit. */
        watch->unsolved = held(or_both(watch->unsolved, box->free[cell], shared));
    forget(box);
}

/* A digit that has a choice keeps a triad only if it crosses a free cell there, and the triad has one to spare.
 */
NN_INLINE void find_lost(const struct digit *digit, int direction, const bits room[9], bits lost[3]) {
    bits across[3];
    UNROLLED(i, 3)
        across[i] = held(digit->triads[COLUMNS - direction + i]);
    UNROLLED(i, 3)
        lost[i] = held(is_elsewhere(digit, direction, i) & ~held(meets(across, direction + i, room)));
}

/* A digit must go where it has no rival. That places a naked single, and kills a node that has an empty cell.
 */
NN_INLINE void find_kept(const struct digit *digit, int direction, const bits lost[3], bits kept[3]) {
    bits unneeded[3];
    UNROLLED(i, 3) {
        const bits *rivalled = digit->rivalled;
        int t = direction + i;
        unneeded[i] = held(all_of(rivalled[cell_of(t, 0)], rivalled[cell_of(t, 1)], rivalled[cell_of(t, 2)]));
    }
    UNROLLED(i, 3)
        kept[i] = held(both_but(OTHERS(unneeded, i), lost[i]));
}

/* Strikes orders from one of the box's chutes, and renumbers the rest as if the chute's next box were its
 * first. So one piece of code serves every box, and a pass, which visits all three in turn, restores the
 * numbers. */
NN_INLINE void strike(bits *orders, struct box *box, int direction, bool with_singles, allowance allowed,
                      struct watch *watch) {
    static const int cycles[2][3] = {{0, 3, 4}, {1, 5, 2}}; /* Each order gets the next number in its cycle. */
    bits room[9], changed = {0};
    UNROLLED(i, 3)
        UNROLLED(nth, 3)
            room[cell_of(direction + i, nth)] =
                box->free[cell_of(direction + i, nth)] & box->spare[direction + i];
    for (int d = 0; d < 9; d++, orders += ORDERS) {
        bits cells[9], lost[3], kept[3] = {0};
        UNROLLED(cell, 9)
            cells[cell] = room[cell] & is_allowed(allowed, cell, d);
        find_lost(&box->digit[d], direction, cells, lost);
        if (with_singles)
            find_kept(&box->digit[d], direction, lost, kept);
        if (watch)
            UNROLLED(i, 3)
                changed = held(or_only(changed, box->digit[d].triads[direction + i], kept[i]));
        UNROLLED(c, 2) {
            bits left[3];
            UNROLLED(i, 3) {
                int order = cycles[c][i];
                if (with_singles)
                    left[i] = held(orders[order] & kept[order / 2]);
                else
                    left[i] = held(without(orders[order], lost[order / 2]));
            }
            UNROLLED(i, 3)
                orders[cycles[c][(i + 1) % 3]] = left[i];
        }
    }
    if (watch)
        watch->changed |= changed;
    forget(box);
}

/* A box sees what the boxes before it have done, so that a deduction can cross the whole grid in one pass. */
NN_INLINE void visit(node_planes *nodes, int index, bool with_singles, allowance allowed, bits taken[9],
                     struct watch *watch) {
    bits *band = nodes->plane[chute_of(index, ROWS)], *stack = nodes->plane[chute_of(index, COLUMNS)];
    struct box box;
    ROLLED(i, 2)
        read_triads(&box, i ? COLUMNS : ROWS, i ? stack : band, watch);
    find_free(&box, watch);
    if (with_singles) { /* Tested here, and not for each digit. */
        for (int row = 0; row < 3; row++)
            UNROLLED(column, 3)
                find_rivals(&box, row, column, allowed, watch);
        strike(band, &box, ROWS, true, allowed, watch);
        strike(stack, &box, COLUMNS, true, allowed, watch);
    } else {
        strike(band, &box, ROWS, false, allowed, watch);
        strike(stack, &box, COLUMNS, false, allowed, watch);
    }
    if (watch)
        UNROLLED(cell, 9)
            taken[cell] = ~box.free[cell];
}

NN_INLINE bits lacks_a_digit(const node_planes *nodes) {
    bits whole = ~(bits){0};
    for (int chute = 0; chute < CHUTES; chute++)
        ROLLED(digit, 9) {
            const bits *orders = nodes->plane[chute] + ORDERS * digit;
            whole = and_either(whole, any_of(orders[0], orders[1], orders[2]),
                               any_of(orders[3], orders[4], orders[5]));
        }
    return ~whole;
}

/* Naked singles are two fifths of the work, and are seldom needed twice running. */
NN_APART void pass(node_planes *nodes, bool with_singles) {
    for (int box = 0; box < 9; box++)
        visit(nodes, box, with_singles, NULL, NULL, NULL);
}

/* `taken` is exact in the lanes where nothing has changed. */
NN_APART struct watch watched_pass(node_planes *nodes, bits taken[9][9]) {
    struct watch watch = {0};
    for (int box = 0; box < 9; box++)
        visit(nodes, box, true, NULL, taken[box], &watch);
    watch.dead |= lacks_a_digit(nodes);
    return watch;
}

NN_APART struct watch pass_with_units(node_planes *nodes, const struct round *round, bits taken[9][9]) {
    struct watch watch = {.dead = FOR_ISA(nn_apply_units)(nodes, round->units, round->allowed)};
    for (int box = 0; box < 9; box++)
        visit(nodes, box, true, round->allowed + grid_cell(box, 0, 0), taken[box], &watch);
    watch.dead |= lacks_a_digit(nodes);
    watch.unsolved |= watch.changed; /* The units have not seen what this pass has placed. */
    return watch;
}

static struct watch propagate(node_planes *nodes, const struct round *round, bits taken[9][9]) {
    if (round->units) {
        pass_with_units(nodes, round, taken);
        pass_with_units(nodes, round, taken);
        return pass_with_units(nodes, round, taken);
    }
    /* Most guesses settle in three passes, and a fourth shows that they have. Whole puzzles take longer. Four
     * more passes cost less than another round would, as long as enough lanes need them. */
    enum { WORTH_MORE_PASSES = LANES * 2 / 7 };
    if (round->is_opening)
        pass(nodes, false);
    for (;;) {
        pass(nodes, false);
        pass(nodes, true);
        pass(nodes, false);
        struct watch watch = watched_pass(nodes, taken);
        if (count_lanes(round->active.all & watch.changed & watch.unsolved & ~watch.dead) < WORTH_MORE_PASSES)
            return watch;
    }
}

void FOR_ISA(nn_run_round)(node_planes *nodes, struct round *round) {
    bits taken[9][9];
    struct watch watch = propagate(nodes, round, taken);
    bits active = round->active.all, alive = active & ~watch.dead;
    round->dead.all = active & watch.dead;
    round->solved.all = alive & ~watch.unsolved;
    round->stuck.all = alive & watch.unsolved & ~watch.changed;
    if (count_lanes(round->stuck.all) >= (round->is_opening ? FEW_LANES : 1))
        FOR_ISA(nn_choose)(nodes, taken, round);
    else
        round->stuck = (lane_set){0};
}

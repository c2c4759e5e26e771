/* Further units for the batch kernel, such as diagonals. What they rule out is single cells, which a node
 * cannot record, so it is worked out afresh from the placed digits before each pass. */
#include "solve/kernel/planes.h"
#include "solve/kernel/triads.h"

NN_INLINE int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

NN_INLINE void find_placed(const node_planes *nodes, bits placed[9][9]) {
    for (int box = 0; box < 9; box++)
        for (int digit = 0; digit < 9; digit++) {
            bits triads[TRIADS];
            UNROLLED(t, TRIADS)
                triads[t] = has_triad(nodes, box, t, digit);
            placed[box][digit] = ~(is_open(triads + ROWS) | is_open(triads + COLUMNS));
        }
}

/* The digits that a cell may take, and those that are placed in it. */
NN_INLINE void read_cell(const node_planes *nodes, int cell, const bits placed[9], bits candidates[9],
                         bits fixed[9]) {
    bits crossing[9], taken = {0};
    UNROLLED(digit, 9) {
        crossing[digit] = has_triad(nodes, box_of(cell), ROWS + cell / 9 % 3, digit) &
                          has_triad(nodes, box_of(cell), COLUMNS + cell % 3, digit);
        taken |= fixed[digit] = crossing[digit] & placed[digit];
    }
    UNROLLED(digit, 9)
        candidates[digit] = or_both(fixed[digit], crossing[digit], ~taken);
}

bits FOR_ISA(nn_apply_units)(const node_planes *nodes, const struct nn_units *units, bits allowed[81][9]) {
    bits placed[9][9], dead = {0};
    find_placed(nodes, placed);
    for (int u = 0; u < units->count; u++)
        for (int i = 0; i < units->unit[u].count; i++)
            UNROLLED(digit, 9)
                allowed[units->unit[u].cells[i]][digit] = ~(bits){0};

    for (const struct nn_unit *unit = units->unit; unit < units->unit + units->count; unit++) {
        bits candidates[9][9], fixed[9][9], alone[9];
        for (int i = 0; i < unit->count; i++)
            read_cell(nodes, unit->cells[i], placed[box_of(unit->cells[i])], candidates[i], fixed[i]);
        for (int digit = 0; digit < 9; digit++) {
            bits held = {0}, one = {0}, two = {0};
            for (int i = 0; i < unit->count; i++) {
                dead = or_both(dead, held, fixed[i][digit]);
                held |= fixed[i][digit];
            }
            for (int i = 0; i < unit->count; i++) {
                bits *may = &allowed[unit->cells[i]][digit];
                *may = and_either(*may, fixed[i][digit], ~held);
                candidates[i][digit] &= *may;
                two = or_both(two, one, candidates[i][digit]);
                one |= candidates[i][digit];
            }
            alone[digit] = ~two;
            if (unit->count == 9)
                dead |= ~one;
        }
        /* A hidden single shows as the only digit allowed in its cell. */
        for (int i = 0; unit->count == 9 && i < 9; i++) {
            bits forced = {0}, *may = allowed[unit->cells[i]];
            UNROLLED(digit, 9)
                forced = or_both(forced, candidates[i][digit], alone[digit]);
            UNROLLED(digit, 9)
                may[digit] &= or_both(~forced, candidates[i][digit], alone[digit]);
        }
    }
    return dead;
}

/* Grids of text to nodes, and solved nodes to text, for all lanes at once.
 *
 * On the way a grid is six words, like a node, with four bits for each cell. Of those 48 bytes, the low halves
 * are the grid's first 48 cells and the high halves its last 48. Where the two overlap, the high halves count.
 */
#include "solve/grid_text.h"
#include "solve/kernel/planes.h"
#include "solve/kernel/triads.h"

#include <string.h>

enum { TEXT_BYTES = 8 * CHUTES, FIRST_HIGH_CELL = 81 - TEXT_BYTES, CELL_BITS = 4 };

typedef uint64_t word_pair __attribute__((vector_size(16), aligned(1), may_alias));

static const uint64_t LOW_HALVES = 0x0f0f0f0f0f0f0f0f, ASCII_ONES = 0x3131313131313131;

#define HALF_OF(cell) ((cell) < FIRST_HIGH_CELL ? 2 * (cell) : 2 * ((cell)-FIRST_HIGH_CELL) + 1)
#define PLANE_OF(cell) (HALF_OF(cell) / 16 * CHUTE_VECTORS + HALF_OF(cell) % 16 * CELL_BITS)
#define ROW_AT(cell) PLANE_OF(cell), PLANE_OF((cell) + 1), PLANE_OF((cell) + 2)
#define BOX_AT(cell)                                                                                           \
    { ROW_AT(cell), ROW_AT((cell) + 9), ROW_AT((cell) + 18) }

/* The planes of one of a box's cells. */
NN_INLINE bits *planes_of(node_planes *text, int box, int cell) {
    static const uint16_t first[9][9] = {BOX_AT(0),  BOX_AT(3),  BOX_AT(6),  BOX_AT(27), BOX_AT(30),
                                         BOX_AT(33), BOX_AT(54), BOX_AT(57), BOX_AT(60)};
    return (bits *)text->word + first[box][cell];
}

/* ---- Reading ---- */

NN_INLINE void pack(node_planes *text, size_t lane, const char *grid) {
    UNROLLED(i, CHUTES / 2) {
        word_pair low = *(const word_pair *)(grid + 16 * i) & LOW_HALVES;
        word_pair high = *(const word_pair *)(grid + FIRST_HIGH_CELL + 16 * i) & LOW_HALVES;
        UNROLLED(w, 2)
            *word_of(text, lane, 2 * i + w) = (low | high << CELL_BITS)[w];
    }
}

/* The triads that the givens of a box leave each digit. The four bits of '.' and of '0' match no digit. */
NN_INLINE void read_box(node_planes *text, int box, bits triads[9][TRIADS]) {
    bits other_low[4][9], other_high[3][9]; /* The cell's remainder, or its quotient, by 4 is not this. */
    UNROLLED(cell, 9) {
        const bits *in = planes_of(text, box, cell);
        UNROLLED(n, 4)
            other_low[n][cell] = (n & 1 ? ~in[0] : in[0]) | (n & 2 ? ~in[1] : in[1]);
        UNROLLED(n, 3)
            other_high[n][cell] = (n & 1 ? ~in[2] : in[2]) | (n & 2 ? ~in[3] : in[3]);
    }
    for (unsigned digit = 1; digit <= 9; digit++) {
        bits lacks[9], clear[TRIADS];
        UNROLLED(cell, 9)
            lacks[cell] = held(other_low[digit % 4][cell] | other_high[digit / 4][cell]);
        UNROLLED(t, TRIADS)
            clear[t] = all_of(lacks[cell_of(t, 0)], lacks[cell_of(t, 1)], lacks[cell_of(t, 2)]);
        UNROLLED(t, TRIADS)
            triads[digit - 1][t] = both_others(clear + t / 3 * 3, t);
    }
}

NN_INLINE void list_orders(node_planes *nodes, int chute, const bits triads[9][9][TRIADS]) {
    static const int lines[ORDERS][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (int digit = 0; digit < 9; digit++) {
        bits has[3][3];
        UNROLLED(nth, 3)
            UNROLLED(line, 3)
                has[nth][line] = held(triads[chute_box(chute, nth)][digit][chute_direction(chute) + line]);
        UNROLLED(order, ORDERS)
            nodes->plane[chute][ORDERS * digit + order] =
                all_of(has[0][lines[order][0]], has[1][lines[order][1]], has[2][lines[order][2]]);
    }
}

/* `nodes` holds text before, and nodes after. */
NN_APART void decode(node_planes *nodes) {
    bits triads[9][9][TRIADS];
    for (int box = 0; box < 9; box++)
        read_box(nodes, box, triads[box]);
    for (int chute = 0; chute < CHUTES; chute++)
        list_orders(nodes, chute, triads);
}

bits FOR_ISA(nn_read_grids)(node_planes *nodes, const char *grids, size_t stride, unsigned count) {
    lane_set sound = first_lanes(count);
    for (size_t lane = 0; lane < count; lane++) {
        if (!nn_grid_is_well_formed(grids + lane * stride))
            remove_lane(&sound, lane);
        pack(nodes, lane, grids + lane * stride);
    }
    for (int w = 0; w < CHUTES; w++)
        words_to_planes(nodes->plane[w], 64);
    decode(nodes);
    return sound.all;
}

/* ---- Writing ---- */

/* Digits count from 0 here, so the first needs no gates. */
NN_INLINE void write_box(const node_planes *nodes, int box, node_planes *text) {
    bits columns[3][9];
    UNROLLED(column, 3)
        UNROLLED(digit, 9)
            columns[column][digit] = has_triad(nodes, box, COLUMNS + column, digit);
    for (int row = 0; row < 3; row++) {
        bits rows[9];
        UNROLLED(digit, 9)
            rows[digit] = has_triad(nodes, box, ROWS + row, digit);
        UNROLLED(column, 3) {
            bits code[CELL_BITS] = {0};
            UNROLLED(digit, 9)
                UNROLLED(b, CELL_BITS)
                    if (digit >> b & 1)
                        code[b] = or_both(code[b], rows[digit], columns[column][digit]);
            UNROLLED(b, CELL_BITS)
                planes_of(text, box, 3 * row + column)[b] = code[b];
        }
    }
}

NN_APART void encode(const node_planes *nodes, node_planes *text) {
    for (int box = 0; box < 9; box++)
        write_box(nodes, box, text);
}

NN_INLINE void unpack(node_planes *text, size_t lane, char *grid) {
    word_pair halves[CHUTES / 2];
    UNROLLED(i, CHUTES / 2)
        halves[i] = (word_pair){*word_of(text, lane, 2 * i), *word_of(text, lane, 2 * i + 1)};
    UNROLLED(i, CHUTES / 2)
        *(word_pair *)(grid + 16 * i) = (halves[i] & LOW_HALVES) + ASCII_ONES;
    UNROLLED(i, CHUTES / 2)
        *(word_pair *)(grid + FIRST_HIGH_CELL + 16 * i) = (halves[i] >> CELL_BITS & LOW_HALVES) + ASCII_ONES;
}

void FOR_ISA(nn_write_grids)(const node_planes *nodes, const struct delivery *deliveries, unsigned count) {
    node_planes text;
    memset(text.plane + FIRST_HIGH_CELL / 8, 0, 2 * sizeof *text.plane); /* The overlap's low halves. */
    encode(nodes, &text);
    for (int w = 0; w < CHUTES; w++)
        planes_to_words(text.plane[w], 64);
    for (unsigned i = 0; i < count; i++)
        unpack(&text, deliveries[i].lane, deliveries[i].grid);
}

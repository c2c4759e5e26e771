/* Propagation for the wide form of the general engine; see engine/sweep.h. What happens in a lane depends on
 * nothing but its own node, so every width gives the same result. */
#include "solve/engine/sweep.h"
#include "solve/kernel/lanes.h"

#include <string.h>

enum { PASSES = 2 };

struct board {
    const struct nn_sweep *sweep;
    bits *planes, *values, *needed;
};

NN_INLINE bits *digits_of(const struct board *board, int cell) {
    return board->planes + board->sweep->first_bit[cell];
}

/* The lanes in which a cell has more than one digit. Adds those in which it has none to `dead`. */
NN_INLINE bits is_open(const bits *digits, int digit_count, bits *dead) {
    bits one = {0}, two = {0};
    UNROLLED(d, digit_count) {
        two = or_both(two, one, digits[d]);
        one |= digits[d];
    }
    *dead |= ~one;
    return two;
}

/* Naked and hidden singles. */
NN_INLINE bits run_house(const struct board *board, const struct step *house, int digit_count) {
    bits *cells[NONET_MAX_SIZE], open[NONET_MAX_SIZE], placed[NONET_MAX_SIZE], shared[NONET_MAX_SIZE],
        dead = {0};
    for (int i = 0; i < digit_count; i++) {
        cells[i] = digits_of(board, house->cells[i]);
        open[i] = is_open(cells[i], digit_count, &dead);
    }
    for (int d = 0; d < digit_count; d++) {
        bits one = {0}, two = {0}, fixed = {0};
        UNROLLED(i, digit_count) {
            bits here = cells[i][d];
            two = or_both(two, one, here);
            one |= here;
            fixed = or_both(fixed, here, ~open[i]);
        }
        dead |= ~one;
        placed[d] = fixed;
        shared[d] = two;
    }
    for (int i = 0; i < digit_count; i++) {
        bits *digits = cells[i], forced = {0};
        UNROLLED(d, digit_count) {
            bits hidden = digits[d] & ~shared[d];
            dead = or_both(dead, forced, hidden);
            forced |= hidden;
        }
        UNROLLED(d, digit_count)
            digits[d] = only(digits[d], placed[d] & open[i], shared[d] & forced);
    }
    return dead;
}

/* `optional` is, for each digit, the lanes in which the group need not hold it; NULL for a house. */
NN_INLINE void make_claims(const struct board *board, const struct step *group, const bits *optional,
                           int digit_count) {
    const struct claims *claims = group->claims;
    const nn_digits *unseen = (const nn_digits *)claims->unseen;
    for (int claim = 0; claim < claims->count; claim++) {
        bits elsewhere[NONET_MAX_SIZE];
        UNROLLED(d, digit_count)
            elsewhere[d] = optional ? optional[d] : (bits){0};
        for (int i = 0; i < group->count; i++) {
            const bits *digits = digits_of(board, group->cells[i]);
            if (unseen[i * claims->quads * QUAD + claim])
                UNROLLED(d, digit_count)
                    elsewhere[d] |= digits[d];
        }
        for (int i = 0; i < claims->of[claim].count; i++) {
            bits *digits = digits_of(board, claims->cells[claims->of[claim].first + i]);
            UNROLLED(d, digit_count)
                digits[d] &= elsewhere[d];
        }
    }
}

NN_INLINE void find_optional_digits(const struct circuit *circuit, const bits *values, bits *optional,
                                    int digit_count) {
    int sets = circuit->fan_in[circuit->gate_count - 1];
    const struct wire *wires = circuit->wires + circuit->wire_count - sets;
    UNROLLED(d, digit_count)
        optional[d] = (bits){0};
    for (int s = 0; s < sets; s++)
        for (nn_digits left = nn_all_digits(digit_count) & ~circuit->sets[s]; left; left &= left - 1)
            optional[__builtin_ctz(left)] |= values[wires[s].a];
}

NN_INLINE bits run_circuit(const struct board *board, const struct step *step, int digit_count) {
    const struct circuit *circuit = &step->circuit;
    bits *values = board->values, *needed = board->needed;
    for (int i = 0; i < step->count; i++) {
        const bits *digits = digits_of(board, step->cells[i]);
        UNROLLED(d, digit_count) {
            values[i * digit_count + d] = digits[d];
            needed[i * digit_count + d] = (bits){0};
        }
    }
    int first_gate = step->count * digit_count + 1, gates = circuit->gate_count;
    values[first_gate - 1] = ~(bits){0};
    needed[first_gate - 1] = (bits){0};

    const struct wire *wire = circuit->wires;
    for (int gate = 0; gate < gates; gate++) {
        bits value = {0};
        for (const struct wire *end = wire + circuit->fan_in[gate]; wire < end; wire++)
            value = or_both(value, values[wire->a], values[wire->b]);
        values[first_gate + gate] = value;
        needed[first_gate + gate] = (bits){0};
    }
    bits holds = needed[first_gate + gates - 1] = values[first_gate + gates - 1];
    for (int gate = gates; gate--;) {
        bits wanted = needed[first_gate + gate];
        for (const struct wire *first = wire - circuit->fan_in[gate]; wire > first;) {
            struct wire at = *--wire;
            bits a = values[at.a], b = values[at.b];
            needed[at.a] = or_both(needed[at.a], wanted, b);
            needed[at.b] = or_both(needed[at.b], wanted, a);
        }
    }

    for (int i = 0; i < step->count; i++) {
        bits *digits = digits_of(board, step->cells[i]);
        UNROLLED(d, digit_count)
            digits[d] &= needed[i * digit_count + d];
    }
    return ~holds;
}

NN_INLINE void strike_peers(const struct board *board, int digit_count) {
    const struct wire *pair = board->sweep->peers, *end = pair + board->sweep->peer_count;
    while (pair < end) {
        const bits *digits = digits_of(board, pair->a);
        bits unused = {0}, open = is_open(digits, digit_count, &unused);
        for (int cell = pair->a; pair < end && pair->a == cell; pair++) {
            bits *other = digits_of(board, pair->b);
            UNROLLED(d, digit_count)
                other[d] = and_either(other[d], ~digits[d], open);
        }
    }
}

NN_INLINE bits pass_for_digits(const struct board *board, bits alive, int digit_count) {
    const struct nn_sweep *sweep = board->sweep;
    strike_peers(board, digit_count);
    for (int i = 0; i < sweep->step_count; i++) {
        const struct step *step = &sweep->steps[i];
        bits optional[NONET_MAX_SIZE];
        bool is_house = !step->circuit.gate_count;
        bits dead = is_house ? run_house(board, step, digit_count) : run_circuit(board, step, digit_count);
        if (step->claims && is_house)
            make_claims(board, step, NULL, digit_count);
        if (step->claims && !is_house) {
            find_optional_digits(&step->circuit, board->values, optional, digit_count);
            make_claims(board, step, optional, digit_count);
        }
        sweep->failures[i] += count_lanes(alive & dead);
        alive &= ~dead;
    }
    return alive;
}

/* Returns the lanes that are still alive. The common sizes get loops of a known length. */
NN_APART bits pass(const struct board *board, bits alive) {
    int digit_count = board->sweep->digit_count;
    return digit_count == 9    ? pass_for_digits(board, alive, 9)
           : digit_count == 16 ? pass_for_digits(board, alive, 16)
                               : pass_for_digits(board, alive, digit_count);
}

NN_APART void transpose(bits *planes, int blocks) {
    for (int block = 0; block < blocks; block++)
        planes_to_words(planes + 64 * block, 64);
}

static void sweep_lanes(const struct nn_sweep *sweep, uint64_t *nodes, unsigned count, uint8_t *outcomes) {
    int words = sweep->words, plane_count = 64 * words;
    bits *planes = sweep->vectors, *before = planes + plane_count;
    struct board board = {sweep, planes, before + plane_count, before + plane_count + sweep->most_values};
    uint64_t *as_words = memset(planes, 0, (size_t)plane_count * sizeof *planes);
    lane_set alive = {0}, changed = {0};
    for (unsigned lane = 0; lane < count; lane++) {
        add_lane(&alive, lane);
        for (int w = 0; w < words; w++)
            as_words[w * LANES + lane] = nodes[lane * words + w];
    }
    transpose(planes, words);
    for (int i = 1; i < PASSES; i++)
        alive.all = pass(&board, alive.all);
    memcpy(before, planes, (size_t)plane_count * sizeof *planes);
    alive.all = pass(&board, alive.all);
    for (int i = 0; i < plane_count; i++)
        changed.all = or_differ(changed.all, before[i], planes[i]);
    transpose(planes, words);
    for (unsigned lane = 0; lane < count; lane++) {
        outcomes[lane] = has_lane(&alive, lane) * (SETTLED - has_lane(&changed, lane));
        for (int w = 0; w < words; w++)
            nodes[lane * words + w] = as_words[w * LANES + lane];
    }
}

void FOR_ISA(nn_sweep)(const struct nn_sweep *sweep) {
    for (int first = 0; first < sweep->node_count; first += LANES) {
        int left = sweep->node_count - first;
        sweep_lanes(sweep, sweep->nodes + (size_t)first * (size_t)sweep->words,
                    left < LANES ? (unsigned)left : LANES, sweep->outcomes + first);
    }
}

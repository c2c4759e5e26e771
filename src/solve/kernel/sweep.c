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
        if (step->is_resting)
            continue;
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

/* For each count from 2, fits[count - 1] is the lanes in which the cell is open and has no more candidates. */
NN_INLINE void count_candidates(const bits *digits, bits *fits, int digit_count) {
    bits more_than[NONET_MAX_SIZE + 1];
    UNROLLED(d, digit_count + 1)
        more_than[d] = (bits){0};
    UNROLLED(d, digit_count) {
        UNROLLED(k, d)
            more_than[d - k] = or_both(more_than[d - k], more_than[d - k - 1], digits[d]);
        more_than[0] |= digits[d];
    }
    UNROLLED(d, digit_count)
        fits[d] = more_than[1] & ~more_than[d + 1];
}

/* Gives each of these lanes the first bid that fits it. Returns those in which no cell is open. */
NN_APART bits choose_cells(const struct board *board, bits *fits, bits lanes, int16_t *outcomes) {
    const struct nn_sweep *sweep = board->sweep;
    int digit_count = sweep->digit_count;
    for (int cell = 0; cell < sweep->cell_count; cell++)
        if (digit_count == 9)
            count_candidates(digits_of(board, cell), fits + sweep->first_bit[cell], 9);
        else
            count_candidates(digits_of(board, cell), fits + sweep->first_bit[cell], digit_count);
    const struct bid *end = sweep->bids + sweep->cell_count * (digit_count - 1);
    for (const struct bid *bid = sweep->bids; bid < end && any_lane(lanes); bid++) {
        lane_set won = {lanes & fits[sweep->first_bit[bid->cell] + bid->count - 1]};
        if (!any_lane(won.all))
            continue;
        lanes ^= won.all;
        EACH_LANE(lane, won)
            outcomes[lane] = (int16_t)bid->cell;
    }
    return lanes;
}

static void sweep_lanes(const struct nn_sweep *sweep, uint64_t *nodes, unsigned count, int16_t *outcomes) {
    int words = sweep->words, plane_count = 64 * words;
    size_t node_words = nn_node_words(sweep);
    bits *planes = sweep->vectors, *before = planes + plane_count;
    struct board board = {sweep, planes, before + plane_count, before + plane_count + sweep->most_values};
    uint64_t *as_words = memset(planes, 0, (size_t)plane_count * sizeof *planes);
    lane_set alive = first_lanes(count), changed = {0};
    for (unsigned lane = 0; lane < count; lane++) {
        outcomes[lane] = DEAD;
        for (int w = 0; w < words; w++)
            as_words[w * LANES + lane] = nodes[lane * node_words + w];
    }
    transpose(planes, words);
    for (int i = 1; i < PASSES; i++)
        alive.all = pass(&board, alive.all);
    memcpy(before, planes, (size_t)plane_count * sizeof *planes);
    alive.all = pass(&board, alive.all);
    for (int i = 0; i < plane_count; i++)
        changed.all = or_differ(changed.all, before[i], planes[i]);
    lane_set full = {choose_cells(&board, before, alive.all, outcomes)};
    EACH_LANE(lane, full)
        outcomes[lane] = has_lane(&changed, lane) ? FILLED : SOLVED;
    transpose(planes, words);
    EACH_LANE(lane, alive)
        for (int w = 0; w < words; w++)
            nodes[lane * node_words + w] = as_words[w * LANES + lane];
}

void FOR_ISA(nn_sweep)(const struct nn_sweep *sweep) {
    for (int first = 0; first < sweep->node_count; first += LANES) {
        int left = sweep->node_count - first;
        sweep_lanes(sweep, sweep->nodes + (size_t)first * nn_node_words(sweep),
                    left < LANES ? (unsigned)left : LANES, sweep->outcomes + first);
    }
}

/* Propagation for the wide form of the general engine; see engine/sweep.h. What happens in a lane depends on
 * nothing but its own node, so every width gives the same result. */
#include "solve/engine/sweep.h"
#include "solve/kernel/lanes.h"

#include <string.h>

enum { PASSES = 2 };

/* An input or a gate of a circuit: where it is true, and where a true result rests on that. */
struct value {
    bits holds, needed;
};

struct board {
    const struct nn_sweep *sweep;
    bits *planes;
    struct value *values;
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

/* ---- Houses ---- */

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

/* Adds the digits of some cells to `digits`. */
NN_INLINE void gather_digits(const struct board *board, struct cell_list cells, bits *digits, int digit_count) {
    for (int i = 0; i < cells.count; i++) {
        const bits *offered = board->planes + cells.bits[i];
        UNROLLED(d, digit_count)
            digits[d] |= offered[d];
    }
}

/* `optional` is, for each digit, the lanes in which the group need not hold it; NULL for a house. */
NN_INLINE void make_claims(const struct board *board, const struct step *group, const bits *optional,
                           int digit_count) {
    for (const struct wide_claim *claim = group->claims; claim < group->claims + group->claim_count; claim++) {
        bits elsewhere[NONET_MAX_SIZE];
        UNROLLED(d, digit_count)
            elsewhere[d] = optional ? optional[d] : (bits){0};
        gather_digits(board, claim->elsewhere, elsewhere, digit_count);
        struct cell_list losers = claim->losers;
        for (int i = 0; i < losers.count; i++) {
            bits *digits = board->planes + losers.bits[i];
            UNROLLED(d, digit_count)
                digits[d] &= elsewhere[d];
        }
    }
}

/* A digit stays in a triad only if the other two lines can have it in the other two boxes. */
NN_APART void run_chute(const struct board *board, const struct step *chute) {
    bits *cells[3][9];
    UNROLLED(i, 27)
        cells[i / 9][i % 9] = digits_of(board, chute->cells[i]);
    for (int d = 0; d < 9; d++) {
        bits in_triad[3][3];
        UNROLLED(line, 3)
            UNROLLED(box, 3) {
                bits **triad = &cells[line][3 * box];
                in_triad[line][box] = any_of(triad[0][d], triad[1][d], triad[2][d]);
            }
        UNROLLED(line, 3)
            UNROLLED(box, 3) {
                const bits *second = in_triad[(line + 1) % 3], *third = in_triad[(line + 2) % 3];
                int next = (box + 1) % 3, last = (box + 2) % 3;
                bits stays = or_both(second[next] & third[last], second[last], third[next]);
                UNROLLED(i, 3)
                    cells[line][3 * box + i][d] &= stays;
            }
    }
}

/* ---- Circuits ---- */

/* For NN_SETS, each wire of the last gate comes from a value that stands for one set. */
NN_INLINE const struct wire *last_wires(const struct circuit *circuit) {
    return circuit->wires + circuit->wire_count - circuit->fan_in[circuit->gate_count - 1];
}

/* A house must have each digit somewhere. So in a lane where the rest of one lacks a digit, a set without it
 * cannot hold. */
NN_INLINE void drop_sets_that_lack_digits(const struct board *board, const struct step *step, int digit_count) {
    bits optional[NONET_MAX_SIZE];
    UNROLLED(d, digit_count)
        optional[d] = ~(bits){0};
    for (int i = 0; i < step->rest_count; i++) {
        bits outside[NONET_MAX_SIZE];
        UNROLLED(d, digit_count)
            outside[d] = (bits){0};
        gather_digits(board, step->rests[i], outside, digit_count);
        UNROLLED(d, digit_count)
            optional[d] &= outside[d];
    }
    const struct circuit *circuit = &step->circuit;
    const struct wire *wires = last_wires(circuit);
    for (int s = 0; s < circuit->fan_in[circuit->gate_count - 1]; s++) {
        bits holds = board->values[wires[s].a].holds;
        for (nn_digits left = nn_all_digits(digit_count) & ~circuit->sets[s]; left; left &= left - 1)
            holds &= optional[__builtin_ctz(left)];
        board->values[wires[s].a].holds = holds;
    }
}

/* For each digit, the lanes in which some set without it still holds. */
NN_INLINE void find_optional_digits(const struct circuit *circuit, const struct value *values, bits *optional,
                                    int digit_count) {
    const struct wire *wires = last_wires(circuit);
    UNROLLED(d, digit_count)
        optional[d] = (bits){0};
    for (int s = 0; s < circuit->fan_in[circuit->gate_count - 1]; s++) {
        bits holds = values[wires[s].a].holds;
        for (nn_digits left = nn_all_digits(digit_count) & ~circuit->sets[s]; left; left &= left - 1)
            optional[__builtin_ctz(left)] |= holds;
    }
}

NN_INLINE const struct wire *work_out_gate(struct value *values, struct value *gate, const struct wire *wire,
                                           int fan_in) {
    bits holds = {0};
    for (const struct wire *end = wire + fan_in; wire < end; wire++)
        holds = or_both(holds, values[wire->a].holds, values[wire->b].holds);
    *gate = (struct value){holds, {0}};
    return wire;
}

NN_INLINE bits run_circuit(const struct board *board, const struct step *step, int digit_count) {
    struct value *values = board->values, *next = values;
    for (int i = 0; i < step->count; i++) {
        const bits *digits = digits_of(board, step->cells[i]);
        UNROLLED(d, digit_count)
            *next++ = (struct value){digits[d], {0}};
    }
    *next++ = (struct value){~(bits){0}, {0}};

    const struct wire *wire = step->circuit.wires;
    const uint16_t *fan_in = step->circuit.fan_in;
    struct value *gates = next;
    int last = step->circuit.gate_count - 1;
    for (int gate = 0; gate < last; gate++)
        wire = work_out_gate(values, &gates[gate], wire, fan_in[gate]);
    if (step->rest_count)
        drop_sets_that_lack_digits(board, step, digit_count);
    wire = work_out_gate(values, &gates[last], wire, fan_in[last]);

    gates[last].needed = ~(bits){0};
    for (int gate = last; gate >= 0; gate--) {
        bits wanted = gates[gate].needed & gates[gate].holds;
        for (const struct wire *first = wire - fan_in[gate]; wire > first;) {
            --wire;
            struct value *a = &values[wire->a], *b = &values[wire->b];
            bits both = all_of(wanted, a->holds, b->holds);
            a->needed |= both;
            b->needed |= both;
        }
    }

    for (int i = 0; i < step->count; i++) {
        bits *digits = digits_of(board, step->cells[i]);
        UNROLLED(d, digit_count)
            digits[d] &= values[i * digit_count + d].needed;
    }
    return ~gates[last].holds;
}

/* ---- A pass ---- */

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
        bits dead = {0};
        if (step->kind == CHUTE_STEP) {
            run_chute(board, step);
        } else if (step->kind == HOUSE_STEP) {
            dead = run_house(board, step, digit_count);
            make_claims(board, step, NULL, digit_count);
        } else {
            dead = run_circuit(board, step, digit_count);
            if (step->claim_count) {
                bits optional[NONET_MAX_SIZE];
                find_optional_digits(&step->circuit, board->values, optional, digit_count);
                make_claims(board, step, optional, digit_count);
            }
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

/* Of these lanes, those in which some cell has more than one digit. */
NN_APART bits find_open_lanes(const struct board *board, bits lanes) {
    int digit_count = board->sweep->digit_count;
    bits open = {0}, unused = {0};
    for (int cell = 0; cell < board->sweep->cell_count && any_lane(lanes & ~open); cell++)
        open |= digit_count == 9 ? is_open(digits_of(board, cell), 9, &unused)
                                 : is_open(digits_of(board, cell), digit_count, &unused);
    return lanes & open;
}

/* ---- A round ---- */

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
    bits *planes = sweep->vectors, *room = planes + plane_count;
    struct board board = {sweep, planes, (struct value *)room};
    uint64_t *as_words = (uint64_t *)planes;
    if (count < LANES)
        memset(planes, 0, (size_t)plane_count * sizeof *planes);
    lane_set alive = first_lanes(count);
    for (unsigned lane = 0; lane < count; lane++) {
        outcomes[lane] = DEAD;
        for (int w = 0; w < words; w++)
            as_words[w * LANES + lane] = nodes[lane * node_words + w];
    }
    transpose(planes, words);
    for (int i = 1; i < PASSES; i++)
        alive.all = pass(&board, alive.all);
    /* Peers, claims and chutes strike digits, but leave it to later steps to find the lane dead. So only a pass
     * that begins with a full grid has checked it. */
    lane_set was_open = {find_open_lanes(&board, alive.all)};
    alive.all = pass(&board, alive.all);
    lane_set full = {choose_cells(&board, room, alive.all, outcomes)};
    EACH_LANE(lane, full)
        outcomes[lane] = has_lane(&was_open, lane) ? FILLED : SOLVED;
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

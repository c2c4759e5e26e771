/* Turns pairs and propagators into steps, in the order in which they run. */
#include "solve/engine/program.h"
#include "solve/engine/build.h"
#include "solve/engine/circuit.h"
#include "solve/engine/matching.h"
#include "solve/engine/propagate.h"

/* An implied constraint with a larger circuit costs more than it saves. */
enum { MOST_IMPLIED_WIRES = 1500 };

/* A chute is a band or a stack: three boxes in a line. */
enum { BANDS = 3, CHUTES = 6, CELLS_IN_CHUTE = 27, NO_CHUTE = -1 };

struct writer {
    struct nn_engine *engine;
    const nn_digits *root;
    struct nn_sweep *sweep;
    bool has_chutes;
    unsigned chutes_added; /* A bit for each, since a clue may state a line again. */
};

/* ---- The houses of a classic grid ---- */

/* Whether every cell has the peers that it would have in a classic grid, whatever else it has. */
static bool has_classic_houses(const struct nn_engine *engine) {
    int classic = 0;
    for (int cell = 0; cell < engine->cell_count; cell++)
        for (int i = 0; i < engine->cells[cell].peer_count; i++)
            classic += nn_share_classic_house(cell, engine->cells[cell].peers[i]);
    return engine->digit_count == 9 && engine->cell_count == 81 && classic == 81 * 20;
}

static bool is_classic_house(const struct propagator *house) {
    for (int i = 0; i < house->count; i++)
        for (int j = 0; j < i; j++)
            if (!nn_share_classic_house(house->cells[i], house->cells[j]))
                return false;
    return true;
}

/* The chute of which a classic house is the last line, or NO_CHUTE. The bands come first, then the stacks. */
static int chute_ended_by(const struct propagator *house) {
    int first = house->cells[0], last = house->cells[house->count - 1];
    bool is_row = last - first == 8, is_column = last - first == 72;
    int line = is_row ? first / 9 : 9 + first;
    return (is_row || is_column) && line % 3 == 2 ? line / 3 : NO_CHUTE;
}

/* A chute does most good just after its last line, while what the lines have placed is news. */
static bool add_chute_after(struct writer *writer, const struct propagator *house) {
    int chute = chute_ended_by(house);
    if (chute == NO_CHUTE || writer->chutes_added >> chute & 1)
        return true;
    writer->chutes_added |= 1U << chute;
    struct nn_engine *engine = writer->engine;
    int32_t *cells;
    if (!ALLOCATE(cells, CELLS_IN_CHUTE))
        return false;
    for (int i = 0; i < CELLS_IN_CHUTE; i++) {
        int line = chute % BANDS * 3 + i / 9, along = i % 9;
        cells[i] = chute < BANDS ? 9 * line + along : 9 * along + line;
    }
    writer->sweep->steps[writer->sweep->step_count++] =
        (struct step){CHUTE_STEP, cells, .count = CELLS_IN_CHUTE};
    return true;
}

/* ---- What a group has to do with the cells around it ---- */

static bool is_unseen(const struct claims *claims, int claim, int member) {
    return ((const nn_digits *)claims->unseen)[member * claims->quads * QUAD + claim];
}

/* Whether a chute makes the claim on this cell already. */
static bool is_classic_claim(const struct propagator *house, int claim, int cell) {
    for (int i = 0; i < house->count; i++)
        if (!is_unseen(&house->claims, claim, i) && !nn_share_classic_house(house->cells[i], cell))
            return false;
    return true;
}

static bool list_claims(const struct writer *writer, const struct propagator *group, struct step *step) {
    struct nn_engine *engine = writer->engine;
    const struct claims *claims = &group->claims;
    const uint16_t *first_bit = writer->sweep->first_bit;
    bool is_in_chutes = writer->has_chutes && group->run == nn_run_house_claims && is_classic_house(group);
    struct wide_claim *listed;
    uint16_t *end;
    if (!(step->claims = ALLOCATE(listed, claims->count)) ||
        !ALLOCATE(end, claims->count * group->count + engine->cell_count))
        return false;
    for (int claim = 0; claim < claims->count; claim++) {
        struct cell_list losers = {end, 0};
        for (int i = 0; i < claims->of[claim].count; i++) {
            int cell = claims->cells[claims->of[claim].first + i];
            if (!is_in_chutes || !is_classic_claim(group, claim, cell))
                end[losers.count++] = first_bit[cell];
        }
        if (!losers.count)
            continue;
        end += losers.count;
        struct cell_list elsewhere = {end, 0};
        for (int i = 0; i < group->count; i++)
            if (is_unseen(claims, claim, i))
                end[elsewhere.count++] = first_bit[group->cells[i]];
        end += elsewhere.count;
        listed[step->claim_count++] = (struct wide_claim){elsewhere, losers};
    }
    return true;
}

/* A house that shares only one cell with the group is left out: it would place a hidden single there by itself.
 * Rests only strengthen the step, so it takes no more of them than it has cells. */
static bool list_rests(const struct writer *writer, const struct propagator *group, struct step *step) {
    struct nn_engine *engine = writer->engine;
    bool is_inside[NN_MAX_CELLS] = {0};
    for (int i = 0; i < group->count; i++)
        is_inside[group->cells[i]] = true;
    struct cell_list *rests;
    int most = group->count;
    if (!(step->rests = ALLOCATE(rests, most)))
        return false;
    for (int p = 0; p < engine->propagator_count && step->rest_count < most; p++) {
        const struct propagator *house = &engine->propagators[p];
        uint16_t outside[NONET_MAX_SIZE], *kept;
        int count = 0;
        for (int i = 0; house->run == nn_run_house && i < house->count; i++)
            if (!is_inside[house->cells[i]])
                outside[count++] = writer->sweep->first_bit[house->cells[i]];
        if (!count || count >= house->count - 1)
            continue;
        if (!ALLOCATE(kept, count))
            return false;
        rests[step->rest_count++] =
            (struct cell_list){memcpy(kept, outside, (size_t)count * sizeof *kept), count};
    }
    return true;
}

/* ---- Steps ---- */

static nonet_status add_house(struct writer *writer, const struct propagator *house) {
    struct step *step = &writer->sweep->steps[writer->sweep->step_count++];
    *step = (struct step){HOUSE_STEP, house->cells, .count = house->count};
    bool has_chute = writer->has_chutes && is_classic_house(house);
    return list_claims(writer, house, step) && (!has_chute || add_chute_after(writer, house)) ? NONET_OK
                                                                                              : NONET_ENOMEM;
}

static nonet_status add_circuit(struct writer *writer, const struct propagator *source) {
    struct nn_engine *engine = writer->engine;
    struct step step = {CIRCUIT_STEP, source->cells, source->count, .implied = source->implied};
    nonet_status status = nn_circuit_for_propagator(engine, source, writer->root, &step.circuit);
    bool is_too_large = status ? status == NONET_ELIMIT : step.circuit.wire_count > MOST_IMPLIED_WIRES;
    if (source->implied && is_too_large)
        return NONET_OK;
    if (status)
        return status;
    int32_t *cells;
    if (source->terms && !(step.cells = ALLOCATE(cells, source->count)))
        return NONET_ENOMEM;
    for (int i = 0; source->terms && i < source->count; i++)
        cells[i] = source->terms[i].cell;
    if (source->run == nn_run_sets &&
        !(list_claims(writer, source, &step) && list_rests(writer, source, &step)))
        return NONET_ENOMEM;
    writer->sweep->steps[writer->sweep->step_count++] = step;
    return NONET_OK;
}

static nonet_status add_pair(struct writer *writer, int cell, const struct arc *arc) {
    struct nn_engine *engine = writer->engine;
    int32_t *cells;
    if (!ALLOCATE(cells, 2))
        return NONET_ENOMEM;
    cells[0] = cell;
    cells[1] = arc->cell;
    struct step *step = &writer->sweep->steps[writer->sweep->step_count++];
    *step = (struct step){CIRCUIT_STEP, cells, .count = 2};
    return nn_circuit_for_arc(engine, cell, arc, writer->root, &step->circuit);
}

static nonet_status add_steps(struct writer *writer) {
    const struct nn_engine *engine = writer->engine;
    nonet_status status = NONET_OK;
    for (int cell = 0; cell < engine->cell_count; cell++)
        for (int i = 0; i < engine->cells[cell].arc_count && !status; i++)
            if (engine->cells[cell].arcs[i].cell > cell)
                status = add_pair(writer, cell, &engine->cells[cell].arcs[i]);
    for (int p = 0; p < engine->propagator_count && !status; p++) {
        const struct propagator *source = &engine->propagators[p];
        if (source->run == nn_run_house_claims)
            status = add_house(writer, source);
        else if (source->run != nn_run_house && source->run != nn_run_matching)
            status = add_circuit(writer, source);
    }
    return status;
}

/* ---- Peers ---- */

/* Whether a house or a stated set of digits keeps two cells apart. */
static bool share_a_step(const struct nn_engine *engine, int a, int b) {
    for (int w = 0; w < engine->wake_words; w++)
        for (uint64_t both = engine->cells[a].wakes[w] & engine->cells[b].wakes[w]; both; both &= both - 1) {
            const struct propagator *shared = &engine->propagators[64 * w + __builtin_ctzll(both)];
            if (shared->run == nn_run_house || (shared->run == nn_run_sets && !shared->implied))
                return true;
        }
    return false;
}

static bool list_other_peers(struct nn_engine *engine, struct nn_sweep *sweep) {
    struct wire *peers;
    int room = 0;
    for (int cell = 0; cell < engine->cell_count; cell++)
        room += engine->cells[cell].peer_count;
    if (!(sweep->peers = ALLOCATE(peers, room)))
        return false;
    for (int cell = 0; cell < engine->cell_count; cell++)
        for (int i = 0; i < engine->cells[cell].peer_count; i++) {
            int other = engine->cells[cell].peers[i];
            if (!share_a_step(engine, cell, other))
                peers[sweep->peer_count++] = (struct wire){(uint16_t)cell, (uint16_t)other};
        }
    return true;
}

nonet_status nn_write_program(struct nn_engine *engine, const nn_digits *root, struct nn_sweep *sweep) {
    int room = engine->propagator_count + CHUTES;
    for (int cell = 0; cell < engine->cell_count; cell++)
        room += engine->cells[cell].arc_count;
    if (!ALLOCATE(sweep->steps, room) || !ALLOCATE(sweep->failures, room) || !list_other_peers(engine, sweep))
        return NONET_ENOMEM;
    return add_steps(&(struct writer){engine, root, sweep, .has_chutes = has_classic_houses(engine)});
}

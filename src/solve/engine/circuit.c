/* Compiles constraints to circuits. Sums, sets and required digits are all built by halves: a gate for each
 * thing that half of the cells can come to, wired to each pair of gates of the two quarters that gives it. */
#include "solve/engine/circuit.h"
#include "base/array.h"
#include "solve/engine/build.h"
#include "solve/engine/propagate.h"
#include "solve/engine/sums.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WIRES = 40000, LONGEST_GROUP_OF_LARGE_GRID = 3 };
static const int64_t NOTHING = INT64_MIN;

/* A wire, and what its gate will stand for: a set of digits, a sum, or a state. */
struct link {
    int64_t meaning;
    struct wire wire;
};

struct builder {
    const struct propagator *source;
    const nn_digits *root;
    int digit_count, always; /* The value that is always true. The gates follow it. */
    struct link *links;      /* Those of the finished gates, in order, then those that are yet to be closed. */
    size_t link_count, link_capacity, closed;
    size_t *first_link; /* Of each gate, and one more. */
    size_t gate_count, gate_capacity;
    nonet_status status; /* Sticky. */
};

/* Some values that exclude each other in a solution: either one cell's inputs, or a run of gates. */
struct choices {
    int first, count;
    int weight; /* For inputs: 0 if they mean a set of one digit, otherwise they mean the digit times this. */
    nn_digits possible;
};

static int64_t meaning_of(const struct builder *builder, struct choices choices, int i) {
    if (choices.first > builder->always)
        return builder->links[builder->first_link[choices.first - builder->always - 1 + i]].meaning;
    if (!(choices.possible >> i & 1))
        return NOTHING;
    return choices.weight ? (int64_t)choices.weight * (i + 1) : (int64_t)nn_digit(i + 1);
}

static void add_link(struct builder *builder, int64_t meaning, int a, int b) {
    if (builder->status || meaning == NOTHING)
        return;
    struct link *links =
        nn_grow(builder->links, &builder->link_capacity, builder->link_count + 1, sizeof *links);
    if (links)
        builder->links = links;
    if (!links || builder->link_count == MOST_WIRES)
        builder->status = links ? NONET_ELIMIT : NONET_ENOMEM;
    else
        links[builder->link_count++] = (struct link){meaning, {(uint16_t)a, (uint16_t)b}};
}

static int compare_links(const void *first, const void *second) {
    const struct link *a = first, *b = second;
    if (a->meaning != b->meaning)
        return a->meaning < b->meaning ? -1 : 1;
    /* Neighbours then seldom share a value, so the backward pass seldom waits for its own store. */
    int order = (a->wire.a - a->wire.b) - (b->wire.a - b->wire.b);
    return order ? order : a->wire.a - b->wire.a;
}

/* Makes a gate for each meaning among the open links. */
static struct choices close_gates(struct builder *builder) {
    struct choices gates = {.first = builder->always + 1 + (int)builder->gate_count};
    size_t open = builder->link_count - builder->closed;
    if (builder->status || !open)
        return gates;
    size_t *first =
        nn_grow(builder->first_link, &builder->gate_capacity, builder->gate_count + open + 1, sizeof *first);
    if (!first) {
        builder->status = NONET_ENOMEM;
        return gates;
    }
    builder->first_link = first;
    qsort(builder->links + builder->closed, open, sizeof *builder->links, compare_links);
    for (size_t i = builder->closed; i < builder->link_count; i++)
        if (i == builder->closed || builder->links[i].meaning != builder->links[i - 1].meaning)
            first[builder->gate_count + (size_t)gates.count++] = i;
    builder->gate_count += (size_t)gates.count;
    first[builder->gate_count] = builder->closed = builder->link_count;
    return gates;
}

static struct choices inputs(const struct builder *builder, int index, int cell, int weight) {
    return (struct choices){index * builder->digit_count, builder->digit_count, weight, builder->root[cell]};
}

/* What two meanings come to together, or NOTHING. */
struct joint {
    int64_t (*join)(const struct builder *builder, const struct joint *joint, int64_t a, int64_t b);
    int64_t least, most; /* For sums. */
    int weight;
};

static struct choices combine(struct builder *builder, struct choices left, struct choices right,
                              struct joint joint) {
    for (int i = 0; i < left.count && !builder->status; i++) {
        int64_t a = meaning_of(builder, left, i);
        for (int j = 0; a != NOTHING && j < right.count; j++) {
            int64_t b = meaning_of(builder, right, j);
            if (b != NOTHING)
                add_link(builder, joint.join(builder, &joint, a, b), left.first + i, right.first + j);
        }
    }
    return close_gates(builder);
}

/* ---- Sets of digits ---- */

static int64_t join_sets(const struct builder *builder, const struct joint *joint, int64_t a, int64_t b) {
    (void)joint;
    const int32_t *sets = builder->source->data;
    bool fits = builder->source->run != nn_run_sets;
    for (int i = 1; !fits && !(a & b) && i <= sets[0]; i++)
        fits = !((a | b) & ~(int64_t)sets[i]);
    return fits && !(a & b) ? a | b : NOTHING;
}

static int cell_at(const struct builder *builder, int index) {
    return builder->source->terms ? builder->source->terms[index].cell : builder->source->cells[index];
}

static struct choices sets_of(struct builder *builder, int first, int count) {
    if (count == 1)
        return inputs(builder, first, cell_at(builder, first), 0);
    struct choices left = sets_of(builder, first, count / 2);
    return combine(builder, left, sets_of(builder, first + count / 2, count - count / 2),
                   (struct joint){.join = join_sets});
}

static void build_sets(struct builder *builder) {
    struct choices whole = sets_of(builder, 0, builder->source->count);
    for (int i = 0; i < whole.count; i++)
        for (int s = 1; s <= builder->source->data[0]; s++)
            if (meaning_of(builder, whole, i) == builder->source->data[s])
                add_link(builder, builder->source->data[s], whole.first + i, builder->always);
}

/* ---- Sums ---- */

static int64_t join_sums(const struct builder *builder, const struct joint *joint, int64_t a, int64_t b) {
    (void)builder;
    return a + b >= joint->least && a + b <= joint->most ? a + b : NOTHING;
}

static int64_t join_sets_to_sum(const struct builder *builder, const struct joint *joint, int64_t a,
                                int64_t b) {
    int64_t sum = 0;
    for (nn_digits left = (nn_digits)(a | b); left; left &= left - 1)
        sum += nn_lowest_digit(left);
    return a & b ? NOTHING : join_sums(builder, joint, joint->weight * sum, 0);
}

/* Limits a joint to the sums of these terms that the other terms can complete. */
static struct joint within_reach(const struct builder *builder, int first, int count, struct joint joint) {
    joint.least = joint.most = builder->source->data[0];
    for (int i = 0, nth = 0; i < builder->source->count; i++) {
        struct term term = builder->source->terms[i];
        if (i < first || i >= first + count) {
            int64_t low = (int64_t)term.weight * (1 + nth),
                    high = (int64_t)term.weight * (builder->digit_count - nth);
            joint.least -= term.weight > 0 ? high : low;
            joint.most -= term.weight > 0 ? low : high;
            nth++;
        }
        nth = term.ends_group ? 0 : nth;
    }
    return joint;
}

/* Halves the terms at the end of a group, as near the middle as there is one. */
static struct choices sums_of(struct builder *builder, int first, int count) {
    const struct term *terms = builder->source->terms + first;
    if (count == 1)
        return inputs(builder, first, terms->cell, terms->weight);
    int half = 0;
    for (int i = 1; i < count; i++)
        if (terms[i - 1].ends_group && abs(2 * i - count) < abs(2 * half - count))
            half = i;
    bool as_sets =
        !half && (builder->digit_count <= LARGEST_SMALL_GRID || count <= LONGEST_GROUP_OF_LARGE_GRID);
    half = half ? half : count / 2;
    struct choices (*part)(struct builder *, int, int) = as_sets ? sets_of : sums_of;
    struct choices left = part(builder, first, half), right = part(builder, first + half, count - half);
    struct joint joint = {.join = as_sets ? join_sets_to_sum : join_sums, .weight = terms->weight};
    return combine(builder, left, right, within_reach(builder, first, count, joint));
}

static void accept_meaning(struct builder *builder, struct choices whole, int64_t meaning) {
    for (int i = 0; i < whole.count; i++)
        if (meaning_of(builder, whole, i) == meaning)
            add_link(builder, 0, whole.first + i, builder->always);
}

static void build_sum(struct builder *builder) {
    if (builder->source->count)
        accept_meaning(builder, sums_of(builder, 0, builder->source->count), builder->source->data[0]);
}

/* ---- Required digits ---- */

/* A meaning has a bit for each copy of a digit that is required. Another copy sets the next of that digit's
 * bits. */
static int64_t join_copy(const struct builder *builder, const struct joint *joint, int64_t found,
                         int64_t digit) {
    (void)joint;
    int first = 0;
    for (int lower = 1; lower < digit; lower++)
        first += builder->source->data[lower - 1];
    int64_t missing = (((int64_t)1 << builder->source->data[digit - 1]) - 1) << first & ~found;
    return found | (missing & -missing);
}

static void build_required(struct builder *builder) {
    int copies = 0;
    for (int digit = 0; digit < builder->digit_count; digit++)
        copies += builder->source->data[digit];
    add_link(builder, 0, builder->always, builder->always);
    struct choices found = close_gates(builder);
    for (int i = 0; i < builder->source->count; i++)
        found = combine(builder, found, inputs(builder, i, cell_at(builder, i), 1),
                        (struct joint){.join = join_copy});
    accept_meaning(builder, found, ((int64_t)1 << copies) - 1);
}

/* ---- Automata ---- */

/* Every state lies on a path, so each has a gate, in order; the start is the value that is always true. */
static void build_automaton(struct builder *builder) {
    const int32_t *starts = builder->source->data + 1;
    const struct nn_edge *edges = (const struct nn_edge *)(starts + builder->source->count + 1);
    for (int i = 0; i < builder->source->count; i++) {
        for (const struct nn_edge *edge = edges + starts[i]; edge < edges + starts[i + 1]; edge++)
            for (nn_digits left = (nn_digits)edge->digits; left; left &= left - 1)
                add_link(builder, edge->to, builder->always + edge->from,
                         i * builder->digit_count + nn_lowest_digit(left) - 1);
        close_gates(builder);
    }
    add_link(builder, 0, builder->always + (int)builder->gate_count, builder->always);
}

/* ---- The finished circuit ---- */

/* Gives each value on which the open links rest a new number, and the others 0. Returns how many gates remain.
 */
static int renumber(const struct builder *builder, uint16_t *number, int *wire_count) {
    uint16_t *of_gate = number + builder->always + 1;
    *wire_count = 0;
    for (size_t gate = builder->gate_count + 1; gate--;) {
        bool last = gate == builder->gate_count;
        size_t first = last ? builder->closed : builder->first_link[gate];
        size_t end = last ? builder->link_count : builder->first_link[gate + 1];
        for (size_t i = first; (last || of_gate[gate]) && i < end; i++, ++*wire_count)
            number[builder->links[i].wire.a] = number[builder->links[i].wire.b] = 1;
    }
    int kept = 0;
    for (int value = 0; value <= builder->always; value++)
        number[value] = (uint16_t)value;
    for (size_t gate = 0; gate < builder->gate_count; gate++)
        of_gate[gate] = of_gate[gate] ? (uint16_t)(builder->always + ++kept) : 0;
    return kept;
}

/* The open links become the last gate, and the gates that it does not need are dropped. */
static nonet_status copy_out(struct nn_engine *engine, const struct builder *builder, uint16_t *number,
                             struct circuit *circuit) {
    circuit->gate_count = renumber(builder, number, &circuit->wire_count) + 1;
    uint16_t *fan_in;
    struct wire *wires;
    nn_digits *sets;
    if (!(circuit->fan_in = ALLOCATE(fan_in, circuit->gate_count)) ||
        !(circuit->wires = ALLOCATE(wires, circuit->wire_count)) ||
        !(circuit->sets = ALLOCATE(sets, builder->link_count - builder->closed)))
        return NONET_ENOMEM;
    for (size_t gate = 0; gate <= builder->gate_count; gate++) {
        bool last = gate == builder->gate_count;
        if (!last && !number[(size_t)builder->always + 1 + gate])
            continue;
        size_t first = last ? builder->closed : builder->first_link[gate];
        size_t end = last ? builder->link_count : builder->first_link[gate + 1];
        *fan_in++ = (uint16_t)(end - first);
        for (size_t i = first; i < end; i++) {
            const struct link *link = &builder->links[i];
            *wires++ = (struct wire){number[link->wire.a], number[link->wire.b]};
            if (last)
                *sets++ = (nn_digits)link->meaning;
        }
    }
    return NONET_OK;
}

static nonet_status finish(struct nn_engine *engine, struct builder *builder, struct circuit *circuit) {
    uint16_t *number =
        builder->status ? NULL : calloc((size_t)builder->always + 1 + builder->gate_count, sizeof *number);
    if (!builder->status)
        builder->status = number ? copy_out(engine, builder, number, circuit) : NONET_ENOMEM;
    free(number);
    free(builder->links);
    free(builder->first_link);
    return builder->status;
}

nonet_status nn_circuit_for_propagator(struct nn_engine *engine, const struct propagator *propagator,
                                       const nn_digits *root, struct circuit *circuit) {
    struct builder builder = {propagator, root, engine->digit_count,
                              .always = propagator->count * engine->digit_count};
    if (propagator->run == nn_run_sets)
        build_sets(&builder);
    else if (propagator->run == nn_run_sum)
        build_sum(&builder);
    else if (propagator->run == nn_run_required)
        build_required(&builder);
    else
        build_automaton(&builder);
    return finish(engine, &builder, circuit);
}

nonet_status nn_circuit_for_arc(struct nn_engine *engine, int cell, const struct arc *arc,
                                const nn_digits *root, struct circuit *circuit) {
    int digit_count = engine->digit_count;
    struct builder builder = {.digit_count = digit_count, .always = 2 * digit_count};
    for (int shift = 0; shift < digit_count; shift++)
        for (int a = 0; a < digit_count; a++) {
            int b = (a + shift) % digit_count;
            if (root[cell] >> a & (nn_support_of(arc, a + 1) & root[arc->cell]) >> b & 1)
                add_link(&builder, 0, a, digit_count + b);
        }
    return finish(engine, &builder, circuit);
}

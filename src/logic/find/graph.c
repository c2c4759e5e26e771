/* Lists the almost locked sets, and builds the graph of strong and weak links. */
#include "logic/find/graph.h"
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

void nn_graph_free(struct graph *graph) {
    if (!graph)
        return;
    void *lists[] = {graph->sets.at,     graph->vertices.at, graph->edges.at,  graph->weak.at,
                     graph->of_digit.at, graph->stamps.at,   graph->visits.at, graph->nodes.at};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
    free(graph);
}

/* ---- Almost locked sets ---- */

static void extend_set(struct scan *scan, int house, struct als set, int count, cell_set choice,
                       int most_cells) {
    EACH_CELL(cell, choice) {
        choice &= ~only(cell);
        struct als larger = {set.cells | only(cell), set.digits | marks(scan->board, cell)};
        int digit_count = bit_count(larger.digits);
        if (digit_count > most_cells + 1)
            continue;
        if (digit_count == count + 2 && nn_shared_house(scan->grid, larger.cells) == house)
            APPEND(scan->workspace, scan->workspace->graph->sets, larger);
        if (count + 1 < most_cells)
            extend_set(scan, house, larger, count + 1, choice, most_cells);
    }
}

struct graph *nn_list_sets(struct scan *scan, int most_cells) {
    struct workspace *workspace = scan->workspace;
    if (!workspace->graph)
        workspace->graph = nn_allocate(workspace, sizeof(struct graph));
    if (!workspace->graph)
        return NULL;
    nn_digit_planes(scan->board, workspace->graph->planes);
    workspace->graph->sets.count = 0;
    cell_set cells = nn_cells_with(scan->board, 2, most_cells + 1);
    for (int house = 0; house < HOUSES; house++)
        extend_set(scan, house, (struct als){0}, 0, cells & scan->grid->houses[house], most_cells);
    return halted(workspace) ? NULL : workspace->graph;
}

/* ---- Strong links ---- */

/* The vertex, which is made if need be; -1 when memory runs out. */
static int vertex_for(struct scan *scan, cell_set cells, int digit) {
    struct graph *graph = scan->workspace->graph;
    uint64_t hash = (cells[0] + cells[1] * 641) * 9 + (uint64_t)digit;
    int *bucket = &graph->buckets[hash % VERTEX_BUCKETS];
    for (int i = *bucket; i >= 0; i = graph->vertices.at[i].next_alike)
        if (graph->vertices.at[i].digit == digit && same(graph->vertices.at[i].cells, cells))
            return i;
    if (!RESERVE(scan->workspace, graph->vertices, graph->vertices.count + 1))
        return -1;
    graph->vertices.at[graph->vertices.count] =
        (struct vertex){.cells = cells,
                        .seen = nn_seeing_all(scan->grid, cells) & graph->planes[digit],
                        .digit = digit,
                        .first_edge = -1,
                        .next_alike = *bucket};
    *bucket = (int)graph->vertices.count++;
    return *bucket;
}

static void add_edge(struct scan *scan, int from, struct edge edge) {
    struct graph *graph = scan->workspace->graph;
    if (from < 0 || edge.to < 0 || !RESERVE(scan->workspace, graph->edges, graph->edges.count + 1))
        return;
    edge.next = graph->vertices.at[from].first_edge;
    graph->vertices.at[from].first_edge = (int)graph->edges.count;
    graph->edges.at[graph->edges.count++] = edge;
}

/* Splits the digit's places in the house into `part` and the rest, if the rest is a cell or a group. */
static void link_in_house(struct scan *scan, int house, int digit, cell_set part, bool allows_groups) {
    const cell_set *houses = scan->grid->houses;
    cell_set all = scan->workspace->graph->planes[digit] & houses[house], rest = all & ~part;
    if (!any(rest) || (several(rest) && !allows_groups))
        return;
    if (several(rest)) {
        int cell = first_cell(rest);
        cell_set line = houses[within(rest, houses[row_of(cell)]) ? row_of(cell) : column_of(cell)];
        cell_set group = all & line & houses[box_of(cell)];
        if (!within(rest, group) || within(part, group))
            return;
        rest = group;
    }
    int from = vertex_for(scan, part, digit);
    add_edge(scan, from,
             (struct edge){vertex_for(scan, rest, digit), 0, house, -1, several(part) || several(rest)});
}

static void link_houses(struct scan *scan, int digit, bool allows_groups) {
    const cell_set *houses = scan->grid->houses;
    cell_set plane = scan->workspace->graph->planes[digit];
    for (int house = 0; house < HOUSES; house++)
        if (allows_groups || two_bits(places(scan->board, house, digit)))
            EACH_CELL(cell, plane & houses[house])
                link_in_house(scan, house, digit, only(cell), allows_groups);
    for (int box = 0; allows_groups && box < 9; box++)
        for (int line = FIRST_COLUMN; line < HOUSES; line++) {
            cell_set group = plane & houses[box] & houses[line];
            if (several(group)) {
                link_in_house(scan, box, digit, group, true);
                link_in_house(scan, line, digit, group, true);
            }
        }
}

static void link_set(struct scan *scan, int index) {
    const struct graph *graph = scan->workspace->graph;
    struct als set = graph->sets.at[index];
    int vertices[DIGIT_SLOTS];
    EACH_DIGIT(digit, set.digits)
        vertices[digit] = vertex_for(scan, set.cells & graph->planes[digit], digit);
    EACH_DIGIT(from, set.digits)
        EACH_DIGIT(to, set.digits & ~nn_digit(from))
            add_edge(scan, vertices[from], (struct edge){vertices[to], 0, -1, index, several(set.cells)});
}

/* A set that loses one digit holds all its others, which may leave a cell outside it with one candidate. The
 * set and the cell then act as one set. */
static void link_past_set(struct scan *scan, struct als set) {
    struct graph *graph = scan->workspace->graph;
    nn_digits taken[CELLS] = {0};
    EACH_DIGIT(digit, set.digits)
        EACH_CELL(cell, graph->planes[digit] & nn_seeing_all(scan->grid, set.cells & graph->planes[digit]))
            taken[cell] |= nn_digit(digit);
    for (int cell = 0; cell < CELLS; cell++) {
        nn_digits own = marks(scan->board, cell), left = own & ~taken[cell];
        struct als whole = {set.cells | only(cell), set.digits | own};
        if (!several_bits(taken[cell]) || !one_bit(left) || left & set.digits ||
            nn_shared_house(scan->grid, whole.cells) >= 0)
            continue;
        int index = (int)graph->sets.count, to = vertex_for(scan, only(cell), nn_lowest_digit(left));
        APPEND(scan->workspace, graph->sets, whole);
        EACH_DIGIT(from, set.digits & ~own)
            add_edge(scan, vertex_for(scan, set.cells & graph->planes[from], from),
                     (struct edge){to, 0, -1, index, true});
    }
}

/* ---- Weak links ---- */

static void link_weakly(struct scan *scan, int digit, int (*singles)[DIGIT_SLOTS]) {
    struct graph *graph = scan->workspace->graph;
    graph->of_digit.count = 0;
    for (size_t i = 0; i < graph->vertices.count; i++)
        if (graph->vertices.at[i].digit == digit)
            APPEND(scan->workspace, graph->of_digit, (int)i);
    for (size_t i = 0; i < graph->of_digit.count; i++) {
        if (!RESERVE(scan->workspace, graph->weak, graph->weak.count + graph->of_digit.count + 9))
            return;
        struct vertex *vertex = &graph->vertices.at[graph->of_digit.at[i]];
        int count = (int)graph->weak.count, cell = first_cell(vertex->cells);
        vertex->first_weak = count;
        for (size_t j = 0; j < graph->of_digit.count; j++) {
            graph->weak.at[count] = graph->of_digit.at[j];
            count += within(graph->vertices.at[graph->of_digit.at[j]].cells, vertex->seen);
        }
        EACH_DIGIT(other, singles && !several(vertex->cells) ? marks(scan->board, cell) & ~nn_digit(digit) : 0)
            if (singles[cell][other] >= 0)
                graph->weak.at[count++] = singles[cell][other];
        vertex->end_weak = count;
        graph->weak.count = (size_t)count;
    }
}

struct graph *nn_build_graph(struct scan *scan, unsigned links, int most_cells) {
    struct graph *graph = nn_list_sets(scan, most_cells);
    if (!graph)
        return NULL;
    graph->vertices.count = graph->edges.count = graph->weak.count = 0;
    memset(graph->buckets, -1, sizeof graph->buckets);
    /* The latest edge is followed first, so the plainest come last. */
    size_t set_count = graph->sets.count;
    for (size_t i = 0; most_cells > 1 && links & IN_HOUSES && i < set_count; i++)
        link_past_set(scan, graph->sets.at[i]);
    for (int cells = most_cells; links & (IN_CELLS | IN_SETS) && cells; cells--)
        for (size_t i = 0; i < set_count; i++)
            if (bit_count(graph->sets.at[i].digits) == cells + 1)
                link_set(scan, (int)i);
    for (int digit = 1; links & IN_HOUSES && digit <= 9; digit++)
        link_houses(scan, digit, links & IN_GROUPS);

    int singles[CELLS][DIGIT_SLOTS];
    memset(singles, -1, sizeof singles);
    for (size_t i = 0; i < graph->vertices.count; i++)
        if (!several(graph->vertices.at[i].cells))
            singles[first_cell(graph->vertices.at[i].cells)][graph->vertices.at[i].digit] = (int)i;
    for (int digit = 1; digit <= 9; digit++)
        link_weakly(scan, digit, links & IN_HOUSES && links & IN_CELLS ? singles : NULL);
    return halted(scan->workspace) ? NULL : graph;
}

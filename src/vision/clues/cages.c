/* Finds the likeliest cages by local search. A layout pays for each edge that looks otherwise than it says, and
 * for each cage that has no sum, or whose sum does not suit its size. A second sum in a cage earns nothing. */
#include "vision/clues/cages.h"

#include <string.h>

/* No single look is trusted beyond SUREST. The others are costs. */
static const float SUREST = 7, NO_SUM = 4, LEFT_OVER = 1, ODD_PLACE = 2.5F, WORST_FIT = 8, RIVAL = 9;

/* ---- Borders ---- */

/* Over a quarter of the edges lie within cages, so that quantile shows how such an edge measures. */
static void weigh_against_quiet_edges(const struct nn_edges *edges, const float *values, float noise,
                                      float ratio, float *logits) {
    float threshold = ratio * nn_edge_quantile(edges, values, 0.25F) + noise;
    /* What measures far less than most borders do may be a shadow or a highlight. */
    float typical = nn_most(nn_edge_quantile(edges, values, 0.7F), threshold);
    for (int i = 0; i < edges->count; i++)
        logits[i] = nn_clamp(6 * logf(values[i] / threshold + 1e-3F), -5, 5 * nn_least(values[i] / typical, 1));
}

/* If all the lines between boxes are bold, they say nothing of the cages. */
static void discount_boxes(const struct nn_edges *edges, const struct nn_geometry *geometry, float *logits) {
    bool is_between_boxes[NN_EDGES];
    int count = 0, bold = 0;
    for (int i = 0; i < edges->count; i++) {
        is_between_boxes[i] =
            nn_box_of(geometry, edges->at[i].before) != nn_box_of(geometry, edges->at[i].after);
        count += is_between_boxes[i];
        bold += is_between_boxes[i] && logits[i] > 0;
    }
    for (int i = 0; i < edges->count && 10 * bold > 9 * count; i++)
        logits[i] = is_between_boxes[i] ? 0.3F : logits[i];
}

/* Outlines may enclose just one cage, whereas an app shades cells and stresses lines for other reasons too. So
 * those count only if they cut most of the grid into small parts of several cells. */
static int count_cages(const struct nn_cage_evidence *evidence) {
    const struct nn_edges *edges = &evidence->survey->edges;
    bool is_closed[NN_EDGES];
    for (int i = 0; i < edges->count; i++)
        is_closed[i] = evidence->borders[i] > 0;
    struct nn_parts parts;
    nn_enclose(edges, is_closed, &parts);
    int sizes[NN_CLUED_CELLS] = {0}, cells = edges->side * edges->side, count = 0, covered = 0;
    for (int cell = 0; cell < cells; cell++)
        sizes[parts.of[cell]]++;
    for (int part = 0; part < parts.count; part++)
        if (sizes[part] > 1 && sizes[part] <= edges->side) {
            count++;
            covered += sizes[part];
        }
    return evidence->cue == NN_BY_OUTLINE || (count > edges->side && 3 * covered > 2 * cells) ? count : 0;
}

int nn_weigh_borders(struct nn_cage_evidence *evidence, const struct nn_geometry *geometry) {
    const struct nn_survey *survey = evidence->survey;
    if (evidence->cue == NN_BY_COLOUR) {
        weigh_against_quiet_edges(&survey->edges, survey->steps, 1.5F, 3, evidence->borders);
    } else if (evidence->cue == NN_BY_BOLD_LINE) {
        weigh_against_quiet_edges(&survey->edges, survey->weights, 0.2F, 1.5F, evidence->borders);
        discount_boxes(&survey->edges, geometry, evidence->borders);
    } else {
        for (int i = 0; i < survey->edges.count; i++)
            evidence->borders[i] =
                survey->has_scores ? nn_clamp(survey->of_edges[i].border, -SUREST, SUREST) : -SUREST;
    }
    return count_cages(evidence);
}

/* ---- The cost of a layout ---- */

struct search {
    const struct nn_cage_evidence *evidence;
    const struct nn_edges *edges;
    int cell_count;
    float sum_costs[NN_KILLER_CELLS][NN_KILLER_SIDE + 1]; /* Of a cell having the sum of a cage of each size. */
    float odd_place;                                      /* Of a sum outside its cage's first cell. */
};

static void price_sums(struct search *search) {
    int side = search->edges->side;
    for (int cell = 0; cell < search->cell_count; cell++)
        for (int size = 1; size <= side; size++) {
            const struct nn_sum_reading *sum = &search->evidence->sums[cell];
            float fit = WORST_FIT;
            for (int value = nn_least_sum(size); value <= nn_most_sum(size, side); value++)
                fit = nn_least(fit, sum->costs[value]);
            search->sum_costs[cell][size] = fit - nn_clamp(sum->present, -SUREST, SUREST);
        }
}

/* No pencil mark looks like this. */
static bool is_plain_sum(const struct nn_sum_reading *sum) { return sum->present > 4 && sum->likeliest >= 10; }

/* Returns the cost of the edges. A part is a cage if it is small enough, and has an outline of its own or
 * begins with a plain sum. */
static float find_cages(const struct search *search, struct nn_layout *layout) {
    const struct nn_cage_evidence *evidence = search->evidence;
    const uint8_t *part_of = layout->parts.of;
    float cost = 0, outlines[NN_KILLER_CELLS] = {0};
    for (int i = 0; i < search->edges->count; i++) {
        struct nn_cell_edge edge = search->edges->at[i];
        bool divides = nn_divides(&layout->parts, edge);
        cost += nn_most(divides ? -evidence->borders[i] : evidence->borders[i], 0);
        if (divides && evidence->cue == NN_BY_OUTLINE) {
            outlines[part_of[edge.before]] += nn_clamp(evidence->survey->of_edges[i].walls[0], -2, 3);
            outlines[part_of[edge.after]] += nn_clamp(evidence->survey->of_edges[i].walls[1], -2, 3);
        }
    }
    memset(layout->cages, 0, (size_t)layout->parts.count * sizeof *layout->cages);
    for (int cell = search->cell_count; cell--;) {
        struct nn_cage *cage = &layout->cages[part_of[cell]];
        cage->first_cell = cell;
        cage->sum_cell = NN_NO_SUM;
        cage->is_cage = ++cage->size <= search->edges->side &&
                        (outlines[part_of[cell]] >= 0 || is_plain_sum(&evidence->sums[cell]));
    }
    return cost;
}

/* Fills in all but the parts. */
static void appraise(const struct search *search, struct nn_layout *layout) {
    layout->cost = find_cages(search, layout);
    float costs[NN_KILLER_CELLS];
    for (int part = 0; part < layout->parts.count; part++)
        costs[part] = layout->cages[part].is_cage ? NO_SUM : LEFT_OVER;
    for (int cell = 0; cell < search->cell_count; cell++) {
        int part = layout->parts.of[cell];
        struct nn_cage *cage = &layout->cages[part];
        if (!cage->is_cage)
            continue;
        float cost = search->sum_costs[cell][cage->size] + (cell == cage->first_cell ? 0 : search->odd_place);
        if (cost < costs[part]) {
            costs[part] = cost;
            cage->sum_cell = cell;
        }
    }
    for (int part = 0; part < layout->parts.count; part++)
        layout->cost += costs[part];
}

/* ---- The search ---- */

/* At any edge: open or close it, or take either of its cells out of its cage. That cell joins the other's cage,
 * or stands alone if it was there before. */
enum step { FLIP, MOVE_BEFORE, MOVE_AFTER, STEPS };

static void take_step(const struct search *search, const struct nn_layout *from, int at, enum step step,
                      struct nn_layout *to) {
    const struct nn_edges *edges = search->edges;
    int moved = step == MOVE_BEFORE  ? edges->at[at].before
                : step == MOVE_AFTER ? edges->at[at].after
                                     : NN_NO_CELL;
    bool is_closed[NN_EDGES];
    for (int i = 0; i < edges->count; i++)
        is_closed[i] = nn_divides(&from->parts, edges->at[i]) || edges->at[i].before == moved ||
                       edges->at[i].after == moved;
    /* To cut a part in two may take several edges, so any others in it that look closed go along. */
    int part = step == FLIP && !is_closed[at] ? from->parts.of[edges->at[at].before] : -1;
    for (int i = 0; i < edges->count && part >= 0; i++)
        is_closed[i] |= from->parts.of[edges->at[i].before] == part && search->evidence->borders[i] > 0;
    is_closed[at] = !nn_divides(&from->parts, edges->at[at]);
    nn_enclose(edges, is_closed, &to->parts);
    appraise(search, to);
}

/* Keeps the list in order of cost, and each layout once. */
static void keep_layout(const struct search *search, const struct nn_layout *layout,
                        struct nn_layouts *layouts) {
    int place = 0;
    for (; place < layouts->count && layouts->at[place].cost <= layout->cost; place++)
        if (!memcmp(layouts->at[place].parts.of, layout->parts.of, (size_t)search->cell_count))
            return;
    if (place == NN_MOST_LAYOUTS)
        return;
    layouts->count += layouts->count < NN_MOST_LAYOUTS;
    memmove(&layouts->at[place + 1], &layouts->at[place],
            (size_t)(layouts->count - 1 - place) * sizeof *layout);
    layouts->at[place] = *layout;
}

/* Tries every step from the best layout. Returns whether any led to a better one. */
static bool improve(const struct search *search, struct nn_layouts *layouts) {
    struct nn_layout *best = layouts->at, next;
    float first_cost = best->cost;
    layouts->count = 1;
    for (int edge = 0; edge < search->edges->count; edge++)
        for (enum step step = FLIP; step < STEPS; step++) {
            take_step(search, best, edge, step, &next);
            if (next.cost < best->cost + RIVAL)
                keep_layout(search, &next, layouts);
        }
    return best->cost < first_cost;
}

static bool has_sums_in_first_cells(const struct nn_layout *layout) {
    int elsewhere = 0;
    for (const struct nn_cage *cage = layout->cages; cage < layout->cages + layout->parts.count; cage++)
        elsewhere += cage->sum_cell != NN_NO_SUM && cage->sum_cell != cage->first_cell;
    return 4 * elsewhere < layout->parts.count;
}

void nn_find_layouts(const struct nn_cage_evidence *evidence, struct nn_layouts *layouts) {
    enum { MOST_ROUNDS = 6 };
    const struct nn_edges *edges = &evidence->survey->edges;
    struct search search = {.evidence = evidence, .edges = edges, .cell_count = edges->side * edges->side};
    price_sums(&search);
    /* To begin with, no part has two plain sums. */
    int has_sum[NN_KILLER_CELLS];
    for (int cell = 0; cell < search.cell_count; cell++)
        has_sum[cell] = is_plain_sum(&evidence->sums[cell]);
    nn_grow_parts(edges, evidence->borders, 0, has_sum, 1, &layouts->at->parts);
    appraise(&search, layouts->at);
    search.odd_place = has_sums_in_first_cells(layouts->at) ? ODD_PLACE : 0;
    appraise(&search, layouts->at);
    for (int round = 1; improve(&search, layouts) && round < MOST_ROUNDS;)
        round++;
}

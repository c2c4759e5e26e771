/* Finds regions by growing them across the faintest edges first, and further units by their patterns. */
#include "vision/clues/regions.h"
#include "base/array.h"
#include "core/puzzle.h"
#include "vision/quantile.h"

/* ---- Regions ---- */

/* Regions, and how the edges bear them out. */
struct division {
    struct nn_parts parts;
    float logits[NN_EDGES]; /* That each edge is a border, by its own look. */
    int misfits;            /* Edges that look otherwise than the regions have them. */
};

/* A border must measure so many times as much as the other edges do, once `noise` is added to both. */
static const float LEAST_RATIO = 1.25F, WEIGHT_NOISE = 0.3F, STEP_NOISE = 2.5F;

/* Returns whether the borders stand out at all. */
static bool divide(const struct nn_edges *edges, const float *values, float noise, struct division *division) {
    nn_grow_parts(edges, values, INFINITY, NULL, edges->side, &division->parts);
    float sorts[2][NN_EDGES];
    int counts[2] = {0};
    for (int i = 0; i < edges->count; i++) {
        bool is_border = nn_divides(&division->parts, edges->at[i]);
        sorts[is_border][counts[is_border]++] = values[i] + noise;
    }
    float low = nn_quantile(sorts[0], counts[0], 0.5F), high = nn_quantile(sorts[1], counts[1], 0.5F);
    if (high < LEAST_RATIO * low)
        return false;
    division->misfits = 0;
    for (int i = 0; i < edges->count; i++) {
        division->logits[i] = 12 * (logf((values[i] + noise) / low) / logf(high / low) - 0.5F);
        division->misfits += (division->logits[i] > 0) != nn_divides(&division->parts, edges->at[i]);
    }
    return true;
}

/* Level lines that are bolder than the upright ones make the rows look like regions, and the reverse. */
static bool is_even(const struct nn_edges *edges, const struct division *division) {
    int borders[2] = {0};
    for (int i = 0; i < edges->count; i++)
        borders[2 * i >= edges->count] += nn_divides(&division->parts, edges->at[i]);
    return division->parts.count == edges->side && 10 * division->misfits < edges->count && borders[0] &&
           borders[1];
}

static void doubt_borders(const struct nn_edges *edges, const struct division *division, float below,
                          bool changes_answer, struct nn_clue_doubts *doubts) {
    for (int i = 0; i < edges->count; i++) {
        bool is_border = nn_divides(&division->parts, edges->at[i]);
        float logit = is_border ? division->logits[i] : -division->logits[i];
        if (logit < below)
            nn_add_clue_doubt(doubts, (nonet_clue_doubt){.kind = NONET_DOUBTFUL_REGION_BORDER,
                                                         .cell = edges->at[i].before,
                                                         .other_cell = edges->at[i].after,
                                                         .reading = is_border,
                                                         .other_reading = !is_border,
                                                         .confidence = nn_chance(logit),
                                                         .by_rules = logit < 0,
                                                         .changes_answer = changes_answer});
    }
}

bool nn_read_regions(const struct nn_survey *survey, nonet_puzzle *puzzle, struct nn_clue_doubts *doubts) {
    const struct nn_edges *edges = &survey->edges;
    struct division by_line, by_colour;
    bool has_lines = divide(edges, survey->weights, WEIGHT_NOISE, &by_line) && is_even(edges, &by_line);
    bool has_colours = divide(edges, survey->steps, STEP_NOISE, &by_colour) && is_even(edges, &by_colour);
    if (!has_lines && !has_colours)
        return false;
    const struct division *best =
        has_lines && (!has_colours || by_line.misfits <= by_colour.misfits) ? &by_line : &by_colour;
    /* To be taken for a jigsaw, the regions must fit the edges clearly better than the boxes do. */
    int box_misfits = 0;
    for (int i = 0; i < edges->count; i++)
        box_misfits += (best->logits[i] > 0) !=
                       (puzzle->cells[edges->at[i].before].region != puzzle->cells[edges->at[i].after].region);
    if (box_misfits <= 2 * best->misfits + 3)
        return false;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell].region = best->parts.of[cell];
    doubt_borders(edges, best, -2, false, doubts);
    return true;
}

bool nn_has_winding_lines(const struct nn_survey *survey, const struct nn_geometry *geometry) {
    const struct nn_edges *edges = &survey->edges;
    float thin = nn_edge_quantile(edges, survey->weights, 0.3F) + WEIGHT_NOISE;
    float bold = nn_edge_quantile(edges, survey->weights, 0.8F) + WEIGHT_NOISE;
    int changes = 0;
    for (int i = 1; i < edges->count; i++)
        changes += i % edges->side && fabsf(survey->weights[i] - survey->weights[i - 1]) > 0.7F * (bold - thin);
    if (bold < 1.6F * thin || 4 * changes <= edges->count)
        return false;
    /* An app's highlights make lines uneven too, but leave those between boxes bold. */
    int between_boxes = 0, faint = 0;
    for (int i = 0; i < edges->count; i++)
        if (nn_box_of(geometry, edges->at[i].before) != nn_box_of(geometry, edges->at[i].after)) {
            between_boxes++;
            faint += survey->weights[i] + WEIGHT_NOISE < (thin + bold) / 2;
        }
    return 4 * faint > between_boxes;
}

void nn_sketch_regions(const struct nn_survey *survey, nonet_puzzle *puzzle, struct nn_clue_doubts *doubts) {
    const struct nn_edges *edges = &survey->edges;
    struct division division;
    if (!divide(edges, survey->weights, WEIGHT_NOISE, &division))
        return;
    /* The largest parts become the regions. */
    float lacks[NN_CLUED_CELLS] = {0};
    int order[NN_CLUED_CELLS];
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        lacks[division.parts.of[cell]]--;
    nn_rank(lacks, division.parts.count, order);
    for (int rank = 0; rank < division.parts.count; rank++)
        for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
            if (division.parts.of[cell] == order[rank])
                puzzle->cells[cell].region = rank < edges->side ? (uint8_t)rank : NONET_NO_REGION;
    doubt_borders(edges, &division, 1, true, doubts);
}

/* ---- Diagonals and windows ---- */

enum { BOTH_DIAGONALS = NN_FALLING_DIAGONAL | NN_RISING_DIAGONAL };

static bool is_in_window(int box, int line) { return line % (box + 1) != 0; }

unsigned nn_units_at(const struct nn_geometry *geometry, int cell) {
    int side = geometry->digits, row = cell / side, column = cell % side, box = geometry->box_rows;
    bool is_window = box == geometry->box_columns && is_in_window(box, row) && is_in_window(box, column);
    return (row == column ? NN_FALLING_DIAGONAL : 0U) | (row + column == side - 1 ? NN_RISING_DIAGONAL : 0U) |
           (is_window ? NN_WINDOWS : 0U);
}

/* The edges that look otherwise than if just these units were shaded, or NN_EDGES if they plainly are not. The
 * colour must change all round the units. It may change in some other places too, as at an app's highlight. */
static int shading_misfits(const struct nn_survey *survey, const unsigned *units_of_cells, unsigned units) {
    const struct nn_edges *edges = &survey->edges;
    bool is_rim[NN_EDGES];
    float total = 0;
    int rim = 0, missing = 0, stray = 0;
    for (int i = 0; i < edges->count; i++) {
        is_rim[i] =
            !(units_of_cells[edges->at[i].before] & units) != !(units_of_cells[edges->at[i].after] & units);
        rim += is_rim[i];
        total += is_rim[i] ? survey->steps[i] : 0;
    }
    if (total <= STEP_NOISE * (float)rim)
        return NN_EDGES;
    for (int i = 0; i < edges->count; i++) {
        bool changes = survey->steps[i] > 0.4F * total / (float)rim;
        missing += is_rim[i] && !changes;
        stray += !is_rim[i] && changes;
    }
    return 7 * missing <= rim && 3 * stray <= edges->count - rim ? missing + stray : NN_EDGES;
}

static unsigned shaded_units(const struct nn_survey *survey, const struct nn_geometry *geometry) {
    static const unsigned patterns[] = {NN_WINDOWS, BOTH_DIAGONALS, NN_FALLING_DIAGONAL, NN_RISING_DIAGONAL,
                                        NN_WINDOWS | BOTH_DIAGONALS};
    unsigned units_of_cells[NN_CLUED_CELLS], shown = 0, best = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++)
        shown |= units_of_cells[cell] = nn_units_at(geometry, cell);
    int least = NN_EDGES;
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        int misfits = shading_misfits(survey, units_of_cells, patterns[i]);
        if (misfits < least) {
            least = misfits;
            best = patterns[i] & shown;
        }
    }
    return best;
}

/* A faint line may be lost among bold ones, but it must show at most crossings, and at the outermost. */
static bool has_line_along(const struct nn_survey *survey, unsigned diagonal) {
    if (survey->has_hairline[diagonal == NN_RISING_DIAGONAL])
        return true;
    int side = survey->edges.side, seen = 0;
    for (int row = 1; survey->has_scores && row < side; row++) {
        const struct nn_line_scores *crossings = &survey->of_crossings[row * side];
        float logit = diagonal == NN_FALLING_DIAGONAL ? crossings[row].falling : crossings[side - row].rising;
        if (logit < -1 && (row == 1 || row == side - 1))
            return false;
        seen += logit > 1;
    }
    return 2 * seen > side;
}

unsigned nn_find_further_units(const struct nn_survey *survey, const struct nn_geometry *geometry) {
    unsigned units = shaded_units(survey, geometry);
    for (unsigned diagonal = NN_FALLING_DIAGONAL; diagonal <= NN_RISING_DIAGONAL; diagonal++)
        units |= has_line_along(survey, diagonal) ? diagonal : 0;
    return units;
}

nonet_status nn_add_further_units(unsigned units, nonet_puzzle *puzzle) {
    static const char *const diagonals[] = {
        [NN_FALLING_DIAGONAL] = "diagonal-", [NN_RISING_DIAGONAL] = "diagonal+", [BOTH_DIAGONALS] = "diagonal"};
    const char *names[] = {diagonals[units & BOTH_DIAGONALS], units & NN_WINDOWS ? "windoku" : NULL};
    nonet_status status = NONET_OK;
    for (size_t i = 0; !status && i < COUNT_OF(names); i++)
        if (names[i])
            status = nonet_puzzle_add_rule(puzzle, names[i], NULL, 0, NULL, 0, NULL);
    return status;
}

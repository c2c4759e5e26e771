/* The kinds of clue take turns. Each goes through the cells in a random order, and lays its next clue at the
 * first where its rule finds one and the sheet has room.
 *
 * Room is kept in *points*, which lie half a cell apart: the middles of cells, of edges and of corners, and a
 * ring of places outside. Two drawings collide just if they share a point, so one test keeps lines from
 * crossing, dots off lines, and outside clues apart. */
#include "generate/lay.h"
#include "base/array.h"
#include "generate/clues.h"

#include <string.h>

enum {
    MARGIN = 2, /* Points from the place of an outside clue to the first cell. */
    POINTS_ACROSS = 2 * NN_MAX_SIDE + 2 * MARGIN,
    MOST_COVERED_PERCENT = 60,
    MOST_MARKED_EDGES = 2, /* Around one cell. */
    SHORTEST_PATH = 3,
    WAYS = 2 /* Clues can start in a cell across or down. */
};

struct sheet {
    struct nn_generator *generator;
    struct nn_draft *draft;
    const struct nn_geometry *geometry;
    bool is_taken[POINTS_ACROSS][POINTS_ACROSS];
    uint8_t marked_edges[NN_MAX_CELLS];
    int covered; /* Cells under a line or a shape. */
};

/* ---- Room ---- */

/* The point that lies so many half steps from one cell towards another. */
static bool *point_at(struct sheet *sheet, int from, int to, int half_steps) {
    nonet_place a = nn_place_of(sheet->geometry, from), b = nn_place_of(sheet->geometry, to);
    return &sheet->is_taken[MARGIN + 2 * a.row + half_steps * (b.row - a.row)]
                           [MARGIN + 2 * a.column + half_steps * (b.column - a.column)];
}

static bool *middle_of(struct sheet *sheet, int cell) { return point_at(sheet, cell, cell, 0); }
static bool *between(struct sheet *sheet, int a, int b) { return point_at(sheet, a, b, 1); }
static bool *outside_of(struct sheet *sheet, const int *line) { return point_at(sheet, line[0], line[1], -2); }

static bool touch(const struct sheet *sheet, int a, int b) {
    nonet_place from = nn_place_of(sheet->geometry, a), to = nn_place_of(sheet->geometry, b);
    int down = to.row - from.row, right = to.column - from.column;
    return down * down + right * right <= 2;
}

static void take_room(struct sheet *sheet, const struct nn_clue *clue) {
    const int *cells = clue->cells;
    if (clue->rule->shape == NN_TWO_CELLS) {
        *between(sheet, cells[0], cells[1]) = true;
        sheet->marked_edges[cells[0]]++;
        sheet->marked_edges[cells[1]]++;
    } else if (clue->rule->shape == NN_LINE || clue->rule->setting.site == NN_BESIDE_A_DIAGONAL) {
        if (clue->cell_count > 1 && touch(sheet, cells[0], cells[1]))
            *outside_of(sheet, cells) = true;
    } else if (clue->rule->shape != NN_GROUP) {
        for (int i = 0; i < clue->cell_count; i++)
            *middle_of(sheet, cells[i]) = *between(sheet, cells[i ? i - 1 : 0], cells[i]) = true;
        sheet->covered += clue->cell_count;
    }
}

/* A line or a shape would crowd a mark on the cell's edge. */
static bool is_bare(struct sheet *sheet, int cell) {
    return !*middle_of(sheet, cell) && !sheet->marked_edges[cell];
}

static bool can_mark_edge_of(struct sheet *sheet, int cell) {
    return !*middle_of(sheet, cell) && sheet->marked_edges[cell] < MOST_MARKED_EDGES;
}

static bool can_cover(struct sheet *sheet, int cell) {
    return is_bare(sheet, cell) && 100 * sheet->covered < MOST_COVERED_PERCENT * sheet->geometry->cell_count;
}

/* ---- A search for each kind of site. One that fails gives a spot without cells. ---- */

static enum nn_fit fit_of(const struct sheet *sheet, const struct nn_rule *rule,
                          const struct nn_clue_spot *spot) {
    return nn_propose(sheet->generator->trial, sheet->draft->solution, rule, spot).fit;
}

static struct nn_clue_spot if_it_fits(const struct sheet *sheet, const struct nn_rule *rule,
                                      struct nn_clue_spot spot) {
    return fit_of(sheet, rule, &spot) == NN_FITS ? spot : (struct nn_clue_spot){0};
}

/* Where every clue must be given, crowding is no reason to leave one out. */
static struct nn_clue_spot find_edge(struct sheet *sheet, const struct nn_kind *kind, int cell, int down) {
    int other = nn_cell_beside(sheet->geometry, cell, down, !down);
    if (other == NN_NO_CELL || *between(sheet, cell, other))
        return (struct nn_clue_spot){0};
    if (!kind->negative && !(can_mark_edge_of(sheet, cell) && can_mark_edge_of(sheet, other)))
        return (struct nn_clue_spot){0};
    struct nn_clue_spot spot = if_it_fits(sheet, kind->rule, (struct nn_clue_spot){2, {cell, other}});
    return spot.count ? spot : if_it_fits(sheet, kind->rule, (struct nn_clue_spot){2, {other, cell}});
}

/* From a cell on the border straight across the grid. */
static struct nn_clue_spot find_line(struct sheet *sheet, const struct nn_rule *rule, int cell,
                                     nonet_place step) {
    struct nn_clue_spot spot = {0};
    if (nn_cell_beside(sheet->geometry, cell, -step.row, -step.column) != NN_NO_CELL)
        return spot;
    for (; cell != NN_NO_CELL; cell = nn_cell_beside(sheet->geometry, cell, step.row, step.column))
        spot.cells[spot.count++] = cell;
    return spot.count > 1 && !*outside_of(sheet, spot.cells) ? if_it_fits(sheet, rule, spot)
                                                             : (struct nn_clue_spot){0};
}

/* The arrows go round the grid like a pinwheel, which gives each diagonal one place for its clue. */
static nonet_place pinwheel_step(const struct nn_geometry *geometry, int cell) {
    nonet_place place = nn_place_of(geometry, cell);
    if (place.row == 0)
        return (nonet_place){1, place.column ? -1 : 1};
    if (place.column == geometry->width - 1)
        return (nonet_place){-1, place.row == geometry->height - 1 ? 1 : -1};
    return place.column ? (nonet_place){-1, 1} : (nonet_place){1, 1};
}

/* The eight steps of a king, in turn round the compass. */
static const nonet_place compass[] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};
enum { HEADINGS = COUNT_OF(compass), NO_HEADING = -1 };

/* The best looking path is long, with few turns and few slanting steps. */
enum { LOOKS_OF_A_CELL = 8, COST_OF_A_TURN = 2, COST_OF_A_SLANT = 3 };

struct path_search {
    const struct nn_rule *rule;
    int longest;
    struct nn_clue_spot path, best;
    int best_looks;
};

/* A path never comes back to touch itself, so it is plain to see which way it runs. */
static bool can_step(struct sheet *sheet, const struct nn_clue_spot *path, int next) {
    if (next == NN_NO_CELL || !is_bare(sheet, next) || *between(sheet, path->cells[path->count - 1], next))
        return false;
    for (int i = 0; i < path->count - 2; i++)
        if (touch(sheet, path->cells[i], next))
            return false;
    return true;
}

static void extend(struct sheet *sheet, struct path_search *search, int heading, int looks) {
    struct nn_clue_spot *path = &search->path;
    enum nn_fit fit = path->count > 1 ? fit_of(sheet, search->rule, path) : NN_UNFINISHED;
    if (fit == NN_FITS && path->count >= SHORTEST_PATH && looks > search->best_looks) {
        search->best = *path;
        search->best_looks = looks;
    }
    if (fit == NN_MISFIT || path->count == search->longest)
        return;
    int first = nn_random_below(&sheet->draft->random, HEADINGS);
    for (int i = 0; i < HEADINGS; i++) {
        int way = (first + i) % HEADINGS,
            turn = heading == NO_HEADING ? 0 : (way - heading + HEADINGS) % HEADINGS;
        int next = nn_cell_beside(sheet->geometry, path->cells[path->count - 1], compass[way].row,
                                  compass[way].column);
        bool is_sharp = turn > 2 && turn < HEADINGS - 2;
        if (is_sharp || !can_step(sheet, path, next))
            continue;
        path->cells[path->count++] = next;
        extend(sheet, search, way,
               looks + LOOKS_OF_A_CELL - (turn ? COST_OF_A_TURN : 0) - (way % 2 ? COST_OF_A_SLANT : 0));
        path->count--;
    }
}

/* A path that reads alike from both ends starts at its lower cell, so that one drawing has one form. */
static struct nn_clue_spot in_usual_direction(const struct sheet *sheet, const struct nn_rule *rule,
                                              struct nn_clue_spot path) {
    struct nn_clue_spot back = {.count = path.count};
    for (int i = 0; i < path.count; i++)
        back.cells[back.count - 1 - i] = path.cells[i];
    for (back.count = 2; back.count < path.count; back.count++)
        if (fit_of(sheet, rule, &back) == NN_MISFIT)
            return path;
    return back.cells[0] < path.cells[0] && fit_of(sheet, rule, &back) == NN_FITS ? back : path;
}

/* While there is plenty of room, the shortest paths are passed over. */
static struct nn_clue_spot find_path(struct sheet *sheet, const struct nn_rule *rule, int cell,
                                     bool is_choosy) {
    int lengths = rule->setting.longest - SHORTEST_PATH;
    struct path_search search = {.rule = rule,
                                 .longest = SHORTEST_PATH + 1 + nn_random_below(&sheet->draft->random, lengths),
                                 .path = {1, {cell}}};
    extend(sheet, &search, NO_HEADING, 0);
    if (search.best.count < SHORTEST_PATH + is_choosy)
        return (struct nn_clue_spot){0};
    return in_usual_direction(sheet, rule, search.best);
}

static struct nn_clue_spot find_spot(struct sheet *sheet, const struct nn_kind *kind, int cell, int way,
                                     bool is_early) {
    const struct nn_rule *rule = kind->rule;
    switch (rule->setting.site) {
    case NN_IN_A_CELL:
        return can_cover(sheet, cell) ? if_it_fits(sheet, rule, (struct nn_clue_spot){1, {cell}})
                                      : (struct nn_clue_spot){0};
    case NN_ON_AN_EDGE: return find_edge(sheet, kind, cell, way);
    case NN_ALONG_A_PATH:
        return can_cover(sheet, cell) ? find_path(sheet, rule, cell, is_early) : (struct nn_clue_spot){0};
    case NN_BESIDE_A_LINE: return find_line(sheet, rule, cell, (nonet_place){way, !way});
    case NN_BESIDE_A_DIAGONAL: /* With all of them, so few givens stay that a proof takes seconds. */
        return is_early ? find_line(sheet, rule, cell, pinwheel_step(sheet->geometry, cell))
                        : (struct nn_clue_spot){0};
    case NN_IN_CAGES: break;
    }
    return (struct nn_clue_spot){0};
}

/* ---- The loop ---- */

/* Each cell with each of its ways, shuffled. */
struct starts {
    uint16_t at[WAYS * NN_MAX_CELLS];
    int count;
};

/* Lays one clue, at the first start from `*next` on that has one. */
static bool lay_next(struct sheet *sheet, const struct nn_kind *kind, const struct starts *starts, int *next) {
    struct nn_generator *generator = sheet->generator;
    struct nn_clue_spot spot = {0};
    for (; !spot.count && *next < starts->count; ++*next)
        spot = find_spot(sheet, kind, starts->at[*next] / WAYS, starts->at[*next] % WAYS,
                         *next < starts->count / 3);
    if (!spot.count || !nn_is_working(generator))
        return false;
    nonet_puzzle *trial = generator->trial;
    generator->status = nn_add_proposed(trial, sheet->draft->solution, kind->rule, &spot);
    if (!generator->status)
        take_room(sheet, &trial->clues[trial->clue_count - 1]);
    return !generator->status;
}

void nn_lay_clues(struct nn_generator *generator, struct nn_draft *draft) {
    const struct nn_kinds *kinds = &generator->order.kinds;
    struct sheet sheet = {.generator = generator, .draft = draft, .geometry = &generator->trial->geometry};
    for (size_t i = 0; i < generator->trial->clue_count; i++)
        take_room(&sheet, &generator->trial->clues[i]);
    struct starts starts = {.count = WAYS * generator->cell_count};
    nn_permute(starts.at, starts.count, &draft->random);

    int next[NN_MOST_KINDS] = {0};
    for (int i = 0; i < kinds->count; i++) {
        const struct nn_kind *kind = &kinds->at[i];
        if (kind->negative && nn_is_working(generator))
            generator->status = nn_append_clue(generator->trial, (struct nn_clue){.rule = kind->negative});
        while (kind->negative && lay_next(&sheet, kind, &starts, &next[i]))
            continue;
        if (kind->negative) /* Such marks are everywhere, so other clues cannot keep their distance. */
            memset(sheet.marked_edges, 0, sizeof sheet.marked_edges);
    }
    for (bool has_laid = true; has_laid;) {
        has_laid = false;
        for (int i = 0; i < kinds->count; i++)
            has_laid |= lay_next(&sheet, &kinds->at[i], &starts, &next[i]);
    }
    generator->knows_rules = false;
}

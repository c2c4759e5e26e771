/* Reads the sums, after finding in which corner they stand, which way up, and how they are best seen. */
#include "vision/clues/sums.h"
#include "base/array.h"
#include "vision/clues/edges.h"

#include <string.h>

enum { PROBES = 10 };

/* The sides of the squares that are looked at, in cells. Each reaches a little beyond the cell's corner. */
static const float spans[] = {0.66F, 0.59F, 0.73F}, OVERHANG = 0.06F;

struct reader {
    struct nn_network *network;
    const struct nn_image *image;
    const struct nn_mesh *mesh;
    int cell_count;
    int corner; /* Bit 0 is set on the right, and bit 1 at the bottom. */
    float zoom; /* Of the squares: less than 1 for very small sums. */
    nn_colour filter;
};

static void costs_of(const float *logits, int count, float *costs) {
    float highest = -INFINITY, total = 0;
    for (int i = 0; i < count; i++)
        highest = nn_most(highest, logits[i]);
    for (int i = 0; i < count; i++)
        total += expf(nn_most(logits[i] - highest, -40));
    for (int i = 0; i < count; i++)
        costs[i] = highest + logf(total) - logits[i];
}

struct nn_sum_reading nn_sum_reading_of(const struct nn_sum_scores *scores) {
    struct nn_sum_reading sum = {scores->present, nn_chance(scores->turned), {INFINITY}, 0};
    float units[COUNT_OF(scores->units)], tens[COUNT_OF(scores->tens)];
    costs_of(scores->units, COUNT_OF(units), units);
    costs_of(scores->tens, COUNT_OF(tens), tens);
    for (int value = 1; value <= NN_MOST_SUM; value++) {
        sum.costs[value] = tens[value / 10] + units[value % 10];
        if (sum.costs[value] < sum.costs[sum.likeliest])
            sum.likeliest = value;
    }
    return sum;
}

/* The mean of so many looks. */
static struct nn_sum_reading look(const struct reader *reader, int cell, int way, size_t looks) {
    int row = cell / reader->mesh->columns, column = cell % reader->mesh->columns;
    struct nn_sum_scores mean = {0};
    for (size_t i = 0; i < looks; i++) {
        float span = spans[i] * reader->zoom, inset = span / 2 - OVERHANG * reader->zoom,
              share = 1 / (float)looks;
        struct nn_frame square =
            nn_mesh_frame(reader->mesh, (float)column + (reader->corner & 1 ? 1 - inset : inset),
                          (float)row + (reader->corner & 2 ? 1 - inset : inset));
        square.across *= span;
        square.down *= span;
        struct nn_sum_scores scores = nn_score_sum(reader->network, reader->image, square, way, reader->filter);
        for (size_t digit = 0; digit < COUNT_OF(mean.units); digit++)
            mean.units[digit] += scores.units[digit] * share;
        for (size_t digit = 0; digit < COUNT_OF(mean.tens); digit++)
            mean.tens[digit] += scores.tens[digit] * share;
        mean.present += scores.present * share;
        mean.turned += scores.turned * share;
    }
    return nn_sum_reading_of(&mean);
}

static float legibility(const struct nn_sum_reading *sum) {
    return (1 - sum->turned) * expf(-sum->costs[sum->likeliest]);
}

/* Takes a first look at each cell, and returns about how many sums there are. One digit alone counts for less,
 * since it may be a pencil mark. */
static float glance(const struct reader *reader, struct nn_sum_reading *sums) {
    float count = 0;
    for (int cell = 0; cell < reader->cell_count; cell++) {
        sums[cell] = look(reader, cell, 0, 1);
        bool is_one_digit = sums[cell].likeliest < 10 && sums[cell].turned < 0.5F;
        count += nn_chance(sums[cell].present - 2) * (is_one_digit ? 0.3F : 1);
    }
    return count;
}

static void find_corner(struct reader *reader, int expected, struct nn_sum_reading *sums) {
    float most = glance(reader, sums);
    struct reader other = *reader;
    for (other.corner = 1; other.corner < 4 && most < 0.6F * (float)expected; other.corner++) {
        struct nn_sum_reading its[NN_KILLER_CELLS];
        float count = glance(&other, its);
        if (count > most) {
            most = count;
            *reader = other;
            memcpy(sums, its, (size_t)reader->cell_count * sizeof *sums);
        }
    }
}

/* Judges by the cells that most plainly have a sum. A grid is seldom turned, and more seldom mirrored. */
static int find_way(const struct reader *reader, const struct nn_sum_reading *sums) {
    float absences[NN_KILLER_CELLS], most = 0;
    int order[NN_KILLER_CELLS], count = 0, best = 0;
    for (int cell = 0; cell < reader->cell_count; cell++) {
        absences[cell] = -sums[cell].present;
        count += count < PROBES && sums[cell].present > 2;
    }
    if (count < PROBES / 2)
        return 0;
    nn_rank(absences, reader->cell_count, order);
    for (int way = 0; way < 8 && most < 0.85F * (float)count; way++) {
        float total = way == 0 ? 1 : way < 4 ? 0 : -0.5F;
        for (int i = 0; i < count; i++) {
            struct nn_sum_reading sum = way ? look(reader, order[i], way, 1) : sums[order[i]];
            total += legibility(&sum);
        }
        if (total > most) {
            most = total;
            best = way;
        }
    }
    return best;
}

/* Very small sums need a closer look. Where pencil marks of another colour are printed over the sums, a filter
 * of that colour hides the marks. Either is used only if it makes the hard sums much clearer. */
static void find_lens(struct reader *reader, struct nn_sum_reading *sums) {
    const struct {
        float zoom;
        nn_colour filter;
    } lenses[] = {{0.66F, NN_NO_FILTER}, {1, {1, 0, 0}}, {1, {0, 1, 0}}, {1, {0, 0, 1}}};
    int hard[PROBES], count = 0;
    float most = 0.7F;
    for (int cell = 0; cell < reader->cell_count && count < PROBES; cell++)
        if (sums[cell].present > 1 && legibility(&sums[cell]) < 0.8F) {
            hard[count++] = cell;
            most += legibility(&sums[cell]) * nn_chance(sums[cell].present);
        }
    struct reader other = *reader;
    bool has_changed = false;
    for (size_t lens = 0; lens < COUNT_OF(lenses) && count > 1; lens++) {
        other.zoom = lenses[lens].zoom;
        other.filter = lenses[lens].filter;
        float total = 0;
        for (int i = 0; i < count; i++) {
            struct nn_sum_reading sum = look(&other, hard[i], 0, 1);
            total += legibility(&sum) * nn_chance(sum.present);
        }
        if (total > most) {
            most = total;
            *reader = other;
            has_changed = true;
        }
    }
    if (has_changed)
        glance(reader, sums);
}

int nn_read_sums(struct nn_network *network, const struct nn_image *image, const struct nn_mesh *mesh,
                 int expected, bool is_upright, struct nn_sum_reading sums[NN_KILLER_CELLS]) {
    struct reader reader = {network, image, mesh, mesh->rows * mesh->columns, 0, 1, NN_NO_FILTER};
    find_corner(&reader, expected, sums);
    find_lens(&reader, sums);
    int way = is_upright ? 0 : find_way(&reader, sums);
    if (way)
        return way;
    for (int cell = 0; cell < reader.cell_count; cell++)
        if (sums[cell].present > -4)
            sums[cell] = look(&reader, cell, 0, COUNT_OF(spans));
    return 0;
}

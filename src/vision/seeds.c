/* Finds patches of ground that lines enclose in the shape of a cell. A grid needs only one that is whole. */
#include "vision/seeds.h"
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum {
    RADIUS = 4, /* A line differs from the mean of the square that reaches so far around it, */
    MARGIN = 2, /* by more than this. */
    LEAST_SIDE = 7,
    MOST_SIDE = 72
};

/* Pixels of ground in one row. Runs that touch form a patch, whose root is its first run. */
struct run {
    int y, left, right; /* `right` is past the end. */
    int parent, next;   /* `next` chains the runs of a patch, from its root. */
};

struct runs {
    struct run *items;
    size_t count, capacity;
};

/* Marks each pixel with 1 if it is darker than its surroundings, or 2 if it is lighter. */
NN_CLONED static void mark_lines(const struct nn_plane *plane, uint16_t *restrict columns,
                                 uint8_t *restrict marks) {
    enum { AREA = (2 * RADIUS + 1) * (2 * RADIUS + 1) };
    int width = plane->width, last = plane->height - 1;
    uint16_t *sums = columns + RADIUS;
    for (int x = 0; x < width; x++)
        sums[x] = (uint16_t)(plane->grey[x] * (2 * RADIUS + 1));
    for (int y = -RADIUS; y <= last; y++) {
        const uint8_t *entering = plane->grey + (y + RADIUS < last ? y + RADIUS : last) * width;
        const uint8_t *leaving = plane->grey + (y > RADIUS ? y - RADIUS - 1 : 0) * width;
        for (int x = 0; x < width; x++)
            sums[x] += entering[x] - leaving[x];
        if (y < 0)
            continue;
        for (int i = 1; i <= RADIUS; i++) {
            sums[-i] = sums[0];
            sums[width - 1 + i] = sums[width - 1];
        }
        const uint8_t *row = plane->grey + y * width;
        for (int x = 0; x < width; x++, marks++) {
            int16_t excess = (int16_t)(row[x] * AREA);
            for (int i = -RADIUS; i <= RADIUS; i++)
                excess = (int16_t)(excess - sums[x + i]);
            *marks = (uint8_t)((excess < -MARGIN * AREA) | (excess > MARGIN * AREA) << 1);
        }
    }
}

static int root_of(struct run *runs, int index) {
    while (runs[index].parent != index)
        index = runs[index].parent = runs[runs[index].parent].parent;
    return index;
}

static void join(struct run *runs, int a, int b) {
    a = root_of(runs, a);
    b = root_of(runs, b);
    runs[a > b ? a : b].parent = a > b ? b : a;
}

/* Appends the runs of a row, and joins them to those of the row before, which start at `above`. */
static void add_row(struct runs *runs, const uint8_t *marks, int line, int width, int y, int above) {
    struct run *items = runs->items;
    int first = (int)runs->count;
    for (int x = 0; x < width; x++) {
        if (marks[x] == line)
            continue;
        const uint8_t *end = memchr(marks + x, line, (size_t)(width - x));
        int index = (int)runs->count++, right = end ? (int)(end - marks) : width;
        items[index] = (struct run){y, x, right, index, 0};
        while (above < first && items[above].right <= x)
            above++;
        for (int other = above; other < first && items[other].left < right; other++)
            join(items, index, other);
        x = right;
    }
}

static bool find_patches(const struct nn_plane *plane, const uint8_t *marks, int line, struct runs *runs) {
    runs->count = 0;
    for (int y = 0, above = 0; y < plane->height; y++) {
        struct run *items =
            nn_grow(runs->items, &runs->capacity, runs->count + (size_t)plane->width, sizeof *items);
        if (!items)
            return false;
        runs->items = items;
        int first = (int)runs->count;
        add_row(runs, marks + y * plane->width, line, plane->width, y, above);
        above = first;
    }
    for (int index = (int)runs->count - 1; index > 0; index--) {
        int root = root_of(runs->items, index);
        if (root != index) {
            runs->items[index].next = runs->items[root].next;
            runs->items[root].next = index;
        }
    }
    return true;
}

/* The two ends of each row of a patch, which skips any digit in it. Returns how many, or 0 if it is too big. */
static int trace_rim(const struct run *runs, int root, nn_spot rim[2 * MOST_SIDE]) {
    int count = 0;
    for (const struct run *run = &runs[root];; run = &runs[run->next]) {
        int row = run->y - runs[root].y;
        if (row >= MOST_SIDE || run->right - run->left > MOST_SIDE)
            return 0;
        float y = (float)run->y + 0.5F;
        if (2 * row == count)
            rim[count] = (nn_spot){(float)run->left + 0.5F, y};
        count = 2 * row + 2;
        rim[count - 1] = (nn_spot){(float)run->right - 0.5F, y};
        if (!run->next)
            return count;
    }
}

static nn_spot farthest(const nn_spot *rim, int count, nn_spot from) {
    nn_spot best = from;
    float most = 0;
    for (int i = 0; i < count; i++) {
        nn_spot squares = (rim[i] - from) * (rim[i] - from);
        if (squares[0] + squares[1] > most) {
            most = squares[0] + squares[1];
            best = rim[i];
        }
    }
    return best;
}

/* Whether the rim is close to a parallelogram that is not too flat. */
static bool fit_cell(const nn_spot *rim, int count, struct nn_frame *frame) {
    nn_spot centre = {0};
    float area = 0;
    for (int i = 0; i < count; i += 2) {
        float width = rim[i + 1][0] - rim[i][0] + 1;
        area += width;
        centre += (rim[i] + rim[i + 1]) * (width / 2);
    }
    centre /= area;
    nn_spot a = farthest(rim, count, centre), c = farthest(rim, count, a), b = a, d = a;
    for (int i = 0; i < count; i++) {
        float side = nn_cross(c - a, rim[i] - a);
        b = side < nn_cross(c - a, b - a) ? rim[i] : b;
        d = side > nn_cross(c - a, d - a) ? rim[i] : d;
    }
    nn_spot across = (b - a + c - d) / 2, down = (d - a + c - b) / 2;
    float width = nn_norm(across), height = nn_norm(down), shorter = nn_least(width, height);
    float fitted = nn_cross(across, down) + width + height + 1;
    if (shorter < LEAST_SIDE - 1 || nn_most(width, height) > 3.6F * shorter ||
        nn_norm(a + c - b - d) > 0.25F * shorter || nn_cross(across, down) < 0.7F * width * height ||
        area < 0.85F * fitted || area > 1.25F * fitted)
        return false;
    /* The middle of a line is some way out from the last pixel of ground. */
    across *= 1 + 2.5F / width;
    down *= 1 + 2.5F / height;
    /* Most pictures are upright, so the frame is turned to make that the first way tried. */
    for (int turn = 0; turn < 3 && across[0] + down[1] < fabsf(across[1] - down[0]); turn++) {
        nn_spot old = across;
        across = down;
        down = -old;
    }
    *frame = (struct nn_frame){(a + b + c + d) / 4 - (across + down) / 2, across, down};
    return true;
}

static bool add_seeds(const struct runs *runs, float scale, struct nn_seeds *seeds) {
    for (int root = 0; root < (int)runs->count; root++) {
        nn_spot rim[2 * MOST_SIDE];
        struct nn_frame frame;
        int count = runs->items[root].parent == root ? trace_rim(runs->items, root, rim) : 0;
        if (count < 2 * LEAST_SIDE || !fit_cell(rim, count, &frame))
            continue;
        struct nn_seed *items = nn_grow(seeds->items, &seeds->capacity, seeds->count + 1, sizeof *items);
        if (!items)
            return false;
        seeds->items = items;
        items[seeds->count++] =
            (struct nn_seed){.frame = {frame.origin * scale, frame.across * scale, frame.down * scale}};
    }
    return true;
}

nonet_status nn_find_seeds(const struct nn_pyramid *pyramid, int level, struct nn_seeds *seeds) {
    const struct nn_plane *plane = &pyramid->levels[level];
    uint16_t *columns = malloc(((size_t)plane->width + 2 * RADIUS) * sizeof *columns);
    uint8_t *marks = malloc((size_t)plane->width * plane->height);
    struct runs runs = {0};
    bool fine = columns && marks;
    if (fine)
        mark_lines(plane, columns, marks);
    for (int line = 1; fine && line <= 2; line++)
        fine = find_patches(plane, marks, line, &runs) && add_seeds(&runs, (float)(1 << level), seeds);
    free(runs.items);
    free(marks);
    free(columns);
    return fine ? NONET_OK : NONET_ENOMEM;
}

/* One cell cannot show whether a small figure is a digit or a pencil mark, nor whether a narrow one is a 1 or a
 * squeezed 7. The whole grid can: most of its ink is digits, and they all have one size. */
#include "vision/lens.h"

/* Lengths are in pixels of a patch. */
enum {
    MIDDLE = NN_PATCH / 2,
    REACH = 9,      /* From the middle, short of the lines and of the outlines of cages. */
    BAND = 4,       /* From the middle, short of a sum or a mark in a corner. */
    OFF_CENTRE = 3, /* Ink that is further from the middle is no digit. */
    SMALL = 10,     /* Digits up to this size are enlarged, */
    USUAL = 14,     /* to this. */
    LEAST = 4
};

/* Of the ink along an axis, within `band` of the middle the other way. It is 0 if there is none, and the most
 * that it can be if it is off centre. */
static int length_of_ink(const struct nn_patch *patch, int axis, int band) {
    int first = NN_PATCH, last = 0;
    for (int along = MIDDLE - REACH; along < MIDDLE + REACH; along++)
        for (int aside = MIDDLE - band; aside < MIDDLE + band; aside++)
            if (patch->ink[axis ? along * NN_PATCH + aside : aside * NN_PATCH + along] > 0.45F * patch->peak) {
                first = along < first ? along : first;
                last = along + 1;
            }
    if (!last)
        return 0;
    return first + last < 2 * (MIDDLE - OFF_CENTRE) || first + last > 2 * (MIDDLE + OFF_CENTRE) ? 2 * REACH
                                                                                                : last - first;
}

/* Over the cells that have ink at their middle. It is the most that it can be if none has. */
static float median_length(const struct nn_patch *patches, int count, float level, int axis, int band) {
    int tally[2 * REACH + 1] = {0};
    for (const struct nn_patch *patch = patches; patch < patches + count; patch++)
        tally[patch->peak > 0.3F * level * patch->light ? length_of_ink(patch, axis, band) : 0]++;
    int inked = count - tally[0], length = 1;
    if (!inked)
        return 2 * REACH;
    for (int seen = tally[1]; 2 * seen <= inked;)
        seen += tally[++length];
    return (float)length;
}

/* How far a box is from the shape of a digit, upright or on its side. */
static float misshapenness(nn_spot box) { return fabsf(fabsf(logf(box[0] / box[1])) - 0.4F); }

nn_spot nn_choose_lens(const struct nn_outline *outline, const struct nn_patch *patches, int count,
                       float level) {
    nn_spot lens = {1, 1};
    nn_spot box = {median_length(patches, count, level, 0, BAND),
                   median_length(patches, count, level, 1, BAND)};
    /* Cells that only look wide, from a slant, have digits that look as wide. Those need no lens. */
    struct nn_frame cell = nn_middle_of(&outline->mesh);
    float ratio = nn_norm(cell.across) / nn_norm(cell.down);
    nn_spot square = {nn_least(1 / ratio, 1), nn_least(ratio, 1)};
    if (misshapenness(box / square) < misshapenness(box) - 0.2F)
        lens = square;
    float size = nn_most(box[0] / lens[0], box[1] / lens[1]);
    /* Among letters, the small ones bring the median down. */
    float small = outline->geometry.digits > 9 ? 0.75F * SMALL : SMALL;
    return size >= LEAST && size <= small ? lens * (size / USUAL) : lens;
}

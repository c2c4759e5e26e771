/* grid.pgm, which shows EASY_PUZZLE. The tests paint their pictures with its digits. */
#ifndef NN_TESTS_VISION_FLAT_H
#define NN_TESTS_VISION_FLAT_H

#include "support/support.h"

#include <stdio.h>

enum { FLAT = 240, FLAT_MARGIN = 12, FLAT_CELL = 24 };

struct flat {
    uint8_t grey[FLAT][FLAT];
};

static inline struct flat load_flat(void) {
    struct flat flat;
    FILE *file = fopen(NONET_FIXTURES "/pictures/grid.pgm", "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, -(long)sizeof flat, SEEK_END), 0);
    assert_int_equal(fread(&flat, sizeof flat, 1, file), 1);
    fclose(file);
    return flat;
}

#endif

#include "vision/quantile.h"

#include <assert.h>
#include <stdlib.h>

static int compare(const void *first, const void *second) {
    float a = *(const float *)first, b = *(const float *)second;
    return (a > b) - (a < b);
}

float nn_quantile(float *values, int count, float share) {
    assert(count > 0 && share >= 0 && share < 1);
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[(int)(share * (float)count)];
}

#ifndef NN_VISION_QUANTILE_H
#define NN_VISION_QUANTILE_H

/* The value that this share of them lie below, where the share is less than 1. It reorders them. */
float nn_quantile(float *values, int count, float share);

#endif

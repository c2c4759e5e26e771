/* A layer of the network in vectors of LANES sums. network.c includes this once for each width, with NAMED to
 * tell the copies apart, TARGET for any attribute that they need, and DOT for the products of two vectors of
 * 16-bit numbers, added in pairs. The sums are exact, so every width gives the same bits. */

typedef int32_t NAMED(sums) __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

/* LANES outputs of `count` pixels, which stay in registers while the weights pass by once. */
TARGET ALWAYS_INLINE void NAMED(add_up)(const struct nn_layer *layer, const int16_t *weights,
                                        const int16_t *input, const int *corners, int count, int32_t *output) {
    NAMED(sums) sums[BATCH] = {0};
    int run = run_of(layer);
    for (int y = 0; y < layer->window; y++, input += padded_side(layer) * layer->inputs)
        for (const int16_t *pair = input; pair < input + run; pair += 2, weights += 2 * GROUP)
            UNROLLED(i, count) {
                int32_t both;
                memcpy(&both, pair + corners[i], sizeof both);
                sums[i] += (NAMED(sums))DOT(*(const NAMED(sums) *)weights, (NAMED(sums)){0} + both);
            }
    UNROLLED(i, count)
        *(NAMED(sums) *)(output + i * layer->outputs) = sums[i];
}

TARGET static void NAMED(convolve)(const struct nn_layer *layer, const int16_t *weights, const int16_t *input,
                                   int32_t *output) {
    int corners[MOST_PIXELS], pixels = list_corners(layer, corners);
    for (int channel = 0; channel < layer->outputs; channel += LANES) {
        const int16_t *its = weights + weight_at(layer, channel, 0, 0);
        for (int pixel = 0; pixel + BATCH <= pixels; pixel += BATCH)
            NAMED(add_up)(layer, its, input, corners + pixel, BATCH, output + pixel * layer->outputs + channel);
        for (int pixel = pixels - pixels % BATCH; pixel < pixels; pixel++)
            NAMED(add_up)(layer, its, input, corners + pixel, 1, output + pixel * layer->outputs + channel);
    }
}

#undef LANES
#undef NAMED
#undef TARGET
#undef DOT

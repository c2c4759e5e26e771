/* Between the two forms of the batch kernel's nodes. */
#include "solve/kernel/planes.h"

void FOR_ISA(nn_to_planes)(node_planes *nodes) {
    for (int chute = 0; chute < CHUTES; chute++)
        words_to_planes(nodes->plane[chute], NODE_PLANES);
}

void FOR_ISA(nn_to_words)(node_planes *nodes) {
    for (int chute = 0; chute < CHUTES; chute++)
        planes_to_words(nodes->plane[chute], chute ? NODE_PLANES : 64);
}

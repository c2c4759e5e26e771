/* Cycles and plain forcing chains. */
#ifndef NN_LOGIC_FORCING_CYCLES_H
#define NN_LOGIC_FORCING_CYCLES_H

#include "logic/forcing/level.h"

void nn_search_cycles(struct level *level);

#endif

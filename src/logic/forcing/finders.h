/* What the tables of techniques use from this folder. */
#ifndef NN_FORCING_FINDERS_H
#define NN_FORCING_FINDERS_H

#include "logic/reasoner.h"

enum { X_CYCLE = 1, Y_CYCLE = 2, FORCING_X_CHAIN = 4, MIXED_CYCLE = 8, FORCING_CHAIN = 16, ANY_CYCLE = 31 };
bool nn_find_cycle(struct hunt *hunt);

/* With DYNAMIC, the order is the level of nesting, from 0 to 5. */
enum { NISHIO = 1, FROM_CELL = 2, FROM_HOUSE = 4, DYNAMIC = 8 };
bool nn_find_forcing(struct hunt *hunt);
void nn_forcing_free(struct forcing *forcing);

#endif

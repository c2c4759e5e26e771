/* XY-wings, XYZ-wings, WXYZ-wings and W-wings. */
#ifndef NN_LOGIC_FIND_WINGS_H
#define NN_LOGIC_FIND_WINGS_H

#include "logic/scan.h"

/* The order is the number of candidates in the pivot. */
bool nn_find_wing(struct scan *scan);
bool nn_find_wxyz_wing(struct scan *scan);
bool nn_find_w_wing(struct scan *scan);

#endif

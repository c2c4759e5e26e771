/* Which variable to decide next: the one that has had most to do with recent conflicts. */
#ifndef NN_SOLVE_LEARN_ORDER_H
#define NN_SOLVE_LEARN_ORDER_H

#include <stdint.h>

struct ranked {
    float activity;
    uint32_t place; /* In the heap, which counts from 1; 0 if it is not there. */
};

struct order {
    struct ranked *variables;
    uint32_t *heap, count;
    float bump;
};

/* Does nothing if the variable is there already. */
void nn_order_insert(struct order *order, uint32_t variable);
void nn_order_drop_first(struct order *order);
void nn_order_bump(struct order *order, uint32_t variable, float times);
/* Makes later conflicts count for more. */
void nn_order_age(struct order *order, uint32_t variable_count);

#endif

/* A binary heap of variables by their activity. */
#include "solve/learn/order.h"

static float activity_at(const struct order *order, uint32_t place) {
    return order->variables[order->heap[place]].activity;
}

static void put(struct order *order, uint32_t place, uint32_t variable) {
    order->heap[place] = variable;
    order->variables[variable].place = place;
}

static void rise(struct order *order, uint32_t place, uint32_t variable) {
    for (; place > 1 && activity_at(order, place / 2) < order->variables[variable].activity; place /= 2)
        put(order, place, order->heap[place / 2]);
    put(order, place, variable);
}

void nn_order_insert(struct order *order, uint32_t variable) {
    if (!order->variables[variable].place)
        rise(order, ++order->count, variable);
}

void nn_order_drop_first(struct order *order) {
    order->variables[order->heap[1]].place = 0;
    uint32_t last = order->heap[order->count--], place = 1;
    if (!order->count)
        return;
    for (uint32_t child = 2; child <= order->count; place = child, child *= 2) {
        child += child < order->count && activity_at(order, child + 1) > activity_at(order, child);
        put(order, place, order->heap[child]);
    }
    rise(order, place, last);
}

void nn_order_bump(struct order *order, uint32_t variable, float times) {
    order->variables[variable].activity += order->bump * times;
    if (order->variables[variable].place)
        rise(order, order->variables[variable].place, variable);
}

void nn_order_age(struct order *order, uint32_t variable_count) {
    const float large = 1e18F;
    order->bump *= 1.02F;
    if (order->bump < large)
        return;
    order->bump /= large;
    for (uint32_t variable = 0; variable < variable_count; variable++)
        order->variables[variable].activity = (order->variables[variable].activity + 1) / large;
}

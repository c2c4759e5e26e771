/* What is to be printed. */
#include "commands/book/plan.h"
#include "base/array.h"
#include "commands/order.h"
#include "support/die.h"

#include <stdlib.h>

struct plan plan_new(const struct settings *settings, const struct print_settings *own) {
    struct plan plan = {.settings = *settings, .own = *own};
    plan.own.section.answers |= own->section.answers_per_page > 0;
    return plan;
}

void *plan_allocate(struct plan *plan, size_t count, size_t size) {
    plan->memory =
        allocated(nn_grow(plan->memory, &plan->memory_capacity, plan->memory_count + 1, sizeof *plan->memory));
    return plan->memory[plan->memory_count++] = allocated(calloc(count + 1, size));
}

struct section *plan_add_section(struct plan *plan) {
    struct section *section = &plan->sections[plan->section_count++];
    *section = (struct section){plan->section_count, .settings = plan->settings, .own = plan->own.section};
    return section;
}

void plan_free(struct plan *plan) {
    for (size_t i = 0; i < plan->section_count; i++)
        order_free(plan->sections[i].order);
    for (size_t i = 0; i < plan->memory_count; i++)
        free(plan->memory[i]);
    free(plan->memory);
}

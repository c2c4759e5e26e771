/* The names of the findings. */
#include "logic/diagnose/findings.h"

const char *nn_finding_name(enum nn_finding_kind finding) {
    static const char *const names[NN_FINDING_COUNT] = {
        [NN_CLASHING] = "clashing",           [NN_CONFLICTING] = "conflicting",
        [NN_BLOCKING] = "blocking",           [NN_SUSPECTS] = "suspects",
        [NN_WRONG_ENTRIES] = "wrong_entries", [NN_WRONG_MARKS] = "wrong_marks",
        [NN_IN_DOUBT] = "in_doubt",           [NN_SETTLING] = "settling",
        [NN_NOT_NEEDED] = "not_needed",       [NN_WRONG_SOLUTION] = "wrong_solution",
    };
    return names[finding];
}

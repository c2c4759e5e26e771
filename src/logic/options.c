/* Techniques by name, as the public options give them. */
#include "logic/options.h"
#include "base/error.h"

#include <string.h>

nonet_status nn_import_filters(const nonet_logic_options *theirs, bool room[NN_MAX_TECHNIQUES],
                               struct nn_logic_options *ours, nonet_error *error) {
    ours->all = theirs->all;
    ours->every_step = theirs->every_step;
    if (nn_take_technique(theirs->technique, &ours->technique, error))
        return NONET_EINVAL;

    ours->without = theirs->without ? room : NULL;
    memset(room, 0, NN_MAX_TECHNIQUES * sizeof *room);
    for (const char *const *name = theirs->without; name && *name; name++) {
        const struct nn_technique *technique;
        if (nn_take_technique(*name, &technique, error))
            return NONET_EINVAL;
        if (technique == ours->technique)
            return nn_fail(error, NONET_EINVAL, "%s is both asked for and left out", technique->name);
        room[nn_technique_index(technique)] = true;
    }
    return NONET_OK;
}

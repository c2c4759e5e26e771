/* Values that are names from the library's tables. Each type is listed with the type of its field. */
#ifndef NONET_CLI_NAMED_VALUES_H
#define NONET_CLI_NAMED_VALUES_H

#include "options/option.h"

const char *method_name(size_t index);
const char *symmetry_name(size_t index);

extern const struct value_type method_value;        /* int, an index for nn_method_at */
extern const struct value_type methods_value;       /* uint64_t, where bit i stands for nn_method_at(i) */
extern const struct value_type rules_value;         /* struct rule_settings */
extern const struct value_type ordered_rules_value; /* The same, and it also takes kinds of clue */
extern const struct value_type layout_value;        /* const char *, its name */
extern const struct value_type symmetry_value;      /* int, an index for symmetry_name */
extern const struct value_type verdicts_value;      /* unsigned, where bit v stands for the nonet_verdict v */
extern const struct value_type technique_value;     /* const struct nn_technique * */
extern const struct value_type techniques_value;    /* bool[NN_MAX_TECHNIQUES] */
extern const struct value_type level_value;         /* const nonet_level * */

#endif

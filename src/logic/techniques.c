/* The table of techniques, which feeds explanations, hints, options, help and the tests. */
#include "logic/techniques.h"
#include "base/array.h"
#include "base/sized.h"
#include "logic/clues/finders.h"
#include "logic/find/finders.h"
#include "logic/forcing/finder.h"
#include "logic/links/twins.h"
#include "logic/trial/contradiction.h"

#include <nonet/logic.h>
#include <string.h>

enum { USUAL = 0, ON_REQUEST = NN_ON_REQUEST, SHORTCUT = NN_SHORTCUT, STEP_UP = NN_STEP_UP };
enum { PLAIN = IN_HOUSES | IN_CELLS, GROUPED = PLAIN | IN_GROUPS | IN_SETS };

/* Easiest first. A special form comes before the general one, which would otherwise always be found first. */
/* clang-format off */
static const struct nn_technique techniques[] = {
    /* Singles and intersections */
    {"full-house", "Full House", "The last empty cell of a unit",
     {nn_find_full_house, 0, 0}, NN_ANY_UNITS, USUAL},
    {"hidden-single", "Hidden Single", "The only place for a digit in a unit",
     {nn_find_hidden_single, 0, 0}, NN_ANY_UNITS, USUAL},
    {"direct-pointing", "Direct Pointing", "Pointing that leaves a hidden single",
     {nn_find_intersection, 0, POINTING | DIRECT}, NN_ANY_UNITS, ON_REQUEST},
    {"direct-claiming", "Direct Claiming", "Claiming that leaves a hidden single",
     {nn_find_intersection, 0, CLAIMING | DIRECT}, NN_ANY_UNITS, ON_REQUEST},
    {"direct-hidden-pair", "Direct Hidden Pair", "A hidden pair that leaves a hidden single",
     {nn_find_hidden_subset, 2, DIRECT}, NN_ANY_UNITS, ON_REQUEST},
    {"naked-single", "Naked Single", "The only digit for a cell",
     {nn_find_naked_single, 0, 0}, NN_ANY_UNITS, USUAL},
    {"last-cell", "Last Cell", "The last empty cell of a cage or another sum",
     {nn_find_last_cell, 0, 0}, NN_VARIANT, STEP_UP},
    {"allowed-digits", "Allowed Digits", "A clue has no room for a digit",
     {nn_find_allowed_digits, 0, 0}, NN_VARIANT, USUAL},
    {"sole-combination", "Sole Combination", "One set of digits fits a cage or a line",
     {nn_find_combinations, 0, SOLE}, NN_VARIANT, USUAL},
    {"rising-digits", "Rising Digits", "A cell bounds those above or below it, as on a thermometer",
     {nn_find_pairs, 0, RISING}, NN_VARIANT, USUAL},
    {"high-and-low", "High and Low", "Neighbours are far apart, as on a whisper line",
     {nn_find_pairs, 0, FAR_APART}, NN_VARIANT, USUAL},
    {"allowed-pairs", "Allowed Pairs", "A digit has no partner across a dot or the like",
     {nn_find_pairs, 0, OTHER_RELATION}, NN_VARIANT, USUAL},
    {"rule-of-45", "Rule of 45", "The cages of some units leave one cell over",
     {nn_find_leftover_cell, 0, 0}, NN_VARIANT, USUAL},
    {"combinations", "Combinations", "A digit is in no set that fits a cage or a line",
     {nn_find_combinations, 0, 0}, NN_VARIANT, USUAL},
    {"sum-bounds", "Sum Bounds", "The least or greatest sum of an arrow or the like",
     {nn_find_sum_bounds, 0, 0}, NN_VARIANT, USUAL},
    {"direct-hidden-triple", "Direct Hidden Triple", "A hidden triple that leaves a hidden single",
     {nn_find_hidden_subset, 3, DIRECT}, NN_ANY_UNITS, ON_REQUEST},
    {"pointing", "Pointing", "In a box, a digit lies on one line",
     {nn_find_intersection, 0, POINTING}, NN_ANY_UNITS, STEP_UP},
    {"claiming", "Claiming", "On a line, a digit lies in one box",
     {nn_find_intersection, 0, CLAIMING}, NN_ANY_UNITS, USUAL},
    {"required-digit", "Required Digit", "A clue must hold a digit, and a cell sees all its places",
     {nn_find_required_digit, 0, PRIMITIVES}, NN_VARIANT, USUAL},

    /* Subsets, the smallest fish, and wings */
    {"locked-pair", "Locked Pair", "A naked pair that clears two units",
     {nn_find_naked_subset, 2, LOCKED}, NN_ANY_UNITS, USUAL},
    {"naked-pair", "Naked Pair", "Two cells with only two digits",
     {nn_find_naked_subset, 2, 0}, NN_ANY_UNITS, USUAL},
    {"hidden-pair", "Hidden Pair", "Two digits with only two cells",
     {nn_find_hidden_subset, 2, 0}, NN_ANY_UNITS, USUAL},
    {"indirect-pointing", "Indirect Pointing", "Every place of a digit in a unit rules out one candidate",
     {nn_find_indirect_pointing, 0, 0}, NN_VARIANT, USUAL},
    {"split-cage", "Split Cage", "The rule of 45 gives the sum of part of a cage",
     {nn_find_leftover_sum, 0, SPLIT_CAGE}, NN_VARIANT, USUAL},
    {"innies-and-outies", "Innies and Outies", "The cages of some units leave a few cells over",
     {nn_find_leftover_sum, 0, ONE_SIDE}, NN_VARIANT, USUAL},
    {"law-of-leftovers", "Law of Leftovers", "Lines and as many regions have the same digits left over",
     {nn_find_leftovers, 0, 0}, NN_VARIANT, USUAL},
    {"clue-fillings", "Clue Fillings", "No way to fill a clue has a digit",
     {nn_find_fillings, 0, 0}, NN_VARIANT, USUAL},
    {"locked-triple", "Locked Triple", "A naked triple that clears two units",
     {nn_find_naked_subset, 3, LOCKED}, NN_ANY_UNITS, USUAL},
    {"naked-triple", "Naked Triple", "Three cells with only three digits",
     {nn_find_naked_subset, 3, 0}, NN_ANY_UNITS, USUAL},
    {"hidden-triple", "Hidden Triple", "Three digits with only three cells",
     {nn_find_hidden_subset, 3, 0}, NN_ANY_UNITS, USUAL},
    {"required-leftover", "Required Leftover", "Innies or outies must hold a digit, and a cell sees all its places",
     {nn_find_required_digit, 0, DERIVED_SUMS}, NN_VARIANT, USUAL},
    {"blocked-combination", "Blocked Combination", "A set of digits would empty a cell, a cage or a unit",
     {nn_find_blocked_combination, 0, PRIMITIVES | DERIVED_SUMS}, NN_VARIANT, USUAL},
    {"innie-outie-difference", "Innie-Outie Difference", "Cells left over inside and outside differ by a known sum",
     {nn_find_leftover_sum, 0, BOTH_SIDES}, NN_VARIANT, USUAL},
    {"x-wing", "X-Wing", "Two lines have a digit only in two cross lines",
     {nn_find_basic_fish, 2, 0}, NN_ANY_UNITS, STEP_UP},
    {"naked-quad", "Naked Quad", "Four cells with only four digits",
     {nn_find_naked_subset, 4, 0}, NN_ANY_UNITS, USUAL},
    {"swordfish", "Swordfish", "Three lines have a digit only in three cross lines",
     {nn_find_basic_fish, 3, 0}, NN_ANY_UNITS, USUAL},
    {"skyscraper", "Skyscraper", "Two parallel strong links with a level base",
     {nn_find_turbot, 0, SKYSCRAPER}, NN_NINE, USUAL},
    {"dual-two-string-kite", "Dual Two-String Kite", "Two kites on the same cells of a box",
     {nn_find_turbot, 0, KITE | DUAL}, NN_NINE, ON_REQUEST},
    {"two-string-kite", "Two-String Kite", "Strong links in a row and a column that meet in a box",
     {nn_find_turbot, 0, KITE}, NN_NINE, USUAL},
    {"turbot-fish", "Turbot Fish", "Any two strong links on one digit that see each other",
     {nn_find_turbot, 0, 0}, NN_NINE, USUAL},
    {"xy-wing", "XY-Wing", "A two-digit cell forces the same digit into one of two others",
     {nn_find_wing, 2, 0}, NN_NINE, USUAL},
    {"xyz-wing", "XYZ-Wing", "An XY-wing whose pivot may hold that digit too",
     {nn_find_wing, 3, 0}, NN_NINE, USUAL},
    {"remote-pair", "Remote Pair", "A chain of cells with the same two digits",
     {nn_find_remote_pair, 0, 0}, NN_NINE, USUAL},
    {"w-wing", "W-Wing", "Two equal pairs, joined by a strong link",
     {nn_find_w_wing, 0, 0}, NN_NINE, USUAL},
    {"dual-empty-rectangle", "Dual Empty Rectangle", "Two empty rectangles on the same box",
     {nn_find_empty_rectangle, 0, DUAL}, NN_NINE, ON_REQUEST},
    {"empty-rectangle", "Empty Rectangle", "A strong link, and a box that has the digit on a cross",
     {nn_find_empty_rectangle, 0, 0}, NN_NINE, USUAL},
    {"hidden-quad", "Hidden Quad", "Four digits with only four cells",
     {nn_find_hidden_subset, 4, 0}, NN_ANY_UNITS, USUAL},
    {"jellyfish", "Jellyfish", "Four lines have a digit only in four cross lines",
     {nn_find_basic_fish, 4, 0}, NN_ANY_UNITS, USUAL},

    /* Uniqueness */
    {"bug-plus-1", "BUG+1", "One candidate keeps the grid from having only pairs",
     {nn_find_bug, 0, TYPE(1)}, NN_CLASSIC, USUAL},
    {"unique-rectangle-1", "Unique Rectangle Type 1", "One corner has other candidates",
     {nn_find_rectangle, 0, TYPE(1)}, NN_NINE, USUAL},
    {"unique-rectangle-2", "Unique Rectangle Type 2", "Two corners in a line share one extra digit",
     {nn_find_rectangle, 0, TYPE(2)}, NN_NINE, USUAL},
    {"unique-rectangle-3", "Unique Rectangle Type 3", "The extra digits join a naked subset",
     {nn_find_rectangle, 0, TYPE(3)}, NN_NINE, USUAL},
    {"unique-rectangle-4", "Unique Rectangle Type 4", "One digit of the pair is tied to two corners",
     {nn_find_rectangle, 0, TYPE(4)}, NN_NINE, USUAL},
    {"unique-rectangle-5", "Unique Rectangle Type 5", "Opposite corners share one extra digit",
     {nn_find_rectangle, 0, TYPE(5)}, NN_NINE, USUAL},
    {"unique-rectangle-6", "Unique Rectangle Type 6", "One digit of the pair is tied to all four lines",
     {nn_find_rectangle, 0, TYPE(6)}, NN_NINE, USUAL},
    {"hidden-rectangle", "Hidden Rectangle", "One digit of the pair is tied to both lines of a corner",
     {nn_find_rectangle, 0, TYPE(HIDDEN_TYPE)}, NN_NINE, USUAL},
    {"avoidable-rectangle-1", "Avoidable Rectangle Type 1", "Three solved corners that were not given",
     {nn_find_avoidable_rectangle, 0, TYPE(1)}, NN_CLASSIC, USUAL},
    {"avoidable-rectangle-2", "Avoidable Rectangle Type 2", "Two solved corners, and two that share an extra digit",
     {nn_find_avoidable_rectangle, 0, TYPE(2)}, NN_CLASSIC, USUAL},
    {"unique-loop-1", "Unique Loop Type 1", "A type 1 rectangle stretched to six cells or more",
     {nn_find_unique_loop, 6, TYPE(1)}, NN_CLASSIC, USUAL},
    {"unique-loop-2", "Unique Loop Type 2", "A type 2 rectangle stretched to six cells or more",
     {nn_find_unique_loop, 6, TYPE(2)}, NN_CLASSIC, USUAL},
    {"unique-loop-3", "Unique Loop Type 3", "A type 3 rectangle stretched to six cells or more",
     {nn_find_unique_loop, 6, TYPE(3)}, NN_CLASSIC, USUAL},
    {"unique-loop-4", "Unique Loop Type 4", "A type 4 rectangle stretched to six cells or more",
     {nn_find_unique_loop, 6, TYPE(4)}, NN_CLASSIC, USUAL},
    {"extended-rectangle", "Extended Rectangle", "A unique rectangle of six cells and three digits",
     {nn_find_extended_rectangle, 0, TYPE(1) | TYPE(2) | TYPE(3) | TYPE(4)}, NN_CLASSIC, SHORTCUT},
    {"bug-2", "BUG Type 2", "All the extra candidates of a BUG are one digit",
     {nn_find_bug, 0, TYPE(2)}, NN_CLASSIC, USUAL},
    {"bug-4", "BUG Type 4", "The two extra cells of a BUG share a strong link",
     {nn_find_bug, 0, TYPE(4)}, NN_CLASSIC, USUAL},
    {"bug-3", "BUG Type 3", "The extra candidates of a BUG join a naked subset",
     {nn_find_bug, 0, TYPE(3)}, NN_CLASSIC, USUAL},

    /* Fish with fins, and colours */
    {"finned-x-wing", "Finned X-Wing", "An X-wing with fins",
     {nn_find_fish, 2, FINNED}, NN_NINE, USUAL},
    {"sashimi-x-wing", "Sashimi X-Wing", "An X-wing with fins in place of a corner",
     {nn_find_fish, 2, SASHIMI}, NN_NINE, USUAL},
    {"simple-colors-trap", "Color Trap", "A cell sees both colors of a digit",
     {nn_find_simple_colors, 0, TRAP}, NN_NINE, USUAL},
    {"simple-colors-wrap", "Color Wrap", "One color of a digit sees itself",
     {nn_find_simple_colors, 0, WRAP}, NN_NINE, USUAL},
    {"siamese-finned-swordfish", "Siamese Finned Swordfish", "Two finned swordfish on the same base",
     {nn_find_fish, 3, SIAMESE | FINNED}, NN_NINE, ON_REQUEST},
    {"finned-swordfish", "Finned Swordfish", "A swordfish with fins",
     {nn_find_fish, 3, FINNED}, NN_NINE, USUAL},
    {"siamese-sashimi-swordfish", "Siamese Sashimi Swordfish", "Two sashimi swordfish on the same base",
     {nn_find_fish, 3, SIAMESE | SASHIMI}, NN_NINE, ON_REQUEST},
    {"sashimi-swordfish", "Sashimi Swordfish", "A swordfish with fins in place of a corner",
     {nn_find_fish, 3, SASHIMI}, NN_NINE, USUAL},
    {"siamese-finned-jellyfish", "Siamese Finned Jellyfish", "Two finned jellyfish on the same base",
     {nn_find_fish, 4, SIAMESE | FINNED}, NN_NINE, ON_REQUEST},
    {"finned-jellyfish", "Finned Jellyfish", "A jellyfish with fins",
     {nn_find_fish, 4, FINNED}, NN_NINE, USUAL},
    {"siamese-sashimi-jellyfish", "Siamese Sashimi Jellyfish", "Two sashimi jellyfish on the same base",
     {nn_find_fish, 4, SIAMESE | SASHIMI}, NN_NINE, ON_REQUEST},
    {"sashimi-jellyfish", "Sashimi Jellyfish", "A jellyfish with fins in place of a corner",
     {nn_find_fish, 4, SASHIMI}, NN_NINE, USUAL},
    {"multi-colors-1", "Multi-Colors Type 1", "A cell sees the opposites of two colors that clash",
     {nn_find_multi_colors, 0, TRAP}, NN_NINE, USUAL},
    {"multi-colors-2", "Multi-Colors Type 2", "A color sees both colors of another cluster",
     {nn_find_multi_colors, 0, WRAP}, NN_NINE, USUAL},

    /* Chains and almost locked sets */
    {"x-cycle", "X-Cycle", "A closed chain on one digit",
     {nn_find_forcing, 0, X_CYCLE}, NN_NINE, ON_REQUEST},
    {"forcing-x-chain", "Forcing X-Chain", "A chain on one digit that refutes its start",
     {nn_find_forcing, 0, FORCING_X_CHAIN}, NN_NINE, ON_REQUEST},
    {"x-chain", "X-Chain", "A chain on one digit",
     {nn_find_chain, 0, IN_HOUSES}, NN_NINE, STEP_UP},
    {"y-cycle", "Y-Cycle", "A closed chain of two-digit cells",
     {nn_find_forcing, 0, Y_CYCLE}, NN_NINE, ON_REQUEST},
    {"xy-chain", "XY-Chain", "A chain of two-digit cells",
     {nn_find_chain, 12, IN_CELLS}, NN_NINE, USUAL},
    {"wxyz-wing", "WXYZ-Wing", "Four cells with four digits, of which only one can repeat",
     {nn_find_wxyz_wing, 0, 0}, NN_NINE, SHORTCUT},
    {"aligned-pair-exclusion", "Aligned Pair Exclusion", "Ways to fill two cells would empty a cell that they see",
     {nn_find_exclusion, 2, 0}, NN_NINE, ON_REQUEST},
    {"sue-de-coq", "Sue de Coq", "Cells of a box and a line with just enough digits",
     {nn_find_sue_de_coq, 0, 0}, NN_NINE, USUAL},
    {"3d-medusa", "3D Medusa", "Two colors across several digits",
     {nn_find_medusa, 16, 0}, NN_NINE, SHORTCUT},
    {"mixed-cycle", "Mixed Cycle", "A closed chain that clears only cells outside it",
     {nn_find_forcing, 0, MIXED_CYCLE}, NN_NINE, ON_REQUEST},
    {"forcing-chain", "Forcing Chain", "A chain that refutes its start",
     {nn_find_forcing, 0, FORCING_CHAIN}, NN_NINE, ON_REQUEST},
    {"continuous-nice-loop", "Continuous Nice Loop", "A closed chain, in which every weak link becomes strong",
     {nn_find_chain, 8, PLAIN | CONTINUOUS}, NN_NINE, USUAL},
    {"discontinuous-nice-loop", "Discontinuous Nice Loop", "A loop whose one break settles a candidate",
     {nn_find_chain, 0, PLAIN | DISCONTINUOUS}, NN_NINE, ON_REQUEST},
    {"aic", "Alternating Inference Chain", "A chain of strong and weak links, of which one end is true",
     {nn_find_chain, 0, PLAIN}, NN_NINE, USUAL},
    {"grouped-continuous-nice-loop", "Grouped Continuous Nice Loop", "A continuous loop through groups or sets",
     {nn_find_chain, 0, GROUPED | CONTINUOUS}, NN_NINE, ON_REQUEST},
    {"grouped-discontinuous-nice-loop", "Grouped Discontinuous Nice Loop", "A discontinuous loop through groups or sets",
     {nn_find_chain, 0, GROUPED | DISCONTINUOUS}, NN_NINE, ON_REQUEST},
    {"grouped-aic", "Grouped Alternating Inference Chain", "A chain through groups or sets",
     {nn_find_chain, 0, GROUPED}, NN_NINE, USUAL},
    {"als-xz", "ALS-XZ", "Two almost locked sets with a linking digit",
     {nn_find_set_chain, 2, 0}, NN_NINE, USUAL},
    {"aligned-triple-exclusion", "Aligned Triple Exclusion", "Ways to fill three cells would empty a cell that they see",
     {nn_find_exclusion, 3, 0}, NN_NINE, ON_REQUEST},
    {"als-xy-wing", "ALS-XY-Wing", "Three almost locked sets in a row",
     {nn_find_set_chain, 3, 0}, NN_NINE, USUAL},
    {"als-xy-chain", "ALS-XY-Chain", "Four or more almost locked sets in a row",
     {nn_find_set_chain, 4, 0}, NN_NINE, ON_REQUEST},
    {"death-blossom", "Death Blossom", "Each digit of a cell locks an almost locked set",
     {nn_find_death_blossom, 0, 0}, NN_NINE, ON_REQUEST},

    /* Exotic fish, and templates */
    {"finned-franken-x-wing", "Finned Franken X-Wing", "An X-wing with boxes and fins",
     {nn_find_fish, 2, FINNED | FRANKEN}, NN_NINE, ON_REQUEST},
    {"franken-swordfish", "Franken Swordfish", "A swordfish with boxes",
     {nn_find_fish, 3, FRANKEN}, NN_NINE, ON_REQUEST},
    {"siamese-finned-franken-swordfish", "Siamese Finned Franken Swordfish", "Two finned franken swordfish on the same base",
     {nn_find_fish, 3, SIAMESE | FINNED | FRANKEN}, NN_NINE, ON_REQUEST},
    {"finned-franken-swordfish", "Finned Franken Swordfish", "A swordfish with boxes and fins",
     {nn_find_fish, 3, FINNED | FRANKEN}, NN_NINE, ON_REQUEST},
    {"franken-jellyfish", "Franken Jellyfish", "A jellyfish with boxes",
     {nn_find_fish, 4, FRANKEN}, NN_NINE, ON_REQUEST},
    {"siamese-finned-franken-jellyfish", "Siamese Finned Franken Jellyfish", "Two finned franken jellyfish on the same base",
     {nn_find_fish, 4, SIAMESE | FINNED | FRANKEN}, NN_NINE, ON_REQUEST},
    {"finned-franken-jellyfish", "Finned Franken Jellyfish", "A jellyfish with boxes and fins",
     {nn_find_fish, 4, FINNED | FRANKEN}, NN_NINE, ON_REQUEST},
    {"siamese-finned-mutant-jellyfish", "Siamese Finned Mutant Jellyfish", "Two finned mutant jellyfish on the same base",
     {nn_find_fish, 4, SIAMESE | FINNED | MUTANT}, NN_NINE, ON_REQUEST},
    {"finned-mutant-jellyfish", "Finned Mutant Jellyfish", "A jellyfish with units of any kind and fins",
     {nn_find_fish, 4, FINNED | MUTANT}, NN_NINE, ON_REQUEST},
    {"finned-mutant-squirmbag", "Finned Mutant Squirmbag", "A fish of five units with units of any kind and fins",
     {nn_find_fish, 5, FINNED | MUTANT}, NN_NINE, ON_REQUEST},
    {"finned-mutant-whale", "Finned Mutant Whale", "A fish of six units with units of any kind and fins",
     {nn_find_fish, 6, FINNED | MUTANT}, NN_NINE, ON_REQUEST},
    {"template-set", "Template Set", "A cell that every layout of a digit uses",
     {nn_find_template, 0, TEMPLATE_SET}, NN_NINE, ON_REQUEST},
    {"template-delete", "Template Delete", "A cell that no layout of a digit uses",
     {nn_find_template, 0, TEMPLATE_DELETE}, NN_NINE, ON_REQUEST},

    /* The patterns of the hardest puzzles */
    {"fireworks", "Fireworks", "A row and a column each have some digits in one cell outside their box",
     {nn_find_fireworks, 0, 0}, NN_NINE, SHORTCUT},
    {"tridagon", "Tridagon", "Diagonals in four boxes cannot all take the same three digits",
     {nn_find_tridagon, 0, 0}, NN_NINE, SHORTCUT},
    {"sk-loop", "SK Loop", "A ring of cells through four boxes with just enough digits",
     {nn_find_sk_loop, 0, 0}, NN_NINE, SHORTCUT},
    {"exocet", "Junior Exocet", "Two target cells must repeat the digits of two base cells",
     {nn_find_exocet, 0, 0}, NN_NINE, SHORTCUT},
    {"multi-sector-locked-set", "Multi-Sector Locked Set", "Cells of many units with just enough digits",
     {nn_find_multi_sector_set, 2, 0}, NN_NINE, SHORTCUT},

    /* Forcing chains */
    {"nishio", "Nishio", "An assumption fails on its own digit alone",
     {nn_find_forcing, 0, NISHIO}, NN_NINE, USUAL},
    {"cell-forcing-chain", "Cell Forcing Chain", "Every digit of a cell leads to the same fact",
     {nn_find_forcing, 0, FROM_CELL}, NN_NINE, USUAL},
    {"unit-forcing-chain", "Unit Forcing Chain", "Every place of a digit in a unit leads to the same fact",
     {nn_find_forcing, 0, FROM_HOUSE}, NN_NINE, USUAL},
    {"tridagon-forcing-chain", "Tridagon Forcing Chain", "Every way out of a tridagon leads to the same fact",
     {nn_find_tridagon_chain, 0, DYNAMIC | FROM_CASES}, NN_CLASSIC, SHORTCUT},
    {"dynamic-forcing-chain", "Dynamic Forcing Chain", "A forcing chain that builds on its own removals",
     {nn_find_forcing, 0, DYNAMIC}, NN_CLASSIC, USUAL},
    {"contradiction", "Contradiction", "What plainly follows from an assumption runs into a dead end",
     {nn_find_contradiction, 0, 0}, NN_ANY_UNITS, STEP_UP},
    {"nested-contradiction", "Nested Contradiction", "An assumption fails in each of several cases",
     {nn_find_nested_contradiction, 0, 0}, NN_VARIANT, STEP_UP},
    {"dynamic-forcing-chain-plus", "Dynamic Forcing Chain Plus", "A dynamic forcing chain with patterns inside",
     {nn_find_forcing, 1, DYNAMIC}, NN_CLASSIC, STEP_UP},
    {"nested-forcing-chain-1", "Nested Forcing Chain 1", "A dynamic forcing chain with plain chains inside",
     {nn_find_forcing, 2, DYNAMIC}, NN_CLASSIC, STEP_UP},
    {"nested-forcing-chain-2", "Nested Forcing Chain 2", "A dynamic forcing chain with cell and unit forcing chains inside",
     {nn_find_forcing, 3, DYNAMIC}, NN_CLASSIC, STEP_UP},
    {"nested-forcing-chain-3", "Nested Forcing Chain 3", "A dynamic forcing chain with dynamic forcing chains inside",
     {nn_find_forcing, 4, DYNAMIC}, NN_CLASSIC, STEP_UP},
    {"nested-forcing-chain-4", "Nested Forcing Chain 4", "A dynamic forcing chain with nested forcing chains inside",
     {nn_find_forcing, 5, DYNAMIC}, NN_CLASSIC, STEP_UP},
};
/* clang-format on */

_Static_assert(COUNT_OF(techniques) <= NN_MAX_TECHNIQUES, "too many techniques");

const struct nn_technique *nn_technique_at(size_t index) {
    return index < COUNT_OF(techniques) ? &techniques[index] : NULL;
}

bool nonet_technique_at(size_t index, nonet_technique *technique) {
    const struct nn_technique *row = nn_technique_at(index);
    if (!row || nn_lacks_size(technique))
        return false;
    nonet_technique found = {sizeof found, row->name, row->title, row->summary, row->traits & NN_ON_REQUEST};
    nn_export(technique, &found, sizeof found);
    return true;
}

const struct nn_technique *nn_find_technique(const char *name) {
    for (size_t i = 0; i < COUNT_OF(techniques); i++)
        if (techniques[i].name == name || !strcmp(techniques[i].name, name))
            return &techniques[i];
    return NULL;
}

nonet_status nn_take_technique(const char *name, const struct nn_technique **technique, nonet_error *error) {
    *technique = name ? nn_find_technique(name) : NULL;
    return name && !*technique ? nn_fail(error, NONET_EINVAL, "there is no technique '%.60s'", name) : NONET_OK;
}

size_t nn_technique_index(const struct nn_technique *technique) { return (size_t)(technique - techniques); }

const struct nn_pattern *nn_pattern_for(const struct nn_technique *technique, enum nn_scope scope) {
    if (technique->scope == NN_VARIANT)
        return scope == NN_CLASSIC ? NULL : &technique->pattern;
    const struct nn_pattern *twin =
        scope != NN_CLASSIC && technique->scope == NN_NINE ? nn_twin_of(technique->name) : NULL;
    if (twin)
        return twin;
    return technique->scope <= scope ? &technique->pattern : NULL;
}

const char *nn_scope_words(enum nn_scope scope) {
    static const char *const names[] = {[NN_ANY_UNITS] = "any puzzle",
                                        [NN_NINE] = "9x9 puzzles with the usual boxes",
                                        [NN_CLASSIC] = "classic 9x9 puzzles",
                                        [NN_VARIANT] = "puzzles other than classic 9x9"};
    return names[scope];
}

bool nn_is_classic_forcing(const struct nn_technique *technique) {
    return technique->pattern.find == nn_find_forcing;
}

bool nn_is_by_assumption(const struct nn_technique *technique) {
    return technique >= nn_find_technique("nishio");
}

const struct nn_technique *nn_after_singles(void) {
    const struct nn_technique *technique = techniques;
    while (technique->pattern.find != nn_find_naked_single)
        technique++;
    return technique + 1;
}

bool nn_is_single(const struct nn_technique *technique) {
    return technique->pattern.find == nn_find_full_house || technique->pattern.find == nn_find_hidden_single ||
           technique->pattern.find == nn_find_naked_single;
}

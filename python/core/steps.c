/* Hints, explanations and the steps of textbook methods.
 *
 * A step lasts only for its callback, and drawing it costs more than finding it. So a call gathers either words
 * or pictures, and Python makes the same call again if it comes to want the pictures. */
#include "call.h"
#include "module.h"

struct gathering {
    struct call call;
    size_t cell_count;
    int draws;
    struct pile texts; /* JSON or SVG, each with its NUL. */
    struct pile digits, candidates;
    nonet_puzzle *played; /* For a hint: the game, with the steps so far taken. */
};

static nonet_status write_step(struct gathering *gathering, const nonet_step *step, char **text) {
    if (!gathering->draws)
        return nonet_step_json(step, text);
    nonet_draw_options options =
        NONET_DRAW_OPTIONS(.step = step, .omits_candidates = gathering->played && !step->needs_candidates);
    return nonet_draw(NULL, &options, text, NULL, &gathering->call.error);
}

static bool gather_step(void *context, const nonet_step *step) {
    struct gathering *gathering = context;
    struct call *call = &gathering->call;
    char *text;
    call->failure = write_step(gathering, step, &text);
    if (!call->failure && gathering->played)
        call->failure = nonet_play_step(gathering->played, step, &call->error);
    bool is_gathered =
        !call->failure && pile_add(call, &gathering->texts, text, strlen(text) + 1) &&
        pile_add(call, &gathering->digits, step->digits, gathering->cell_count) &&
        pile_add(call, &gathering->candidates, step->candidates, gathering->cell_count * sizeof(uint32_t));
    nonet_free(text);
    return is_gathered;
}

static PyObject *end_gathering(struct gathering *gathering, nonet_status status) {
    PyObject *steps = NULL;
    if (call_end(&gathering->call, status))
        steps = Py_BuildValue("NNN", pile_as_bytes(&gathering->texts), pile_as_bytes(&gathering->digits),
                              pile_as_bytes(&gathering->candidates));
    free(gathering->texts.bytes);
    free(gathering->digits.bytes);
    free(gathering->candidates.bytes);
    return steps;
}

/* ---- Logic ---- */

/* Splits names that each end with a NUL into a list that ends with NULL. Release it with free. */
static const char **list_names(const char *names, Py_ssize_t length) {
    const char **list = calloc((size_t)length + 1, sizeof *list);
    size_t count = 0;
    for (const char *name = names; list && name < names + length; name += strlen(name) + 1)
        list[count++] = name;
    return list;
}

static PyObject *reason(PyObject *arguments, bool is_hint) {
    const nonet_puzzle *puzzle;
    struct gathering gathering = {0};
    struct call *call = &gathering.call;
    nonet_logic_options options =
        NONET_LOGIC_OPTIONS(.on_step = gather_step, .stop = must_stop_after, .context = &gathering);
    const char *names;
    Py_ssize_t length;
    int every_step;
    if (!PyArg_ParseTuple(arguments, "O&pps#|z", to_puzzle, &puzzle, &gathering.draws, &every_step, &names,
                          &length, &options.technique) ||
        !call_begin(call))
        return NULL;
    gathering.cell_count = (size_t)nonet_puzzle_cell_count(puzzle);
    const char **without = list_names(names, length);
    options.without = without;
    options.every_step = every_step;
    nonet_verdict verdict = NONET_STOPPED;
    nonet_status status = without ? NONET_OK : NONET_ENOMEM;
    if (!status && is_hint)
        status = nonet_puzzle_copy(puzzle, &gathering.played);
    if (!status)
        status =
            (is_hint ? nonet_hint : nonet_explain)(call->reasoner, puzzle, &options, &verdict, &call->error);
    free(without);
    PyObject *steps = end_gathering(&gathering, status);
    if (!steps) {
        nonet_puzzle_free(gathering.played);
        return NULL;
    }
    return is_hint ? Py_BuildValue("iNN", verdict, steps, take_puzzle(gathering.played))
                   : Py_BuildValue("iN", verdict, steps);
}

FUNCTION(hint) { return reason(arguments, true); }
FUNCTION(explain) { return reason(arguments, false); }

/* ---- Replays ---- */

static const char replay_name[] = "nonet.replay";

struct replay {
    nonet_solver *solver; /* Its own, since it borrows one for as long as it lives. */
    nonet_replay *replay;
    size_t cell_count;
    bool is_busy;
};

static void free_replay(struct replay *replay) {
    nonet_replay_free(replay->replay);
    nonet_solver_free(replay->solver);
    free(replay);
}

static void free_capsule(PyObject *capsule) { free_replay(PyCapsule_GetPointer(capsule, replay_name)); }

static bool start_replay(struct replay *replay, const nonet_puzzle *puzzle, const char *method,
                         uint64_t limit) {
    struct call call;
    if (!call_begin(&call))
        return false;
    nonet_solve_options options =
        NONET_SOLVE_OPTIONS(.method = method, .limit = limit, .stop = must_stop_search, .context = &call);
    replay->cell_count = (size_t)nonet_puzzle_cell_count(puzzle);
    nonet_status status = nonet_solver_new(NULL, &replay->solver, &call.error);
    if (!status)
        status = nonet_replay_new(replay->solver, puzzle, &options, &replay->replay, &call.error);
    return call_end(&call, status);
}

FUNCTION(new_replay) {
    const nonet_puzzle *puzzle;
    const char *method;
    unsigned long long limit;
    if (!PyArg_ParseTuple(arguments, "O&sK", to_puzzle, &puzzle, &method, &limit))
        return NULL;
    struct replay *replay = calloc(1, sizeof *replay);
    if (!replay)
        return PyErr_NoMemory();
    PyObject *capsule =
        start_replay(replay, puzzle, method, limit) ? PyCapsule_New(replay, replay_name, free_capsule) : NULL;
    if (!capsule)
        free_replay(replay);
    return capsule;
}

/* A move cannot be stopped, so a long one is made in stretches. */
static nonet_status approach(struct call *call, nonet_replay *replay, uint64_t step) {
    enum { STRETCH = 100000 };
    nonet_progress progress = NONET_PROGRESS;
    nonet_status status = nonet_replay_progress(replay, &progress, NULL);
    for (uint64_t next = progress.step + STRETCH; !status && next < step && !must_stop(call); next += STRETCH)
        status = nonet_replay_play(replay, next, next, NULL, NULL);
    return status;
}

FUNCTION(play_replay) {
    PyObject *capsule;
    unsigned long long first, last;
    struct gathering gathering = {0};
    if (!PyArg_ParseTuple(arguments, "OpKK", &capsule, &gathering.draws, &first, &last))
        return NULL;
    struct replay *replay = PyCapsule_GetPointer(capsule, replay_name);
    if (!replay)
        return NULL;
    if (replay->is_busy)
        return PyErr_Format(PyExc_RuntimeError, "the replay is in use");
    replay->is_busy = true;
    PyObject *steps = NULL;
    if (call_begin(&gathering.call)) {
        gathering.cell_count = replay->cell_count;
        nonet_status status = approach(&gathering.call, replay->replay, first);
        if (!status && !gathering.call.has_raised)
            status = nonet_replay_play(replay->replay, first, last, gather_step, &gathering);
        steps = end_gathering(&gathering, status);
    }
    replay->is_busy = false;
    return steps;
}

PyMethodDef step_functions[] = {ENTRY(hint), ENTRY(explain), ENTRY(new_replay), ENTRY(play_replay), {0}};

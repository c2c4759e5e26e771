"""Solves the 9x9 puzzles on standard input, one to a line, through ctypes and in one call."""
import ctypes
import sys
from ctypes import POINTER, byref, c_char, c_char_p, c_int, c_size_t, c_uint8, c_uint64, c_void_p

UNIQUE = 0


class Error(ctypes.Structure):
    _fields_ = [("line", c_uint64), ("column", c_uint64), ("message", c_char * 240)]


class Batch(ctypes.Structure):
    """nonet_batch. Its size comes first, so the fields at the end that are not needed can be left out."""
    _fields_ = [("size", c_size_t), ("count", c_size_t), ("stride", c_size_t), ("puzzles", c_char_p),
                ("solutions", POINTER(c_char)), ("verdicts", POINTER(c_uint8))]


nonet = ctypes.CDLL("libnonet.so.1")
nonet.nonet_solver_new.argtypes = [c_void_p, POINTER(c_void_p), POINTER(Error)]
nonet.nonet_solver_free.argtypes = [c_void_p]
nonet.nonet_solver_free.restype = None
nonet.nonet_solve_batch.argtypes = [c_void_p, POINTER(Batch), c_void_p, c_void_p, POINTER(Error)]
nonet.nonet_verdict_name.argtypes = [c_int]
nonet.nonet_verdict_name.restype = c_char_p


def solve(puzzles: list[bytes]) -> list[bytes]:
    """For each puzzle, its one solution, or else its verdict."""
    if any(len(puzzle) != 81 for puzzle in puzzles):
        raise ValueError("a puzzle has 81 cells")
    solutions = ctypes.create_string_buffer(81 * len(puzzles))
    verdicts = (c_uint8 * len(puzzles))()
    batch = Batch(ctypes.sizeof(Batch), len(puzzles), 81, b"".join(puzzles), solutions, verdicts)
    solver, error = c_void_p(), Error()
    failed = (nonet.nonet_solver_new(None, byref(solver), byref(error))
              or nonet.nonet_solve_batch(solver, byref(batch), None, None, byref(error)))
    nonet.nonet_solver_free(solver)
    if failed:
        raise RuntimeError(error.message.decode())
    grids = solutions.raw
    return [grids[81 * i:81 * (i + 1)] if verdict == UNIQUE else nonet.nonet_verdict_name(verdict)
            for i, verdict in enumerate(verdicts)]


if __name__ == "__main__":
    for answer in solve(sys.stdin.buffer.read().split()):
        print(answer.decode())

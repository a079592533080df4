# The row or column with the fewest safe squares first, and its squares in a random order.
import random
random.seed(N)
lines = [[(r, c) for c in range(N)] for r in range(N)] + [[(r, c) for r in range(N)] for c in range(N)]
found = []

def safe(queens, row, col):
    return all(r != row and c != col and abs(r - row) != abs(c - col) for r, c in queens)

def solve(queens):
    if len(queens) == N:
        found.append(sorted(queens))
        return FIRST
    empty = [line for line in lines if not set(line) & set(queens)]
    options = min(([s for s in line if safe(queens, *s)] for line in empty), key=len)
    random.shuffle(options)
    for row, col in options:
        if TRACE: print("  " * len(queens) + f"depth {len(queens)}: place row={row} col={col}")
        if solve(queens + [(row, col)]): return True
        if TRACE: print("  " * len(queens) + f"depth {len(queens)}: remove row={row} col={col}")
    return False

solve([])
if COUNT or not found:
    print(len(found), "solutions")
else:
    for queens in found: print(queens)

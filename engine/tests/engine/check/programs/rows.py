# By rows, with a list that grows and shrinks.
def safe(queens, row, col):
    for r in range(row):
        c = queens[r]
        if c == col: return False
        if r - c == row - col: return False
        if r + c == row + col: return False
    return True

def solve(queens, found):
    row = len(queens)
    if row == N:
        found.append(queens[:])
        if TRACE: print("Solution", len(found), queens)
        return FIRST
    for col in range(N):
        if safe(queens, row, col):
            queens.append(col)
            if TRACE: print("place", row, col)
            if solve(queens, found): return True
            queens.pop()
            if TRACE: print("remove", row, col)
    return False

found = []
solve([], found)
if COUNT:
    print(len(found))
elif not found:
    print("No solution")
elif not TRACE:
    for queens in found: print(queens)

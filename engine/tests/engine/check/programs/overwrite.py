# By rows, with one array that is overwritten. It places first and tests after, and counts from 1.
queens, found = [0] * (N + 1), []

def safe(row):
    for r in range(1, row):
        if queens[r] == queens[row]: return False
        if queens[r] - r == queens[row] - row: return False
        if queens[r] + r == queens[row] + row: return False
    return True

def solve(row):
    if row > N:
        found.append(list(queens))
        return FIRST
    for col in range(1, N + 1):
        queens[row] = col
        if TRACE: print(f"put ({row}, {col})")
        if safe(row) and solve(row + 1): return True
    return False

solve(1)
if COUNT or not found:
    print("Total:", len(found))
else:
    for solution in found: print(*solution[1:])

# It places first and tests after, and prints each solution as pairs.
def last_is_safe(queens):
    *earlier, (row, col) = queens
    return all(c != col and abs(c - col) != row - r for r, c in earlier)

def solve(queens):
    global found
    if queens and not last_is_safe(queens): return False
    if len(queens) == N:
        found += 1
        if not COUNT: print("Queens placed at:", queens)
        return FIRST
    for col in range(N):
        square = (len(queens), col)
        if TRACE: print(f"Placed queen {len(queens) + 1} of {N} at", square, queens)
        if solve(queens + [square]): return True
        if TRACE: print("Removed", square, queens)
    return False

found = 0
print(f"Placing {N} queens on a {N} x {N} board")
solve([])
if COUNT or not found: print("Total:", found)

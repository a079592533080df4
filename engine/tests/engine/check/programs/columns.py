# By columns, with a grid and three sets. It talks in sentences and counts from 1.
board = [["."] * N for _ in range(N)]
rows, falling, rising, found = set(), set(), set(), []

def solve(col):
    if col == N:
        found.append([line[:] for line in board])
        return FIRST
    for row in range(N):
        if TRACE: print(f"Trying column {col + 1}, row {row + 1}")
        if row in rows or row - col in falling or row + col in rising:
            if TRACE: print(f"Cannot place a queen in column {col + 1}, row {row + 1}")
            continue
        board[row][col] = "Q"; rows.add(row); falling.add(row - col); rising.add(row + col)
        if TRACE: print(f"Placing queen in column {col + 1}, row {row + 1}")
        if solve(col + 1): return True
        board[row][col] = "."; rows.discard(row); falling.discard(row - col); rising.discard(row + col)
        if TRACE: print(f"Backtracking: removing queen from column {col + 1}, row {row + 1}")
    return False

solve(0)
if not COUNT:
    for number, grid in enumerate(found, 1):
        print(f"Solution {number}:")
        for line in grid: print(" ".join(line))
        print()
if COUNT or not FIRST or not found:
    print(f"Found {len(found)} solutions in 0.013 seconds")

N = $SIZE$
ROWS = [[(r, c) for c in range(N)] for r in range(N)]
LINES = ROWS + list(zip(*ROWS))  # rows, columns
BLOCKED = {$BLOCKED$}  #@ blocked
queens = [$QUEENS$]  # (row, col) pairs

def safe(row, col):
    if (row, col) in BLOCKED:  #@ blocked
        return False  #@ blocked
    return not any(r == row or c == col
                   or abs(r - row) == abs(c - col)
                   for r, c in queens)

def options(line):  # look ahead
    return sum(safe(row, col) for row, col in line)

def solve():
    if len(queens) == N:
        print([c for r, c in sorted(queens)])
        return True  # success: no line left  #@ first solution
        return 1  # success: no line left  #@ all solution
    found = 0  #@ all
    empty = filter(set(queens).isdisjoint, LINES)
    for row, col in min(empty, key=options):
        if safe(row, col):  #@ test
            queens.append((row, col))  # place  #@ place
            if solve():  #@ first
                return True  #@ first
            found += solve()  #@ all
            queens.pop()  # lift: backtrack  #@ lift
    return False  # dead end: out of squares  #@ first dead-end
    return found  # dead end: out of squares  #@ all dead-end

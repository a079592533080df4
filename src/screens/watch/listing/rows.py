N = $SIZE$
BLOCKED = {$BLOCKED$}  #@ blocked
queens = [$QUEENS$]  # (row, col) pairs

def safe(row, col):
    for r, c in queens:
        # same column, or on a diagonal
        if c == col or abs(r - row) == abs(c - col):
            return False
    return True  #@ open
    return (row, col) not in BLOCKED  #@ blocked

def solve(row):
    if row == N:
        print([c for r, c in sorted(queens)])
        return True  # success: past the last row  #@ first solution
        return 1  # success: past the last row  #@ all solution
    if any(r == row for r, c in queens):  #@ fixed
        return solve(row + 1)  # already filled  #@ fixed
    found = 0  #@ all
    for col in range(N):
        if safe(row, col):  #@ test
            queens.append((row, col))  # place  #@ place
            if solve(row + 1):  #@ first
                return True  #@ first
            found += solve(row + 1)  #@ all
            queens.pop()  # lift: backtrack  #@ lift
    return False  # dead end: out of columns  #@ first dead-end
    return found  # dead end: out of columns  #@ all dead-end

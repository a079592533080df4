N = $SIZE$
BLOCKED = {$BLOCKED$}  #@ blocked
queens = [$QUEENS$]  # (row, col) pairs

def safe(row, col):
    for r, c in queens:
        # same row, or on a diagonal
        if r == row or abs(r - row) == abs(c - col):
            return False
    return True  #@ open
    return (row, col) not in BLOCKED  #@ blocked

def solve(col):
    if col == N:
        print([c for r, c in sorted(queens)])
        return True  # success: past the last column  #@ first solution
        return 1  # success: past the last column  #@ all solution
    if any(c == col for r, c in queens):  #@ fixed
        return solve(col + 1)  # already filled  #@ fixed
    found = 0  #@ all
    for row in range(N):
        if safe(row, col):  #@ test
            queens.append((row, col))  # place  #@ place
            if solve(col + 1):  #@ first
                return True  #@ first
            found += solve(col + 1)  #@ all
            queens.pop()  # lift: backtrack  #@ lift
    return False  # dead end: out of rows  #@ first dead-end
    return found  # dead end: out of rows  #@ all dead-end

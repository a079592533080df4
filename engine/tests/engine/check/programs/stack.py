# A stack in place of recursion. It never says "remove", and prints its boards as strings.
stack, found = [[]], []
while stack and not (FIRST and found):
    queens = stack.pop()
    row = len(queens)
    if TRACE and queens: print(f"{'  ' * row}Row {row}: putting a queen in column {queens[-1] + 1}")
    if row == N:
        found.append(["." * col + "Q" + "." * (N - col - 1) for col in queens])
        continue
    for col in range(N):
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(queens)):
            stack.append(queens + [col])

print(f"There are {len(found)} ways to place the queens" if COUNT else found)

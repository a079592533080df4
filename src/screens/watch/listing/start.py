
clash = any(r == s or c == d  #@ clash
            or abs(r - s) == abs(c - d)  #@ clash
            for i, (r, c) in enumerate(queens)  #@ clash
            for s, d in queens[:i])  #@ clash
if clash or not solve($FIRST_LINE$):  #@ clash start
if not solve($FIRST_LINE$):  #@ peace start
    print("no solution")

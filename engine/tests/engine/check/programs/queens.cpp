// Prints the output and then the trace of each fault, each followed by a form feed.
#include <cstdio>
#include <cstring>

const int N = 6;
const char *fault;
bool trace;
int queens[N], copies[1000][N], *found[1000], count;

bool has(const char *name) { return std::strcmp(fault, name) == 0; }

bool safe(int row, int col) {
    for (int r = 0; r < row; r++) {
        int c = queens[r];
        if (c == col && !has("columns")) return false;
        if (has("diagonals") || (has("previous") && r < row - 1)) continue;
        if (r - c == row - col || (r + c == row + col && !has("rising"))) return false;
    }
    return true;
}

void solve(int row) {
    if (row == N) {
        std::memcpy(copies[count], queens, sizeof queens);
        found[count] = has("copy") ? queens : copies[count];
        count++;
        return;
    }
    for (int col = 0; col < (has("bound") ? N - 1 : N); col++) {
        if (!safe(row, col)) continue;
        queens[row] = col;
        if (trace) std::printf("Placing queen at row %d, col %d\n", row, col);
        solve(row + 1);
    }
}

int main(int argc, char **argv) {
    for (int run = 2; run < 2 * argc; run++) {
        fault = argv[run / 2], trace = run % 2, count = 0;
        solve(0);
        for (int i = 0; i < count && !trace; i++, std::puts(""))
            for (int row = 0; row < N; row++, std::puts(""))
                for (int col = 0; col < N; col++) std::printf(" %d", found[i][row] == col);
        std::puts(count == 0 ? "Solution does not exist\n\f" : "\f");
    }
}

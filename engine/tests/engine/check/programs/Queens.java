// Prints the output and then the trace of each fault, each followed by a form feed.
import java.util.*;

public class Queens {
    static final int N = 6;
    static String fault;
    static boolean trace;
    static List<Integer> queens = new ArrayList<>();
    static List<List<Integer>> found = new ArrayList<>();

    static boolean safe(int row, int col) {
        for (int r = 0; r < row; r++) {
            int c = queens.get(r);
            if (c == col && !fault.equals("columns")) return false;
            if (fault.equals("diagonals") || fault.equals("previous") && r < row - 1) continue;
            if (r - c == row - col || r + c == row + col && !fault.equals("rising")) return false;
        }
        return true;
    }

    static void solve(int row) {
        if (row == N) {
            found.add(fault.equals("copy") ? queens : new ArrayList<>(queens));
            return;
        }
        for (int col = 0; col < (fault.equals("bound") ? N - 1 : N); col++) {
            if (!safe(row, col)) continue;
            queens.add(col);
            if (trace) System.out.println("place " + row + " " + col);
            solve(row + 1);
            queens.remove(row);
            if (trace) System.out.println("remove " + row + " " + col);
        }
    }

    public static void main(String[] faults) {
        for (int run = 0; run < 2 * faults.length; run++) {
            fault = faults[run / 2];
            trace = run % 2 == 1;
            found.clear();
            solve(0);
            System.out.println((trace ? "" : found) + "\n\f");
        }
    }
}

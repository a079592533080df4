// Prints the output and then the trace of each fault, each followed by a form feed.
const N = 6;

function run(fault, trace) {
  const queens = [];
  const found = [];
  const safe = (row, col) =>
    queens.every((c, r) => {
      if (c === col && fault !== "columns") return false;
      if (fault === "diagonals" || (fault === "previous" && r < row - 1)) return true;
      return r - c !== row - col && (fault === "rising" || r + c !== row + col);
    });
  (function solve(row) {
    if (row === N) return found.push(fault === "copy" ? queens : [...queens]);
    for (let col = 0; col < (fault === "bound" ? N - 1 : N); col++) {
      if (!safe(row, col)) continue;
      queens.push(col);
      if (trace) console.log("place", row, col);
      solve(row + 1);
      queens.pop();
      if (trace) console.log("remove", row, col);
    }
  })(0);
  if (!trace) console.log(JSON.stringify(found));
  console.log("\f");
}

for (const fault of process.argv.slice(2)) for (const trace of [false, true]) run(fault, trace);

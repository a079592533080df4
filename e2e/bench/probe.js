/** Runs in the page before the app does, and leaves the benchmark's tools in `window.probe`. */
export function installProbe(cores) {
  if (cores) Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });

  const memories = [];
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const wasm = await instantiate(...parts);
    memories.push(wasm.instance.exports.memory);
    return wasm;
  };

  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });

  window.probe = {
    longTasks,
    megabytes: () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0) / 1e6,
    status: () => document.querySelector("[role=status]"),
    button: (name) =>
      [...document.querySelectorAll("button")].find((button) => button.textContent.trim() === name),
    rest: () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),

    /** Milliseconds from `act` until a change to the page makes `done` true and has been laid out. */
    time: (act, done) =>
      new Promise((resolve) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (!done()) return;
          observer.disconnect();
          document.body.getBoundingClientRect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, {
          subtree: true,
          childList: true,
          characterData: true,
          attributes: true,
        });
        act();
      }),

    slide(name, value) {
      const slider = document.querySelector(`[aria-label=${name}]`);
      slider.value = value;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
}

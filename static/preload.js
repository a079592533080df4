// Part of the page itself, so that the downloads which the address needs begin at once.
{
  // The installed app opens where the player last was.
  const PLACE = "eight-queens.place";
  if (matchMedia("(display-mode: standalone)").matches) {
    const recallOrNote = () => {
      try {
        const place = localStorage.getItem(PLACE);
        if (location.hash) localStorage.setItem(PLACE, location.hash);
        else if (place?.startsWith("#/") && document.readyState === "loading")
          history.replaceState(null, "", place);
      } catch {
        // With storage blocked or full, it opens on Play.
      }
    };
    recallOrNote();
    for (const event of ["hashchange", "visibilitychange", "pagehide"])
      addEventListener(event, recallOrNote);
  }

  const code = document.querySelector("script[src$='boot.js']")?.getAttribute("src")?.slice(0, -7);
  const matches = (/** @type {string} */ name) =>
    new RegExp(document.documentElement.dataset[name] ?? "", "i").test(location.hash);
  const app = code + (["classroom", "check", "extras"].find(matches) ?? "eight-queens");
  const addLink = (/** @type {Partial<HTMLLinkElement>} */ link) =>
    document.head.append(Object.assign(document.createElement("link"), link));
  addLink({ rel: "modulepreload", href: `${app}.js` });
  // A new visitor can play on the still, so it is painted before the module competes with it.
  const stillPainted = new Promise((done) => {
    if (location.hash || navigator.serviceWorker?.controller) return done(undefined);
    new PerformanceObserver(done).observe({ type: "paint" });
    // A tab in the background is not painted.
    setTimeout(done, 500);
  });
  const preloading = stillPainted.then(() =>
    addLink({ rel: "preload", href: `${app}_bg.wasm`, as: "fetch" }),
  );
  Reflect.set(window, "eight-queens.preloading", preloading);
  // A worker cannot use a preload, but it finds these in the browser's cache.
  const worker = /^[#/]*(daily|puzzles|archive|journey)\b/i.test(location.hash)
    ? "generator"
    : /^[#/]*(shared|practice|review|make)\b/i.test(location.hash) && "solver";
  if (worker) {
    for (const file of ["worker.js", `${worker}.js`, `${worker}_bg.wasm`])
      fetch(code + file)
        .then((response) => response.blob())
        .catch(() => {});
  }
  // If boot.js never comes, this button is all that works.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches(".stalled button")) location.reload();
  });
}

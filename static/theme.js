// Part of the page itself, so that the first paint has the player's theme. It sets `data-theme` to
// "light" or "dark". The apps hand it a new choice through `data-choice` and the event "theme".
{
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const isDark = dataset.choice === "dark" || (dataset.choice !== "light" && system.matches);
    dataset.theme = isDark ? "dark" : "light";
    document
      .querySelector("meta[name=theme-color]")
      ?.setAttribute("content", isDark ? "#141626" : "#f6f4ef");
  };
  try {
    dataset.choice = JSON.parse(localStorage.getItem("eight-queens/theme") ?? "{}").data;
  } catch {
    // With storage blocked or the save damaged, the system decides.
  }
  apply();
  system.addEventListener("change", apply);
  addEventListener("theme", apply);
}

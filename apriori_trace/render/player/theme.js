// Light or dark: as the system has it, until the user chooses.

const DARK = "(prefers-color-scheme: dark)";
const THEME_KEY = "apriori-trace-theme";

class Theme {
  system = matchMedia(DARK);
  /** @type {string | null} */
  chosen = null;

  /** @param {(theme: string) => void} apply */
  constructor(apply) {
    this.apply = apply;
    withStorage((storage) => {
      this.chosen = storage.getItem(THEME_KEY);
    });
    this.system.addEventListener("change", () => apply(this.current()));
    apply(this.current());
  }

  current() {
    return this.chosen ?? (this.system.matches ? "dark" : "light");
  }

  toggle() {
    const theme = this.current() === "dark" ? "light" : "dark";
    this.chosen = theme;
    withStorage((storage) => storage.setItem(THEME_KEY, theme));
    this.apply(theme);
  }
}

/**
 * A sandboxed frame, such as a notebook's, has no storage.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {}
}

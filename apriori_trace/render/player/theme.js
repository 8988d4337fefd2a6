// Light or dark: as the system has it, until the user chooses.

import { memorise, recall } from "./memory.js";

export const DARK = "(prefers-color-scheme: dark)";

export class Theme {
  system = matchMedia(DARK);
  chosen = recall("localStorage", "theme");

  /** @param {(theme: string) => void} apply */
  constructor(apply) {
    this.apply = apply;
    this.system.addEventListener("change", () => apply(this.current()));
    apply(this.current());
  }

  current() {
    return this.chosen ?? (this.system.matches ? "dark" : "light");
  }

  toggle() {
    const theme = this.current() === "dark" ? "light" : "dark";
    this.chosen = theme;
    memorise("localStorage", "theme", theme);
    this.apply(theme);
  }
}

// What has been typed into a slide's form, and not sent yet. It outlasts a change of language,
// a look at another page, and a reload. A filter has no draft: it says what is on show.

import { all, targetOf } from "./dom.js";
import { acrossReloads } from "./memory.js";

const DRAFTED = ".panel:not(.inline) > form:not([data-sends=live])";

export class Drafts {
  /** @type {Map<string, { value: string, checked: boolean }[]>} */
  byForm = new Map(acrossReloads("drafts", () => [...this.byForm]));
  slideName = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("input", (event) => this.keep(targetOf(event).closest(DRAFTED)));
    root.addEventListener("submit", (event) => this.byForm.delete(this.nameOf(targetOf(event))));
  }

  /** @param {HTMLElement} form */
  nameOf(form) {
    return `${this.slideName} ${all(this.root, DRAFTED).indexOf(form)}`;
  }

  /** @param {HTMLElement | null} form */
  keep(form) {
    if (!form) return;
    const typed = fieldsOf(form).map(({ value, checked }) => ({ value, checked }));
    this.byForm.set(this.nameOf(form), typed);
  }

  /**
   * Called after each paint.
   * @param {string} slideName It does not depend on the language. @param {boolean} isNewSlide
   */
  restore(slideName, isNewSlide) {
    this.slideName = slideName;
    // patch.js keeps a form whose HTML is the same, with whatever was typed into it.
    for (const form of this.root.querySelectorAll("form"))
      if (isNewSlide && form.matches(".inline > *")) form.reset();
    for (const form of all(this.root, DRAFTED)) {
      const draft = this.byForm.get(this.nameOf(form)) ?? [];
      for (const [index, field] of fieldsOf(form).entries()) Object.assign(field, draft[index]);
    }
  }

  clear() {
    this.byForm.clear();
  }
}

/** @param {HTMLElement} parent */
export function fieldsOf(parent) {
  return /** @type {HTMLInputElement[]} */ (
    all(parent, "input:not([type=hidden]), textarea, select")
  );
}

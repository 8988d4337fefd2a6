// What has been typed into a slide's form, and not sent yet. It outlasts a change of language,
// a look at another page, and a reload.

const DRAFTS_KEY = "apriori-trace-drafts";

class Drafts {
  /** @type {Map<string, { value: string, checked: boolean }[]>} */
  byForm = new Map();
  slideName = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    withStorage(() => {
      this.byForm = new Map(JSON.parse(sessionStorage.getItem(DRAFTS_KEY) ?? "[]"));
    });
    addEventListener("pagehide", () =>
      withStorage(() => sessionStorage.setItem(DRAFTS_KEY, JSON.stringify([...this.byForm]))),
    );
    root.addEventListener("input", (event) =>
      this.keep(targetOf(event).closest("form:not([data-sends=live])")),
    );
    root.addEventListener("submit", (event) => this.byForm.delete(this.nameOf(targetOf(event))));
  }

  /** @param {HTMLElement} form */
  nameOf(form) {
    return `${this.slideName} ${all(this.root, "form").indexOf(form)}`;
  }

  /** @param {HTMLElement | null} form */
  keep(form) {
    if (!form) return;
    const typed = fieldsOf(form).map(({ value, checked }) => ({ value, checked }));
    this.byForm.set(this.nameOf(form), typed);
  }

  /**
   * Called after each paint.
   * @param {string} slideName It does not depend on the language.
   */
  restore(slideName) {
    this.slideName = slideName;
    for (const form of all(this.root, "form")) {
      const draft = this.byForm.get(this.nameOf(form)) ?? [];
      for (const [index, field] of fieldsOf(form).entries()) Object.assign(field, draft[index]);
    }
  }
}

/** @param {HTMLElement} parent */
function fieldsOf(parent) {
  return /** @type {HTMLInputElement[]} */ (
    all(parent, "input:not([type=hidden]), textarea, select")
  );
}

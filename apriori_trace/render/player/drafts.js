// What has been typed into a slide's form, and not sent yet. It outlasts a change of language,
// and a look at another page.

class Drafts {
  constructor(root) {
    this.root = root;
    this.byForm = new Map();
    root.addEventListener("input", ({ target }) => target.form && this.keep(target.form));
    root.addEventListener("submit", ({ target }) => this.byForm.delete(this.nameOf(target)));
  }

  nameOf(form) {
    return `${this.slideName} ${[...this.root.querySelectorAll("form")].indexOf(form)}`;
  }

  keep(form) {
    this.byForm.set(this.nameOf(form), fieldsOf(form).map(({ value, checked }) => ({ value, checked })));
  }

  // Called after each paint, with a name for the slide that does not depend on the language.
  restore(slideName) {
    this.slideName = slideName;
    for (const form of this.root.querySelectorAll("form")) {
      const draft = this.byForm.get(this.nameOf(form));
      if (draft) fieldsOf(form).forEach((field, index) => Object.assign(field, draft[index]));
    }
  }
}

function fieldsOf(form) {
  return [...form.querySelectorAll("input:not([type=hidden]), textarea")];
}

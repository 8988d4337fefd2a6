// Live fields: a change goes into the place at once, and the slide follows while the field stays.

class LiveFields {
  /** @type {Record<string, string>} */
  unsent = {};
  pause = 0;

  /** @param {HTMLElement} root @param {Player} player */
  constructor(root, player) {
    this.root = root;
    this.player = player;
    root.addEventListener("input", (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      if (!field.matches("[data-live]")) return;
      this.unsent[field.name] = valueOfField(field);
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.send(), field.type === "text" ? TYPING_PAUSE_MS : 0);
    });
  }

  /** @param {Record<string, string>} [more] */
  send(more) {
    const fields = { ...this.unsent, ...more };
    clearTimeout(this.pause);
    this.unsent = {};
    this.player.amend(async () => fields);
  }

  /** Called after each paint. A field that has been changed no longer follows its HTML by itself. */
  show() {
    if (this.player.waiting || Object.keys(this.unsent).length) return;
    for (const field of all(this.root, "[data-live], [data-live] option")) {
      if (field instanceof HTMLOptionElement) field.selected = field.defaultSelected;
      if (!(field instanceof HTMLInputElement)) continue;
      if (field.type !== "text") field.checked = field.defaultChecked;
      else if (field !== document.activeElement) field.value = field.defaultValue;
    }
  }
}

/**
 * Boxes with one name give the values of all that are ticked.
 * @param {HTMLInputElement} field
 */
function valueOfField(field) {
  if (field.type !== "checkbox" || !field.form) return field.value;
  return new FormData(field.form).getAll(field.name).join() || "none";
}

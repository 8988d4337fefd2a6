// Who gets the keys around Streamlit's widgets.

const CHOICES = "label:has(input), [role=option], .st-key-settings button";
const CELL_BOX = "#portal textarea";
const DECIMAL_BOX = ".st-key-settings input[type=number]:not([step='1'])";
const LONGEST_OPENING_MS = 5000;

/**
 * Once a setting is made, by a click or by Enter, the arrow keys are for stepping again. Whoever
 * moves through the settings with Tab keeps them.
 * @param {AbortSignal} signal
 */
function giveKeysBack(signal) {
  const release = () => {
    const field = document.activeElement;
    if (
      field instanceof HTMLElement &&
      field.matches(".st-key-settings input:not([aria-expanded=true])")
    )
      field.blur();
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const target = targetOf(event);
    const isTextBox = target.matches("input:not([type=radio], [type=checkbox])");
    if (event.detail && !isTextBox && target.closest(CHOICES)) setTimeout(release);
  };
  document.addEventListener("click", onClick, { signal, capture: true });
  document.addEventListener("keyup", ({ key }) => key === "Enter" && release(), {
    signal,
    capture: true,
  });
}

/**
 * The first letter that is typed on the grid opens a box, and the grid drops the letters that
 * come before the box is there. We hold them, and type them into it.
 * @param {AbortSignal} signal
 */
function holdEarlyLetters(signal) {
  let held = "";
  let openingUntil = 0;
  const stopWaiting = () => {
    openingUntil = 0;
  };
  const handOver = () => {
    if (!document.activeElement?.matches(CELL_BOX)) return;
    if (held) document.execCommand("insertText", false, held);
    [held, openingUntil] = ["", 0];
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    handOver();
    const isLetter = event.key?.length === 1 && !event.ctrlKey && !event.metaKey;
    if (!isLetter || !targetOf(event).closest(".st-key-settings canvas")) return;
    if (event.timeStamp > openingUntil) {
      // The grid opens its box for a letter or a digit.
      [held, openingUntil] = [
        "",
        /[\p{L}\p{N}]/u.test(event.key) ? event.timeStamp + LONGEST_OPENING_MS : 0,
      ];
      return;
    }
    held += event.key;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("keydown", onKey, { signal, capture: true });
  document.addEventListener("focusin", () => setTimeout(handOver), { signal });
  document.addEventListener("pointerdown", stopWaiting, { signal, capture: true });
}

/**
 * In English, a browser's box for numbers drops a comma, so 2,5 would become 25.
 * @param {AbortSignal} signal
 */
function takeDecimalCommas(signal) {
  /** @param {InputEvent} event */
  const onInput = (event) => {
    if (!event.data?.includes(",") || !targetOf(event).matches(DECIMAL_BOX)) return;
    event.preventDefault();
    document.execCommand("insertText", false, event.data.replace(",", "."));
  };
  document.addEventListener("beforeinput", onInput, { signal, capture: true });
}

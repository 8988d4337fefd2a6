// Who gets the keys around Streamlit's widgets.

import { targetOf } from "../render/player/dom.js";

/**
 * Once a setting is made, by a click or by Enter, the keys are for stepping again. Whoever moves
 * through the settings with Tab keeps them.
 * @param {Record<string, string>} hooks @param {AbortSignal} signal
 */
export function giveKeysBack({ sidebar, open_list }, signal) {
  /** @param {string} selector */
  const release = (selector) => {
    const control = document.activeElement;
    if (control instanceof HTMLElement && control.matches(`${sidebar} ${selector}`)) control.blur();
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.detail && !targetOf(event).matches(`input[type=text], ${open_list}`))
      setTimeout(() => release(`:not(${open_list})`));
  };
  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) => key === "Enter" && release(`input:not(${open_list})`);
  document.addEventListener("click", onClick, { signal, capture: true });
  document.addEventListener("keyup", onKey, { signal, capture: true });
}

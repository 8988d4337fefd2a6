// Who gets the keys around Streamlit's widgets.

const SIDEBAR = "[data-testid=stSidebar]";
const SIDEBAR_OPENER = "[data-testid=stExpandSidebarButton]";
const OPEN_BOX = "input:is([type=text], [aria-expanded=true])";

/**
 * Once a setting is made, by a click or by Enter, the keys are for stepping again. Whoever moves
 * through the settings with Tab keeps them.
 * @param {AbortSignal} signal
 */
function giveKeysBack(signal) {
  /** @param {string} selector */
  const release = (selector) => {
    const control = document.activeElement;
    if (control instanceof HTMLElement && control.matches(`${SIDEBAR} ${selector}`)) control.blur();
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.detail && !targetOf(event).matches(OPEN_BOX))
      setTimeout(() => release(":not(input[aria-expanded=true])"));
  };
  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) => key === "Enter" && release("input:not([aria-expanded=true])");
  document.addEventListener("click", onClick, { signal, capture: true });
  document.addEventListener("keyup", onKey, { signal, capture: true });
}

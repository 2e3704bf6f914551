// Ignores the second click of a double click where it would do harm: on a control that the first
// click moved under the pointer, and on a control with the `data-single-click` attribute.

import { getById } from "./dom.js";

const CONTROL_SELECTOR = "button, summary, input, textarea, label";
/** The usual default of operating systems. */
const DOUBLE_CLICK_MILLISECONDS = 500;

/** @type {Map<Element, DOMRect>} */
let recordedBounds = new Map();
let recordedTime = -Infinity;

/** Call this before any change that may move the controls. */
export function recordControlBounds() {
  const controls = [...document.querySelectorAll(CONTROL_SELECTOR)];
  recordedBounds = new Map(controls.map((control) => [control, control.getBoundingClientRect()]));
  recordedTime = performance.now();
}

/**
 * @param {PointerEvent} event
 * @returns {boolean} Whether the target has only just moved under the pointer.
 */
function hitsMovedControl({ target, timeStamp, clientX: x, clientY: y }) {
  const control = /** @type {Element} */ (target).closest(CONTROL_SELECTOR);
  const before = control && recordedBounds.get(control);
  if (!before || timeStamp - recordedTime > DOUBLE_CLICK_MILLISECONDS) return false;
  // Browsers redirect a near miss to the nearest control, so one that has not moved is not tested.
  const after = control.getBoundingClientRect();
  const hasMoved = before.x !== after.x || before.y !== after.y || before.width !== after.width;
  return hasMoved && (x < before.left || x > before.right || y < before.top || y > before.bottom);
}

/** @param {Event} event */
function cancelEvent(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function installClickGuard() {
  const options = { capture: true };
  let isPressIgnored = false;
  let isTouch = false;

  /** @param {Event} event */
  function cancelIfIgnored(event) {
    if (isPressIgnored) cancelEvent(event);
  }

  /** @param {PointerEvent} event */
  function handlePointerDown(event) {
    isPressIgnored = hitsMovedControl(event);
    isTouch = event.pointerType === "touch";
    cancelIfIgnored(event);
  }

  /** @param {MouseEvent} event */
  function handleClick(event) {
    // A keyboard click has a `detail` of 0.
    if (isPressIgnored && event.detail > 0) cancelEvent(event);
    else recordControlBounds();
  }

  // Tiles, fields and the slider react before the `click` event.
  addEventListener("pointerdown", handlePointerDown, options);
  addEventListener("mousedown", cancelIfIgnored, options);
  getById("distance").addEventListener("touchstart", cancelIfIgnored, {
    ...options,
    passive: false,
  });
  addEventListener("click", handleClick, options);

  for (const control of document.querySelectorAll("[data-single-click]")) {
    let lastClickTime = -Infinity;
    /** @param {Event} event */
    const cancelRepeatedClick = (event) => {
      const { detail, timeStamp } = /** @type {MouseEvent} */ (event);
      // Not every browser counts taps in `detail`, so taps are compared by time.
      const isRepeat = isTouch ? timeStamp - lastClickTime < DOUBLE_CLICK_MILLISECONDS : detail > 1;
      if (isRepeat && detail > 0) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else {
        lastClickTime = timeStamp;
      }
    };
    control.addEventListener("click", cancelRepeatedClick, options);
  }
}

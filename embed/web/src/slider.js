// The slider for the next scramble's distance.

import { getById, setText } from "./dom.js";
import { readStorage, writeStorage } from "./persistence.js";
import { formatMoveCount } from "./messages.js";

const STORAGE_KEY = "eight distance";

/** @type {HTMLInputElement} */
const slider = getById("distance");

/** The slider shows a lower value while this exceeds the goal's maximum distance. */
export let requestedDistance = slider.valueAsNumber;

/** @param {() => void} onSubmit */
export function connectSlider(onSubmit) {
  // The input element sanitises the stored value.
  slider.value = readStorage(STORAGE_KEY) ?? slider.value;
  requestedDistance = slider.valueAsNumber;
  slider.addEventListener("keydown", ({ key }) => key === "Enter" && onSubmit());
  slider.addEventListener("input", () => {
    requestedDistance = slider.valueAsNumber;
    writeStorage(STORAGE_KEY, slider.value);
    renderLabel();
  });
}

/** @param {number} maxDistance */
export function renderSlider(maxDistance) {
  slider.max = String(maxDistance);
  slider.valueAsNumber = requestedDistance;
  renderLabel();
}

function renderLabel() {
  setText("distance-label", `${formatMoveCount(slider.valueAsNumber)} away`);
}

// Nobody scrolls a TV, so each box on it is given the largest type at which all of it goes in.

import { all } from "./page.js";

const STEP = 0.94;
const MOST_STEPS = 31;
// A box that says where its `rest` is to be read is cut off, before its type gets too small.
const MOST_STEPS_IF_CUT = 11;

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function fit(box) {
  const shrink = (steps) => box.style.setProperty("--fit", box.dataset.fit * STEP ** steps);
  let [least, most] = [0, box.dataset.rest ? MOST_STEPS_IF_CUT : MOST_STEPS];
  while (least < most) {
    const middle = (least + most) >> 1;
    shrink(middle);
    if (overflows(box)) least = middle + 1;
    else most = middle;
  }
  shrink(least);
  if (box.dataset.rest) box.classList.toggle("cut", overflows(box));
}

// A box that is as high as its contents, up to a limit, decides how much room the others have.
export const fitAll = () => [...all(".tv [data-fit-first]"), ...all(".tv [data-fit]:not([data-fit-first])")].forEach(fit);

document.addEventListener("stolik:patching", fitAll);
addEventListener("resize", fitAll);
fitAll();

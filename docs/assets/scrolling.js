// A box that scrolls sideways says so, and is within reach of the keyboard.

import { findAll } from "./page.js";

/** Mark each edge that hides something, for book.css to shade. @param {Element} box */
function markEdges(box) {
  const padding = Number.parseFloat(getComputedStyle(box).paddingRight);
  const beyond = box.scrollWidth - box.clientWidth - box.scrollLeft;
  box.classList.toggle("more-left", box.scrollLeft > padding + 1);
  box.classList.toggle("more-right", beyond > padding + 1);
}

const edges = new ResizeObserver((entries) => {
  for (const { target } of entries) markEdges(target);
});

const focus = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

/** @param {HTMLElement} box */
export function watchScrolling(box) {
  edges.observe(box);
  if (!box.hasAttribute("tabindex")) focus.observe(box);
  box.addEventListener("scroll", () => markEdges(box), { passive: true });
}

// By then Material has wrapped the tables, and the formulas have their fonts.
addEventListener("load", async () => {
  await document.fonts.ready;
  const boxes = "div.arithmatex, .md-typeset__scrollwrap, pre > code, pre[tabindex]";
  findAll(document, boxes).forEach(watchScrolling);
});

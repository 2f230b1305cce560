// The language switch, and some repairs to Material.

import { findAll } from "./page.js";

/** The anchor of the section that the reader is in. Both languages share anchors. */
function currentSection() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const top = target?.getBoundingClientRect().top ?? -1;
  if (top >= 0 && top < innerHeight) return location.hash;
  const passed = findAll(document, "article :is(h2, h3)[id]").filter(
    (heading) => heading.getBoundingClientRect().top < innerHeight / 3,
  );
  return passed.length && scrollY ? `#${passed.at(-1)?.id}` : "";
}

/** @type {HTMLAnchorElement | null} */
const other = document.querySelector(".language-switch");
for (const event of ["pointerdown", "focus", "click"]) {
  other?.addEventListener(event, () => {
    other.hash = currentSection();
  });
}

// Material takes each hreflang link for the top of another site and asks it for a
// sitemap, which is a 404. The links stand aside until it has started.
const alternates = document.querySelectorAll("link[rel=alternate]");
for (const link of alternates) link.remove();
addEventListener("load", () => document.head.append(...alternates));

// Material searches on key-up alone, which misses pasting and a phone's IME.
const search = document.querySelector(".md-search__input");
search?.addEventListener("input", () => search.dispatchEvent(new KeyboardEvent("keyup")));

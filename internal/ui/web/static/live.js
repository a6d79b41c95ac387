// @ts-check
"use strict";

const REFRESH_MS = 1000;
const TIMEOUT_MS = 8000;
const root = document.documentElement;

/** @param {string} id @returns {HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes one node like another in place, so that focus, selection and scrolling stay.
 * @param {Node} shown @param {Node} fresh @returns {void}
 */
function morph(shown, fresh) {
  if (shown.nodeName !== fresh.nodeName) {
    shown.parentNode?.replaceChild(document.importNode(fresh, true), shown);
  } else if (!(shown instanceof Element && fresh instanceof Element)) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
  } else if (!shown.isEqualNode(fresh)) {
    for (const name of shown.getAttributeNames()) {
      if (name !== "open" && !fresh.hasAttribute(name)) shown.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
    }
    const children = [...shown.childNodes];
    fresh.childNodes.forEach((child, i) => (children[i] ? morph(children[i], child) : shown.append(document.importNode(child, true))));
    children.slice(fresh.childNodes.length).forEach((child) => child.remove());
  }
}

/** @param {Document} fresh @returns {void} */
function show(fresh) {
  const focused = document.activeElement;
  const target = focused?.getAttribute("href");
  for (const region of document.querySelectorAll("[data-live]")) {
    morph(region, fresh.getElementById(region.id) ?? region);
  }
  // Rows change places, and Enter must still open the one that was chosen.
  if (target && document.activeElement?.getAttribute("href") !== target) {
    [...document.links].find((link) => link.getAttribute("href") === target)?.focus({ preventScroll: true });
  }
}

let lastAnswer = new Date();
let timer = 0;
/** @type {XMLHttpRequest | undefined} */
let latest;

/** @param {boolean} offline @returns {void} */
function setOffline(offline) {
  const notice = offline ? `Stale: Driftline has not answered since ${lastAnswer.toLocaleTimeString()}. This is what it said then.` : "";
  if (byId("offline").textContent !== notice) byId("offline").textContent = notice;
  byId("offline").hidden = !offline;
  root.classList.toggle("offline", offline);
}

/**
 * XMLHttpRequest parses the page by itself, where fetch would need a way to turn text into markup.
 * @returns {void}
 */
function refresh() {
  clearTimeout(timer);
  if (document.hidden) return;
  const request = (latest = new XMLHttpRequest());
  request.open("GET", location.href);
  request.responseType = "document";
  request.timeout = TIMEOUT_MS;
  request.onloadend = () => {
    if (request !== latest) return;
    timer = setTimeout(refresh, REFRESH_MS);
    // A proxy's login or error page is no answer.
    const fresh = request.responseXML?.getElementById("freshness") ? request.responseXML : null;
    if (fresh) {
      lastAnswer = new Date();
      show(fresh);
    }
    setOffline(!fresh);
  };
  request.send();
}

/** @param {(storage: Storage) => void} use @returns {void} */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Storage is turned off, so the theme lasts for this page only.
  }
}

// Before the first paint, so that the other theme does not flash.
withStorage((storage) => (root.dataset.theme = storage.getItem("theme") ?? ""));

addEventListener("DOMContentLoaded", () => {
  byId("theme").hidden = false;
  byId("theme").onclick = () => {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const theme = (root.dataset.theme = dark ? "light" : "dark");
    withStorage((storage) => storage.setItem("theme", theme));
  };
  timer = setTimeout(refresh, REFRESH_MS);
});

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && Date.now() - lastAnswer.getTime() > TIMEOUT_MS) setOffline(true);
  refresh();
});

addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  history.replaceState(null, "", target.value ? `?${new URLSearchParams({ q: target.value })}` : location.pathname);
  refresh();
});

addEventListener("keydown", (event) => {
  const filter = document.getElementById("filter");
  if (event.key === "/" && filter && event.target !== filter) {
    event.preventDefault();
    filter.focus();
  }
});

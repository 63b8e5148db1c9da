"use strict";
// The linked text, its slider and its card. Text only ever becomes text nodes, and the server has vetted each URL.

const byId = (id) => document.getElementById(id);
const languageNames = new Intl.DisplayNames("en", { type: "language" });
const HOVER_MILLISECONDS = 120; // so that the way to the card may cross other links

let places = []; // for each link, its data and the node that stands in the text
let current = null;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

function languageName(code) {
  try {
    return code.includes("-") ? code : languageNames.of(code);
  } catch {
    return code; // not every wiki's code is a language tag
  }
}

function linkTo(url, text, properties = {}) {
  if (!url) return element("span", properties, text);
  return element("a", { ...properties, href: url, target: "_blank", rel: "noopener noreferrer" }, text);
}

function showView(view) {
  places = [];
  const article = byId("linked");
  article.lang = view.source;
  article.replaceChildren();
  for (const piece of view.pieces) {
    const node = document.createTextNode(piece.text ?? piece);
    if (piece.text) places.push({ link: piece, plain: node, anchor: anchorFor(piece, view), shown: false });
    article.append(node);
  }
  Object.assign(byId("count"), { max: places.length, value: view.shown });
  byId("slider").hidden = byId("card").hidden = false;
  closeCard();
  applySlider();
}

function anchorFor(link, view) {
  const anchor = linkTo(link.url, link.text, { className: "anchor", tabIndex: 0, hreflang: view.target });
  const open = () => openCard(anchor, link, view);
  let timer, onlyOpens;
  anchor.addEventListener("focus", open);
  anchor.addEventListener("pointerenter", (event) => {
    if (event.pointerType !== "touch") timer = setTimeout(open, HOVER_MILLISECONDS);
  });
  anchor.addEventListener("pointerleave", () => clearTimeout(timer));
  // A finger cannot point, so its first tap opens the card and its second follows the link.
  anchor.addEventListener("pointerdown", (event) => (onlyOpens = event.pointerType === "touch" && current !== anchor));
  anchor.addEventListener("click", (event) => {
    if (onlyOpens) event.preventDefault();
    onlyOpens = false;
    open();
  });
  anchor.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    open();
    byId("card").focus();
  });
  return anchor;
}

function applySlider() {
  const count = byId("count").valueAsNumber;
  for (const place of places) {
    const shown = place.link.rank < count;
    if (shown && !place.shown) place.plain.replaceWith(place.anchor);
    if (!shown && place.shown) place.anchor.replaceWith(place.plain);
    place.shown = shown;
  }
  if (current && !current.isConnected) closeCard();
  const last = places.find((place) => place.link.rank === count - 1);
  const words = `${count} of ${places.length}` + (last ? `, from score ${last.link.score.toFixed(2)}` : "");
  byId("shown").textContent = words;
  byId("count").setAttribute("aria-valuetext", words);
}

function closeCard() {
  current?.classList.remove("current");
  current?.removeAttribute("aria-describedby");
  current = null;
  byId("card").classList.remove("open");
  const hint = "Point at a link, or reach it with Tab, to see where it leads and why. Space moves into this card, and Escape leaves it.";
  byId("card").replaceChildren(element("p", { className: "muted" }, hint));
}

function leaveCard() {
  if (byId("card").contains(document.activeElement)) current?.focus();
  closeCard();
}

function openCard(anchor, link, view) {
  if (current === anchor) return;
  closeCard();
  current = anchor;
  anchor.classList.add("current");
  anchor.setAttribute("aria-describedby", "card");
  const path = link.path.flatMap(([lang, title], at) => [at && " → ", element("span", { lang }, title)]);
  const card = element(
    "div",
    {},
    element("button", { className: "close", ariaLabel: "Close", onclick: leaveCard }, "×"),
    element("h2", { lang: view.target }, linkTo(link.url, link.title)),
    element("p", { className: "muted" }, ...path),
    ...leadPart(link.lead, view.target),
    ...whyPart(link),
    ...sensesPart(link.others),
  );
  byId("card").replaceChildren(card);
  byId("card").classList.add("open");
  byId("card").scrollTop = 0;
}

function leadPart(lead, target) {
  const note = `The index has no ${languageName(target)} text for it.`;
  return [
    lead?.lang !== target && element("p", { className: "muted" }, note),
    lead && element("p", { className: "lead", lang: lead.lang, dir: "auto" }, lead.text),
  ];
}

function whyPart({ score, counts, sense_links, signals }) {
  const count = (number) => number.toLocaleString("en");
  const summary = counts.links
    ? `Linked in ${count(counts.linked_documents)} of the ${count(counts.documents)} pages that use the phrase; ` +
      `${count(sense_links)} of its ${count(counts.links)} links mean this.`
    : "The phrase names this concept.";
  const largest = Math.max(...signals.map((signal) => Math.abs(signal.share ?? 0)));
  return [
    element("h3", {}, "Why", element("span", { className: "score" }, `score ${score.toFixed(2)}`)),
    element("p", {}, summary),
    element("table", {}, ...signals.map((signal) => signalRow(signal, largest))),
  ];
}

function signalRow({ name, value, share }, largest) {
  const row = element(
    "tr",
    {},
    element("th", { scope: "row" }, name.replaceAll("_", " ")),
    element("td", {}, value.toLocaleString("en", { maximumSignificantDigits: 3 })),
  );
  if (share !== null && largest) {
    const bar = element("span", { className: share < 0 ? "bar against" : "bar" });
    bar.style.width = `${(100 * Math.abs(share)) / largest}%`;
    const signed = share.toLocaleString("en", { signDisplay: "always", minimumFractionDigits: 2, maximumFractionDigits: 2 });
    row.append(element("td", { className: "share" }, bar), element("td", { title: "Its share of the score" }, signed));
  }
  return row;
}

function sensesPart(others) {
  if (!others.length) return [element("h3", {}, "Other senses"), element("p", { className: "muted" }, "None is known.")];
  const items = others.map(({ concept, lang, score, reason, url }) => {
    const note = score === null ? reason : `${score.toFixed(2)}, ${reason}`;
    return element("li", {}, linkTo(url, concept, { lang }), element("span", { className: "muted" }, note));
  });
  return [element("h3", {}, "Other senses"), element("ul", {}, ...items)];
}

byId("count").addEventListener("input", applySlider);
document.addEventListener("keydown", (event) => event.key === "Escape" && leaveCard());

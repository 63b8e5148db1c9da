"use strict";
// The form and the copy buttons. The server writes all markup, so it is the same as the command line's.

const FEWEST_SHOWN = 3; // at first, even if their scores are low

let shownRequest = null;
let latest = 0;

async function ask(path, body) {
  const request = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => Promise.reject(new Error("the service does not answer")));
  const answer = await response.json().catch(() => ({ error: `the service answered ${response.status}` }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function say(text, kind = "") {
  Object.assign(byId("message"), { textContent: text, className: kind });
}

function complain(error) {
  // The module's advice names its options, which are a menu here.
  const cause = error.message.replace(/name it with --from.*/, "choose it under From");
  say(cause[0].toUpperCase() + cause.slice(1), "error");
}

async function loadLanguages() {
  const { languages } = await ask("status");
  if (byId("target").length) return;
  for (const { lang } of languages) {
    for (const id of ["source", "target"]) byId(id).append(new Option(languageName(lang), lang));
  }
  const written = languages.filter((entry) => entry.pages);
  byId("target").value = (written[1] ?? languages[1] ?? languages[0]).lang;
}

async function findLinks() {
  const turn = ++latest;
  say("Linking…");
  if (!byId("target").length) await loadLanguages();
  const request = {
    text: byId("text").value.toWellFormed?.() ?? byId("text").value,
    source: byId("source").value || null,
    target: byId("target").value,
    format: byId("format").value,
  };
  const view = await ask("view", request);
  if (turn !== latest) return;
  shownRequest = { ...request, source: view.source };
  showView({ ...view, shown: Math.max(view.shown, FEWEST_SHOWN) });
  byId("text").lang = byId("markup").lang = view.source;
  for (const button of byId("copy").querySelectorAll("button")) {
    button.hidden = !["text", button.value].includes(request.format); // markup is not converted
  }
  byId("result").hidden = byId("copy").hidden = false;
  forgetCopy();
  const found = places.length === 1 ? "1 link" : `${places.length || "No"} links`;
  say(`${found} from ${languageName(view.source)} to ${languageName(view.target)}`);
}

async function copy(output) {
  const { text } = await ask("markup", { ...shownRequest, output, min_score: 0, count: byId("count").valueAsNumber });
  Object.assign(byId("markup"), { value: text, hidden: false });
  try {
    await navigator.clipboard.writeText(text);
    byId("copied").textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from a page that came by plain HTTP from another machine.
    byId("markup").focus();
    byId("markup").select();
    byId("copied").textContent = "Selected below, ready to copy";
  }
}

function forgetCopy() {
  byId("markup").hidden = true;
  byId("copied").textContent = "";
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  findLinks().catch(complain);
});
byId("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("form").requestSubmit();
});
byId("source").addEventListener("change", () => (byId("text").lang = byId("source").value));
byId("count").addEventListener("input", forgetCopy);
for (const button of byId("copy").querySelectorAll("button")) {
  button.addEventListener("click", () => copy(button.value).catch(complain));
}
loadLanguages().catch(complain);

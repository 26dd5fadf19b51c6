// What every page uses. People's words reach the page as text nodes only.

const data = JSON.parse(document.getElementById("data").textContent);
const one = (selector) => document.querySelector(selector);

function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) made[name] = value;
    else made.setAttribute(name, value);
  }
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

// Nodes that stay are not touched, so they keep the focus and whatever is unfolded in them.
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  nodes.forEach((node, place) => parent.children[place] === node || parent.insertBefore(node, parent.children[place] ?? null));
}

// Setting the same text again would make a screen reader repeat it.
function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const badge = (kind, text) => element("span", { class: `badge ${kind}` }, text);
const counted = (number, noun) => `${number.toLocaleString("en")} ${number === 1 ? noun : noun.replace(/y$/, "ie") + "s"}`;
const twoDigits = (number) => String(number).padStart(2, "0");

// A node's and a bag's stamps are dates. Those of a transcript or a video count seconds from its start.
const isDated = (stamp) => stamp >= 1e9 && stamp < 1e11;

function clock(stamp) {
  const date = new Date(1000 * stamp);
  if (isDated(stamp)) return [date.getHours(), date.getMinutes(), date.getSeconds()].map(twoDigits).join(":");
  const seconds = Math.max(0, Math.floor(stamp));
  return `+${Math.floor(seconds / 3600)}:${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
}

function pictures(numbers) {
  const address = (number) => (typeof number === "string" ? number : `data:image/jpeg;base64,${data.pictures[number]}`);
  const images = numbers.map((number) =>
    element("img", { alt: "What the camera saw", src: address(number) }),
  );
  return element("div", { class: "pictures" }, images);
}

function whatWasJudged(moment, isShownAbove = false) {
  const missing = (text) => element("p", { class: "missing" }, text);
  if (moment.kind === "measured") return missing("Measured from people's positions. No words or pictures were used.");
  if (moment.kind === "sound") return missing("A sound. No sound is ever recorded.");
  if (moment.pictures?.length) return pictures(moment.pictures);
  if (moment.pictures) return missing("A camera picture, for which this page had no room.");
  if (moment.kind === "frame") return missing(isShownAbove ? "The camera's pictures." : "A camera picture, which was not recorded.");
  const label = { scene: "Seen: ", tag: "Heard: ", caption: "The camera's picture, as described: " }[moment.kind];
  if (moment.words === null) return missing(`${label ?? "Somebody spoke. "}The words were not recorded.`);
  return element("p", {}, label && element("span", { class: "quiet" }, label), element("bdi", { class: "words" }, moment.words));
}

function reasons(moment, isOpen) {
  if (!moment.reasons) return null;
  const said = moment.reasons.map((number) => element("p", { class: "reason" }, data.sentences[number]));
  const asked = moment.asked.map(([number, chance]) => element("li", {}, element("b", {}, chance), data.sentences[number]));
  const scores = asked.length > 0 && [
    element("p", {}, `The robot weighed ${counted(moment.statements, "statement")}. It found these the likeliest:`),
    element("ul", { class: "asked" }, asked),
  ];
  const hidden = [isOpen ? [] : said, scores || []].flat();
  const summary = element("summary", {}, isOpen ? "What the robot weighed" : "Why?");
  return [...(isOpen ? said : []), hidden.length > 0 && element("details", {}, summary, hidden)];
}

function timed(className, stamp, ...children) {
  return element("li", { class: className }, element("time", {}, stamp === undefined ? "" : clock(stamp)), element("div", {}, ...children));
}

function decisionRow(change, earlier, namesNorm) {
  const isNew = (key) => change[key] !== earlier?.[key];
  const opening = !earlier ? "Verdict: " : isNew("verdict") ? "The verdict changes to " : "The verdict stays ";
  const verdict = change.verdict === "referred" ? badge("referred", "Referral") : [opening, badge(change.verdict, data.verdicts[change.verdict])];
  return timed(
    "decision",
    change.stamp,
    element("p", {}, namesNorm && `${change.norm}. `, verdict),
    isNew("why") && element("p", { class: "reason" }, change.why),
    isNew("proposal") || isNew("reason")
      ? element("p", {}, "The robot proposes: ", element("b", {}, change.proposal), " ", change.reason)
      : element("p", {}, "Its proposal stays the same."),
  );
}

// What was said and seen, and how the verdict changed. `isWhole` tells a whole input, with every reason in the open.
function story(events, { isWhole = false, hasPictures = false } = {}) {
  const latest = new Map();
  const rows = events.map((event) => {
    if (event.kind !== "decision") {
      return timed(event.isAside ? "aside" : "", event.stamp, whatWasJudged(event, hasPictures), reasons(event, isWhole));
    }
    const earlier = latest.get(event.incident);
    latest.set(event.incident, event);
    return decisionRow(event, earlier, isWhole);
  });
  return element("ol", { class: "story" }, rows);
}

const searchText = (events) => events.flatMap((event) => [event.words, event.why, event.proposal, event.reason]).join(" ");

// Case, accents and the shape of an apostrophe do not count.
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();

function searcher(query, textOf) {
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  return (item) => wanted.every((word) => (item.searched ??= folded(textOf(item))).includes(word));
}

// A list that draws a few of its items at a time, so that a whole day opens at once.
class Pages {
  constructor(place, { noun, size, draw, none, tag = "div" }) {
    Object.assign(this, { noun, size, draw, none, items: [], start: 0, drawn: new Map() });
    this.count = element("p", { class: "quiet", role: "status" });
    this.body = element(tag, { class: tag === "ol" ? "story" : "" });
    this.earlier = element("button", { type: "button", onclick: () => this.turnTo(this.start - size) }, "Previous");
    this.later = element("button", { type: "button", onclick: () => this.turnTo(this.start + size) }, "Next");
    this.turner = element("p", { class: "turner" }, this.earlier, this.later);
    place.append(this.count, this.body, this.turner);
  }

  show(items, total = items.length, keepsPage = false) {
    Object.assign(this, { items, total });
    this.fill(keepsPage && this.start < items.length ? this.start : 0);
  }

  fill(start) {
    const end = Math.min(start + this.size, this.items.length);
    const isPaged = this.items.length > this.size;
    const some = this.items.length < this.total ? `${this.items.length.toLocaleString("en")} of ` : "";
    const part = isPaged ? ` These are numbers ${start + 1} to ${end}.` : "";
    this.start = start;
    say(this.count, this.total ? `${some}${counted(this.total, this.noun)}.${part}` : this.none);
    this.drawn = new Map(this.items.slice(start, end).map((item) => [item, this.drawn.get(item) ?? this.draw(item)]));
    arrange(this.body, [...this.drawn.values()]);
    this.turner.hidden = !isPaged;
    this.earlier.disabled = start === 0;
    this.later.disabled = end === this.items.length;
  }

  turnTo(place) {
    this.fill(place - (place % this.size));
    goTo(this.body.children[place % this.size]);
  }
}

function goTo(target) {
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

// What is chosen stays chosen, if it is still among the choices.
function offer(select, choices) {
  const known = new Map([...select.options].map((option) => [option.value, option]));
  arrange(select, choices.map(([value, text]) => known.get(String(value)) ?? new Option(text, value)));
}

// A form of filters. `apply` gets their values whenever one changes.
class Filters {
  constructor(form, apply) {
    this.form = form;
    this.apply = (keepsPage = false) => apply(Object.fromEntries(new FormData(form)), keepsPage);
    form.oninput = () => this.apply();
    form.onsubmit = (event) => event.preventDefault();
    form.querySelector("[type=reset]").onclick = (event) => {
      event.preventDefault();
      this.set({});
    };
  }

  offer(name, choices) {
    const select = this.form.elements[name];
    offer(select, [["", "Any"], ...choices]);
    select.parentElement.hidden = choices.length < 2 && !select.value;
  }

  set(values) {
    this.form.reset();
    for (const [name, value] of Object.entries(values)) this.form.elements[name].value = value;
    this.apply();
  }
}

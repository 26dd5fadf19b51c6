// The review page: referrals, incidents and the lines that led to nothing, under one set of filters.

const UNTRACED = "Only decisions are recorded here. Pictures, scores and the lines that led to nothing are in a trace.";
let [items, days, sources, inOverview] = [[], [], [], null];
const distinct = (key) => [...new Set(items.map((item) => item[key]))];

function whereAndWhen(item) {
  return [item.zone, days.length > 1 && item.day, sources.length > 1 && data.sentences[item.source]].filter(Boolean);
}

function referralRow(incident) {
  const onclick = (event) => {
    event.preventDefault();
    openIncident(incident);
  };
  const link = element("a", { href: "#incidents", onclick }, data.norms[incident.norm]);
  const place = element("span", { class: "quiet" }, " ", whereAndWhen(incident).join(" · "));
  const told = [incident.danger, incident.gist].filter(Boolean).map((text) => element("p", {}, element("bdi", {}, text)));
  return timed("referral", incident.stamp, element("p", {}, link, place), told);
}

function incidentCard(incident) {
  const facts = [clock(incident.stamp), ...whereAndWhen(incident), incident.subject, `incident ${incident.id}`];
  return element(
    "article",
    { class: `card ${CLAIMS[incident.claim][0]}` },
    element("h3", {}, data.norms[incident.norm], " ", badge(...CLAIMS[incident.claim])),
    element("p", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
    incident.note && element("p", { class: "missing" }, incident.note),
    story(incident.events),
    incidentMarker(incident),
  );
}

function lineRow(line) {
  const place = whereAndWhen(line).join(" · ");
  const row = timed("line", line.stamp, whatWasJudged(line), place && element("p", { class: "quiet" }, place), reasons(line, false));
  row.append(lineMarker(line));
  return row;
}

const lists = {
  referrals: new Pages(one("#referrals .list"), { noun: "referral", size: 20, draw: referralRow, tag: "ol", none: "There was none." }),
  incidents: new Pages(one("#incidents .list"), { noun: "incident", size: 20, draw: incidentCard, none: "There was none." }),
  quiet: new Pages(one("#quiet .list"), { noun: "line", size: 100, draw: lineRow, tag: "ol", none: "There was none." }),
};

function textOf(item) {
  if (!item.id) return item.words ?? "";
  return [data.norms[item.norm], item.subject, item.id, searchText(item.events.filter((event) => !event.isAside))].join(" ");
}

// A line has no norm and no outcome, so those two filters leave the lines alone.
const filters = new Filters(one("#filters"), (wanted, keepsPage) => {
  const hasWords = searcher(wanted.search, textOf);
  const agrees = (item, keys) => keys.every((key) => !wanted[key] || wanted[key] === String(item[key]));
  const hasMark = (item) => !wanted.mark || wanted.mark === (marks.get(item.key)?.mark ?? "none");
  const passes = (item) => agrees(item, ["day", "hour", "source"]) && hasMark(item) && hasWords(item);
  const lines = data.quiet.filter(passes);
  if (one("#order").value === "nearness") lines.sort((a, b) => b.nearness - a.nearness);
  const incidents = data.incidents.filter((each) => agrees(each, ["norm", "claim"]) && passes(each));
  if (one("#useful").ariaPressed === "true") incidents.sort((a, b) => b.usefulness - a.usefulness);
  lists.incidents.show(incidents, data.incidents.length, keepsPage);
  lists.quiet.show(lines, data.quiet.length, keepsPage);
});

function openIncident(incident) {
  one("#useful").ariaPressed = false;
  filters.set({});
  lists.incidents.turnTo(data.incidents.indexOf(incident));
}

function narrow(values) {
  filters.set(values);
  goTo(filters.form);
}

function summary(referrals) {
  const judged = [data.lines && counted(data.lines, "line"), data.views && counted(data.views, "camera view")].filter(Boolean);
  const count = data.incidents.length;
  const calls = count ? `, and for ${referrals.length || "none"} of them it asked for a person` : "";
  const opening = judged.length ? `It judged ${judged.join(" and ")}. ` : "";
  return `${opening}There ${count === 1 ? "was" : "were"} ${counted(count, "incident")}${calls}.`;
}

function offerFilters() {
  const named = (values, name = (value) => value) => values.map((value) => [value, name(value)]);
  filters.offer("norm", named(distinct("norm").filter(Boolean), (norm) => data.norms[norm]));
  filters.offer("claim", named(distinct("claim").filter(Boolean), (claim) => CLAIMS[claim][1]));
  filters.offer("day", named(days));
  filters.offer("hour", named(inOrder(distinct("hour"))));
  filters.offer("source", named(sources, (source) => data.sentences[source] || "The robot"));
}

// Draws what `data` holds. The console calls it again whenever that changes.
function showReview(keepsPage = false) {
  items = [...data.incidents, ...data.quiet];
  for (const item of items) if (!item.hour) Object.assign(item, { day: dayOf(item.stamp), hour: hourOf(item.stamp) });
  days = [...new Set([...items].sort((a, b) => a.stamp - b.stamp).map(({ day }) => day))].filter(Boolean);
  sources = distinct("source");
  const referrals = data.incidents.filter(({ claim }) => claim === "referred");
  const gaps = [...data.gaps, ...(data.isTraced || !items.length ? [] : [UNTRACED])].join(" ");
  say(one(".summary"), summary(referrals));
  say(one("#period"), period(items));
  one("#notices").replaceChildren(
    ...data.warnings.map((warning) => element("p", { class: "notice warning" }, warning)),
    gaps && element("p", { class: "notice" }, gaps),
  );
  one("#quiet").hidden = one("[href='#quiet']").hidden = !data.isTraced;
  offerFilters();
  lists.referrals.show(referrals, referrals.length, keepsPage);
  if (inOverview?.length !== data.incidents.length || inOverview.some((each, place) => each !== data.incidents[place])) {
    drawOverview(items, openIncident, narrow);
    inOverview = data.incidents;
  }
  filters.apply(keepsPage);
}

one("#order").onchange = () => filters.apply();
one("#useful").onclick = ({ target }) => {
  const isOn = target.ariaPressed !== "true";
  target.ariaPressed = isOn;
  one("#order").value = isOn ? "nearness" : "time";
  filters.set(isOn ? { mark: "none" } : {});
};

// The panes, and the selection that they share. PageData.java describes the data.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const notesByLine = Map.groupBy(data.notes, (note) => note.line);
const state = { file: null, function: null, pass: 0, chosenPass: "", isOptimized: true, lines: [] };

const rowsOf = (indices) => indices.map((index) => data.rows[index]);
const fileOf = (line) => data.files.findLast((file) => file.firstLine <= line);
const numberOf = (line) => line - fileOf(line).firstLine + 1;

/** A list of items, each an element that stands for some lines of source. */
class Pane {
  constructor(id) {
    this.body = byId(id);
    this.items = [];
    this.cursor = null;
    this.body.addEventListener("click", (event) => {
      const item = this.items.find((item) => item.element.contains(event.target));
      if (item) this.choose(item);
    });
    this.body.addEventListener("keydown", (event) => this.move(event));
  }

  show(items, content = items.map((item) => item.element)) {
    this.items = items;
    this.cursor = null;
    items.forEach((item, index) => {
      item.element.id = `${this.body.id}-${index}`;
      item.element.setAttribute("role", "option");
    });
    const fragment = new DocumentFragment();
    content.forEach((part) => fragment.append(part));
    this.body.replaceChildren(fragment);
    this.body.scrollTo(0, 0);
  }

  move(event) {
    const page = Math.floor(this.body.clientHeight / 18);
    const steps = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, PageDown: page, PageUp: -page, End: 1e9, Home: -1e9 };
    if (!Object.hasOwn(steps, event.key) || hasModifier(event) || this.items.length === 0) return;
    event.preventDefault();
    const index = this.items.indexOf(this.cursor) + steps[event.key];
    this.choose(this.items[Math.max(0, Math.min(this.items.length - 1, index))]);
  }

  choose(item) {
    this.point(item);
    if (item.host && item.host !== state.function) showFunction(item.host);
    select(item.block ? item.lines.slice(0, 1) : item.lines, this);
    this.reveal(item);
    if (item.block) panes.ssa.reveal(panes.ssa.items.find((other) => other.key === item.block), true);
  }

  point(item) {
    this.cursor?.element.classList.remove("cursor");
    this.cursor = item;
    item.element.classList.add("cursor");
    this.body.setAttribute("aria-activedescendant", item.element.id);
  }

  /** The source also marks the calls that inlined code came through. The others look for the innermost line only. */
  mark(followsSelection = true) {
    const wanted = this === panes.source ? state.lines : state.lines.slice(0, 1);
    const marked = [];
    for (const item of this.items) {
      const isMarked = item.lines.some((line) => wanted.includes(line));
      if (isMarked !== (item.isMarked ?? false)) {
        item.isMarked = isMarked;
        item.element.classList.toggle("marked", isMarked);
        item.element.setAttribute("aria-selected", isMarked);
      }
      if (isMarked) marked.push(item);
    }
    if (followsSelection && marked.length > 0) {
      const hottest = marked.reduce((best, item) => ((item.heat ?? 0) > (best.heat ?? 0) ? item : best));
      this.point((this === panes.source && marked.find((item) => item.lines[0] === wanted[0])) || hottest);
      this.reveal(this.cursor, true);
    }
  }

  reveal(item, withContext) {
    const view = this.body.getBoundingClientRect();
    const box = item.element.getBoundingClientRect();
    if (!withContext) {
      this.body.scrollTop += Math.min(0, box.top - view.top) + Math.max(0, box.bottom - view.bottom + 18);
    } else if (box.top < view.top || box.bottom > view.bottom - view.height / 4) {
      this.body.scrollTop += box.top - view.top - view.height / 4;
    }
    if (item.block) this.body.scrollLeft += box.left + box.width / 2 - view.left - view.width / 2;
  }
}

const paneNames = ["source", "ssa", "graph", "ir", "assembly", ...(data.profile ? ["hottest"] : [])];
const panes = Object.fromEntries(paneNames.map((id) => [id, new Pane(id)]));
const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

function select(lines, chooser) {
  state.lines = lines;
  if (lines.length > 0) {
    if (fileOf(lines[0]) !== state.file) showFile(fileOf(lines[0]));
    const owner = chooser === panes.source ? functionAt(lines[0]) : state.function;
    if (owner !== state.function) showFunction(owner);
  }
  Object.values(panes).forEach((pane) => pane.mark(pane !== chooser));
}

/** The function to show for a line. If the line's own was inlined everywhere, one that it was inlined into. */
function functionAt(line) {
  const all = [state.function, ...data.functions].filter(Boolean);
  const owners = all.filter((candidate) => linesOf(candidate).has(line));
  const hasCode = (candidate) => candidate.assembly.some((index) => data.rows[index].lines.includes(line));
  const compiled = owners.find(hasCode) ?? owners.find((owner) => owner.assembly.length > 0);
  return compiled ?? all.find(hasCode) ?? owners[0] ?? state.function;
}

function linesOf(shown) {
  return (shown.lines ??= new Set(rowsOf(shown.passes[0].rows).flatMap((row) => row.lines)));
}

function showFile(file) {
  state.file = file;
  byId("file").selectedIndex = data.files.indexOf(file);
  const text = file.text.replace(/^\uFEFF/, "").replaceAll("\r", "").replace(/\n$/, "");
  panes.source.show(
    highlight(text, LANGUAGES.source).map((pieces, index) => {
      const line = file.firstLine + index;
      const notes = notesByLine.get(line) ?? [];
      const row = element("div", "row", element("span", "code", ...pieces));
      row.dataset.number = index + 1;
      row.style.setProperty("--hang", `${4 * Math.min(row.textContent.match(/^\t*/)[0].length + 1, 6)}ch`);
      if (data.profile) row.prepend(drawHeat(data.profile.lines[line]));
      row.append(...notes.map((note) => element("span", `note ${note.tone}`, note.text)));
      row.append(...notes.filter((note) => note.detail).map(drawDetail));
      return { element: row, lines: [line] };
    }),
  );
}

function drawDetail(note) {
  const steps = note.path.map((step) => {
    const place = step.line < 0 ? "" : `, line ${numberOf(step.line)}`;
    return element("li", "", element("code", "", step.code), ` ${step.action}${place}`);
  });
  const detail = element("div", "detail", element("b", "", note.text), ` — ${note.detail}`);
  if (steps.length > 0) detail.append(element("ol", "", ...steps));
  return detail;
}

function showFunction(shown) {
  state.function = shown;
  byId("function").selectedIndex = data.functions.indexOf(shown);
  byId("pass").replaceChildren(
    ...shown.passes.map((pass) => new Option(pass.rows.length > 0 ? pass.name : `${pass.name} (no change)`)),
  );
  const chosen = shown.passes.findIndex((pass) => pass.name === state.chosenPass);
  const lastChange = shown.passes.findLastIndex((pass) => pass.name !== "expansion" && pass.rows.length > 0);
  showPass(chosen >= 0 ? chosen : lastChange);
  showIr(state.isOptimized);
  showListing("assembly", shown.assembly);
  const count = rowsOf(shown.assembly).filter((row) => /^ +[a-z]/.test(row.text)).length;
  byId("size").textContent = count === 1 ? "1 instruction" : `${count} instructions`;
  if (shown.sampled?.length === 0) byId("size").prepend(element("span", "note cost", "the samples do not fit"), " ");
}

function showPass(index) {
  const passes = state.function.passes;
  const rowsAfter = (last) => rowsOf(passes.slice(0, last + 1).findLast((pass) => pass.rows.length > 0).rows);
  const rows = rowsAfter(index);
  // Expansion builds a new function, which has nothing in common with the old one.
  const isFresh = index === 0 || passes[index].name === "expansion";
  const compared = compare(isFresh ? rows : rowsAfter(index - 1), rows);
  state.pass = byId("pass").selectedIndex = index;
  byId("earlier").disabled = changingPass(-1) < 0;
  byId("later").disabled = changingPass(1) < 0;
  panes.ssa.show(compared.map(({ row, change }) => drawRow(row, "ssa", change)));

  const counts = ["added", "changed", "removed"]
    .map((change) => [change, compared.filter((entry) => entry.change === change).length])
    .filter(([, count]) => count > 0)
    .map(([change, count]) => element("span", change, `${count} ${change}`));
  byId("changes").replaceChildren(...(counts.length > 0 ? counts : [isFresh ? "built afresh" : "no change"]));
  panes.ssa.mark();
  showGraph(readBlocks(rows));
}

function showGraph(blocks) {
  const drawing = drawGraph(blocks, (block) => (block.lines.length > 0 ? ` :${numberOf(block.lines[0])}` : ""));
  const items = blocks.map((block) => ({ element: block.node, lines: block.lines, block: block.name }));
  panes.graph.show(items, [drawing]);
  panes.graph.reveal(items[0]);
  panes.graph.mark();
}

/** The nearest pass in a direction that changed something, or -1. */
function changingPass(direction) {
  const changes = (pass, index) => pass.rows.length > 0 && Math.sign(index - state.pass) === direction;
  return direction > 0 ? state.function.passes.findIndex(changes) : state.function.passes.findLastIndex(changes);
}

/** A pass that the user has chosen stays chosen in other functions. */
function choosePass(index) {
  state.chosenPass = state.function.passes[index].name;
  showPass(index);
}

function stepPass(direction) {
  if (changingPass(direction) >= 0) choosePass(changingPass(direction));
}

function showIr(isOptimized) {
  state.isOptimized = isOptimized;
  byId("before").setAttribute("aria-pressed", !isOptimized);
  byId("after").setAttribute("aria-pressed", isOptimized);
  showListing("ir", isOptimized ? state.function.optimized : state.function.ir);
}

function showListing(id, indices) {
  const why = state.function.isGeneric
    ? "A generic function has no code of its own. Each instance is listed as a function."
    : "This function has no code of its own: every call of it was inlined, or there is none.";
  if (indices.length === 0) panes[id].show([], [element("p", "empty", why)]);
  else panes[id].show(rowsOf(indices).map((row) => drawRow(row, id, "")));
  if (data.profile && id === "assembly") panes[id].items.forEach((item, at) => addHeat(item, state.function.sampled?.[at]));
  panes[id].mark();
}

function drawRow(row, id, change) {
  const drawn = element("div", `row ${change}`);
  drawn.dataset.number = row.lines.length > 0 ? numberOf(row.lines[0]) : "";
  if (id === "ssa") drawn.append(element("span", "sign", { added: "+", changed: "~", removed: "−" }[change] ?? ""));
  drawn.append(element("span", "code", ...highlight(row.text.replace(/^ {4}/, "  "), LANGUAGES[id])[0]));
  if (row.from) drawn.append(element("span", "from", row.from));
  return { element: drawn, lines: row.lines, key: row.key };
}

function goToLine(line) {
  select([line], panes.source);
  panes.source.mark();
}

/** Goes round the lines that allocate or keep a bounds check. */
function goToNextCost() {
  const lines = data.notes.filter((note) => note.tone === "cost").map((note) => note.line);
  lines.sort((first, second) => first - second);
  if (lines.length > 0) goToLine(lines.find((line) => line > (state.lines[0] ?? -1)) ?? lines[0]);
}

function toggleZoom() {
  const section = document.activeElement.closest("section") ?? byId("ssa-pane");
  const zooms = !document.querySelector("section.zoomed");
  document.querySelectorAll(".zoomed").forEach((zoomed) => zoomed.classList.remove("zoomed"));
  if (zooms) [section, section.parentElement].forEach((part) => part.classList.add("zoomed"));
  Object.values(panes).forEach((pane) => pane.mark());
}

function chooseFunction(chosen) {
  state.lines = [];
  showFunction(chosen);
  select(chosen.line < 0 ? [] : [chosen.line], null);
}

function listen() {
  byId("file").onchange = (event) => {
    showFile(data.files[event.target.selectedIndex]);
    panes.source.mark();
  };
  byId("show-notes").onchange = (event) => byId("source").classList.toggle("without-notes", !event.target.checked);
  byId("theme").onclick = () => {
    const style = document.documentElement.style;
    const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
  };
  const keys = { n: goToNextCost, z: toggleZoom, ...(data.profile && { h: goToNextHotLine }) };
  Object.values(panes).forEach((pane, index) => (keys[index + 1] = () => pane.body.focus()));
  if (data.functions.length > 0) {
    byId("function").onchange = (event) => chooseFunction(data.functions[event.target.selectedIndex]);
    byId("pass").onchange = (event) => choosePass(event.target.selectedIndex);
    byId("earlier").onclick = keys["["] = () => stepPass(-1);
    byId("later").onclick = keys["]"] = () => stepPass(1);
    byId("before").onclick = () => showIr(false);
    byId("after").onclick = () => showIr(true);
  }
  document.addEventListener("keydown", (event) => {
    // Many keyboards need AltGr or Option for brackets.
    const isShortcut = "[]".includes(event.key) ? !event.metaKey : !hasModifier(event);
    if (isShortcut && Object.hasOwn(keys, event.key) && event.target.tagName !== "SELECT") keys[event.key]();
  });
}

function start() {
  document.title = `${data.title} · ugoc explain`;
  byId("title").textContent = data.title;
  byId("settings").textContent = data.settings;
  data.files.forEach((file) => byId("file").append(new Option(file.name)));
  data.functions.forEach((listed) => byId("function").append(new Option(listed.name)));
  showFile(data.files[0]);
  listen();
  if (data.functions.length > 0) chooseFunction(data.functions.find((listed) => !listed.isGeneric) ?? data.functions[0]);
  else panes.ssa.show([], [element("p", "empty", "This package has no functions.")]);
  if (data.profile) showProfile();
  byId(data.profile ? "hottest" : "source").focus({ preventScroll: true, focusVisible: false });
}

start();

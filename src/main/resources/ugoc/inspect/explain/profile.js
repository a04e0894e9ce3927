// What a profile adds to the page. Heat.java and SampledCode.java describe its data.

const percentOf = (value) => (100 * value) / data.profile.total;

/** The two columns before a row: the samples taken in it, and those in it or in what it calls. */
function drawHeat(share) {
  const cells = [share?.own, share?.total].map((value) => {
    const percent = percentOf(value ?? 0);
    const cell = element("span", "", percent === 0 ? "" : percent < 0.05 ? "<0.1%" : `${percent.toFixed(1)}%`);
    // A square root, so that a few percent can be seen beside fifty.
    cell.style.setProperty("--share", `${Math.round(10 * Math.sqrt(percent))}%`);
    if (value) cell.title = formatValue(value);
    return cell;
  });
  return element("span", "heat", ...cells);
}

function addHeat(item, instruction) {
  item.heat = instruction?.share.total;
  item.element.prepend(drawHeat(instruction?.share));
  if (instruction?.cost) {
    item.element.append(element("span", `note ${instruction.cost === "call" ? "plain" : "cost"}`, instruction.cost));
  }
}

function formatValue(value) {
  const scales = { nanoseconds: [1000, "ns", "µs", "ms", "s"], bytes: [1024, "B", "KB", "MB", "GB", "TB"] };
  const [step, ...names] = scales[data.profile.unit] ?? [Infinity, ""];
  const power = Math.min(Math.floor(Math.log(value) / Math.log(step)), names.length - 1);
  return `${Number((value / step ** power).toFixed(2))} ${names[power]}`.trim();
}

/** Counts what the lines of a function pay for. */
function drawCosts(lines) {
  const notes = lines.flatMap((line) => notesByLine.get(line) ?? []);
  const isCheck = (note) => note.text.startsWith("bounds check");
  const kinds = [
    ["cost", "bounds check", "", isCheck],
    ["cost", "allocation", "", (note) => note.tone === "cost" && !isCheck(note)],
    ["plain", "call", " not inlined", (note) => note.text.startsWith("not inlined")],
  ];
  return kinds.flatMap(([tone, noun, rest, isOfKind]) => {
    const count = notes.filter(isOfKind).length;
    return count === 0 ? [] : [element("span", `note ${tone}`, `${count} ${noun}${count === 1 ? "" : "s"}${rest}`)];
  });
}

function showProfile() {
  document.querySelector("main").classList.add("profiled");
  byId("hottest-pane").hidden = byId("profile-keys").hidden = false;
  byId("sampled").textContent = `${data.profile.kind}: ${formatValue(data.profile.total)}`;
  panes.hottest.show(
    data.profile.functions.map((hot) => {
      const row = element("div", hot.isInPackage ? "row" : "row foreign", drawHeat(hot.share));
      row.append(element("span", "code", hot.name));
      const own = functionsNamed(hot.name)[0];
      if (hot.isInPackage) row.append(...drawCosts(own ? [...linesOf(own)] : hot.lines));
      else if (hot.lines.length > 0) row.append(element("span", "from", `from ${placeOf(hot.lines[0])}`));
      const hosts = functionsNamed(hot.host);
      const host = hosts.find((listed) => listed.sampled?.length) ?? hosts.find((listed) => listed.assembly.length);
      return { element: row, lines: hot.lines.slice(0, 1), host: host ?? (hot.lines.length > 0 && functionAt(hot.lines[0])) };
    }),
  );
  const first = panes.hottest.items.find((item) => item.lines.length > 0);
  if (first) panes.hottest.choose(first);
}

const functionsNamed = (name) => data.functions.filter((listed) => listed.name.replace(/\[.*]/, "[...]") === name);
const placeOf = (line) => `${fileOf(line).name}:${numberOf(line)}`;

/** Goes round the lines that have samples, from the hottest on. */
function goToNextHotLine() {
  const lines = Object.entries(data.profile.lines)
    .sort(([, first], [, second]) => second.own - first.own || second.total - first.total)
    .map(([line]) => Number(line));
  goToLine(lines[(lines.indexOf(state.lines[0]) + 1) % lines.length]);
}

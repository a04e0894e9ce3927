// Draws a control-flow graph in layers: each block lies below all that lead to it, apart from the ends of loops.

const NODE = { width: 78, height: 22, gap: 14, rise: 24, lane: 4, margin: 12 };

/** Splits the rows of a function's SSA into blocks. They come in reverse postorder, so only loops jump backwards. */
function readBlocks(rows) {
  const blocks = [];
  for (const row of rows.slice(1)) {
    if (row.text.startsWith(" ")) blocks.at(-1).rows.push(row);
    else blocks.push({ name: row.key, index: blocks.length, rows: [] });
  }
  const byName = new Map(blocks.map((block) => [block.name, block]));
  for (const block of blocks) {
    block.terminator = block.rows.at(-1).text.trim();
    const targets = block.terminator.match(/ -> ([b\d, ]+)$/)?.[1].split(", ") ?? [];
    block.successors = targets.map((name) => byName.get(name));
    // The first line stands for the block. A phi has the line where its variable is declared, which says little.
    const isPhi = (row) => Number(row.text.includes(" = phi "));
    const rows = block.rows.toSorted((first, second) => isPhi(first) - isPhi(second));
    block.lines = [...new Set(rows.flatMap((row) => row.lines))];
  }
  return blocks;
}

/** Puts each block in a layer. An edge gets a narrow place in each layer that it passes, so it crosses no block. */
function arrange(blocks) {
  const layers = [];
  const place = (layer, width) => {
    const made = { layer, width, x: 0, above: [], below: [] };
    (layers[layer] ??= []).push(made);
    return made;
  };
  for (const block of blocks) {
    block.place = place(block.layer ?? 0, NODE.width);
    for (const next of block.successors.filter((next) => next.index > block.index)) {
      next.layer = Math.max(next.layer ?? 0, block.place.layer + 1);
    }
  }
  const edges = blocks.flatMap((from) =>
    from.successors.map((to, position) => {
      const isBack = to.index <= from.index;
      const [top, bottom] = isBack ? [to.place, from.place] : [from.place, to.place];
      const way = [];
      // An edge back to a loop's head also passes beside its own two blocks.
      for (let layer = top.layer + (isBack ? 0 : 1); layer <= bottom.layer - (isBack ? 0 : 1); layer++) {
        way.push(place(layer, NODE.lane));
      }
      (isBack ? way : [top, ...way, bottom]).reduce((upper, lower) => {
        upper.below.push(lower);
        lower.above.push(upper);
        return lower;
      });
      if (isBack) way.forEach((step) => (step.beside = step.layer === bottom.layer ? bottom : top));
      return { from, to, position, isBack, way };
    }),
  );
  for (const side of ["above", "below", "above", "below", "above"]) {
    for (const layer of side === "above" ? layers : layers.toReversed()) spread(layer, side);
  }
  return { edges, layers };
}

/** Moves each place towards its neighbours on one side, as far as the others in its layer allow. */
function spread(layer, side) {
  const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
  for (const place of layer) {
    place.wanted = place[side].length > 0 ? mean(place[side].map((other) => other.x)) : place.x;
  }
  const leftmost = Math.min(...layer.filter((place) => !place.beside).map((place) => place.wanted));
  for (const place of layer.filter((place) => place.beside)) {
    place.wanted = Math.min(place[side].length > 0 ? place.wanted : Infinity, leftmost - NODE.width / 2 - NODE.gap);
  }
  layer.sort((first, second) => first.wanted - second.wanted);
  // Places that would overlap form a run, which is centred on what its members want.
  const runs = [];
  let offset = 0;
  for (const place of layer) {
    place.offset = offset + place.width / 2;
    offset += place.width + NODE.gap;
    let run = { places: [place], shift: place.wanted - place.offset };
    while (runs.length > 0 && runs.at(-1).shift > run.shift) {
      const places = runs.pop().places.concat(run.places);
      run = { places, shift: mean(places.map((member) => member.wanted - member.offset)) };
    }
    runs.push(run);
  }
  runs.forEach((run) => run.places.forEach((place) => (place.x = place.offset + run.shift)));
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

const topOf = (place) => place.layer * (NODE.height + NODE.rise);

function drawEdge({ from, to, position, isBack, way }) {
  const count = from.successors.length;
  const order = from.successors.toSorted((first, second) => first.place.x - second.place.x).indexOf(to);
  let x = from.place.x + (count > 1 ? (order / (count - 1) - 0.5) * 30 : 0);
  let y = topOf(from.place) + NODE.height;
  const isBranch = from.terminator.startsWith("branch ");
  const label = isBranch && !isBack ? [shape("text", { x: x + (order === 0 ? 7 : -7), y: y + 10 }, "TF"[position])] : [];
  let path = "";
  const curveTo = (nextX, nextY) => {
    path += `C${x},${(y + nextY) / 2} ${nextX},${(y + nextY) / 2} ${nextX},${nextY}`;
    [x, y] = [nextX, nextY];
  };
  const lineTo = (nextY) => (path += `V${(y = nextY)}`);
  let head;
  if (isBack) {
    const sideOf = (place, lane) => place.x + (Math.sign(lane.x - place.x) * NODE.width) / 2;
    const [start, end] = [topOf(from.place) + NODE.height - 6, topOf(to.place) + 8];
    [x, y] = [way.at(-1).x, start - 5];
    path = `M${sideOf(from.place, way.at(-1))},${start}Q${x},${start} ${x},${y}`;
    for (const step of way.toReversed().slice(1)) {
      lineTo(topOf(step) + NODE.height + NODE.rise);
      curveTo(step.x, topOf(step) + NODE.height);
    }
    const tip = sideOf(to.place, way[0]);
    const direction = Math.sign(tip - x);
    path += `Q${x},${end} ${tip - 5 * direction},${end}`;
    head = `M${tip},${end}l${-6 * direction},-3.5v7z`;
  } else {
    path = `M${x},${y}`;
    for (const step of way) {
      curveTo(step.x, topOf(step));
      lineTo(y + NODE.height);
    }
    curveTo(to.place.x + Math.max(-20, Math.min(20, (x - to.place.x) / 3)), topOf(to.place) - 5);
    head = `M${x},${y + 5}l-3.5,-6h7z`;
  }
  const kind = isBack ? "back" : isBranch ? ["yes", "no"][position] : "";
  const parts = [shape("path", { class: "line", d: path }), shape("path", { class: "head", d: head })];
  return shape("g", { class: `edge ${kind}` }, ...parts, ...label);
}

/** Returns the drawing, and gives each block its `node`. */
function drawGraph(blocks, describeLines) {
  const { edges, layers } = arrange(blocks);
  const places = layers.flat();
  const left = places.reduce((least, place) => Math.min(least, place.x - place.width / 2), Infinity) - NODE.margin;
  const width = places.reduce((most, place) => Math.max(most, place.x + place.width / 2), -Infinity) + NODE.margin - left;
  const height = topOf(places.at(-1)) + NODE.height + NODE.margin;
  const drawing = shape("svg", { width, height, viewBox: `${left} ${-NODE.margin / 2} ${width} ${height}` });
  edges.forEach((edge) => drawing.append(drawEdge(edge)));
  for (const block of blocks) {
    const fails = /^(unreachable|panic)/.test(block.terminator);
    block.node = shape(
      "g",
      { class: fails ? "node fails" : "node", transform: `translate(${block.place.x},${topOf(block.place)})` },
      shape("title", {}, block.rows.map((row) => row.text.trim()).join("\n")),
      shape("rect", { x: -NODE.width / 2, width: NODE.width, height: NODE.height, rx: 5 }),
      shape(
        "text",
        { y: NODE.height / 2 },
        shape("tspan", { class: "name" }, block.name),
        shape("tspan", { class: "lines" }, describeLines(block)),
      ),
    );
    drawing.append(block.node);
  }
  return drawing;
}

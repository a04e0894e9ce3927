// Text becomes elements here, and only ever as text nodes.

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// Each language is one expression whose named groups are the classes of its tokens.
const GO_KEYWORDS =
  "break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import|interface|map|package" +
  "|range|return|select|struct|switch|type|var";
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`;
const NUMBER = String.raw`(?<number>\b\d[\w.]*)`;
const language = (...parts) => new RegExp(parts.join("|"), "g");
const LANGUAGES = {
  source: language(
    String.raw`(?<comment>//[^\n]*|/\*[^]*?\*/)`,
    String.raw`(?<string>${STRING}|'(?:[^'\\\n]|\\.)*'|${"`[^`]*`"})`,
    String.raw`(?<keyword>\b(?:${GO_KEYWORDS})\b)`,
    NUMBER,
  ),
  ssa: language(
    `(?<string>${STRING})`,
    String.raw`(?<value>%\d+)`,
    String.raw`(?<label>\bb\d+\b)`,
    String.raw`(?<keyword>(?<== |^ {2})[a-z_]+|^func)`,
    String.raw`(?<comment>![a-z_]+)`,
    NUMBER,
  ),
  ir: language(
    String.raw`(?<string>@"[^"]*"|@[\w.]+|"[^"]*")`,
    String.raw`(?<value>%[\w.-]+)`,
    String.raw`(?<label>^[\w.-]+:)`,
    String.raw`(?<keyword>(?<== |^ {2})[a-z]+|^define)`,
    String.raw`(?<comment>;.*|![\w.]+)`,
    NUMBER,
  ),
  assembly: language(
    `(?<string>${STRING})`,
    String.raw`(?<comment>//.*)`,
    String.raw`(?<label>\.L\d+)`,
    String.raw`(?<keyword>(?<=^ {2})[a-z][\w.]*)`,
    String.raw`(?<value>%\w+|\b(?:[xwvqds]\d+|sp)\b)`,
    NUMBER,
  ),
};

/** For each line of the text, its pieces. A token may span lines, as Go's comments and raw strings do. */
function highlight(text, tokens) {
  const lines = [[]];
  const add = (piece, kind) =>
    piece.split("\n").forEach((part, index) => {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1).push(kind ? element("span", kind, part) : part);
    });
  let done = 0;
  for (const match of text.matchAll(tokens)) {
    add(text.slice(done, match.index));
    add(match[0], Object.keys(match.groups).find((kind) => match.groups[kind] !== undefined));
    done = match.index + match[0].length;
  }
  add(text.slice(done));
  return lines;
}

/** The new rows, each with what a pass did to it, and each removed row after the one that it used to follow. */
function compare(before, after) {
  const old = new Map(before.map((row) => [row.key, row]));
  const kept = new Set(after.map((row) => row.key));
  const removedAfter = new Map();
  let anchor;
  for (const row of before) {
    if (kept.has(row.key)) removedAfter.set(row.key, (anchor = []));
    else anchor.push({ row, change: "removed" });
  }
  return after.flatMap((row) => {
    const change = !old.has(row.key) ? "added" : old.get(row.key).text !== row.text ? "changed" : "";
    return [{ row, change }, ...(removedAfter.get(row.key) ?? [])];
  });
}

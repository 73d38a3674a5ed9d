// The source files, and the problems in them.

// Each group's name is the class of what it matches. GLSL and HLSL share one pattern.
const shaderSyntax = new RegExp([
  String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|$(?![^])))`,
  String.raw`(?<label>^[ \t]*#[ \t]*\w+|^\[[a-z ]+\]$)`,
  String.raw`(?<name>"[^"\n]*")`,
  String.raw`(?<keyword>\b(?:attribute|break|buffer|case|cbuffer|const|continue|default|discard|do|else|false|flat` +
    String.raw`|for|highp|if|in|inout|layout|lowp|mediump|out|patch|precise|precision|readonly|register|return|shared` +
    String.raw`|static|struct|switch|true|uniform|varying|while|writeonly)\b)`,
  String.raw`(?<type>\b(?:void|(?:bool|u?int|float|double|half|[biud]?vec|d?mat)(?:[234](?:x[234])?|64_t)?` +
    String.raw`|[iu]?(?:sampler|image|(?:RW)?Texture)(?:[123]D|Cube|Buffer)\w*)\b)`,
  String.raw`(?<opcode>\b[A-Za-z_]\w*(?=\())`,
  String.raw`(?<number>(?:\b|\.)\d[\w.]*)`,
].join('|'), 'gm');
const spirvSyntax = /(?<comment>;.*)|(?<name>"(?:[^"\\\n]|\\.)*")|%\w+|(?<opcode>\bOp\w+)|(?<number>\b\d[\w.]*)/g;

let shownSource = -1;

/** @type {(text: string, syntax: RegExp) => (Node | string)[][]} The pieces of each line. */
function colourSource(text, syntax) {
  /** @type {(Node | string)[][]} */
  const lines = [[]];
  /** @type {(run: string, kind?: string) => void} */
  const add = (run, kind) => run.split('\n').forEach((part, index) => {
    if (index > 0)
      lines.push([]);
    lines[lines.length - 1].push(kind ? make('span', kind, [part]) : part);
  });
  let done = 0;
  for (const {0: found, index, groups = {}} of text.matchAll(syntax)) {
    add(text.slice(done, index));
    add(found, Object.keys(groups).find((kind) => groups[kind]));
    done = index + found.length;
  }
  add(text.slice(done));
  return lines;
}

/** @type {(file: number) => Set<number>} The lines of a file of the stage that its last listing has code for. */
function linesWithCode(file) {
  const step = shownAssembly()?.step ?? state.stage.steps.length - 1;
  return new Set(file < 0 ? [] : linesAt(state.stage, step).filter((at) => at.file === file).map((at) => at.line));
}

/** @param {number} source An index into the report's sources. */
function showSource(source) {
  shownSource = source;
  const {name, isSpirv, text, notice} = report.sources[source];
  const body = find('#source .body');
  // A file of no stage is one that failed.
  const offered = [...report.sources.keys()].filter((index) => index === source ||
    state.stage.sources.includes(index) || !report.stages.some((stage) => stage.sources.includes(index)));
  const titles = offered.length > 1 ? offered.map((index) => report.sources[index].name) : [];
  showTabs(find('#source nav'), titles, offered.indexOf(source), (tab) => showSource(offered[tab]));
  find('#source .detail').textContent = name;
  if (notice)
    return showPlaceholder(body, notice);

  const tinted = linesWithCode(state.stage.sources.indexOf(source));
  const faulty = report.problems.filter((at) => at.source === source && !at.isWarning).map((at) => at.line);
  const lines = colourSource(text.replace(/\r\n?/g, '\n'), isSpirv ? spirvSyntax : shaderSyntax);
  document.body.style.setProperty('--digits', String(Math.max(String(lines.length).length, 3)));
  showRows(body, lines.map((pieces, index) => {
    const row = make('div', `row ${tinted.has(index + 1) ? tintOf(index + 1) : ''}`, [make('span', 'text', pieces)]);
    row.classList.toggle('faulty', faulty.includes(index + 1));
    row.dataset.gutter = row.dataset.line = String(index + 1);
    return row;
  }));
  if (state.pick && state.stage.sources[state.pick.file] === source)
    markSourceLine(source, state.pick.line);
}

/** @type {(source: number, line: number) => void} Line 0 marks none. */
function markSourceLine(source, line) {
  if (line && source >= 0 && source !== shownSource)
    showSource(source);
  findAll('#source .selected').forEach((row) => row.classList.remove('selected'));
  const rows = findAll(`#source [data-line="${line}"]`);
  rows[0]?.classList.add('selected');
  reveal(find('#source .body'), rows);
}

/** @type {(source: number, line: number) => void} */
function selectSourceLine(source, line) {
  const file = state.stage.sources.indexOf(source);
  select(file < 0 ? null : {step: -1, index: -1, value: 0, file, line});
  markSourceLine(source, line);
}

function showProblems() {
  const body = find('#problems .body');
  if (report.problems.length === 0)
    return showPlaceholder(body, say('noProblems'));
  find('#problems .detail').textContent = String(report.problems.length);
  body.replaceChildren(...report.problems.map(({isWarning, file, source, line, text}) => {
    const place = make('span', 'place', [line ? `${file}:${line}` : file]);
    const parts = [make('b', '', [say(isWarning ? 'warning' : 'error')]), place, text];
    return makeButton(isWarning ? 'problem warning' : 'problem', parts, () => {
      if (source >= 0)
        selectSourceLine(source, line);
    });
  }));
}


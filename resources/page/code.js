// The listing or diff of the current step, and the assembly.

const contextRows = 3;
const shortestFold = 4;

/** @type {Set<number>} The rows of the diff that have been brought out of folds. */
const unfoldedRows = new Set();
let currentChange = -1;

/** @type {(step: number) => HTMLElement[]} */
const listingRows = (step) => linesAt(state.stage, step).map((line, index) => makeRow(line, step, index));

/** @type {(diff: DiffRow[]) => boolean[]} */
function findOpenRows(diff) {
  const open = diff.map((_, index) => !state.folds || unfoldedRows.has(index));
  diff.forEach((row, index) => {
    if (row.kind !== Change.same)
      open.fill(true, Math.max(index - contextRows, 0), index + contextRows + 1);
  });
  return open;
}

/** @type {(first: number, end: number) => HTMLElement} */
function makeFold(first, end) {
  return makeButton('folded', [say('foldedLines', end - first)], () => {
    for (let row = first; row < end; ++row)
      unfoldedRows.add(row);
    showCode();
  });
}

/** @type {(diff: DiffRow[]) => HTMLElement[]} */
function diffRows(diff) {
  const base = codeAt(state.stage, state.step).base;
  const [before, after] = [linesAt(state.stage, base), linesAt(state.stage, state.step)];
  /** @type {(row: DiffRow) => HTMLElement[]} */
  const rowsOf = (row) => {
    if (row.kind === Change.same)
      return [makeRow(after[row.after], state.step, row.after, '')];
    const rows = [];
    if (row.before >= 0)
      rows.push(makeRow(before[row.before], base, row.before, '−', row.beforeMarks));
    if (row.after >= 0)
      rows.push(makeRow(after[row.after], state.step, row.after, '+', row.afterMarks));
    rows.forEach((element, index) => element.classList.add(index === 0 && row.before >= 0 ? 'removed' : 'added'));
    if (row.note || row.moved)
      rows.at(-1)?.lastElementChild?.append(make('span', 'reason', [row.note || say('moved')]));
    return rows;
  };

  const open = findOpenRows(diff);
  const rows = [];
  for (let index = 0; index < diff.length;) {
    const nextOpen = open.indexOf(true, index);
    const end = nextOpen < 0 ? diff.length : nextOpen;
    if (end - index >= shortestFold) {
      rows.push(makeFold(index, end));
      index = end;
      continue;
    }
    const made = rowsOf(diff[index]);
    if (diff[index].kind !== Change.same && (diff[index - 1]?.kind ?? Change.same) === Change.same)
      made[0].classList.add('starts-change');
    rows.push(...made);
    ++index;
  }
  return rows;
}

/** @type {() => DiffRow[]} Empty if a listing is shown. */
function shownDiff() {
  const diff = state.showsDiff ? diffAt(state.stage, state.step) : [];
  return diff.some((row) => row.kind !== Change.same) ? diff : [];
}

/** @returns {boolean} Whether a selected line was out of sight. */
function unfoldSelection() {
  const diff = shownDiff();
  const open = findOpenRows(diff);
  const selected = currentMarks(state.step).lines;
  const hidden = indicesWhere(diff, (row) => selected.has(row.after)).filter((index) => !open[index]);
  hidden.forEach((index) => unfoldedRows.add(index));
  return hidden.length > 0;
}

function showCode() {
  const diff = shownDiff();
  const body = find('#code .body');
  const top = body.scrollTop;
  showRows(body, diff.length > 0 ? diffRows(diff) : listingRows(state.step));
  body.scrollTop = top;
  markSelection(body);
  setPressed(find('#as-listing'), !state.showsDiff);
  setPressed(find('#as-diff'), state.showsDiff);
  setPressed(find('#fold'), state.folds);
  for (const button of findAll('#code .strip button'))
    button.toggleAttribute('disabled', diff.length === 0);
}

/** @returns {string} */
function describeChanges() {
  const {code, changed} = state.stage.steps[state.step];
  if (!code || !changed)
    return say('noChange');
  if (code.base < 0)
    return say('noBase');
  const diff = diffAt(state.stage, state.step);
  const counts = [Change.added, Change.removed, Change.changed].map(
    (kind) => diff.filter((row) => row.kind === kind).length);
  return say('changes', ...counts, state.stage.steps[code.base].pass);
}

function showStepCode() {
  const step = state.stage.steps[state.step];
  find('#code h2').textContent = say('codeAfter', step.pass);
  find('#code .detail').textContent =
    step.logLine ? say('logLine', step.logLine) : step.width ? say('width', step.width) : '';
  find('#help').textContent = [step.help, step.profileKey && say('calledFor', step.profileKey)].join(' ').trim();
  find('#remarks').replaceChildren(...step.remarks.map((remark) => make('div', '', [remark])));
  find('#changes').textContent = describeChanges();
  unfoldedRows.clear();
  currentChange = -1;
  unfoldSelection();
  showCode();
  const body = find('#code .body');
  const selected = findAll('.selected', body);
  reveal(body, selected.length > 0 ? selected : findAll('.starts-change', body).slice(0, 1));
}

/** @param {number} direction 1 or -1. It wraps around. */
function goToChange(direction) {
  const starts = findAll('#code .starts-change');
  if (starts.length === 0)
    return;
  currentChange = (Math.max(currentChange, direction < 0 ? 0 : -1) + direction + starts.length) % starts.length;
  selectRow(starts[currentChange]);
  reveal(find('#code .body'), [starts[currentChange]]);
}

/** @returns {Assembly | undefined} The widest that is no wider than the chosen width, or else the narrowest. */
function shownAssembly() {
  return state.stage.assemblies.findLast((assembly) => assembly.width <= state.width) ?? state.stage.assemblies[0];
}

function showAssembly() {
  const all = state.stage.assemblies;
  const assembly = shownAssembly();
  const body = find('#assembly .body');
  const widths = all.filter((each) => each.width).map((each) => say('width', each.width));
  showTabs(find('#assembly nav'), widths, assembly ? all.indexOf(assembly) : -1, (index) => {
    state.width = all[index].width;
    showAssembly();
  });
  find('#assembly .detail').textContent = assembly?.caveat ?? '';
  find('#statistics').replaceChildren();
  if (!assembly)
    return showPlaceholder(body, say('noAssembly'));
  find('#statistics').append(
    make('span', '', [say('instructions', assembly.instructions)]),
    ...assembly.statistics.map(([name, value, method]) =>
      Object.assign(make('span', '', [say('statistic', name, value)]), {title: method})));
  showRows(body, listingRows(assembly.step));
  reveal(body, markSelection(body));
}


// What is shown and selected, and the clicks, keys and address that change it.

const state = {
  /** @type {Stage} It has no steps if nothing compiled. */
  stage: {name: '', title: '', sources: [], steps: [], assemblies: []},
  step: -1,
  width: 0,
  /** @type {Picked | null} */
  pick: null,
  showsDiff: true,
  folds: true,
  listsAll: false,
};

/** @type {Map<number, Marks>} By step, for the present selection. */
const knownMarks = new Map();

/** @type {(step: number) => Marks} */
function currentMarks(step) {
  const marks = knownMarks.get(step) ?? marksAt(state.stage, state.pick, step);
  knownMarks.set(step, marks);
  return marks;
}

/** @type {(pick: Picked | null, origin?: Element | null) => void} `origin` is the panel that was clicked. */
function select(pick, origin = null) {
  state.pick = pick;
  knownMarks.clear();
  markSourceLine(state.stage.sources[pick?.file ?? 0], pick?.line ?? 0);
  if (state.step < 0)
    return;
  if (unfoldSelection())
    showCode();
  for (const body of findAll('#code .body, #assembly .body'))
    reveal(body, markSelection(body));
  markGraph(origin !== find('#graph'));
  showUses(pick && pick.step >= 0 ? pick.step : state.step);
}

/** @type {(row: HTMLElement, value?: number) => void} Without a value, it is the one that the line defines. */
function selectRow(row, value) {
  if (row.dataset.line)
    return selectSourceLine(shownSource, Number(row.dataset.line));
  const [step, index] = [Number(row.dataset.step), Number(row.dataset.index)];
  const line = linesAt(state.stage, step)[index];
  select({step, index, value: value || definedBy(line), file: line.file, line: line.line}, row.closest('section'));
}

/** @type {(body: HTMLElement, direction: number) => void} */
function selectNeighbourRow(body, direction) {
  const rows = findAll('.row', body);
  const picked = rows.findIndex(
    ({dataset}) => Number(dataset.step) === state.pick?.step && Number(dataset.index) === state.pick?.index);
  const from = picked >= 0 ? picked : rows.findIndex((row) => row.classList.contains('selected'));
  const row = rows[from < 0 ? 0 : from + direction];
  if (row)
    selectRow(row);
}

/** @param {number} step -1 is ignored. */
function goToStep(step) {
  if (step < 0)
    return;
  const {width, name} = state.stage.steps[step];
  state.step = step;
  if (width && width !== state.width) {
    state.width = width;
    showAssembly();
  }
  showSteps();
  reveal(find('#steps .body'), findAll('.step[aria-current=true]'));
  showStepCode();
  showGraph();
  showUses(step);
  find('#previous').toggleAttribute('disabled', neighbourStep(-1, true) < 0);
  find('#next').toggleAttribute('disabled', neighbourStep(1, true) < 0);
  history.replaceState(null, '', `#${new URLSearchParams({stage: state.stage.name, step: name})}`);
}

/** @type {(stage: Stage, name: string | null | undefined) => number} By PASS#N, number or PASS, or else the last IR. */
function findStep({steps}, name) {
  const pass = name?.split('#')[0];
  const lastIr = steps.findLastIndex((step) => step.changed && step.language === Language.ir);
  return [
    steps.findIndex((step, index) => step.name === name || String(index) === name),
    steps.findIndex((step) => step.pass === pass && step.changed),
    steps.findIndex((step) => step.pass === pass),
    lastIr,
  ].find((index) => index >= 0) ?? steps.findLastIndex((step) => step.code);
}

/** @type {(index: number, stepName?: string | null) => void} It stays at the like step unless one is named. */
function goToStage(index, stepName = state.stage.steps[state.step]?.name) {
  const stage = report.stages[index];
  if (stage !== state.stage) {
    const source = stage.sources[0] ?? -1;
    Object.assign(state, {stage, step: findStep(stage, stepName), pick: null});
    knownMarks.clear();
    showTabs(find('#stages'), report.stages.map((each) => each.title), index, goToStage);
    showAssembly();
    if (source >= 0) {
      showSource(source);
      markSourceLine(source, 0);
      reveal(find('#source .body'), findAll('#source [class*=tint]').slice(0, 1));
    }
  }
  goToStep(findStep(stage, stepName));
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const named = report.stages.findIndex((stage) => stage.name === address.get('stage'));
  const [stage, step] = report.start;
  goToStage(named >= 0 ? named : stage, address.get('step') ?? (named < 0 || named === stage ? String(step) : null));
}

/** @param {boolean} showsDiff */
function setMode(showsDiff) {
  state.showsDiff = showsDiff;
  showStepCode();
}

/** @type {(title: string, detail: string, content: HTMLElement[]) => void} */
function showDialog(title, detail, content) {
  find('dialog h2').textContent = title;
  find('dialog .detail').textContent = detail;
  find('dialog .body').replaceChildren(...content);
  /** @type {HTMLDialogElement} */ (find('dialog')).showModal();
}

/** @type {(rows: string[][]) => HTMLElement} The first two columns are code. */
const makeSettings = (rows) => make('table', '', rows.map(
  (cells) => makeTableRow(cells.map((cell, column) => column < 2 ? make('code', '', [cell]) : cell))));

/** @type {[keys: string[], word: string, run: (direction: number) => void][]} A second key goes backwards. */
const commands = [
  [['j', 'k'], 'keyChanged', (direction) => goToStep(neighbourStep(direction, true))],
  [['J', 'K'], 'keyAny', (direction) => goToStep(neighbourStep(direction, false))],
  [['n', 'p'], 'keyChange', goToChange],
  [['d'], 'keyDiff', () => setMode(!state.showsDiff)],
  [['s'], 'keyStage', () => goToStage((report.stages.indexOf(state.stage) + 1) % report.stages.length)],
  [['/'], 'keyFilter', () => find('#filter').focus()],
  [['Escape'], 'keyClear', () => select(null)],
  [['?'], 'keyKeys', showKeys],
];

function showKeys() {
  /** @type {(keys: string[], word: string) => HTMLElement} */
  const row = (keys, word) => makeTableRow([make('span', '', keys.map((key) => make('kbd', '', [key]))), say(word)]);
  const rows = [row(['Alt+↓', 'Alt+↑'], 'keyChanged'), ...commands.map(([keys, word]) => row(keys, word))];
  showDialog(say('keys'), '', [make('table', '', [...rows, row(['↓', '↑'], 'keyLine')])]);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.ctrlKey || event.metaKey || hit(event, 'dialog'))
    return;
  const arrow = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
  const code = hit(event, '.code');
  const command = commands.find(([keys]) => keys.includes(event.key));
  if (arrow && (event.altKey || hit(event, '#steps')))
    goToStep(neighbourStep(arrow, !state.listsAll || event.altKey));
  else if (arrow && code)
    selectNeighbourRow(code, arrow);
  else if (command && !event.altKey && !hit(event, 'input'))
    command[2](command[0].indexOf(event.key) === 0 ? 1 : -1);
  else
    return;
  event.preventDefault();
}

function connectSteps() {
  const clicks = {
    '#previous': () => goToStep(neighbourStep(-1, true)),
    '#next': () => goToStep(neighbourStep(1, true)),
    '#as-listing': () => setMode(false),
    '#as-diff': () => setMode(true),
    '#previous-change': () => goToChange(-1),
    '#next-change': () => goToChange(1),
    '#fold': () => {
      state.folds = !state.folds;
      showStepCode();
    },
    '#show-all': () => {
      state.listsAll = !state.listsAll;
      showSteps();
    },
  };
  for (const [selector, run] of Object.entries(clicks))
    find(selector).addEventListener('click', run);
  find('#filter').setAttribute('placeholder', say('filter'));
  find('#filter').addEventListener('input', showSteps);
  document.addEventListener('keydown', pressKey);
  addEventListener('hashchange', followAddress);
  connectGraph();
}

function showFrame() {
  const {spec, description, api, keys} = report.profile;
  document.documentElement.lang = say('language');
  for (const section of findAll('section')) {
    const button = makeButton('maximise', ['⤢'], () => setPressed(button, section.classList.toggle('maximised')));
    button.dataset.label = 'maximise';
    section.firstElementChild?.append(button);
  }
  for (const element of findAll('[data-word], [data-label]')) {
    const {word, label, tip = element.matches('button') ? label : ''} = element.dataset;
    if (word)
      element.textContent = say(word);
    if (label)
      element.setAttribute('aria-label', say(label));
    if (tip)
      element.title = say(tip);
  }
  find('#target').textContent = report.isLog ? say('readFromLog') : say('compiledFor', spec, api);
  find('#show-edits').textContent = say('editCount', report.edits.length);
  find('#show-edits').hidden = report.edits.length === 0;
  find('#show-profile').hidden = find('#source').hidden = report.isLog;
  find('#source-column').hidden = report.isLog && report.problems.length === 0;
  find('#show-edits').addEventListener('click', () => showDialog(say('edits'), '', [makeSettings(report.edits)]));
  find('#show-profile').addEventListener('click', () =>
    showDialog(say('profile'), say('compiledFor', spec, api), [make('p', '', [description]), makeSettings(keys)]));
  find('#show-keys').addEventListener('click', showKeys);
  find('main').addEventListener('click', (event) => {
    const row = hit(event, '[data-step], [data-line]');
    if (row && getSelection()?.isCollapsed !== false)
      selectRow(row, Number(row.dataset.value ?? hit(event, '[data-ref]')?.dataset.ref));
  });
  find('#waiting').remove();
}

async function start() {
  await loadReport(find('#data').textContent ?? '');
  showFrame();
  showProblems();
  if (report.stages.length > 0) {
    connectSteps();
    followAddress();
  } else {
    findAll('#code-column, #assembly-column, #steps .strip, #previous, #next, #show-keys').forEach(
      (element) => element.hidden = true);
    showPlaceholder(find('#steps .body'), say('noSteps'));
    if (report.sources.length > 0)
      showSource(0);
  }
  const error = report.problems.find((problem) => !problem.isWarning && problem.source >= 0);
  if (error)
    markSourceLine(error.source, error.line);
}

const started = start();

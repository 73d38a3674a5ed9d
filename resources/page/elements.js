// Text reaches the document only as text nodes and attribute values, never as markup.

const tokenClasses = ['', 'keyword', 'opcode', 'type', '', 'name', 'number', 'label', 'attribute', 'comment'];
const tintCount = 6;
const rowsInChunk = 40;
const rowHeight = 16;

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const findAll = (selector, within = document) => Array.from(within.querySelectorAll(selector));
/** @type {(event: Event, selector: string) => HTMLElement | null} */
const hit = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

/** @type {(tag: string, classes?: string, children?: (Node | string)[]) => HTMLElement} */
function make(tag, classes = '', children = []) {
  const element = document.createElement(tag);
  if (classes)
    element.className = classes;
  for (const child of children)
    element.append(child);
  return element;
}

/** @type {(classes: string, children: (Node | string)[], run: () => void) => HTMLElement} */
function makeButton(classes, children, run) {
  const button = make('button', classes, children);
  button.addEventListener('click', run);
  return button;
}

/** @type {(cells: (Node | string)[], tag?: string) => HTMLElement} */
const makeTableRow = (cells, tag = 'td') => make('tr', '', cells.map((cell) => make(tag, '', [cell])));

/** @type {(button: HTMLElement, isOn: boolean) => void} */
const setPressed = (button, isOn) => button.setAttribute('aria-pressed', String(isOn));

/** @type {(body: HTMLElement, text: string) => void} */
const showPlaceholder = (body, text) => body.replaceChildren(make('p', 'placeholder', [text]));

/** @type {(strip: HTMLElement, titles: string[], current: number, choose: (index: number) => void) => void} */
function showTabs(strip, titles, current, choose) {
  const hadKeyboard = strip.contains(document.activeElement);
  const tabs = titles.map((title, index) => makeButton('', [title], () => choose(index)));
  tabs.forEach((tab, index) => setPressed(tab, index === current));
  strip.replaceChildren(...tabs);
  if (hadKeyboard)
    tabs[current]?.focus();
}

/** @type {(parent: HTMLElement, rows: HTMLElement[]) => void} The browser lays out only the chunks in sight. */
function showRows(parent, rows) {
  if (rows.length <= 3 * rowsInChunk)
    return parent.replaceChildren(...rows);
  parent.replaceChildren();
  for (let first = 0; first < rows.length; first += rowsInChunk) {
    const chunk = make('div', 'chunk', rows.slice(first, first + rowsInChunk));
    chunk.style.containIntrinsicHeight = `auto ${chunk.childElementCount * rowHeight}px`;
    parent.append(chunk);
  }
}

/** @type {(body: HTMLElement, elements: HTMLElement[]) => void} Scrolls to the first, unless one is in sight. */
function reveal(body, elements) {
  const frame = body.getBoundingClientRect();
  /** @type {(element: Element) => boolean} */
  const isInSight = (element) => {
    const box = element.getBoundingClientRect();
    return box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
  };
  if (elements.length === 0 || elements.some(isInSight))
    return;
  // The chunks that come into sight must have their real heights first, since lines wrap.
  const chunk = elements[0].closest('.chunk');
  for (const near of chunk ? [chunk.previousElementSibling, chunk] : [])
    near?.classList.add('laid-out');
  body.scrollTop += elements[0].getBoundingClientRect().top - frame.top - frame.height / 3;
}

/** @type {(line: Line) => string} Its number, after a # if it is in an included file. */
const sourceLabelOf = (line) => line.line ? (line.file ? '#' : '') + line.line : '';
/** @type {(line: number) => string} */
const tintOf = (line) => line ? `tint${line % tintCount}` : '';

/** @type {(line: Line, differing?: number[]) => (Node | string)[]} `differing` indexes the line's tokens. */
function spell(line, differing = []) {
  let count = 0;
  return line.pieces.map((piece) => {
    if (typeof piece === 'string')
      return piece;
    const [text, kind, ref, role] = piece;
    const span = make('span', tokenClasses[kind], [text]);
    if (differing.includes(count++))
      span.classList.add('differs');
    if (ref)
      span.dataset.ref = String(ref);
    if (role === Role.definition)
      span.dataset.defines = '';
    return span;
  });
}

/** @type {(element: HTMLElement, step: number, index: number) => HTMLElement} Lets a click on it select that line. */
function standFor(element, step, index) {
  element.dataset.step = String(step);
  element.dataset.index = String(index);
  return element;
}

/** @type {(line: Line, step: number, index: number, sign?: string, differing?: number[]) => HTMLElement} */
function makeRow(line, step, index, sign, differing) {
  const row = make('div', `row ${tintOf(line.line)}`, [make('span', 'text', spell(line, differing))]);
  if (sign !== undefined) {
    row.classList.add('in-diff');
    row.prepend(make('span', 'sign', [sign]));
  }
  row.dataset.gutter = sourceLabelOf(line);
  return standFor(row, step, index);
}

/** @type {(body: HTMLElement) => HTMLElement[]} Marks the selected lines and value, and gives those lines. */
function markSelection(body) {
  for (const marked of findAll('.selected, .use', body))
    marked.classList.remove('selected', 'use');
  const selected = [];
  for (const row of state.pick ? findAll('[data-step]', body) : []) {
    const marks = currentMarks(Number(row.dataset.step));
    if (marks.lines.has(Number(row.dataset.index)))
      selected.push(row);
    for (const token of marks.value ? findAll(`[data-ref="${marks.value}"]`, row) : [])
      token.classList.add('use');
  }
  for (const row of selected)
    row.classList.add('selected');
  return selected;
}


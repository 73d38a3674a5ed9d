// The control-flow graph. Graphviz has placed it already.

const graphMargin = 14;
const readableZoom = 0.8;
const dragDistance = 4;

/** @type {number | 'fit' | 'readable'} */
let zoomChoice = 'readable';
let zoom = 1;

/** @type {(element: HTMLElement, box: number[]) => HTMLElement} */
function place(element, box) {
  ['left', 'top', 'width', 'height'].slice(0, box.length).forEach(
    (side, index) => element.style.setProperty(side, `${box[index]}px`));
  return element;
}

/** @type {(block: Block, lines: Line[], signs: Map<number, string>) => HTMLElement} */
function makeBlock(block, lines, signs) {
  const title = make('div', 'title', [make('b', '', [block.opens ? `${block.label} · ${block.opens}` : block.label])]);
  if (block.changed && state.stage.steps[state.step].code)
    title.append(make('span', '', [say('changed')]));
  if (block.count > 0 && lines[block.first].isLabel)
    standFor(title, state.step, block.first);
  const rows = [];
  for (let index = block.first; index < block.first + block.count; ++index) {
    if (!lines[index].isLabel)
      rows.push(makeRow(lines[index], state.step, index, signs.get(index) ?? ''));
  }
  const list = make('div', 'lines');
  showRows(list, rows);
  return make('div', title.childElementCount > 1 ? 'block changed' : 'block', [title, list]);
}

/** @type {(blocks: Block[], layout: Layout) => Element[]} */
function makeEdges(blocks, layout) {
  const picture = document.importNode(/** @type {HTMLTemplateElement} */ (find('#edges')).content.children[0], true);
  const model = picture.removeChild(picture.children[1]);
  const badges = blocks.flatMap((block) => block.edges).flatMap(([kind, isBack], index) => {
    const route = layout.routes[index];
    const branch = ['', 'true', 'false'][kind];
    const path = picture.appendChild(document.importNode(model));
    path.setAttribute('d', `M${route.slice(0, 2)}C${route.slice(2)}`);
    path.setAttribute('class', isBack ? `back ${branch}` : branch);
    if (!branch)
      return [];
    const {x, y} = /** @type {SVGPathElement} */ (path).getPointAtLength(11);
    return [place(make('span', `branch ${branch}`, [branch[0].toUpperCase()]), [x, y])];
  });
  return [picture, ...badges];
}

function applyZoom() {
  const [body, sheet, drawing] = ['#graph > .body', '.sheet', '.drawing'].map(find);
  if (!sheet)
    return;
  const [width, height] = report.layouts[codeAt(state.stage, state.step).layout].size.map((n) => n + 2 * graphMargin);
  const fitting = Math.min((body.offsetWidth - 1) / width, (body.offsetHeight - 1) / height, 1.25);
  zoom = zoomChoice === 'fit' ? fitting : zoomChoice === 'readable' ? Math.max(fitting, readableZoom) : zoomChoice;
  sheet.style.width = `${width * zoom}px`;
  sheet.style.height = `${height * zoom}px`;
  drawing.style.transform = `scale(${zoom}) translate(${graphMargin}px, ${graphMargin}px)`;
  setPressed(find('#fit'), zoomChoice === 'fit');
}

/** @param {number} factor It keeps the middle of the view where it is. */
function zoomBy(factor) {
  const body = find('#graph > .body');
  const [x, y] = [body.scrollLeft + body.clientWidth / 2, body.scrollTop + body.clientHeight / 2].map((n) => n / zoom);
  zoomChoice = Math.min(Math.max(zoom * factor, 0.05), 3);
  applyZoom();
  body.scrollTo(x * zoom - body.clientWidth / 2, y * zoom - body.clientHeight / 2);
}

/** @param {HTMLElement} block */
function revealBlock(block) {
  const body = find('#graph > .body');
  const [frame, box] = [body.getBoundingClientRect(), block.getBoundingClientRect()];
  if (box.left < frame.left || box.right > frame.right)
    body.scrollLeft += box.left - frame.left - Math.max((frame.width - box.width) / 2, 0);
  if (box.top < frame.top || box.bottom > frame.bottom)
    body.scrollTop += box.top - frame.top - Math.max((frame.height - box.height) / 2, 0);
}

/** @type {(block: HTMLElement, row: HTMLElement | undefined) => void} Turns the lines of a long block to a row. */
function revealInBlock(block, row) {
  const list = /** @type {HTMLElement} */ (block.lastElementChild);
  const index = row ? findAll('.row', list).indexOf(row) : -1;
  const top = index * rowHeight;
  if (index >= 0 && (top < list.scrollTop || top + rowHeight > list.scrollTop + list.clientHeight))
    list.scrollTop = top - 2 * rowHeight;
}

/** @param {boolean} reveals A click in the graph must not move what is under the pointer. */
function markGraph(reveals) {
  markSelection(find('#graph > .body'));
  const blocks = findAll('.block').filter((block) => block.querySelector('.selected'));
  for (const block of blocks) {
    revealInBlock(block, findAll('.row.selected', block)[0]);
    block.classList.add('selected');
  }
  if (reveals && blocks.length > 0)
    revealBlock(blocks[0]);
}

function showGraph() {
  const body = find('#graph > .body');
  const {blocks, layout: layoutIndex} = codeAt(state.stage, state.step);
  const layout = report.layouts[layoutIndex];
  find('#graph .detail').textContent = '';
  if (!layout || layout.notice)
    return showPlaceholder(body, layout?.notice ?? say('noBlocks'));

  const lines = linesAt(state.stage, state.step);
  const changes = diffAt(state.stage, state.step).filter((row) => row.kind !== Change.same);
  const signs = new Map(changes.map((row) => [row.after, row.before < 0 ? '+' : '*']));
  const boxes = blocks.map((block, index) => place(makeBlock(block, lines, signs), layout.boxes[index]));
  const [left, top] = [body.scrollLeft, body.scrollTop];
  body.replaceChildren(make('div', 'sheet', [make('div', 'drawing', [...boxes, ...makeEdges(blocks, layout)])]));
  applyZoom();
  body.scrollTo(left, top);

  const changed = boxes.filter((box) => box.classList.contains('changed'));
  find('#graph .detail').textContent = say(changed.length ? 'changedBlocks' : 'blocks', blocks.length, changed.length);
  for (const box of changed)
    revealInBlock(box, findAll('.row', box).find((row) => signs.has(Number(row.dataset.index))));
  markGraph(true);
  if (!find('.block.selected'))
    revealBlock(changed[0] ?? boxes[0]);
}

function connectGraph() {
  const body = find('#graph > .body');
  let travelled = 0;
  body.addEventListener('pointerdown', () => travelled = 0);
  body.addEventListener('pointermove', (event) => {
    const isOnScrollBar = hit(event, '.body, .lines') === event.target;
    if (event.buttons !== 1 || event.pointerType !== 'mouse' || isOnScrollBar)
      return;
    travelled += Math.hypot(event.movementX, event.movementY);
    if (travelled > dragDistance)
      body.scrollBy(-event.movementX, -event.movementY);
  });
  body.addEventListener('click', (event) => travelled > dragDistance && event.stopPropagation());
  body.addEventListener('wheel', (event) => {
    if (!event.ctrlKey)
      return;
    event.preventDefault();
    zoomBy(Math.pow(1.0015, -event.deltaY));
  }, {passive: false});
  find('#zoom-in').addEventListener('click', () => zoomBy(1.25));
  find('#zoom-out').addEventListener('click', () => zoomBy(0.8));
  find('#fit').addEventListener('click', () => {
    zoomChoice = zoomChoice === 'fit' ? 'readable' : 'fit';
    applyZoom();
  });
  new ResizeObserver(applyZoom).observe(find('#graph'));
}


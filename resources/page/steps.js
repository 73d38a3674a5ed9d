// The list of steps, under the headings of their groups.

/** @type {Set<Step>} The first step of each group whose unchanged steps are listed. */
const unfoldedGroups = new Set();

/** @type {(index: number) => HTMLElement} The change in instructions, or their number where the language is new. */
function makeSize(index) {
  const [before, step] = [state.stage.steps[index - 1], state.stage.steps[index]];
  if (!before || !sharesIds(before, step))
    return make('span', '', [String(step.instructions)]);
  const growth = step.instructions - before.instructions;
  const [kind, sign] = growth > 0 ? ['grows', '+'] : growth < 0 ? ['shrinks', '−'] : ['', '±'];
  return make('span', kind, [step.changed ? sign + Math.abs(growth) : '']);
}

/** @type {(index: number) => HTMLElement} */
function makeStep(index) {
  const {pass, changed, help, name} = state.stage.steps[index];
  const row = makeButton(
    changed ? 'step' : 'step unchanged', [make('span', '', [pass]), makeSize(index)], () => goToStep(index));
  row.title = help;
  row.dataset.name = name;
  row.setAttribute('aria-current', String(index === state.step));
  return row;
}

/** @type {(first: number, end: number, filter: string) => HTMLElement[]} */
function groupRows(first, end, filter) {
  const steps = state.stage.steps;
  const isUnfolded = state.listsAll || unfoldedGroups.has(steps[first]);
  const rows = [];
  let unchanged = 0;
  for (let index = first; index < end; ++index) {
    // A step that says why it changed nothing is worth its row.
    const step = steps[index];
    const isFoldable = !step.changed && step.remarks.length === 0 && (isUnfolded || index !== state.step);
    unchanged += Number(isFoldable);
    if (filter ? step.pass.toLowerCase().includes(filter) : isUnfolded || !isFoldable)
      rows.push(makeStep(index));
  }
  if (unchanged > 0 && !filter && !state.listsAll) {
    const fold = makeButton('fold-steps', [say(isUnfolded ? 'foldSteps' : 'unchangedSteps', unchanged)], () => {
      if (!unfoldedGroups.delete(steps[first]))
        unfoldedGroups.add(steps[first]);
      showSteps();
      find(`.fold-steps[data-first="${first}"]`)?.focus();
    });
    fold.dataset.first = String(first);
    rows.push(fold);
  }
  return rows.length > 0 && steps[first].group ? [make('div', 'group', [steps[first].group]), ...rows] : rows;
}

function showSteps() {
  const steps = state.stage.steps;
  const body = find('#steps .body');
  const filter = /** @type {HTMLInputElement} */ (find('#filter')).value.trim().toLowerCase();
  const starts = steps.flatMap((step, index) => step.group === steps[index - 1]?.group ? [] : [index]);
  const rows = starts.flatMap((first, index) => groupRows(first, starts[index + 1] ?? steps.length, filter));
  find('#steps .detail').textContent = say('changedSteps', steps.filter((step) => step.changed).length, steps.length);
  setPressed(find('#show-all'), state.listsAll);
  if (rows.length === 0)
    return showPlaceholder(body, say('noMatch'));
  const [top, hadKeyboard] = [body.scrollTop, body.contains(document.activeElement)];
  body.replaceChildren(...rows);
  body.scrollTop = top;
  if (hadKeyboard)
    find('.step[aria-current=true]')?.focus({preventScroll: true});
}

/** @type {(direction: number, changedOnly: boolean) => number} -1 if there is none. */
function neighbourStep(direction, changedOnly) {
  const steps = state.stage.steps;
  let index = state.step + direction;
  while (changedOnly && steps[index] && !steps[index].changed)
    index += direction;
  return steps[index] ? index : -1;
}


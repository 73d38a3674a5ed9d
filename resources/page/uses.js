// The definition and the uses of the selected value.

/** @type {(token: Token, blocks: Block[]) => string} */
function describeRole([, , , role, place = 0], blocks) {
  if (role === Role.phi)
    return say('phi', blocks.find((block) => block.id === place)?.label ?? '?');
  return say(['mention', 'definition', 'operand', 'phi', 'condition', 'mention'][role ?? 0], place);
}

/** @param {number} step The one whose listing has the value. */
function showUses(step) {
  const body = find('#uses .body');
  const value = currentMarks(step).value;
  find('#uses h2').textContent = say('uses');
  find('#uses .detail').textContent = '';
  if (!value)
    return showPlaceholder(body, say('noValue'));

  const blocks = codeAt(state.stage, step).blocks;
  const references = linesAt(state.stage, step).flatMap((line, index) =>
    line.tokens.filter((token) => token[2] === value).map((token) => ({line, index, token})));
  // Outside SSA form the order of writes and reads tells the story, so only a sole definition moves.
  const definitions = indicesWhere(references, ({token}) => token[3] === Role.definition);
  if (definitions.length === 1)
    references.unshift(...references.splice(definitions[0], 1));

  find('#uses h2').textContent = say('usesOf', references[0].token[0]);
  find('#uses .detail').textContent = say('after', state.stage.steps[step].pass);
  const rows = references.map(({line, index, token}) => {
    const block = blocks.find(({first, count}) => index >= first && index < first + count);
    const cells = [describeRole(token, blocks), block?.label ?? '', make('code', '', spell(line)), sourceLabelOf(line)];
    const row = standFor(makeTableRow(cells), step, index);
    row.dataset.value = String(value);
    return row;
  });
  const heading = makeTableRow(['role', 'block', 'instruction', 'line'].map((word) => say(word)), 'th');
  body.replaceChildren(make('table', '', [heading, ...rows]));
  markSelection(body);
}


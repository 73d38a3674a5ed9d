// Which lines of one step belong to a line of another. This follows linkedLines() and History::follow() in
// compiler/pipeline, and tests/page compares their answers.

/**
 * What is selected. A line that was picked in the source has the step -1.
 * @typedef {{step: number, index: number, value: number, file: number, line: number}} Picked
 * @typedef {{lines: Set<number>, value: number}} Marks
 */

const longestAbsorbedChain = 4;

/** @type {<T>(items: T[], test: (item: T) => unknown) => number[]} */
const indicesWhere = (items, test) => items.flatMap((item, index) => test(item) ? [index] : []);

/** @type {(line: Line) => number} */
const definedBy = (line) => line.tokens.find((token) => token[3] === Role.definition)?.[2] ?? 0;

/** @type {(lines: Line[], at: {file: number, line: number}) => number[]} */
const linesFromSource = (lines, at) =>
  indicesWhere(lines, (line) => at.line && line.line === at.line && line.file === at.file);

/** @type {(stage: Stage, instructions: number[], fromStep: number, toStep: number) => Set<number>} */
function follow(stage, instructions, fromStep, toStep) {
  const related = new Set(instructions.filter(Boolean));
  for (let step = fromStep + 1; step <= toStep; ++step) {
    for (const [from, to] of stage.steps[step].descents) {
      if (related.has(from))
        related.add(to);
    }
  }
  // Going back, a value does not descend from those whose uses it took over.
  for (let step = fromStep; step > toStep; --step) {
    for (const [from, to, takesUses] of stage.steps[step].descents.toReversed()) {
      if (!takesUses && related.has(to))
        related.add(from);
    }
  }
  return related;
}

/** @type {(lines: Line[], values: number[]) => number[]} */
function usersOf(lines, values) {
  /** @type {(token: Token) => boolean} */
  const readsOne = ([, , ref = 0, role = 0]) => role >= Role.operand && role <= Role.condition &&
    kindOfRef(ref) === RefKind.instruction && values.includes(idOfRef(ref));
  return lines.filter((line) => line.tokens.some(readsOne)).map((line) => line.ir);
}

/** @type {(stage: Stage, fromStep: number, index: number, toStep: number) => number[]} */
function linkedLines(stage, fromStep, index, toStep) {
  const [a, b] = [stage.steps[fromStep], stage.steps[toStep]];
  const [fromLines, to] = [linesAt(stage, fromStep), linesAt(stage, toStep)];
  const from = fromLines[index];
  const isOfMesa = Math.max(a.language, b.language) >= Language.firstOfMesa;
  const inBackEnd = Math.min(a.language, b.language) > Language.ir && !isOfMesa;
  if ((a.language === b.language || inBackEnd) && a.width === b.width) {
    const same = to.findIndex((line) => line.key === from.key);
    if (same >= 0)
      return [same];
  }
  if (isOfMesa)
    return [];
  if (a.language === Language.glsl || b.language === Language.glsl)
    return linesFromSource(to, from);
  if (a.language === Language.spirv || b.language === Language.spirv)
    return indicesWhere(to, (line) => from.spirv && line.spirv === from.spirv);

  // A constant has no code of its own. It went into that of its users.
  const mayBeAbsorbed = a.language === Language.ir && b.language !== Language.ir;
  let instructions = [from.ir];
  for (let distance = 0; ; ++distance) {
    const related = follow(stage, instructions, fromStep, toStep);
    const found = indicesWhere(to, (line) => related.has(line.ir));
    if (found.length > 0 || !mayBeAbsorbed || distance === longestAbsorbedChain)
      return found;
    instructions = usersOf(fromLines, instructions);
  }
}

/** @type {(stage: Stage, pick: Picked | null, step: number) => Marks} What the selection comes to in a step. */
function marksAt(stage, pick, step) {
  if (!pick)
    return {lines: new Set(), value: 0};
  const lines = linesAt(stage, step);
  const picked = stage.steps[pick.step];
  const found = picked ? linkedLines(stage, pick.step, pick.index, step) : linesFromSource(lines, pick);
  const valueLasts = picked && pick.value && sharesIds(picked, stage.steps[step]) &&
    lines.some((line) => line.tokens.some((token) => token[2] === pick.value));
  // Where the value itself is not, the last result of the linked lines stands for it.
  const value = valueLasts ? pick.value : found.map((index) => definedBy(lines[index])).findLast(Boolean) ?? 0;
  // A hardware register holds many values in turn.
  const standsForNone = kindOfRef(value) === RefKind.register && picked?.language !== stage.steps[step].language;
  return {lines: new Set(found), value: standsForNone ? 0 : value};
}


'use strict';

// The data that compiler/page writes: a line of JSON for the PageData, and then one for each distinct line of code.
// The numbers of languages, kinds and roles are those of the enums in compiler/listing.

/**
 * @typedef {object} PageData
 * @property {Record<string, string>} words
 * @property {Stage[]} stages
 * @property {[stage: number, step: number]} start
 * @property {boolean} isLog
 * @property {{spec: string, description: string, api: string, keys: string[][]}} profile
 * @property {string[][]} edits
 * @property {{isWarning: boolean, file: string, source: number, line: number, text: string}[]} problems
 * @property {{name: string, isSpirv: boolean, text: string, notice: string}[]} sources
 * @property {Layout[]} layouts
 *
 * @typedef {{size: number[], boxes: number[][], routes: number[][], notice?: string}} Layout
 * @typedef {{name: string, title: string, sources: number[], steps: Step[], assemblies: Assembly[]}} Stage
 * @typedef {{step: number, width: number, instructions: number, caveat: string,
 *            statistics: [title: string, value: number, method: string][]}} Assembly
 *
 * @typedef {object} Step
 * @property {string} pass
 * @property {string} name As --step takes it.
 * @property {string} help
 * @property {string} group
 * @property {number} language
 * @property {boolean} changed
 * @property {number} instructions
 * @property {number} width
 * @property {string} profileKey
 * @property {number} logLine
 * @property {string[]} remarks
 * @property {[from: number, to: number, takesUses: number][]} descents
 * @property {Code} [code] Without it, the code is that of the step before.
 *
 * @typedef {object} Code
 * @property {number} base The step that the rows start from, or -1.
 * @property {(number | PackedRow)[]} rows A number stands for so many lines of the base, as they were.
 * @property {Block[]} blocks
 * @property {number} layout
 * @property {number[]} [pooled] Each line's place in the pool, once that is worked out.
 *
 * @typedef {[kind: number, pooled: number, moved?: boolean, note?: string, beforeMarks?: number[],
 *            afterMarks?: number[]]} PackedRow
 * @typedef {{kind: number, before: number, after: number, moved?: boolean, note?: string, beforeMarks?: number[],
 *            afterMarks?: number[]}} DiffRow
 * @typedef {{id: number, label: string, opens: string, first: number, count: number, changed: boolean,
 *            edges: [kind: number, back: boolean][]}} Block
 * @typedef {[text: string, kind: number, ref?: number, role?: number, operandOrPredecessor?: number]} Token
 * @typedef {{key: number, isLabel: number, file: number, line: number, spirv: number, ir: number,
 *            pieces: (string | Token)[], tokens: Token[]}} Line
 */

const Language = {glsl: 0, spirv: 1, ir: 2, firstOfMesa: 6};
const Role = {definition: 1, operand: 2, phi: 3, condition: 4};
const Change = {same: 0, removed: 1, added: 2, changed: 3};
const RefKind = {instruction: 1, register: 3};

/** @type {PageData} */
let report;
/** @type {(string | Line)[]} A line is parsed when it is first wanted. */
let pool;

/** @param {string} base64 */
async function loadReport(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).text();
  const records = text.split('\n');
  report = JSON.parse(records[0]);
  pool = records.slice(1);
}

/** @type {(name: string, ...values: (string | number)[]) => string} */
const say = (name, ...values) => report.words[name].replace(/\{(\d)\}/g, (_, index) => String(values[index]));

/** @type {(ref: number) => number} */
const kindOfRef = (ref) => ref % 16;
/** @type {(ref: number) => number} */
const idOfRef = (ref) => Math.floor(ref / 16);
/** @type {(a: Step, b: Step) => boolean} */
const sharesIds = (a, b) => a.language === b.language && a.width === b.width;

/** @type {(index: number) => Line} */
function pooledLine(index) {
  const record = pool[index];
  if (typeof record !== 'string')
    return record;
  const [key, isLabel, file, line, spirv, ir, ...pieces] = JSON.parse(record);
  return pool[index] = {key, isLabel, file, line, spirv, ir, pieces, tokens: pieces.filter(Array.isArray)};
}

/** @type {(stage: Stage, step: number) => Code} The code that stands after a step. */
function codeAt(stage, step) {
  const code = stage.steps[step].code;
  return code ?? codeAt(stage, step - 1);
}

/** @type {(code: Code) => (DiffRow & {pooled: number})[]} `pooled` is -1 where the line is the base's, or gone. */
function unpackRows(code) {
  const rows = [];
  let before = 0;
  let after = 0;
  for (const packed of code.rows) {
    if (typeof packed === 'number') {
      for (let i = 0; i < packed; ++i)
        rows.push({kind: Change.same, before: before++, after: after++, pooled: -1});
      continue;
    }
    const [kind, pooled, moved, note, beforeMarks, afterMarks] = packed;
    rows.push({
      kind, pooled, moved, note, beforeMarks, afterMarks,
      before: kind === Change.added ? -1 : before++,
      after: kind === Change.removed ? -1 : after++,
    });
  }
  return rows;
}

/** @type {(stage: Stage, step: number) => Line[]} */
function linesAt(stage, step) {
  const missing = [];
  /** @type {Code | null} */
  let code = codeAt(stage, step);
  for (; code && !code.pooled; code = code.base < 0 ? null : codeAt(stage, code.base))
    missing.push(code);
  let pooled = code?.pooled ?? [];
  for (const next of missing.reverse()) {
    const base = pooled;
    const kept = unpackRows(next).filter((row) => row.after >= 0);
    pooled = next.pooled = kept.map((row) => row.pooled < 0 ? base[row.before] : row.pooled);
  }
  return pooled.map(pooledLine);
}

/** @type {(stage: Stage, step: number) => DiffRow[]} Empty if the step changed nothing, or has no base. */
function diffAt(stage, step) {
  const code = stage.steps[step].code;
  return code && code.base >= 0 ? unpackRows(code) : [];
}


// Numbers and names as the page prints them.

/** @import { Hex, Mark, Skill } from './protocol.js' */

/** @param {number} value */
export function number(value) {
  return value.toLocaleString('en', { maximumFractionDigits: 2 });
}

/** @param {number} share */
export function percent(share) {
  return `${number(share * 100)}%`;
}

/**
 * @param {number} amount
 * @param {string} noun
 */
export function count(amount, noun) {
  return `${number(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/**
 * Turns one of the engine's words, such as lowest_hp, into a person's.
 * @param {string} word
 */
export function plain(word) {
  return word.replace('overlay.', '').replace(/[_.]/g, ' ').replace(/\bhp\b/, 'HP');
}

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Hex} at */
export function place([q, r]) {
  return `[${q}, ${r}]`;
}

/** @param {{outcome: string, winner: string}} battle */
export function ending({ outcome, winner }) {
  if (outcome === 'victory') return `victory for ${winner}`;
  return outcome === 'active' ? 'undecided' : outcome;
}

/** @param {Mark} mark */
export function markText({ kind, outcome, amount = 0 }) {
  if (kind === 'damage') return `−${amount}`;
  return kind === 'healing' ? `+${amount}` : outcome ?? kind;
}

/**
 * Sums up all that came of a card, as in "−45 in 3 blows, 1 missed".
 * @param {Mark[]} marks
 */
export function resultsText(marks) {
  if (marks.length === 1) return markText(marks[0]);
  const kinds = [...new Set(marks.map(({ kind, outcome }) => outcome ?? kind))];
  return kinds.map((word) => {
    const alike = marks.filter(({ kind, outcome }) => (outcome ?? kind) === word);
    const text = markText({ ...alike[0], amount: alike.reduce((sum, { amount = 0 }) => sum + amount, 0) });
    if (alike.length === 1) return text;
    return alike[0].amount === undefined ? `${alike.length} ${text}` : `${text} in ${alike.length}`;
  }).join(', ');
}

/**
 * Names a character's conditions, with their stacks.
 * @param {import('./protocol.js').Piece} piece
 */
export function conditionsText({ conditions = [], stacks = {} }) {
  return conditions.map((condition) => (Object.hasOwn(stacks, condition) ? `${condition} ×${stacks[condition]}` : condition));
}

/**
 * @param {number} low
 * @param {number | undefined} high
 * @param {(value: number) => string} [written]
 */
export function span(low, high, written = number) {
  return high === undefined || high === low ? written(low) : `${written(low)} to ${written(high)}`;
}

/**
 * Lists the figures of a skill that make a difference.
 * @param {Skill} skill
 */
export function figuresText(skill) {
  const telling = skill.figures.filter(({ field, value }) => field !== 'max_instances' && value !== (field.endsWith('_mult') ? '1' : '0'));
  const texts = telling.map(({ field, value }) => `${plain(field)} ${value}`);
  if (skill.reach) texts.push(skill.reach.join(' to '));
  return texts.map((text) => text.replaceAll(' ', '\u00a0')).join(' · ');
}

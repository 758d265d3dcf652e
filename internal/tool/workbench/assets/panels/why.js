// What each slot decides in the coming tick, and how each engagement stands.

import { h } from '../dom.js';
import { lookOf } from '../palette.js';
import { update } from '../state.js';
import { seek } from '../time.js';
import { number, percent, plain, sentence, span } from '../words.js';
import { button, glyph, heading, icon, note, skillName } from './controls.js';
import { actionOf } from './skills.js';

/** @import { Document, Duel, Focus, Formula, Frame, Reach, Verdict } from '../protocol.js' */

/**
 * @param {Document} open
 * @param {Frame} frame
 * @param {Focus} focus
 */
export function whyPanel(open, { tick }, focus) {
  const { explanation, decided, duels, formulas = [], stats = [] } = focus;
  const ofConditions = formulas.filter(({ condition }) => condition);
  if (!explanation) return note(`${focus.label} isn't on the board at tick ${number(tick)}.`);
  return [
    heading(`Decision in tick ${number(tick)}`),
    explanation.reason && h('p.callout', {}, sentence(explanation.text ?? plain(explanation.reason)), ' ',
      decided !== undefined && button(`See why, in tick ${number(decided)}`, () => seek(decided), { class: 'link' })),
    h('ol.verdicts', { 'aria-label': 'Slots' }, explanation.slots?.map((slot, index, slots) =>
      verdict(slot, index, formulas.filter((one) => one.slot === slot.slot), Boolean(explanation.reason) || (slot.status === 'skipped' && slots[index - 1]?.text === slot.text)))),
    duels.length > 0 && heading(duels.length > 1 ? `${duels.length} engagements` : 'Engagement'),
    h('div', {}, duels.map((one) => duel(one, focus, open.catalogue.ladder))),
    stats.length > 0 && heading('Stats'),
    h('div.chips', {}, stats.map(({ name, base, value }) => h('span.chip', {}, `${name} ${number(value)}`, value !== base && h('span.note', {}, ` from ${number(base)}`)))),
    ofConditions.length > 0 && heading('Conditions'),
    h('div', {}, ofConditions.map(evaluation)),
  ];
}

/** @param {Formula} one */
function evaluation({ condition, field, formula, against, result, is_test: isTest, values }) {
  /** @type {(value: number, test?: boolean) => string} */
  const written = (value, test) => (test ? String(value !== 0) : value.toLocaleString('en', { maximumFractionDigits: 4 }));
  const readings = values.map(({ name, value, is_test: test }) => `${name} is ${written(value, test)}`).join(', ');
  return h('p.evaluation', {},
    [condition, plain(field)].filter(Boolean).join(', '), ': ', h('code', {}, formula), ' → ', h('strong', {}, span(result.low, result.high, (value) => written(value, isTest))),
    readings && h('span.reading', {}, against && formula.includes('other') ? `${readings} (other is ${against})` : readings));
}

/**
 * @param {Verdict} slot
 * @param {number} index
 * @param {Formula[]} formulas
 * @param {boolean} told its reason has been given above
 */
function verdict({ skill, status, reason, text, formula: failed }, index, formulas, told) {
  const edit = () => update({ panel: 'edit', openSlot: index });
  return h('li', { class: status },
    icon(status === 'selected' || status === 'rejected' ? status : 'skipped'),
    h('div', {},
      h('div.line', {},
        button(skillName(skill, actionOf(skill)), edit, { class: 'link', title: 'Edit this slot' }),
        h('span.status', {}, reason ? `${status}: ${plain(reason)}` : status)),
      !told && !failed && note(text),
      formulas.map(evaluation)));
}

/**
 * @param {Duel} engagement
 * @param {Focus} focus
 * @param {string[]} ladder
 */
function duel({ opponent, range, pressure, control, own, theirs }, focus, ladder) {
  const column = (/** @type {string} */ rung) => ladder.indexOf(rung) + 1;
  /** @type {(reaches: Reach[], faction: string) => import('../dom.js').View} */
  const spans = (reaches, faction) => h('div.reaches', { style: `--side: ${lookOf(faction).colour}` }, reaches.map(({ skill, ranges }) => {
    const [from, to] = [column(ranges[0]), column(ranges[ranges.length - 1])];
    const within = from <= column(range) && column(range) <= to;
    return h('span', { class: within ? 'within' : '', style: `grid-column: ${from} / ${to + 1}`, title: `${skill} reaches ${ranges.join(' to ')}` }, skill);
  }));
  /** @type {(label: string, share: number) => import('../dom.js').View} */
  const tug = (label, share) => h('div.tug', { role: 'img', 'aria-label': `${label}: ${percent(share)} to ${percent(1 - share)}` },
    h('span.note', {}, label), h('span.figure', {}, percent(share)),
    h('span.rope', {}, [[focus.faction, share], [opponent.faction, 1 - share]].map(([faction, part]) =>
      h('span', { style: `flex: ${part}; background: ${lookOf(String(faction)).colour}` }))),
    h('span.figure', {}, percent(1 - share)));
  const beside = focus.timelines[1]?.who.id === opponent.id;
  return h('section.duel', { 'aria-label': `Engagement with ${opponent.label}`, style: `--rungs: ${ladder.length}` },
    h('div.line', {},
      h('span.who', {}, glyph(opponent.faction), h('bdi', {}, opponent.label), h('span.note', {}, `at ${range}`)),
      focus.duels.length > 1 && (beside
        ? h('span.note', {}, 'on the timeline')
        : button('Show timeline', () => update({ opponent: opponent.id }), { class: 'link' }))),
    spans(own, focus.faction),
    h('ol.ladder', {}, ladder.map((rung) => h('li', { 'aria-current': rung === range || undefined }, rung))),
    spans(theirs, opponent.faction),
    tug('Pressure', pressure),
    tug('Control', control));
}

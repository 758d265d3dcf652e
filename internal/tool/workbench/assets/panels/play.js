// Playing a character by hand: choose a card, see what it would do, and lay it.

import { h } from '../dom.js';
import { aim, choose, lay, setControl, withdraw } from '../orders.js';
import { state } from '../state.js';
import { step } from '../time.js';
import { count, figuresText, number, percent, place, sentence, span } from '../words.js';
import { accountTables } from './account.js';
import { button, choice, field, heading, icon, note, skillName, told } from './controls.js';
import { actionOf, skillOf } from './skills.js';

/** @import { Focus, Frame, Hand, Play, Playable, Preview } from '../protocol.js' */

/**
 * @param {Frame} frame
 * @param {Focus} focus
 */
export function playPanel({ hand, tick, ended }, focus) {
  if (!focus.present || ended) return note(ended ? 'The battle has ended. Step back to play from an earlier tick.' : `${focus.label} isn't on the board.`);
  if (!hand) return null;
  if (!focus.player) {
    return h('div.invitation', {},
      note(`From tick ${number(tick)} on, ${focus.label} will do only what you tell it. You can hand it back at any tick.`),
      button('Take control', () => setControl(true), { class: 'primary' }));
  }
  const laid = focus.timelines[0].coming.filter(({ commanded }) => commanded);
  return [
    heading(`Cards for tick ${number(tick)}`,
      button('Hand back', () => setControl(false), { class: 'quiet', title: 'Let its skill list decide again' }),
      button('Play the tick', () => step(1), { class: state.card ? '' : 'primary', title: 'Play the tick (→)' })),
    h('div.chips.laid', {}, laid.length === 0 ? h('span.note', {}, 'Nothing laid yet. Choose a card.') : laid.map((card) =>
      button([`${card.skill} at ${card.start}`, icon('close')], () => withdraw(card), { 'aria-label': `Withdraw ${card.skill}`, title: 'Withdraw, with a full refund' }))),
    h('div.hand', { role: 'group', 'aria-label': 'Hand', class: state.card ? 'compact' : '' }, hand.cards.map(handCard)),
    state.card && hand.beats && chosen(state.card, hand),
  ];
}

/** @param {Playable} card */
function handCard({ slot, skill, refusal, aimable }) {
  const picked = state.card?.slot === slot && state.card.skill === skill;
  const definition = skillOf(skill);
  const figures = definition && figuresText(definition);
  const content = [h('span.line', {}, skillName(skill, actionOf(skill)), !slot && h('small', {}, 'spare')), h('small', {}, refusal ? sentence(refusal) : figures)];
  return button(content, () => choose(picked ? null : { slot, skill }), {
    refusal: aimable ? '' : refusal, 'aria-pressed': picked, title: refusal || figures, 'aria-label': slot ? skill : `spare ${skill}`,
  });
}

/**
 * @param {Play} card
 * @param {Hand} hand
 */
function chosen(card, hand) {
  const { targets = [], preview, ghost, refusal } = hand;
  const { slot, skill } = card;
  const options = [
    { value: '0', label: card.at ? `hex ${place(card.at)}` : 'as its slot chooses' },
    ...targets.map(({ id, label, refusal: reason }) => ({ value: String(id), label, refusal: reason })),
  ];
  if (card.target && !targets.some(({ id }) => id === card.target)) options.push({ value: String(card.target), label: ghost?.target ?? `#${card.target}` });
  return h('section.preview', { 'aria-label': 'Preview' },
    heading(`Preview: ${skill}`, button(ghost ? `Lay at beat ${ghost.start}` : 'Lay', () => lay(ghost?.start), { class: 'primary', refusal, 'aria-label': 'Lay the card' })),
    h('div.aim', {},
      field('Aim', choice('Aim', options, String(card.target ?? 0), (id) => choose({ slot, skill, target: Number(id) }))),
      button('Character…', () => aim(false), { title: 'Click a character on the board' }),
      button('Hex…', () => aim(true), { title: 'Click a hex on the board' })),
    refusal && h('p.callout', {}, sentence(refusal)),
    preview && effects(preview, hand));
}

/**
 * @param {Preview} preview
 * @param {Hand} hand
 */
function effects({ stamina, stamina_left: left, cooldown, ranges, overlaps, attacks, costs = [], effects: expected = [] }, { labels = {}, failures = [], uncertain }) {
  /** @type {(name: string, value: string) => import('../dom.js').View[]} */
  const fact = (name, value) => [h('dt', {}, name), h('dd', {}, value)];
  return h('div', {},
    h('dl', {},
      fact('Cost', `${number(stamina)} stamina, leaving ${number(left)}${costs.map(({ name, value }) => `; ${number(value)} ${name}`).join('')}${cooldown ? `; cooldown ${count(cooldown, 'tick')}` : ''}`),
      ranges?.flatMap(({ opponent, present, projected }) =>
        fact('Range', `${present === projected ? `stays ${present}` : `${present} → ${projected}`} with ${labels[opponent]}`)),
      overlaps && overlaps.length > 0 && fact('Overlaps', overlaps.map(({ skill }) => skill).join(', '))),
    h('div', {}, failures.map((line) => h('p.callout', {}, told(line)))),
    h('div', {}, attacks?.map((attack, index) => {
      const title = `${attack.skill} at ${labels[attack.target]}`;
      const totals = `${span(attack.chance, attack.most_chance, percent)} for ${span(attack.damage, attack.most_damage)}`;
      // Only the chosen card's first blow is itemised at once, so that the rest stay in view.
      const open = index === Math.max(attacks.findIndex(({ skill }) => skill === state.card?.skill), 0);
      return h('details', { open: open || undefined }, h('summary', {}, title, h('strong', {}, totals)), accountTables(attack, labels));
    })),
    h('div', {}, expected.map(({ skill, text }) => note(`${skill} ${text}`))),
    uncertain && note('An earlier blow in this tick may change or prevent one of these.'),
    note('With the cards that the others will play. The rolls are yet to come.'));
}

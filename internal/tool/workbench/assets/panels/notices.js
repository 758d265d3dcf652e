// Errors go above the board, and prompts below it, so that neither covers a hex.

import { h } from '../dom.js';
import { state, update } from '../state.js';
import { seek } from '../time.js';
import { count, ending, number, sentence } from '../words.js';
import { button, choice, field, input, named } from './controls.js';

/** @import { Child } from '../dom.js' */
/** @import { Document, Frame } from '../protocol.js' */

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function notices({ problems, clash }, { fault }) {
  /** @type {(title: string, detail: Child) => import('../dom.js').View} */
  const problem = (title, detail) => h('div.problem', { role: 'alert' }, h('strong', {}, title), detail);
  return [
    problems.length > 0 && problem('The file has errors. The last good battle stays until it is saved again.', h('pre', {}, problems.join('\n'))),
    fault && problem('This replay no longer plays as it was recorded, so it stops early.', h('pre', {}, fault)),
    clash && problem('The file has changed, and conflicts with your unsaved edits.', button('Settle…', () => update({ dialog: 'conflict', playing: false }))),
  ];
}

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function prompt(open, frame) {
  const { picking, seeking, brush } = state;
  if (seeking !== null) return h('p.banner.prompt', {}, `Playing… tick ${number(seeking)}`, button('Stop here', () => seek(state.seeking ?? state.tick)));
  if (!picking) return null;
  const sizes = ['1 hex', '7 hexes', '19 hexes', '37 hexes'].map((label, reach) => ({ value: String(reach), label }));
  return h('div.banner.prompt', {},
    picking.prompt,
    picking.kind === 'add' && newcomer(open, frame),
    picking.kind === 'paint' && choice('Brush', sizes, String(brush.reach), (reach) => update({ brush: { ...state.brush, reach: Number(reach) } })),
    button(picking.kind === 'paint' ? 'Done' : 'Cancel', () => update({ picking: null }), { class: 'quiet' }));
}

/**
 * @param {Document} open
 * @param {Frame} frame
 */
function newcomer({ catalogue }, frame) {
  const { faction, archetype, name, count: members } = state.newcomer;
  const change = (/** @type {Partial<typeof state.newcomer>} */ part) => update({ newcomer: { ...state.newcomer, ...part } });
  // These take each letter, since the next click is on the board.
  /** @type {(label: string, value: string, key: string) => import('../dom.js').View} */
  const text = (label, value, key) => input(label, value, () => {}, {
    type: 'text', size: 10, placeholder: label.toLowerCase(), oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => change({ [key]: target.value }),
  });
  const factions = frame.factions.map((each) => each.name);
  return [
    field('', input('How many', members, () => {}, {
      min: 1, step: 1, oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => target.value && change({ count: Math.max(Math.round(Number(target.value)), 1) }),
    })),
    choice('Archetype', named(catalogue.archetypes), archetype, (chosen) => change({ archetype: chosen })),
    'to',
    factions.includes(faction) && document.activeElement?.ariaLabel !== 'New faction'
      ? choice('Faction', [...named(factions), { value: '', label: 'a new faction…' }], faction, (chosen) => change({ faction: chosen }))
      : text('New faction', faction, 'faction'),
    text(members > 1 ? 'Squad' : 'Name', name, 'name'),
  ];
}

/** @param {Frame} frame */
export function endingBanner(frame) {
  return frame.ended && !state.picking && h('p.banner.ending', {},
    frame.outcome === 'active' ? 'The recording ends' : sentence(ending(frame)), h('span', {}, ` after ${count(frame.tick, 'tick')}`));
}

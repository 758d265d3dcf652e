// What lies over the board: errors, prompts, the legend and the zoom buttons.

import { fit, zoom } from '../board/camera.js';
import { hovered, pointer } from '../board/pointer.js';
import { h } from '../dom.js';
import { actions } from '../palette.js';
import { state, update } from '../state.js';
import { seek } from '../time.js';
import { count, ending, number, place, sentence } from '../words.js';
import { button, choice, iconButton, input, named, note } from './controls.js';

/** @import { Document, Frame } from '../protocol.js' */
/** @import { Picking } from '../state.js' */

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function overlay(open, frame) {
  return [
    h('div.banners', {},
      open.problems.length > 0 && problem('The file has errors. The last good battle stays until it is saved again.', open.problems),
      frame.fault && problem('This replay no longer plays as it was recorded, so it stops early.', [frame.fault]),
      state.picking && prompt(state.picking, open, frame),
      state.seeking !== null && h('p.banner.prompt', {}, `Playing… tick ${number(state.seeking)}`, button('Stop here', () => seek(state.seeking ?? state.tick))),
      frame.ended && !state.picking && h('p.banner.ending', {},
        frame.outcome === 'active' ? 'The recording ends' : sentence(ending(frame)), h('span', {}, ` after ${count(frame.tick, 'tick')}`))),
    h('div.legend', {}, pointer.over ? readout() : legend(frame)),
    h('div.zoom', {},
      iconButton('plus', 'Zoom in', () => zoom(1.4), { keys: '+' }),
      iconButton('minus', 'Zoom out', () => zoom(1 / 1.4), { keys: '−' }),
      iconButton('fit', 'Fit the battle in view', fit, { keys: 'F' })),
  ];
}

/**
 * @param {string} title
 * @param {string[]} details
 */
function problem(title, details) {
  return h('div.problem', { role: 'alert' }, h('strong', {}, title), h('pre', {}, details.join('\n')));
}

/**
 * @param {Picking} picking
 * @param {Document} open
 * @param {Frame} frame
 */
function prompt({ kind, prompt: text }, open, frame) {
  const { newcomer } = state;
  const change = (/** @type {string} */ name) => (/** @type {string} */ value) => update({ newcomer: { ...state.newcomer, [name]: value } });
  const factions = frame.factions.map(({ name }) => name);
  const other = { value: '', label: 'a new faction…' };
  return h('div.banner.prompt', {},
    text,
    kind === 'add' && [
      choice('Archetype', named(open.catalogue.archetypes), newcomer.archetype, change('archetype')),
      'to',
      factions.includes(newcomer.faction)
        ? choice('Faction', [...named(factions), other], newcomer.faction, change('faction'))
        : input('New faction', newcomer.faction, change('faction'), { type: 'text', placeholder: 'faction', size: 10 }),
    ],
    button('Cancel', () => update({ picking: null }), { class: 'quiet' }));
}

function readout() {
  const piece = hovered();
  const facts = piece && [piece.label, `${piece.hp}/${piece.max_hp} HP`, `${number(piece.stamina)} stamina`, ...(piece.conditions ?? [])];
  return h('span', {}, [pointer.over && place(pointer.over), ...(facts || [])].join(' · '));
}

/** @param {Frame} frame */
function legend({ board }) {
  if (board.dots) return note('Faint is wounded, and white was just struck. Zoom in for intents and damage.');
  const shown = new Set(board.intents?.map(({ action }) => action));
  return [
    ...Object.entries(actions).filter(([action]) => shown.has(action)).map(([action, { colour, dash }]) => h('span', {},
      h('svg', { viewBox: '0 0 20 4', width: 20, height: 4, 'aria-hidden': true },
        h('path', { d: 'M1 2h18', stroke: colour, 'stroke-width': 2, 'stroke-dasharray': dash.join(' ') || undefined })),
      action)),
    board.intents?.some(({ left }) => left > 0) && h('span', {}, h('b.countdown', {}, '2'), 'ticks of wind-up left'),
  ];
}

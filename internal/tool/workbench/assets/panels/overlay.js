// What lies over the board: the legend and the camera's buttons.

import { fit, zoom } from '../board/camera.js';
import { terrainAt } from '../board/ground.js';
import { hovered, pointer } from '../board/pointer.js';
import { h } from '../dom.js';
import { actions, groundColour } from '../palette.js';
import { toggleFollowing } from '../selection.js';
import { state } from '../state.js';
import { conditionsText, number, place, plain } from '../words.js';
import { iconButton, note } from './controls.js';
import { endingBanner } from './notices.js';

/** @import { Frame } from '../protocol.js' */

/** @param {Frame} frame */
export function overlay(frame) {
  return [
    h('div.banners', {}, endingBanner(frame)),
    h('div.legend', {}, pointer.over ? readout(frame) : [legend(frame), terrains(frame)]),
    h('div.zoom', {},
      iconButton('plus', 'Zoom in', () => zoom(1.4), { keys: '+', repeats: true }),
      iconButton('minus', 'Zoom out', () => zoom(1 / 1.4), { keys: '−', repeats: true }),
      iconButton('fit', 'Fit the battle in view', () => fit(), { keys: 'F' }),
      iconButton('follow', 'Follow the selected character', toggleFollowing, { keys: 'G', pressed: state.following })),
  ];
}

/** @param {Frame} frame */
function terrains({ ground }) {
  return Object.keys(ground.terrain ?? {}).slice(0, 8).map((id) => h('span', {}, h('span.swatch', { style: `background: ${groundColour(id)}` }), id));
}

/** @param {Frame} frame */
function readout(frame) {
  const piece = hovered();
  const terrain = pointer.over && terrainAt(frame, pointer.over);
  const facts = piece && [
    piece.label, `${piece.hp}/${piece.max_hp} HP`, `${number(piece.stamina)} stamina`, ...(piece.resources ?? []).map(({ name, value }) => `${number(value)} ${name}`),
    piece.facing && `facing ${plain(piece.facing)}`, ...conditionsText(piece),
  ];
  return h('span', {}, [pointer.over && place(pointer.over), terrain === '#' ? 'wall' : terrain !== '.' && terrain, ...(facts || [])].filter(Boolean).join(' · '));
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

// Who is on the board.

import { h } from '../dom.js';
import { locked, startAdding } from '../edits.js';
import { search, selectAndReveal } from '../selection.js';
import { state } from '../state.js';
import { number } from '../words.js';
import { button, glyph, heading, icon, meter } from './controls.js';

/** @import { Faction, Frame, Piece } from '../protocol.js' */

/** @param {Frame} frame */
export function forcesPanel({ factions, roster }) {
  const onkeydown = (/** @type {KeyboardEvent & {target: HTMLInputElement}} */ { key, target }) => {
    if (key !== 'Enter') return;
    search(target.value);
    target.value = '';
    target.blur();
  };
  return h('section.forces', { 'aria-label': 'Forces' },
    heading('Forces',
      h('input', { id: 'search', type: 'search', placeholder: 'Find name or id', 'aria-label': 'Find a character', autocomplete: 'off', onkeydown }),
      button([icon('plus'), 'Add'], () => startAdding(), { refusal: locked(), title: 'Add a character (C)' })),
    h('div.scroll', {}, factions.map((faction) => h('div', {}, factionRow(faction), roster.filter((piece) => piece.faction === faction.name).map(pieceRow)))));
}

/** @param {Faction} faction */
function factionRow({ name, team, survivors }) {
  return h('div.faction', {}, glyph(name), h('strong', {}, name), h('span.team', {}, team === name ? '' : team), h('span', {}, `${number(survivors)} alive`));
}

/** @param {Piece} piece */
function pieceRow({ id, label, hp, max_hp: most, player }) {
  const content = [h('bdi', {}, label), player && h('span.chip', {}, 'yours'), meter(hp / most, hp * 3 < most ? 'low' : ''), h('span.figure', {}, number(hp))];
  return button(content, () => selectAndReveal(id), { class: 'member', 'aria-pressed': id === state.selected, 'aria-label': `${label}, ${hp} HP` });
}

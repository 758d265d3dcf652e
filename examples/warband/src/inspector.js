// Why one soldier does what it does. Every verdict is the engine's own.

import { byId, element, swatch } from './page.js';
import { liveries } from './sprites.js';
import { companyOf } from './squads.js';

/** @type {Record<string, string>} */
export const orderNames = { free: 'charging', hold: 'holding', move: 'marching', attack_move: 'advancing' };

/** @type {Record<string, string>} */
const marks = { selected: '▶', rejected: '✕', skipped: '·' };

/**
 * @param {import('./session.js').Frame['inspected']} inspected
 * @param {import('./campaign.js').Kinds} kinds
 */
export function showInspected(inspected, kinds) {
  const panel = byId('inspector');
  panel.hidden = !inspected;
  if (!inspected) return;
  const { soldier: { id, faction, archetype, hp, max_hp: most, squad, passives }, explanation, ground } = inspected;
  const traits = Object.entries(passives).filter(([name]) => name !== 'flanker').map(([name, stacks]) => (stacks > 1 ? `${name} ×${stacks}` : name));
  const company = faction === 'blue' && squad ? companyOf(squad.name) : `Enemy ${kinds[archetype].name.toLowerCase()}`;
  panel.replaceChildren(
    element('h3', {}, swatch(liveries[faction][archetype]), `${company}, soldier #${id}`),
    element('p', {}, [`${hp} of ${most} HP`, squad && orderNames[squad.order], ground?.terrain && `on ${ground.terrain}`, ...traits].filter(Boolean).join(' · ')),
    explanation.text ? element('p', {}, explanation.text) : element('ol', {}, ...explanation.slots.map(({ skill, status, text }) =>
      element(`li.${status}`, {}, element('b', {}, `${marks[status]} ${skill}`), element('span', {}, text)))),
  );
}

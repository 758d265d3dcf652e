import { RANKS, hexOf, mapOf } from './rounds.js';

/** @typedef {import('./campaign.js').Campaign} Campaign */

export const PLAYER = 'blue';
export const ENEMY = 'red';

/**
 * The coming battle as a content file. Each company is an army, and a squad of the same name.
 * @param {Campaign} campaign
 */
export function scenarioOf(campaign) {
  /** @type {(faction: string) => (company: import('./campaign.js').Company) => object} */
  const armyOf = (faction) => ({ name, kind, men, rank, weapons, armour, column, row }) => {
    const width = Math.ceil(men / RANKS);
    const gap = faction === PLAYER ? campaign.kinds[kind].files - width : 0; // A thin company keeps to its front.
    return {
      faction, squad: name, archetypes: [kind], count: men, width, at: hexOf(column + gap, row),
      facing: faction === PLAYER ? 'east' : 'west',
      passives: Object.entries({ veteran: rank, weapons, armour }).flatMap(([passive, stacks]) => Array(stacks).fill(passive)),
    };
  };
  const enemies = campaign.enemies();
  return {
    format: 2,
    include: ['rules.yaml'],
    name: campaign.round.name,
    board: { layout: 'odd_r', map: mapOf(campaign.round) },
    armies: [...campaign.companies.map(armyOf(PLAYER)), ...enemies.map(armyOf(ENEMY))],
    orders: [...campaign.companies, ...enemies].map(({ name }) => ({ squad: name, order: 'hold' })),
  };
}

// The enemy's general. It gives the same commands that a player could, so a replay needs none of this.

import { hexDistance } from 'fray';
import { ENEMY, PLAYER } from './scenario.js';

/** @typedef {import('./squads.js').Group} Group */

const ALARM = 24;
const THINKS_EVERY = 12;

/**
 * @param {Group[]} squads
 * @param {number} tick
 * @param {import('./rounds.js').Round} round
 * @returns {import('fray').Command[]}
 */
export function enemyOrders(squads, tick, round) {
  const prey = squads.filter(({ faction }) => faction === PLAYER);
  return squads.filter(({ faction }) => faction === ENEMY).flatMap((squad, place) => {
    if ((tick + place) % THINKS_EVERY !== 0 || prey.length === 0) return [];
    /** @param {Group} other */
    const effort = (other) => hexDistance(squad.at, other.at) + (squad.kind === 'riders' && other.kind !== 'archers' ? 40 : 0);
    const target = prey.reduce((best, other) => (effort(other) < effort(best) ? other : best));
    const nearest = Math.min(...prey.map(({ at }) => hexDistance(squad.at, at)));
    if (nearest > ALARM && tick < round.waits + (squad.kind === 'riders' ? 30 : 0)) return [];
    if (nearest <= ALARM) return [{ type: 'give_order', squad: squad.name, order: 'free' }];
    return [{ type: 'give_order', squad: squad.name, order: 'attack_move', at: target.at, within: reachOf(squad.kind) }];
  });
}

/**
 * How near an enemy must be for a soldier to break off its march.
 * @param {string} kind
 */
export function reachOf(kind) {
  return kind === 'archers' || kind === 'healers' ? 20 : 7;
}

/**
 * The middle of the player's largest squad.
 * @param {Group[]} squads
 */
export function sorcerersTarget(squads) {
  return squads.filter(({ faction }) => faction === PLAYER).sort((a, b) => b.members.length - a.members.length).at(0)?.at;
}

import { eventTypes, onlyKeys, seedOf, word } from './arguments.js';
import { badArgument } from './error.js';

/** @typedef {readonly import('../shapes.js').EventType[] | 'all'} EventTypes */

/**
 * A game's own rule, which runs once a tick. It may read its battle, draw and give commands, and must not be
 * async. Replays and rollbacks run it again, so keep its state in stats and resources. If it throws, the
 * tick finishes, and then the step throws the same.
 * @typedef {object} System
 * @property {string} name The handshake covers it, and a snapshot opens only with the same systems.
 * @property {'before_decision' | 'before_upkeep' | 'after_upkeep'} phase
 * @property {EventTypes} [events] The types that it reads from this tick so far.
 * @property {(battle: import('./battle.js').Battle) => void} update
 */

/**
 * @typedef {object} Options
 * @property {number | bigint | string} [seed] In place of the content's.
 * @property {EventTypes} [events] The types to record. The default is none.
 * @property {readonly System[]} [systems]
 * @property {boolean} [tally] Count each slot's cards and damage, for the question `tally`.
 * @property {boolean} [additions] Open a snapshot or a replay from before some of the systems were added.
 */

const phases = ['before_decision', 'before_upkeep', 'after_upkeep'];
const OPTIONS_BYTES = 48;
const SYSTEM_BYTES = 40;

/**
 * Lays out a fray_options, and returns its address. A system's update is its place in the list, from 1.
 * @param {Options} options
 * @param {(bytes: Uint8Array) => number} place
 */
export function placeOptions(options, place) {
  onlyKeys(options, ['seed', 'events', 'systems', 'tally', 'additions'], "a battle's options");
  const { seed, events = [], systems = [], tally, additions } = options;
  if (!Array.isArray(systems)) throw badArgument('systems must be an array');
  const table = systems.flatMap((system, index) => {
    onlyKeys(system, ['name', 'phase', 'events', 'update'], 'a system');
    if (!phases.includes(system.phase) || typeof system.update !== 'function') {
      throw badArgument(`system ${system.name} needs an update function, and one of the phases ${phases.join(', ')}`);
    }
    return [place(word(system.name, "a system's name")), place(eventTypes(system.events ?? [])), index + 1, 0, phases.indexOf(system.phase)];
  });
  const struct = new DataView(new ArrayBuffer(OPTIONS_BYTES));
  struct.setUint32(0, OPTIONS_BYTES, true);
  struct.setUint32(4, (seed === undefined ? 0 : 1) | (tally ? 2 : 0) | (additions ? 4 : 0), true);
  struct.setBigUint64(8, seed === undefined ? 0n : seedOf(seed), true);
  struct.setUint32(24, SYSTEM_BYTES, true);
  struct.setUint32(28, systems.length, true);
  struct.setUint32(32, place(new Uint8Array(BigUint64Array.from(table, BigInt).buffer)), true);
  struct.setUint32(40, place(eventTypes(events)), true);
  return place(new Uint8Array(struct.buffer));
}

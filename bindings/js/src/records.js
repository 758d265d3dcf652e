/** In `Records.data`, a fraction counts in parts of this. */
export const ONE = 10_000;

/** @typedef {{id: number, q: number, r: number, hp: number, max_hp: number, faction: string, team: string, archetype: string, name: string, squad: string, facing: number, player: boolean, stamina: number, max_stamina: number, balance: number}} CharacterRecord */
/** @typedef {{owner: number, skill: string, action: string, slot: number, target: number, q: number, r: number, due: number, start: number, end: number, commanded: boolean}} CardRecord */
/** @typedef {{a: number, b: number, range: string, pressure: number, control: number}} EngagementRecord */
/** @typedef {{q: number, r: number, terrain: string, wall: boolean, cost: number, blocks_sight: boolean}} GroundRecord */
/** @typedef {{type: import('../shapes.js').EventType, source: number, target: number, skill: string, slot: number, beat: number, from_q: number, from_r: number, to_q: number, to_r: number, due: number, chance: number, outcome: string, damage: number, healing: number, cancelled: number, range: string, previous_range: string, condition: string, killer: number, blow: number, wave: number, cause: string, reaction: string, amount: number, resource: string, stacks: number, ticks: number, squad: string, order: string, terrain: string}} EventRecord */

/** @typedef {(data: Int32Array, at: number, names: readonly string[]) => unknown} Reader */

/** @type {Reader} */ const whole = (data, at) => data[at];
/** @type {Reader} */ const flag = (data, at) => data[at] !== 0;
/** @type {Reader} */ const name = (data, at, names) => names[data[at]];
/** @type {Reader} */ const fixed = (data, at) => data[at] / ONE;
/** @type {Reader} */ const wideFixed = (data, at) => ((data[at] >>> 0) + data[at + 1] * 2 ** 32) / ONE;

/**
 * @template T
 * @typedef {{readers: [string, Reader][], offsets: Readonly<Record<keyof T, number>>, stride: number}} Layout
 */

/**
 * @template T
 * @param {Record<keyof T, Reader>} fields in the order of fray.h
 * @returns {Layout<T>}
 */
function layout(fields) {
  const readers = /** @type {[string, Reader][]} */ (Object.entries(fields));
  /** @type {any} */
  const offsets = {};
  let stride = 0;
  for (const [field, reader] of readers) {
    offsets[field] = stride;
    stride += reader === wideFixed ? 2 : 1;
  }
  return { readers, offsets: Object.freeze(offsets), stride };
}

/** @type {Layout<CharacterRecord>} */
export const characterLayout = layout({
  id: whole, q: whole, r: whole, hp: whole, max_hp: whole, faction: name, team: name, archetype: name, name, squad: name,
  facing: whole, player: flag, stamina: fixed, max_stamina: fixed, balance: fixed,
});

/** @type {Layout<CardRecord>} */
export const cardLayout = layout({
  owner: whole, skill: name, action: name, slot: whole, target: whole, q: whole, r: whole, due: whole, start: whole, end: whole, commanded: flag,
});

/** @type {Layout<EngagementRecord>} */
export const engagementLayout = layout({ a: whole, b: whole, range: name, pressure: fixed, control: fixed });

/** @type {Layout<GroundRecord>} */
export const groundLayout = layout({ q: whole, r: whole, terrain: name, wall: flag, cost: whole, blocks_sight: flag });

/** @type {Layout<EventRecord>} */
export const eventLayout = layout({
  type: name, source: whole, target: whole, skill: name, slot: whole, beat: whole, from_q: whole, from_r: whole, to_q: whole, to_r: whole,
  due: whole, chance: fixed, outcome: name, damage: whole, healing: whole, cancelled: whole, range: name, previous_range: name,
  condition: name, killer: whole, blow: whole, wave: whole, cause: name, reaction: name, amount: wideFixed, resource: name,
  stacks: whole, ticks: whole, squad: name, order: name, terrain: name,
});

/**
 * A copy of many records. Iterate to get each as an object. For speed, read the integers themselves:
 * `data[index * stride + offsets.hp]`, where a name is an index of `names`.
 * @template T
 */
export class Records {
  #readers;

  /**
   * @param {Layout<T>} of
   * @param {Int32Array} data
   * @param {readonly string[]} names
   */
  constructor(of, data, names) {
    this.#readers = of.readers;
    /** It is no view of the module's memory, so it can be kept, or transferred to another thread. */
    this.data = data;
    this.stride = of.stride;
    this.offsets = of.offsets;
    this.names = names;
    this.length = data.length / of.stride;
  }

  /**
   * One record as an object. A negative index counts from the end.
   * @param {number} index
   * @returns {T | undefined}
   */
  at(index) {
    const place = index < 0 ? index + this.length : index;
    if (!Number.isInteger(place) || place < 0 || place >= this.length) return undefined;
    /** @type {any} */
    const record = {};
    for (const [field, read] of this.#readers) {
      record[field] = read(this.data, place * this.stride + this.offsets[/** @type {keyof T} */ (field)], this.names);
    }
    return record;
  }

  /** @returns {Generator<T, void, undefined>} */
  *[Symbol.iterator]() {
    for (let index = 0; index < this.length; index++) yield /** @type {T} */ (this.at(index));
  }
}

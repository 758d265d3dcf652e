/** In `Records.data`, a fraction counts in parts of this. */
export const ONE: 10000;
/** @type {Layout<CharacterRecord>} */
export const characterLayout: Layout<CharacterRecord>;
/** @type {Layout<CardRecord>} */
export const cardLayout: Layout<CardRecord>;
/** @type {Layout<EngagementRecord>} */
export const engagementLayout: Layout<EngagementRecord>;
/** @type {Layout<GroundRecord>} */
export const groundLayout: Layout<GroundRecord>;
/** @type {Layout<EventRecord>} */
export const eventLayout: Layout<EventRecord>;
/**
 * A copy of many records. Iterate to get each as an object. For speed, read the integers themselves:
 * `data[index * stride + offsets.hp]`, where a name is an index of `names`.
 * @template T
 */
export class Records<T> {
    /**
     * @param {Layout<T>} of
     * @param {Int32Array} data
     * @param {readonly string[]} names
     */
    constructor(of: Layout<T>, data: Int32Array, names: readonly string[]);
    /** It is no view of the module's memory, so it can be kept, or transferred to another thread. */
    data: Int32Array<ArrayBufferLike>;
    stride: number;
    offsets: Readonly<Record<keyof T, number>>;
    names: readonly string[];
    length: number;
    /**
     * One record as an object. A negative index counts from the end.
     * @param {number} index
     * @returns {T | undefined}
     */
    at(index: number): T | undefined;
    /** @returns {Generator<T, void, undefined>} */
    [Symbol.iterator](): Generator<T, void, undefined>;
    #private;
}
export type Layout<T> = {
    readers: [string, Reader][];
    offsets: Readonly<Record<keyof T, number>>;
    stride: number;
};
export type CharacterRecord = {
    id: number;
    q: number;
    r: number;
    hp: number;
    max_hp: number;
    faction: string;
    team: string;
    archetype: string;
    name: string;
    squad: string;
    facing: number;
    player: boolean;
    stamina: number;
    max_stamina: number;
    balance: number;
};
export type CardRecord = {
    owner: number;
    skill: string;
    action: string;
    slot: number;
    target: number;
    q: number;
    r: number;
    due: number;
    start: number;
    end: number;
    commanded: boolean;
};
export type EngagementRecord = {
    a: number;
    b: number;
    range: string;
    pressure: number;
    control: number;
};
export type GroundRecord = {
    q: number;
    r: number;
    terrain: string;
    wall: boolean;
    cost: number;
    blocks_sight: boolean;
};
export type EventRecord = {
    type: import("../shapes.js").EventType;
    source: number;
    target: number;
    skill: string;
    slot: number;
    beat: number;
    from_q: number;
    from_r: number;
    to_q: number;
    to_r: number;
    due: number;
    chance: number;
    outcome: string;
    damage: number;
    healing: number;
    cancelled: number;
    range: string;
    previous_range: string;
    condition: string;
    killer: number;
    blow: number;
    wave: number;
    cause: string;
    reaction: string;
    amount: number;
    resource: string;
    stacks: number;
    ticks: number;
    squad: string;
    order: string;
    terrain: string;
};
export type Reader = (data: Int32Array, at: number, names: readonly string[]) => unknown;

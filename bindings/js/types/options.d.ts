/**
 * Lays out a fray_options, and returns its address. A system's update is its place in the list, from 1.
 * @param {Options} options
 * @param {(bytes: Uint8Array) => number} place
 */
export function placeOptions(options: Options, place: (bytes: Uint8Array) => number): number;
export type EventTypes = readonly import("../shapes.js").EventType[] | "all";
/**
 * A game's own rule, which runs once a tick. It may read its battle, draw and give commands, and must not be
 * async. Replays and rollbacks run it again, so keep its state in stats and resources. If it throws, the
 * tick finishes, and then the step throws the same.
 */
export type System = {
    /**
     * The handshake covers it, and a snapshot opens only with the same systems.
     */
    name: string;
    phase: "before_decision" | "before_upkeep" | "after_upkeep";
    /**
     * The types that it reads from this tick so far.
     */
    events?: EventTypes | undefined;
    update: (battle: import("./battle.js").Battle) => void;
};
export type Options = {
    /**
     * In place of the content's.
     */
    seed?: string | number | bigint | undefined;
    /**
     * The types to record. The default is none.
     */
    events?: EventTypes | undefined;
    systems?: readonly System[] | undefined;
    /**
     * Count each slot's cards and damage, for the question `tally`.
     */
    tally?: boolean | undefined;
    /**
     * Open a snapshot or a replay from before some of the systems were added.
     */
    additions?: boolean | undefined;
};

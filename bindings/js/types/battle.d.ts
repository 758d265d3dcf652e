/** One fight. */
export class Battle extends Handle {
    /**
     * Makes a battle from a content file, from loaded content, or from the start of a replay.
     * @param {import('./content.js').File | Content | Replay} source
     * @param {Options} [options]
     */
    static create(source: import("./content.js").File | Content | Replay, options?: Options): Promise<Battle>;
    /**
     * Opens what `snapshot` wrote. The options must give it the systems that it had.
     * @param {Uint8Array | ArrayBuffer} snapshot
     * @param {Options} [options]
     */
    static fromSnapshot(snapshot: Uint8Array | ArrayBuffer, options?: Options): Promise<Battle>;
    /**
     * @private
     * @param {import('./engine.js').Engine} engine
     * @param {bigint} id
     * @param {readonly System[]} [systems]
     */
    private constructor();
    /** An independent copy with the same options, and no events or recording. */
    fork(): Battle;
    /** Plays some ticks, or fewer if the battle ends. Only the last tick's events are kept. */
    step(ticks?: number): void;
    /**
     * Starts again with a seed, and stops any recording.
     * @param {number | bigint | string} seed
     */
    reset(seed: number | bigint | string): void;
    /**
     * Changes the rules of a battle in play, or throws and changes nothing.
     * @param {Content} content
     */
    reload(content: Content): void;
    /**
     * Replaces the types of event that are recorded.
     * @param {import('./options.js').EventTypes} types
     */
    setEvents(types: import("./options.js").EventTypes): void;
    /** A hash of the state in 16 hex digits, the same in every language and on every platform. */
    hash(): string;
    /** One value for peers to compare before they play. It covers the content, the state and the systems' names. */
    handshake(): string;
    /**
     * A number from 0 to `bound - 1` that depends only on the seed, the tick, the purpose and the key.
     * @param {string} purpose
     * @param {number} bound
     */
    random(purpose: string, bound: number, key?: number): any;
    /** The number of ticks played, and so that of the coming one. */
    get tick(): number;
    get outcome(): "active" | "timeout" | "victory" | "draw";
    /** The team that has won, or '' unless the outcome is `victory`. */
    get winner(): string;
    get population(): number;
    /** The board's. */
    get radius(): number;
    get seed(): bigint;
    /**
     * The living, in id order. Like each of the readers, it reuses the memory of earlier records that it is given.
     * @param {Records<unknown>} [reuse]
     */
    characters(reuse?: Records<unknown>): Records<import("./records.js").CharacterRecord>;
    /**
     * Wind-ups and commanded cards, by owner and in timeline order.
     * @param {Records<unknown>} [reuse]
     */
    cards(reuse?: Records<unknown>): Records<import("./records.js").CardRecord>;
    /** @param {Records<unknown>} [reuse] */
    engagements(reuse?: Records<unknown>): Records<import("./records.js").EngagementRecord>;
    /**
     * The last tick's events, of the types that the battle records.
     * @param {Records<unknown>} [reuse]
     */
    events(reuse?: Records<unknown>): Records<import("./records.js").EventRecord>;
    /**
     * The events of the last `do` or `doAll`.
     * @param {Records<unknown>} [reuse]
     */
    commandEvents(reuse?: Records<unknown>): Records<import("./records.js").EventRecord>;
    /**
     * Every hex of the board as it is now, row by row.
     * @param {Records<unknown>} [reuse]
     */
    ground(reuse?: Records<unknown>): Records<import("./records.js").GroundRecord>;
    /**
     * Only the hexes whose terrain isn't what the content gave them.
     * @param {Records<unknown>} [reuse]
     */
    changedGround(reuse?: Records<unknown>): Records<import("./records.js").GroundRecord>;
    /**
     * One value for each character, in the order of `characters`. A condition's is 1 while it is active.
     * @param {'stat' | 'resource' | 'condition'} kind
     * @param {string} name
     */
    values(kind: "stat" | "resource" | "condition", name: string): any;
    /**
     * Carries out a command at once, or throws with the code `refused` and changes nothing.
     * @param {Command | string} command
     */
    do(command: Command | string): import("../shapes.js").Result;
    /**
     * Carries out commands in order. One that is refused has a `refusal` in its result, and the rest are still done.
     * If one can't be read, this throws, and none is done.
     * @param {Iterable<Command | string>} commands
     */
    doAll(commands: Iterable<Command | string>): import("../shapes.js").Result[];
    /**
     * Answers a question, and changes nothing. docs/bindings.md lists the questions and their fields.
     * @template {keyof Answers} Name
     * @param {Name} name
     * @param {{character?: number, name?: string, at?: import('../shapes.js').Hex, distance?: number, event?: number, command?: Command, battle?: Battle}} [fields]
     * @returns {Answers[Name]}
     */
    ask<Name extends keyof Answers>(name: Name, { command, battle, ...fields }?: {
        character?: number;
        name?: string;
        at?: import("../shapes.js").Hex;
        distance?: number;
        event?: number;
        command?: Command;
        battle?: Battle;
    }): Answers[Name];
    /**
     * All that can be read of one living character, or null.
     * @param {number} id
     */
    character(id: number): import("../shapes.js").Details | null;
    /**
     * What a character will decide in the coming tick, and why.
     * @param {number} id
     */
    explain(id: number): import("../shapes.js").Explanation;
    /**
     * What a card would do. It throws if playing it would be refused.
     * @param {Omit<import('../shapes.js').PlayCard, 'type'>} play
     */
    preview(play: Omit<import("../shapes.js").PlayCard, "type">): import("../shapes.js").Preview;
    /**
     * Copies the battle into a checkpoint. Pass an old one to reuse its memory.
     * @param {Checkpoint} [into]
     */
    checkpoint(into?: Checkpoint): Checkpoint;
    /**
     * Returns to a checkpoint of this battle, earlier or later, and takes any recording with it.
     * @param {Checkpoint} checkpoint
     */
    rollback(checkpoint: Checkpoint): void;
    /** The battle and its content, as the file that `sandbox resume` opens. */
    snapshot(): Uint8Array<ArrayBuffer>;
    /** Starts a recording from the present state, in place of any other. */
    record(): void;
    /** What has been recorded so far, as the file that `sandbox replay` checks. */
    replay(): Uint8Array<ArrayBuffer>;
    /**
     * Gives the commands that a replay has for this tick, plays it, and throws with the code `desync` if the hash
     * differs. It returns false once it has given the closing commands: call it no more after that.
     * @param {Replay} replay
     */
    advance(replay: Replay): boolean;
    #private;
}
export type Answers = import("../shapes.js").Answers;
export type Command = import("../shapes.js").Command;
export type Options = import("./options.js").Options;
export type System = import("./options.js").System;
import { Handle } from './handle.js';
import { Content } from './content.js';
import { Records } from './records.js';
import { Checkpoint } from './storage.js';
import { Replay } from './storage.js';

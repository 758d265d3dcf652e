/** A copy of a battle in memory, from `Battle.checkpoint`. */
export class Checkpoint extends Handle {
}
/** A recording that has been read. Play it with `Battle.create(replay)` and `Battle.advance`. */
export class Replay extends Handle {
    /** @param {Uint8Array | ArrayBuffer} data what `Battle.replay` or `sandbox run --record` wrote */
    static create(data: Uint8Array | ArrayBuffer): Promise<Replay>;
    /** The ticks at which the recording began and ended. */
    ticks(): {
        first: number;
        last: number;
    };
}
import { Handle } from './handle.js';

import { bytesOf } from './arguments.js';
import { sharedEngine } from './engine.js';
import { Handle, linkOf } from './handle.js';

/** A copy of a battle in memory, from `Battle.checkpoint`. */
export class Checkpoint extends Handle {}

/** A recording that has been read. Play it with `Battle.create(replay)` and `Battle.advance`. */
export class Replay extends Handle {
  /** @param {Uint8Array | ArrayBuffer} data what `Battle.replay` or `sandbox run --record` wrote */
  static async create(data) {
    const engine = await sharedEngine();
    const bytes = bytesOf(data, 'a replay');
    return new Replay({ engine, id: engine.lending((place) => engine.uint64('fray_replay_new', place(bytes), bytes.length)), kind: 'replay' });
  }

  /** The ticks at which the recording began and ended. */
  ticks() {
    const { engine, id } = linkOf(this, 'replay');
    const last = engine.int32('fray_replay_ticks', id, engine.scalars + 4);
    return { first: engine.memory.getInt32(engine.scalars + 4, true), last };
  }
}

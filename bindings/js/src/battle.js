import { bytesOf, eventTypes, int32, seedOf, word } from './arguments.js';
import { Content, fileBytes } from './content.js';
import { sharedEngine } from './engine.js';
import { FrayError, REFUSED, badArgument } from './error.js';
import { Handle, digits, linkOf } from './handle.js';
import { placeOptions } from './options.js';
import { ONE, Records, cardLayout, characterLayout, engagementLayout, eventLayout, groundLayout } from './records.js';
import { Checkpoint, Replay } from './storage.js';

/** @typedef {import('../shapes.js').Answers} Answers */
/** @typedef {import('../shapes.js').Command} Command */
/** @typedef {import('./options.js').Options} Options */
/** @typedef {import('./options.js').System} System */

const outcomes = /** @type {const} */ (['active', 'victory', 'draw', 'timeout']);
const valueKinds = ['stat', 'resource', 'condition'];

/** The offsets of fray_state. */
const state = { seed: 0, tick: 8, outcome: 12, winner: 16, population: 20, radius: 24, nameCount: 28, size: 32 };

/** @param {Command | string} command */
function encode(command) {
  if (typeof command === 'string') return command;
  if (typeof command !== 'object' || command === null || Array.isArray(command)) throw badArgument('a command is an object, or its JSON; doAll takes many');
  return JSON.stringify({ format: 1, ...command });
}

/** One fight. */
export class Battle extends Handle {
  #engine;
  #id;
  #systems;
  #names = [''];

  /**
   * @private
   * @param {import('./engine.js').Engine} engine
   * @param {bigint} id
   * @param {readonly System[]} [systems]
   */
  constructor(engine, id, systems = []) {
    super({ engine, id, kind: 'battle' });
    this.#engine = engine;
    this.#id = id;
    this.#systems = [...systems];
  }

  /**
   * Makes a battle from a content file, from loaded content, or from the start of a replay.
   * @param {import('./content.js').File | Content | Replay} source
   * @param {Options} [options]
   */
  static async create(source, options = {}) {
    const engine = await sharedEngine();
    const id = engine.lending((place) => {
      const placed = placeOptions(options, place);
      if (source instanceof Content) return engine.uint64('fray_battle_from_content', linkOf(source, 'content', engine).id, placed);
      if (source instanceof Replay) return engine.uint64('fray_battle_from_replay', linkOf(source, 'replay', engine).id, placed);
      const bytes = fileBytes(source);
      return engine.uint64('fray_battle_new', place(bytes), bytes.length, placed);
    });
    return new Battle(engine, id, options.systems);
  }

  /**
   * Opens what `snapshot` wrote. The options must give it the systems that it had.
   * @param {Uint8Array | ArrayBuffer} snapshot
   * @param {Options} [options]
   */
  static async fromSnapshot(snapshot, options = {}) {
    const engine = await sharedEngine();
    const bytes = bytesOf(snapshot, 'a snapshot');
    const id = engine.lending((place) => engine.uint64('fray_battle_from_snapshot', place(bytes), bytes.length, placeOptions(options, place)));
    return new Battle(engine, id, options.systems);
  }

  /** An independent copy with the same options, and no events or recording. */
  fork() {
    return new Battle(this.#engine, this.#engine.uint64('fray_battle_fork', this.#id), this.#systems);
  }

  /** Plays some ticks, or fewer if the battle ends. Only the last tick's events are kept. */
  step(ticks = 1) {
    this.#withSystems(() => this.#call('fray_battle_step', int32(ticks, 'ticks')));
  }

  /**
   * Starts again with a seed, and stops any recording.
   * @param {number | bigint | string} seed
   */
  reset(seed) {
    this.#call('fray_battle_reset', seedOf(seed));
  }

  /**
   * Changes the rules of a battle in play, or throws and changes nothing.
   * @param {Content} content
   */
  reload(content) {
    this.#call('fray_battle_reload', linkOf(content, 'content', this.#engine).id);
  }

  /**
   * Replaces the types of event that are recorded.
   * @param {import('./options.js').EventTypes} types
   */
  setEvents(types) {
    this.#engine.lending((place) => this.#call('fray_battle_set_events', place(eventTypes(types))));
  }

  /** A hash of the state in 16 hex digits, the same in every language and on every platform. */
  hash() {
    return digits(this.#engine.uint64('fray_battle_hash', this.#id));
  }

  /** One value for peers to compare before they play. It covers the content, the state and the systems' names. */
  handshake() {
    return digits(this.#engine.uint64('fray_battle_handshake', this.#id));
  }

  /**
   * A number from 0 to `bound - 1` that depends only on the seed, the tick, the purpose and the key.
   * @param {string} purpose
   * @param {number} bound
   */
  random(purpose, bound, key = 0) {
    const engine = this.#engine;
    return engine.lending((place) => engine.int32('fray_battle_random', this.#id, place(word(purpose, 'purpose')), int32(bound, 'bound'), int32(key, 'key')));
  }

  /** The number of ticks played, and so that of the coming one. */
  get tick() {
    return this.#state(state.tick);
  }

  get outcome() {
    return outcomes[this.#state(state.outcome)];
  }

  /** The team that has won, or '' unless the outcome is `victory`. */
  get winner() {
    const number = this.#state(state.winner);
    return this.#namesSoFar()[number];
  }

  get population() {
    return this.#state(state.population);
  }

  /** The board's. */
  get radius() {
    return this.#state(state.radius);
  }

  get seed() {
    this.#state(state.seed);
    return this.#engine.memory.getBigUint64(this.#engine.scalars + state.seed, true);
  }

  /**
   * The living, in id order. Like each of the readers, it reuses the memory of earlier records that it is given.
   * @param {Records<unknown>} [reuse]
   */
  characters(reuse) {
    return this.#read('fray_battle_characters', characterLayout, reuse);
  }

  /**
   * Wind-ups and commanded cards, by owner and in timeline order.
   * @param {Records<unknown>} [reuse]
   */
  cards(reuse) {
    return this.#read('fray_battle_cards', cardLayout, reuse);
  }

  /** @param {Records<unknown>} [reuse] */
  engagements(reuse) {
    return this.#read('fray_battle_engagements', engagementLayout, reuse);
  }

  /**
   * The last tick's events, of the types that the battle records.
   * @param {Records<unknown>} [reuse]
   */
  events(reuse) {
    return this.#read('fray_battle_events', eventLayout, reuse);
  }

  /**
   * The events of the last `do` or `doAll`.
   * @param {Records<unknown>} [reuse]
   */
  commandEvents(reuse) {
    return this.#read('fray_battle_command_events', eventLayout, reuse);
  }

  /**
   * Every hex of the board as it is now, row by row.
   * @param {Records<unknown>} [reuse]
   */
  ground(reuse) {
    return this.#read('fray_battle_ground', groundLayout, reuse);
  }

  /**
   * Only the hexes whose terrain isn't what the content gave them.
   * @param {Records<unknown>} [reuse]
   */
  changedGround(reuse) {
    return this.#read('fray_battle_changed_ground', groundLayout, reuse);
  }

  /**
   * One value for each character, in the order of `characters`. A condition's is 1 while it is active.
   * @param {'stat' | 'resource' | 'condition'} kind
   * @param {string} name
   */
  values(kind, name) {
    const engine = this.#engine;
    if (!valueKinds.includes(kind)) throw badArgument(`the kinds of value are ${valueKinds.join(', ')}, not ${kind}`);
    return engine.lending((place) => {
      const placed = place(word(name, 'name'));
      const bytes = engine.filled(8, (...buffer) => engine.call('fray_battle_values', this.#id, valueKinds.indexOf(kind), placed, ...buffer));
      const halves = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
      return new Float64Array(bytes.length / 8).map((_, index) => ((halves[2 * index] >>> 0) + halves[2 * index + 1] * 2 ** 32) / ONE);
    });
  }

  /**
   * Carries out a command at once, or throws with the code `refused` and changes nothing.
   * @param {Command | string} command
   */
  do(command) {
    const [result] = this.doAll([command]);
    if (result.refusal) throw new FrayError({ status: REFUSED, reason: result.refusal.reason, message: `${result.refusal.reason}: ${result.refusal.text}` });
    return result;
  }

  /**
   * Carries out commands in order. One that is refused has a `refusal` in its result, and the rest are still done.
   * If one can't be read, this throws, and none is done.
   * @param {Iterable<Command | string>} commands
   */
  doAll(commands) {
    const engine = this.#engine;
    const bytes = bytesOf(`[${Array.from(commands, (command) => encode(command) || 'null').join()}]`, 'commands');
    engine.lending((place) => {
      const status = engine.call('fray_battle_do', this.#id, place(bytes), bytes.length);
      if (status !== REFUSED) engine.check(status);
    });
    return this.ask('results');
  }

  /**
   * Answers a question, and changes nothing. docs/bindings.md lists the questions and their fields.
   * @template {keyof Answers} Name
   * @param {Name} name
   * @param {{character?: number, name?: string, at?: import('../shapes.js').Hex, distance?: number, event?: number, command?: Command, battle?: Battle}} [fields]
   * @returns {Answers[Name]}
   */
  ask(name, { command, battle, ...fields } = {}) {
    const engine = this.#engine;
    const question = {
      ask: name,
      ...fields,
      command: command && JSON.parse(encode(command)),
      battle: battle && Number(linkOf(battle, 'battle', engine).id),
    };
    const bytes = bytesOf(JSON.stringify(question), 'a question');
    return engine.lending((place) => engine.json('fray_battle_ask', this.#id, place(bytes), bytes.length));
  }

  /**
   * All that can be read of one living character, or null.
   * @param {number} id
   */
  character(id) {
    return this.ask('character', { character: id });
  }

  /**
   * What a character will decide in the coming tick, and why.
   * @param {number} id
   */
  explain(id) {
    return this.ask('explain', { character: id });
  }

  /**
   * What a card would do. It throws if playing it would be refused.
   * @param {Omit<import('../shapes.js').PlayCard, 'type'>} play
   */
  preview(play) {
    return this.ask('preview', { command: { type: 'play_card', ...play } });
  }

  /**
   * Copies the battle into a checkpoint. Pass an old one to reuse its memory.
   * @param {Checkpoint} [into]
   */
  checkpoint(into) {
    const engine = this.#engine;
    into ??= new Checkpoint({ engine, id: engine.uint64('fray_checkpoint_new'), kind: 'checkpoint' });
    this.#call('fray_battle_checkpoint', linkOf(into, 'checkpoint', engine).id);
    return into;
  }

  /**
   * Returns to a checkpoint of this battle, earlier or later, and takes any recording with it.
   * @param {Checkpoint} checkpoint
   */
  rollback(checkpoint) {
    this.#call('fray_battle_rollback', linkOf(checkpoint, 'checkpoint', this.#engine).id);
  }

  /** The battle and its content, as the file that `sandbox resume` opens. */
  snapshot() {
    return this.#engine.bytes('fray_battle_snapshot', this.#id).slice();
  }

  /** Starts a recording from the present state, in place of any other. */
  record() {
    this.#call('fray_battle_record');
  }

  /** What has been recorded so far, as the file that `sandbox replay` checks. */
  replay() {
    return this.#engine.bytes('fray_battle_replay', this.#id).slice();
  }

  /**
   * Gives the commands that a replay has for this tick, plays it, and throws with the code `desync` if the hash
   * differs. It returns false once it has given the closing commands: call it no more after that.
   * @param {Replay} replay
   */
  advance(replay) {
    const { id } = linkOf(replay, 'replay', this.#engine);
    return this.#withSystems(() => this.#engine.int32('fray_replay_advance', id, this.#id)) === 0;
  }

  /**
   * @param {string} name
   * @param {...(number | bigint)} values
   */
  #call(name, ...values) {
    this.#engine.check(this.#engine.call(name, this.#id, ...values));
  }

  /** @param {number} offset */
  #state(offset) {
    this.#call('fray_battle_state', this.#engine.scalars, state.size);
    return this.#engine.memory.getInt32(this.#engine.scalars + offset, true);
  }

  #namesSoFar() {
    const count = this.#state(state.nameCount);
    while (this.#names.length < count) this.#names.push(this.#engine.text('fray_battle_name', this.#id, this.#names.length));
    return this.#names;
  }

  /**
   * @template T
   * @param {string} name
   * @param {import('./records.js').Layout<T>} layout
   * @param {Records<unknown>} [reuse]
   */
  #read(name, layout, reuse) {
    const engine = this.#engine;
    const size = layout.stride * 4;
    const bytes = engine.filled(size, (at, capacity, count) => engine.call(name, this.#id, at, size, capacity, count));
    const memory = reuse && reuse.data.buffer.byteLength >= bytes.length && reuse.data.buffer.byteLength > 0 ? reuse.data.buffer : new ArrayBuffer(bytes.length);
    new Uint8Array(memory).set(bytes);
    return new Records(layout, new Int32Array(memory, 0, bytes.length / 4), this.#namesSoFar());
  }

  /**
   * An exception must not unwind Go's stack, so a system's is held until the call has returned.
   * @template T
   * @param {() => T} play
   */
  #withSystems(play) {
    const engine = this.#engine;
    const outer = engine.update;
    /** @type {unknown[]} */
    const thrown = [];
    engine.update = (index) => {
      try {
        const system = this.#systems[index];
        if (/** @type {unknown} */ (system.update(this)) instanceof Promise) throw badArgument(`system ${system.name} must not be async`);
        return 0;
      } catch (error) {
        return thrown.push(error);
      }
    };
    try {
      return play();
    } catch (error) {
      throw thrown.length > 0 ? thrown[0] : error;
    } finally {
      engine.update = outer;
    }
  }
}

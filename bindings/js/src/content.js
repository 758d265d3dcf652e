import { bytesOf, onlyKeys, word } from './arguments.js';
import { sharedEngine } from './engine.js';
import { badArgument } from './error.js';
import { Handle, digits, linkOf } from './handle.js';

/**
 * A content file: YAML or JSON as text or bytes, or the object that such JSON would give.
 * @typedef {string | Uint8Array | ArrayBuffer | Record<string, unknown>} File
 */
/**
 * Values by dotted path, such as `{'skills.thrust.damage': 25}`.
 * @typedef {Record<string, unknown>} Overrides
 */

/** @param {File} file */
export function fileBytes(file) {
  const isPlain = typeof file === 'object' && file !== null && Object.getPrototypeOf(file) === Object.prototype;
  return bytesOf(isPlain ? JSON.stringify(file) : /** @type {string} */ (file), 'a content file');
}

/** @param {Overrides} overrides */
function overrideLines(overrides) {
  const lines = Object.entries(overrides).map(([path, value]) => {
    if (value === undefined || /[=\n]/.test(path)) throw badArgument(`the override of ${path} needs a dotted path and a value`);
    return `${path}=${typeof value === 'bigint' ? value : JSON.stringify(value)}`;
  });
  return word(lines.join('\n'), 'overrides');
}

/** Rules and a scenario, loaded and checked. It never changes, and any number of battles can share it. */
export class Content extends Handle {
  /**
   * Loads a file. If it has mistakes, the error's `problems` lists them.
   * @param {File} file
   * @param {{name?: string, includes?: Record<string, File>, overrides?: Overrides}} [options]
   *   its name in errors, and the files that it includes, by relative path
   */
  static async create(file, options = {}) {
    onlyKeys(options, ['name', 'includes', 'overrides'], "content's options");
    const { name = 'scenario', includes = {}, overrides = {} } = options;
    const files = [/** @type {const} */ ([name, file]), ...Object.entries(includes)];
    const engine = await sharedEngine();
    const id = engine.lending((place) => {
      const fields = files.flatMap(([path, text]) => {
        const bytes = fileBytes(text);
        return [place(word(path, "a file's name")), place(bytes), bytes.length];
      });
      const table = place(new Uint8Array(BigUint64Array.from(fields, BigInt).buffer));
      return engine.uint64('fray_content_new', table, 24, files.length, place(overrideLines(overrides)));
    });
    return new Content({ engine, id, kind: 'content' });
  }

  /**
   * Loads a stock scenario, such as `duel` or `armies`.
   * @param {string} name
   * @param {{overrides?: Overrides}} [options]
   */
  static async stock(name, options = {}) {
    onlyKeys(options, ['overrides'], "a stock scenario's options");
    const engine = await sharedEngine();
    const id = engine.lending((place) => engine.uint64('fray_content_stock', place(word(name, 'name')), place(overrideLines(options.overrides ?? {}))));
    return new Content({ engine, id, kind: 'content' });
  }

  /** Identifies all that can change the play of a battle, but for the seed, in 16 hex digits. */
  fingerprint() {
    const { engine, id } = linkOf(this, 'content');
    return digits(engine.uint64('fray_content_fingerprint', id));
  }

  /**
   * What is legal but surely wrong.
   * @returns {import('./error.js').Problem[]}
   */
  warnings() {
    const { engine, id } = linkOf(this, 'content');
    return engine.json('fray_content_warnings', id);
  }

  /**
   * The whole content as one file, with the stock, includes and overrides merged in.
   * @returns {Record<string, any>}
   */
  scenario() {
    const { engine, id } = linkOf(this, 'content');
    return engine.json('fray_content_json', id);
  }
}

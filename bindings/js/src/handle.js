import { badArgument } from './error.js';

/** @typedef {{engine: import('./engine.js').Engine, id: bigint, kind: string}} Link */

/** @type {WeakMap<object, Link>} */
const links = new WeakMap();

/** @param {Link} link */
function release({ engine, id, kind }) {
  if (!engine.stopped) engine.check(engine.call(`fray_${kind}_free`, id));
}

const abandoned = new FinalizationRegistry(release);

/**
 * @param {object} handle
 * @param {string} kind
 * @param {import('./engine.js').Engine} [engine] that it must belong to
 */
export function linkOf(handle, kind, engine) {
  const link = links.get(handle);
  if (link?.kind !== kind) throw badArgument(`expected a ${kind} of this package`);
  if (engine && link.engine !== engine) throw badArgument(`the ${kind} belongs to an engine that has stopped`);
  return link;
}

/** Something that lives in the module's memory. */
export class Handle {
  /** @param {Link} link */
  constructor(link) {
    if (typeof link?.id !== 'bigint') throw badArgument(`make a ${new.target.name} with one of its static methods, such as create`);
    links.set(this, link);
    abandoned.register(this, link, this);
  }

  /** Frees it now. The garbage collector does so too, but can't see how large it is. Freeing twice does nothing. */
  free() {
    const link = /** @type {Link} */ (links.get(this));
    if (!abandoned.unregister(this)) return;
    try {
      release(link);
    } catch (error) {
      abandoned.register(this, link, this);
      throw error;
    }
  }
}

/** @param {bigint} hash */
export function digits(hash) {
  return hash.toString(16).padStart(16, '0');
}

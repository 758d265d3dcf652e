// What has been typed into a form, until the scenario has it. Some changes take several fields, and don't load in between.

import { call, messageOf, Refusal } from './socket.js';
import { state, update, whileBusy } from './state.js';

/** @import { Mistake } from './protocol.js' */
/** @import { Value } from './schema.js' */

/**
 * The target is the entry or the character, as an edit names it. A field that is undefined is to be left out.
 * @typedef {{target: string, fields: Record<string, Value | undefined>, mistakes: Mistake[], sent: boolean}} Pending
 */

/**
 * @param {object} target
 * @returns {Pending}
 */
export function pendingOf(target) {
  const key = JSON.stringify(target);
  return state.pending?.target === key ? state.pending : { target: key, fields: {}, mistakes: [], sent: false };
}

/**
 * Returns a value without the parts that are still blank, or undefined if it is all blank.
 * @param {Value} value
 * @returns {Value | undefined}
 */
function filled(value) {
  if (value === null || typeof value === 'string') return value === '' ? undefined : value;
  const kept = Object.entries(value).map(([key, part]) => [key, filled(part)]).filter(([, part]) => part !== undefined);
  if (Array.isArray(value)) return kept.length > 0 || value.length === 0 ? /** @type {Value[]} */ (kept.map(([, part]) => part)) : undefined;
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/**
 * Changes one field, and sends it with all that are waiting.
 * @param {object} target
 * @param {string} key
 * @param {Value | undefined} value
 */
export function changeField(target, key, value) {
  const old = pendingOf(target);
  const pending = { ...old, fields: { ...old.fields, [key]: value }, sent: false };
  const entries = Object.entries(pending.fields);
  const fields = Object.fromEntries(entries.map(([name, typed]) => [name, typed === undefined ? typed : filled(typed)]));
  const reset = entries.filter(([, typed]) => typed === undefined).map(([name]) => name);
  if (reset.length === 0 && Object.values(fields).every((typed) => typed === undefined)) update({ pending });
  else submit(pending, { kind: 'fields', ...target, fields, reset });
}

/**
 * Makes an edit, and keeps what was typed with the mistakes if it is refused.
 * @param {Pending} pending
 * @param {object} edit
 */
export function submit(pending, edit) {
  const answered = (/** @type {Mistake[]} */ mistakes) => state.pending === pending && update({ pending: { ...pending, mistakes, sent: mistakes.length === 0 } });
  update({ pending });
  whileBusy(call('edit', edit).then(
    () => answered([]),
    (error) => answered((error instanceof Refusal && error.mistakes) || [{ field: '', cause: messageOf(error) }]),
  ));
}

/** Lets go of the fields that the scenario now has, once a frame shows them. Those with a blank part stay in the form. */
export function releaseSent() {
  const { pending } = state;
  if (!pending?.sent) return;
  const unfinished = Object.entries(pending.fields).filter(([, typed]) => typed !== undefined && JSON.stringify(filled(typed)) !== JSON.stringify(typed));
  state.pending = unfinished.length > 0 ? { ...pending, fields: Object.fromEntries(unfinished), sent: false } : null;
}

// The one connection to the server: requests with replies, and news on topics.

import { toast, update, whileBusy } from './state.js';

/** @import { Mistake } from './protocol.js' */

/** The server's no. It has mistakes if the scenario wouldn't load. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {Mistake[]} [mistakes]
   */
  constructor(message, mistakes) {
    super(message);
    this.mistakes = mistakes;
  }
}

const retryMilliseconds = 1500;

/** @type {WebSocket | undefined} */
let socket;
let lastID = 0;

/** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();

/**
 * Connects, and connects again whenever the server goes away.
 * @param {Record<string, (value: any) => void>} topics
 */
export function connect(topics) {
  socket = new WebSocket(`ws://${location.host}/api`);
  socket.onmessage = (event) => {
    const { id, topic, value, error, mistakes } = JSON.parse(event.data);
    const request = waiting.get(id);
    waiting.delete(id);
    if (topic) topics[topic](value);
    else if (error) request?.reject(new Refusal(error, mistakes));
    else request?.resolve(value);
  };
  socket.onclose = () => {
    update({ connected: false, playing: false });
    for (const request of waiting.values()) request.reject(new Error('The server has stopped.'));
    waiting.clear();
    setTimeout(() => connect(topics), retryMilliseconds);
  };
}

/**
 * @param {string} method
 * @param {object} params
 * @returns {Promise<any>}
 */
export function call(method, params) {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Error('The server has stopped.');
    waiting.set(++lastID, { resolve, reject });
    socket.send(JSON.stringify({ id: lastID, method, params }));
  });
}

/**
 * Is call for something that the designer asked for. It shows a refusal, and then gives undefined.
 * @param {string} method
 * @param {object} params
 * @returns {Promise<any>}
 */
export function attempt(method, params) {
  return whileBusy(call(method, params).catch((error) => toast(messageOf(error))));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

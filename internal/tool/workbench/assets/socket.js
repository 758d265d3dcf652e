// The one connection to the server: requests with replies, and news on topics.

import { revertFocused } from './dom.js';
import { state, toast, update } from './state.js';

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
    const { id, topic, value, error } = JSON.parse(event.data);
    const request = waiting.get(id);
    waiting.delete(id);
    if (topic) topics[topic](value);
    else if (error) request?.reject(new Error(error));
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
export async function attempt(method, params) {
  update({ busy: state.busy + 1 });
  try {
    return await call(method, params);
  } catch (error) {
    revertFocused();
    toast(messageOf(error));
    return undefined;
  } finally {
    update({ busy: state.busy - 1 });
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

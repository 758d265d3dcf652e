// The mouse and touch on the board: select, pick, paint, pan, zoom, and drag a character to where it starts.

import { locked, moveSelected } from '../edits.js';
import { find, openAccounts, select } from '../selection.js';
import { state, update } from '../state.js';
import { drag, lift, wet } from './brush.js';
import { camera, hexAt, pan, zoom } from './camera.js';
import { blowsAt } from './marks.js';

/** @import { Hex } from '../protocol.js' */
/** @import { Point } from './camera.js' */

/** A press that moves less than this is a click. */
const clickPixels = 4;
/** From afar, a click takes anyone within this distance. */
const nearPixels = 10;

export const pointer = {
  over: /** @type {Hex | null} */ (null),
  /** Set while the selected character is being dragged. */
  carrying: false,
};

/** @type {{start: Point, last: Point, dragged: boolean, onSelected: boolean, paints: boolean} | null} */
let press = null;

/** The second click of a double one does nothing if the first did more than select. */
let acted = false;
let clicked = false;

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
const pointOfEvent = (event) => [event.offsetX, event.offsetY];

/**
 * Only the selected character is dragged, so that a crowd can still be panned.
 * @param {Hex} at
 */
function canCarry(at) {
  const focus = state.frame?.focus;
  return state.frame?.tick === 0 && !locked() && !state.picking && Boolean(focus?.present) && String(focus?.at) === String(at);
}

/** @param {HTMLCanvasElement} canvas */
export function watchPointer(canvas) {
  canvas.onpointerdown = (event) => {
    if (event.button > 2) return;
    const point = pointOfEvent(event);
    canvas.setPointerCapture(event.pointerId);
    press = { start: point, last: point, dragged: false, onSelected: event.button === 0 && canCarry(hexAt(point)), paints: event.button === 0 && state.picking?.kind === 'paint' };
    if (press.paints) drag(point, point);
  };
  canvas.onpointermove = (event) => {
    move(pointOfEvent(event));
    canvas.style.cursor = cursorAt(pointOfEvent(event));
  };
  canvas.onpointerup = (event) => {
    const at = hexAt(pointOfEvent(event));
    if (press?.paints) lift();
    else if (pointer.carrying && !canCarry(at)) moveSelected(at);
    clicked = Boolean(press && !press.dragged && !press.paints && event.button === 0);
    release();
  };
  canvas.onclick = (event) => {
    if (clicked && event.detail < 2) click(pointOfEvent(event));
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointercancel = () => {
    wet.clear();
    release();
  };
  canvas.onpointerleave = () => {
    pointer.over = null;
    update();
  };
  canvas.ondblclick = (event) => acted || state.picking || zoom(2.5, pointOfEvent(event));
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pointOfEvent(event));
  }, { passive: false });
}

function release() {
  press = null;
  pointer.carrying = false;
  update();
}

/** @param {Point} point */
function move(point) {
  if (press?.paints) {
    drag(press.last, point);
    press.last = point;
  } else if (press && (press.dragged || Math.hypot(point[0] - press.start[0], point[1] - press.start[1]) > clickPixels)) {
    press.dragged = true;
    pointer.carrying = press.onSelected;
    if (!pointer.carrying) pan(point[0] - press.last[0], point[1] - press.last[1]);
    press.last = point;
  }
  const over = hexAt(point);
  if (String(over) !== String(pointer.over)) {
    pointer.over = over;
    update();
  }
}

/** @param {Point} point */
function cursorAt(point) {
  if (press?.dragged) return 'grabbing';
  if (state.picking) return 'crosshair';
  if (canCarry(hexAt(point))) return 'grab';
  return blowsAt(point) || hovered() ? 'pointer' : '';
}

/** Returns the character under the pointer, in a close view. */
export function hovered() {
  const over = pointer.over;
  return over && state.frame?.board.pieces?.find(({ at }) => at[0] === over[0] && at[1] === over[1]);
}

/** @param {Point} point */
async function click(point) {
  const { picking } = state;
  const mark = blowsAt(point);
  pointer.over = hexAt(point);
  acted = Boolean(picking || mark);
  if (picking) {
    update({ picking: null });
    picking.done(pointer.over);
  } else if (mark) {
    await openAccounts(mark.blows, mark.other);
  } else {
    const found = hovered() ?? (await find({ near: pointer.over, within: Math.floor(nearPixels / camera.scale) }));
    select(found?.id ?? 0);
  }
}

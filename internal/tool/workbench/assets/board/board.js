// Draws the frame on the canvas, layer by layer.

import { element } from '../dom.js';
import { ink } from '../palette.js';
import { state, update } from '../state.js';
import { under, wet } from './brush.js';
import { camera, fit, measure, pointOf } from './camera.js';
import { drawDots } from './dots.js';
import { drawGround, drawRuns } from './ground.js';
import { drawAim, drawIntent, drawLink } from './lines.js';
import { drawDeaths, drawMarks } from './marks.js';
import { drawOrders, drawZones } from './orders.js';
import { stroke, traceHex } from './pen.js';
import { drawCaption, drawLocator, drawPiece, drawShape, pointOfPiece } from './pieces.js';
import { pointer, watchPointer } from './pointer.js';

/** @import { Document, Frame, Hex } from '../protocol.js' */
/** @import { Pen } from './pen.js' */

const canvas = /** @type {HTMLCanvasElement} */ (element('board'));
const pen = /** @type {Pen} */ (canvas.getContext('2d', { alpha: false }));
const still = matchMedia('(prefers-reduced-motion: reduce)');

/** With more characters in view than this, only the selected one has a targeting line, or a line for following an ally. */
const crowd = 60;

/** What is on the canvas, and when its tick replaced the one before. */
const shown = { frame: /** @type {Frame | null} */ (null), scene: '', tick: -1, since: 0 };
let animation = 0;

export function watchBoard() {
  watchPointer(canvas);
  new ResizeObserver(() => {
    measure();
    if (camera.placed && camera.fitted) fit(camera.wholeBoard);
    else update();
  }).observe(element('stage'));
}

export function drawBoard() {
  const { document: open, frame } = state;
  cancelAnimationFrame(animation);
  if (!open || !frame) return;
  const [width, height] = [camera.width, camera.height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.lineJoin = pen.lineCap = 'round';

  const progress = progressOf(frame);
  const scene = JSON.stringify([camera, width, progress, pointer, state.selected, state.picking, state.newcomer, state.card, state.documents, state.brush, wet.size]);
  if (progress < 1) animation = requestAnimationFrame(drawBoard);
  if (frame === shown.frame && scene === shown.scene) return;
  Object.assign(shown, { frame, scene });
  drawGround(pen, open, frame);
  drawRuns(pen, [...wet.values()].map((at) => [...at, 1]), state.brush.terrain);
  drawZones(pen, frame, open.catalogue.zones);
  const pointed = pointer.over && (state.picking?.kind === 'paint' ? under(pointer.over) : [pointer.over]);
  for (const at of pointed ?? []) outline(at, state.picking || pointer.carrying ? ink.stamina : ink.wall);
  drawDots(pen, frame.board, frame.factions);
  if (frame.focus?.present && frame.board.pieces) outline(frame.focus.at, ink.selection);
  else if (frame.focus?.present) drawLocator(pen, pointOf(frame.focus.at));
  drawCloseUp(open, frame, progress);
  drawOrders(pen, frame);
  drawPlans(frame);
}

/**
 * Returns how far the pieces have slid from the last tick's hexes. Only a single step forward slides.
 * @param {Frame} frame
 */
function progressOf({ tick, board }) {
  if (tick !== shown.tick) {
    shown.since = tick === shown.tick + 1 && board.pieces && !still.matches ? performance.now() : -Infinity;
    shown.tick = tick;
  }
  const share = Math.min((performance.now() - shown.since) / Math.min(220, state.playing ? 500 / state.speed : Infinity), 1);
  return share * (2 - share);
}

/**
 * @param {Hex} at
 * @param {string} colour
 */
function outline(at, colour) {
  pen.beginPath();
  traceHex(pen, at, camera.scale - 2);
  stroke(pen, colour, 1.5);
}

/**
 * @param {Document} open
 * @param {Frame} frame
 * @param {number} progress
 */
function drawCloseUp(open, frame, progress) {
  const { pieces = [], intents = [], marks = [], engagements = [] } = frame.board;
  const taken = new Set(pieces.length > crowd ? pieces.map(({ at }) => String(at)) : []);
  drawDeaths(pen, marks);
  pen.globalAlpha = progress;
  for (const link of engagements) drawLink(pen, link, open.catalogue.ladder);
  for (const intent of intents) {
    if (pieces.length <= crowd || intent.owner === state.selected) drawAim(pen, intent);
  }
  pen.globalAlpha = 1;
  for (const piece of pieces) drawPiece(pen, piece, pointOfPiece(piece, progress));
  for (const intent of intents) {
    const own = intent.owner === state.selected;
    if (!own && intent.action === 'move' && taken.has(String(intent.to))) continue;
    pen.globalAlpha = progress * (own || !state.selected ? 1 : 0.75);
    drawIntent(pen, intent, own ? 1.3 : 1);
  }
  pen.globalAlpha = 1;
  for (const piece of pieces) drawCaption(pen, piece, pointOfPiece(piece, progress));
  drawMarks(pen, marks, progress);
}

/**
 * Shows what is about to be done: a character being placed, or the card being chosen.
 * @param {Frame} frame
 */
function drawPlans({ focus, hand }) {
  const faction = state.picking?.kind === 'add' ? state.newcomer.faction : pointer.carrying && focus?.faction;
  pen.globalAlpha = 0.6;
  if (faction && pointer.over) drawShape(pen, faction, pointOf(pointer.over), camera.scale * 0.25);
  if (state.card && focus && hand?.ghost && hand.preview && hand.ghost.action !== 'manoeuvre') {
    drawIntent(pen, { action: hand.ghost.action, from: focus.at, to: hand.preview.card.at, left: hand.ghost.left }, 1.6);
  }
  pen.globalAlpha = 1;
}

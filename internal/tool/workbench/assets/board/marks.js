// What the last tick did: damage, healing, misses, whiffs and deaths.

import { actions, ink } from '../palette.js';
import { markText } from '../words.js';
import { camera, pointOf } from './camera.js';
import { stroke, write } from './pen.js';

/** @import { Blow, Mark } from '../protocol.js' */
/** @import { Point } from './camera.js' */
/** @import { Pen } from './pen.js' */

/** Below this scale only numbers are written. */
const wordScale = 34;

/** @type {{blows: Blow[], other: number, point: Point, width: number, height: number}[]} */
let clickable = [];

/**
 * Joins the marks of one kind on one hex, so that a surrounded character doesn't wear a tower of them.
 * @param {Mark[]} marks
 */
function joined(marks) {
  /** @type {Map<string, Mark & {amount: number, times: number, blows: Blow[], other: number}>} */
  const groups = new Map();
  for (const { kind, outcome, at, amount = 0, blow } of marks) {
    const key = `${at} ${kind} ${outcome}`;
    const group = groups.get(key) ?? { kind, outcome, at, amount: 0, times: 0, blows: [], other: 0 };
    if (blow) group.blows.push(blow);
    groups.set(key, { ...group, amount: group.amount + amount, times: group.times + 1, other: group.other + (blow ? 0 : amount) });
  }
  return [...groups.values()].sort((a, b) => b.amount - a.amount);
}

/**
 * @param {Pen} pen
 * @param {Mark[]} marks
 * @param {number} progress from 0 to 1, as they rise
 */
export function drawMarks(pen, marks, progress) {
  const { scale } = camera;
  /** @type {Map<string, number>} */
  const stacked = new Map();
  clickable = [];
  for (const mark of joined(marks)) {
    const numeric = mark.kind === 'damage' || mark.kind === 'healing';
    if (mark.kind === 'death' || (!numeric && scale < wordScale)) continue;
    const size = Math.min(Math.max(scale * (numeric ? 0.23 : 0.17), 10), numeric ? 22 : 15);
    const height = stacked.get(String(mark.at)) ?? 0;
    stacked.set(String(mark.at), height + size);
    const [x, y] = pointOf(mark.at);
    /** @type {Point} */
    const point = [x, y - (scale * 0.34 + size / 2) * (0.5 + progress / 2) - height];
    const colour = { damage: actions.attack.colour, healing: actions.heal.colour }[mark.kind] ?? ink.dim;
    const text = markText(mark) + (mark.times > 1 && !numeric ? ` ×${mark.times}` : '');
    write(pen, text, point, { colour, size, bold: true });
    if (mark.blows.length > 0) clickable.push({ blows: mark.blows, other: mark.other, point, width: pen.measureText(text).width, height: size });
  }
}

/**
 * @param {Pen} pen
 * @param {Mark[]} marks
 */
export function drawDeaths(pen, marks) {
  const arm = camera.scale * 0.16;
  pen.beginPath();
  for (const [x, y] of marks.filter(({ kind }) => kind === 'death').map(({ at }) => pointOf(at))) {
    for (const slant of [arm, -arm]) {
      pen.moveTo(x - arm, y - slant);
      pen.lineTo(x + arm, y + slant);
    }
  }
  stroke(pen, ink.dim, Math.max(camera.scale * 0.04, 1.5));
}

/**
 * Returns the blows whose mark was last drawn at a point, and how much of its damage is other than theirs.
 * @param {Point} point
 */
export function blowsAt([x, y]) {
  return clickable.findLast(({ point, width, height }) => Math.abs(x - point[0]) <= width / 2 + 2 && Math.abs(y - point[1]) <= height / 2);
}

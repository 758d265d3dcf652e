// Where each soldier is drawn. The simulation jumps from hex to hex, and this glides between them.

import { hexToPixel } from 'fray';
import { sprite, spriteSize } from './sprites.js';
import { Sheet } from './stamps.js';

/**
 * @typedef {object} Soldier
 * @property {number} id
 * @property {string} faction
 * @property {string} kind
 * @property {string} squad
 * @property {number} look its faction and kind, as one number
 * @property {number} facing
 * @property {number} health a share
 * @property {number} x where it is drawn now
 * @property {number} y
 * @property {number} fromX
 * @property {number} fromY
 * @property {number} toX
 * @property {number} toY
 * @property {number} lunge how far it leans forward in this tick
 */

const FACINGS = Array.from({ length: 6 }, (_, way) => [Math.cos(way * Math.PI / 3), Math.sin(way * Math.PI / 3)]);

/** Nobody stands on the very middle of a hex. @param {number} seed */
const stray = (seed) => ((Math.imul(seed, 0x9e3779b1) >>> 24) / 256 - 0.5) * 0.45;

export class Troops {
  /** @type {Soldier[]} */
  living = [];
  /** @type {Soldier[]} the dead too */
  byId = [];
  /** @type {Set<number>} */
  selected = new Set();
  /** @type {Map<number, import('./stamps.js').Stamp>} */
  #stamps = new Map();
  #sheet = new Sheet(1, 1, 1);
  #scale = 0;

  reset() {
    this.byId = [];
    this.selected.clear();
    this.#stamps.clear();
  }

  /**
   * @param {import('./session.js').Frame['characters']} characters
   * @param {boolean} stepped whether a tick has passed, and so a new glide begins
   */
  update({ data, stride, offsets, names }, stepped) {
    this.living.length = 0;
    for (let at = 0; at < data.length; at += stride) {
      const id = data[at + offsets.id];
      const [hexX, hexY] = hexToPixel([data[at + offsets.q], data[at + offsets.r]]);
      const [x, y] = [hexX + stray(id), hexY + stray(id * id)];
      const [faction, kind] = [data[at + offsets.faction], data[at + offsets.archetype]];
      const soldier = this.byId[id] ??= {
        id, faction: names[faction], kind: names[kind], look: faction * 1000 + kind, squad: '', facing: 0, health: 1, x, y, fromX: x, fromY: y, toX: x, toY: y, lunge: 0,
      };
      if (stepped) {
        soldier.fromX = soldier.x;
        soldier.fromY = soldier.y;
        soldier.lunge = 0;
      }
      soldier.toX = x;
      soldier.toY = y;
      soldier.squad = names[data[at + offsets.squad]];
      soldier.facing = Math.max(data[at + offsets.facing], 0);
      soldier.health = data[at + offsets.hp] / data[at + offsets.max_hp];
      this.living.push(soldier);
    }
  }

  /**
   * The living soldier nearest a point of the world, if one is within some distance.
   * @param {import('./camera.js').Point} point
   * @param {number} within
   */
  near({ x, y }, within) {
    let nearest;
    for (const soldier of this.living) {
      const distance = Math.hypot(soldier.x - x, soldier.y - y);
      if (distance < within) [nearest, within] = [soldier, distance];
    }
    return nearest;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import('./camera.js').Camera} camera
   * @param {number} progress through the tick, from 0 to 1
   */
  draw(pen, { scale, left, top, width, height, density }, progress) {
    if (scale !== this.#scale || width !== this.#sheet.width || height !== this.#sheet.height) {
      [this.#scale, this.#sheet] = [scale, new Sheet(width, height, spriteSize(scale))];
      this.#stamps.clear();
    }
    const swing = Math.sin(Math.PI * progress);
    for (const soldier of this.living) {
      soldier.x = soldier.fromX + (soldier.toX - soldier.fromX) * progress;
      soldier.y = soldier.fromY + (soldier.toY - soldier.fromY) * progress;
      const way = FACINGS[soldier.facing];
      const lean = soldier.lunge * swing;
      this.#sheet.stamp(this.#stampOf(soldier), (soldier.x + way[0] * lean) * scale + left, (soldier.y + way[1] * lean) * scale + top);
    }
    this.#sheet.print(pen);
    if (scale < 8 * density) return;
    pen.resetTransform();
    for (const { x, y, health } of this.living) {
      if (health === 1) continue;
      pen.fillStyle = health > 0.4 ? '#a6e86b' : '#ffcf4d';
      pen.fillRect((x - 0.6) * scale + left, (y - 0.95) * scale + top, 1.2 * scale * health, 0.16 * scale);
    }
  }

  /** @param {Soldier} soldier */
  #stampOf(soldier) {
    const selected = this.selected.has(soldier.id);
    const key = soldier.look * 12 + soldier.facing * 2 + Number(selected);
    let stamp = this.#stamps.get(key);
    if (!stamp) this.#stamps.set(key, stamp = this.#sheet.stampOf(sprite({ ...soldier, selected }, this.#scale)));
    return stamp;
  }
}

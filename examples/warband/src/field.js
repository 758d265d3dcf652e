// The picture of the battle: ground, soldiers, what they do, and the marks that the player makes.

import { hexToPixel } from 'fray';
import { Camera, HEIGHT } from './camera.js';
import { Ground, penOf } from './ground.js';
import { FRONT, RANKS, hexOf } from './rounds.js';
import { Troops } from './troops.js';

/** @typedef {import('./camera.js').Point} Point */
/** @typedef {import('./session.js').Frame} Frame */
/** @typedef {{column: number, row: number, files: number, colour: string, label?: string}} Plot a company's ground */

const BLAST_MILLISECONDS = 700;
const ROOT_THREE = Math.sqrt(3);

export class Field {
  camera = new Camera();
  troops = new Troops();
  /** The milliseconds of a tick. */
  interval = 200;
  /** @type {Frame | undefined} */
  frame;
  /** @type {{plots?: Plot[], box?: [Point, Point], aim?: Point}} */
  marks = {};
  /** @type {{from: Point, to: Point}[]} */
  #arrows = [];
  /** @type {Point[]} */
  #mended = [];
  /** @type {(Point & {began: number})[]} */
  #blasts = [];
  #tickBegan = 0;
  #pen;
  #meteorRadius;

  /**
   * @param {HTMLCanvasElement} below
   * @param {HTMLCanvasElement} above
   * @param {number} meteorArea
   */
  constructor(below, above, meteorArea) {
    this.ground = new Ground(below, this.camera);
    this.#pen = penOf(above);
    this.#meteorRadius = (meteorArea + 0.3) * ROOT_THREE;
    new ResizeObserver(() => {
      this.camera.resize(above.clientWidth, above.clientHeight);
      for (const canvas of [below, above]) Object.assign(canvas, { width: this.camera.width, height: this.camera.height });
    }).observe(above);
    const draw = () => {
      requestAnimationFrame(draw);
      if (this.frame && this.camera.scale > 0) this.#draw(this.frame, performance.now());
    };
    draw();
  }

  /** @param {Frame} frame */
  show(frame) {
    const stepped = frame.tick !== this.frame?.tick;
    this.frame = frame;
    if (stepped) [this.#tickBegan, this.#arrows, this.#mended] = [performance.now(), [], []];
    this.troops.update(frame.characters, stepped);
    for (const events of frame.events) this.#act(events);
  }

  /** @param {Frame['events'][number]} events */
  #act({ data, stride, offsets, names }) {
    const { byId, selected } = this.troops;
    const lit = [];
    for (let at = 0; at < data.length; at += stride) {
      const [type, source, target] = [names[data[at + offsets.type]], byId[data[at + offsets.source]], byId[data[at + offsets.target]]];
      if (type === 'terrain') {
        /** @type {import('fray').Hex} */
        const hex = [data[at + offsets.to_q], data[at + offsets.to_r]];
        const terrain = names[data[at + offsets.terrain]];
        this.ground.change(hex, terrain);
        if (terrain === 'fire') lit.push(hexToPixel(hex));
      } else if (type === 'death') {
        this.ground.stain(source.x, source.y);
        selected.delete(source.id);
      } else if (type === 'heal' && target) {
        this.#mended.push(target);
      } else if (target && names[data[at + offsets.skill]] === 'arrow') {
        this.#arrows.push({ from: source, to: target });
      } else if (source) {
        source.lunge = 0.5;
      }
    }
    if (lit.length === 0) return;
    const [x, y] = lit.reduce((sum, point) => [sum[0] + point[0] / lit.length, sum[1] + point[1] / lit.length], [0, 0]);
    this.#blasts.push({ x, y, began: performance.now() });
  }

  /** @param {Frame} frame @param {number} now */
  #draw(frame, now) {
    const pen = this.#pen;
    const progress = Math.min((now - this.#tickBegan) / this.interval, 1);
    this.ground.draw();
    this.troops.draw(pen, this.camera, progress);
    this.camera.aim(pen);
    pen.lineWidth = Math.max(this.camera.density / this.camera.scale, 0.1);
    this.#drawFlights(progress);
    pen.lineWidth = 1.6 * this.camera.density / this.camera.scale;
    this.#drawOrders(frame);
    this.#drawMeteors(frame, now);
    if (this.marks.plots) this.#drawPlots(this.marks.plots);
    if (this.marks.box) {
      const [from, to] = this.marks.box;
      this.#shape('#fff36b', 'rgb(255 243 107 / 12%)', () => pen.rect(from.x, from.y, to.x - from.x, to.y - from.y));
    }
  }

  /**
   * @param {string} edge
   * @param {string} inside
   * @param {() => void} trace
   */
  #shape(edge, inside, trace) {
    const pen = this.#pen;
    [pen.strokeStyle, pen.fillStyle] = [edge, inside];
    pen.beginPath();
    trace();
    if (inside) pen.fill();
    pen.stroke();
  }

  /** @param {number} progress */
  #drawFlights(progress) {
    const pen = this.#pen;
    if (progress >= 1) return;
    for (const { from, to } of this.#arrows) {
      this.#shape('#fff6dc', '', () => {
        for (const share of [Math.max(progress - 0.09, 0), progress]) {
          pen.lineTo(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share - 10 * share * (1 - share));
        }
      });
    }
    for (const { x, y } of this.#mended) this.#shape('#b5ffb0', '', () => pen.arc(x, y, 0.6 + progress, 0, 2 * Math.PI));
  }

  /** @param {Frame} frame */
  #drawOrders({ squads, inspected }) {
    const pen = this.#pen;
    for (const { order, from, at } of squads) {
      if (order !== 'move' && order !== 'attack_move') continue;
      const [x, y] = hexToPixel(at);
      this.#shape(order === 'move' ? 'rgb(255 255 255 / 60%)' : 'rgb(255 214 102 / 70%)', '', () => {
        pen.moveTo(...hexToPixel(from));
        pen.lineTo(x, y);
        pen.moveTo(x + 1.3, y);
        pen.arc(x, y, 1.3, 0, 2 * Math.PI);
      });
    }
    if (!inspected) return;
    const { x, y } = this.troops.byId[inspected.soldier.id];
    const card = inspected.explanation.slots.find((slot) => slot.card)?.card;
    this.#shape('#ffffff', '', () => {
      pen.arc(x, y, 1.5, 0, 2 * Math.PI);
      pen.moveTo(x, y);
      if (card) pen.lineTo(...hexToPixel(card.at));
    });
  }

  /** @param {Frame} frame @param {number} now */
  #drawMeteors({ omen }, now) {
    /** @type {(x: number, y: number, share?: number) => () => void} */
    const disc = (x, y, share = 1) => () => this.#pen.arc(x, y, this.#meteorRadius * share, 0, 2 * Math.PI);
    if (omen) this.#shape('#ff5140', `rgb(255 60 40 / ${25 + 12 * Math.sin(now / 90)}%)`, disc(...hexToPixel(omen)));
    if (this.marks.aim) this.#shape('#ffb454', 'rgb(255 160 60 / 25%)', disc(this.marks.aim.x, this.marks.aim.y));
    this.#blasts = this.#blasts.filter(({ began }) => now - began < BLAST_MILLISECONDS);
    for (const { x, y, began } of this.#blasts) {
      const age = (now - began) / BLAST_MILLISECONDS;
      this.#shape(`rgb(255 255 255 / ${1 - age})`, `rgb(255 225 150 / ${0.9 * (1 - age)})`, disc(x, y, 0.6 + Math.sqrt(age)));
    }
  }

  /** @param {Plot[]} plots */
  #drawPlots(plots) {
    const pen = this.#pen;
    this.#shape('rgb(160 200 255 / 70%)', 'rgb(90 150 255 / 9%)', () => pen.rect(-1, -1, FRONT * ROOT_THREE + 1, HEIGHT + 2));
    [pen.font, pen.textAlign, pen.textBaseline] = ['600 3px system-ui, sans-serif', 'center', 'middle'];
    for (const { column, row, files, colour, label = '' } of plots) {
      const [x, y] = hexToPixel(hexOf(column, row));
      const [width, height] = [files * ROOT_THREE, RANKS * 1.5];
      this.#shape(colour, '', () => pen.rect(x - 0.6, y - 0.8, width, height));
      if (!label) continue;
      const half = pen.measureText(label).width / 2 + 0.8;
      pen.translate(x - 0.6 + width / 2, y - 0.8 + height / 2);
      if (2 * half > width + 1) pen.rotate(-Math.PI / 2);
      this.#shape('transparent', 'rgb(14 17 22 / 82%)', () => pen.roundRect(-half, -2.2, 2 * half, 4.4, 1));
      pen.fillStyle = '#f1ede2';
      pen.fillText(label, 0, 0.1);
      this.camera.aim(pen);
    }
  }
}

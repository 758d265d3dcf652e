// The screen of a battle: selection, orders, the meteor and the clock.

import { hexAtPixel } from 'fray';
import { orderNames, showInspected } from './inspector.js';
import { byId, count, element, swatch } from './page.js';
import { PLAYER } from './scenario.js';
import { liveries } from './sprites.js';
import { companyOf } from './squads.js';

/** @typedef {import('./camera.js').Point} Point */
/** @typedef {import('./session.js').Frame} Frame */
/** @typedef {import('./troops.js').Soldier} Soldier */

const TICK_MILLISECONDS = 200;
const SPEEDS = [1, 2, 4];

export class Fight {
  #game;
  #campaign;
  #speed = 1;
  #paused = false;
  #aiming = false;
  /** @type {Map<string, HTMLElement>} by company */
  #cards = new Map();

  /**
   * @param {import('./main.js').Game} game
   * @param {import('./campaign.js').Campaign} campaign
   */
  constructor(game, campaign) {
    this.#game = game;
    this.#campaign = campaign;
  }

  /** Returns the last frame, or nothing if the player retreats. @returns {Promise<Frame | undefined>} */
  async run() {
    const game = this.#game;
    const leaving = new AbortController();
    await game.simulation.call('begin');
    document.body.dataset.screen = 'fight';
    this.#makeCards();
    this.#listen(leaving.signal);
    this.#aim(false);
    this.#pace();
    const last = await new Promise((resolve) => {
      byId('retreat').onclick = () => resolve(undefined);
      game.onFrame = (frame) => {
        this.#show(frame);
        if (frame.outcome !== 'active') resolve(frame);
      };
    });
    leaving.abort();
    [game.onFrame, game.pointer.gestures, game.field.marks] = [() => {}, {}, {}];
    showInspected(null, {});
    await game.simulation.call('pace', 0);
    return last;
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const { field, pointer } = this.#game;
    /** @type {Record<string, () => void>} by the id of a button */
    const actions = {
      all: () => this.#select(() => true, false),
      hold: () => this.#order('hold'),
      charge: () => this.#order('free'),
      meteor: () => this.#aim(!this.#aiming),
      pause: () => this.#pace(!this.#paused),
      speed: () => this.#pace(false, SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length]),
    };
    for (const [id, act] of Object.entries(actions)) byId(id).onclick = act;
    addEventListener('keydown', (event) => {
      const key = event.key === ' ' ? 'space' : event.key.toLowerCase();
      const id = Object.keys(actions).find((each) => byId(each).getAttribute('aria-keyshortcuts')?.toLowerCase() === key);
      if (key === 'escape') this.#aim(false);
      if (!id || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) byId(id).click();
    }, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.#pace(true), { signal });
    pointer.gestures = {
      hover: (at) => (field.marks.aim = this.#aiming ? at : undefined),
      click: (at, adding) => (this.#aiming ? this.#cast(at) : this.#pick(at, adding)),
      drag: (from, to) => (field.marks.box = [from, to]),
      drop: (from, to, adding) => {
        field.marks.box = undefined;
        this.#select(({ x, y }) => (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0, adding);
      },
      order: (at, shifted) => (this.#aiming ? this.#aim(false) : this.#order(shifted ? 'move' : 'attack_move', at)),
    };
  }

  #pace(paused = this.#paused, speed = this.#speed) {
    [this.#paused, this.#speed] = [paused, speed];
    this.#game.field.interval = TICK_MILLISECONDS / speed;
    this.#game.simulation.call('pace', paused ? 0 : TICK_MILLISECONDS / speed);
    byId('pause').ariaPressed = String(paused);
    byId('speed-now').textContent = `${speed}×`;
  }

  /** @param {(soldier: Soldier) => boolean} wanted @param {boolean} adding */
  #select(wanted, adding) {
    const { living, selected } = this.#game.field.troops;
    if (!adding) selected.clear();
    for (const soldier of living) if (soldier.faction === PLAYER && wanted(soldier)) selected.add(soldier.id);
    this.#showSelection();
  }

  /** Inspects the soldier at a point, and selects its squad. @param {Point} at @param {boolean} adding */
  #pick(at, adding) {
    const picked = this.#game.field.troops.near(at, 2.5);
    this.#game.simulation.call('inspect', picked?.id ?? 0);
    if (!picked || picked.faction === PLAYER) this.#select(({ squad }) => squad === picked?.squad, adding);
  }

  /** @param {import('./session.js').Order} order @param {Point} [at] */
  #order(order, at) {
    this.#game.simulation.call('order', [...this.#game.field.troops.selected], order, at && hexAtPixel(at.x, at.y));
  }

  /** @param {boolean} aiming */
  #aim(aiming) {
    this.#aiming = aiming;
    this.#game.field.marks.aim = undefined;
    byId('meteor').ariaPressed = String(aiming);
  }

  /** @param {Point} at */
  #cast({ x, y }) {
    this.#game.simulation.call('cast', hexAtPixel(x, y));
    this.#aim(false);
  }

  #makeCards() {
    for (const { name, kind } of this.#campaign.companies) {
      const onclick = (/** @type {MouseEvent} */ event) => this.#select(({ squad }) => companyOf(squad) === name, event.shiftKey);
      this.#cards.set(name, element('button.card', { onclick }, element('b', {}, swatch(liveries.blue[kind]), name), element('small', {})));
    }
    byId('cards').replaceChildren(...this.#cards.values());
  }

  /** @param {Frame} frame */
  #show(frame) {
    const { field, showStrengths } = this.#game;
    field.show(frame);
    showStrengths(frame);
    showInspected(frame.inspected, this.#campaign.kinds);
    for (const { name, men } of this.#campaign.companies) {
      const card = /** @type {HTMLElement} */ (this.#cards.get(name));
      const left = frame.companies[name] ?? 0;
      const orders = new Set(frame.squads.filter((squad) => companyOf(squad.name) === name).map(({ order }) => orderNames[order]));
      /** @type {Element} */ (card.lastChild).textContent = left === 0 ? 'fallen' : `${left} · ${orders.size > 1 ? 'split' : [...orders]}`;
      card.style.setProperty('--left', `${100 * left / men}%`);
      card.toggleAttribute('disabled', left === 0);
    }
    byId('meteor').toggleAttribute('disabled', frame.recharge > 0);
    byId('recharge').textContent = frame.recharge > 0 ? ` ${Math.ceil(frame.recharge * field.interval / 1000)} s` : '';
    this.#showSelection();
  }

  #showSelection() {
    const { selected, byId: soldiers } = this.#game.field.troops;
    const squads = new Set(Array.from(selected, (id) => soldiers[id].squad));
    const companies = new Set(Array.from(squads, companyOf));
    for (const [name, card] of this.#cards) card.ariaPressed = String(companies.has(name));
    for (const id of ['hold', 'charge']) byId(id).toggleAttribute('disabled', selected.size === 0);
    byId('selected').textContent = `${count(selected.size)} selected`;
  }
}

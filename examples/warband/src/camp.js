// The screen before a battle: buying, upgrading and placing companies.

import { hexAtPixel } from 'fray';
import { MOST_UPGRADES } from './campaign.js';
import { byId, count, element, swatch } from './page.js';
import { RANKS, cellOf } from './rounds.js';
import { liveries } from './sprites.js';

/** @typedef {import('./campaign.js').Company} Company */
/** @typedef {import('./camera.js').Point} Point */

export class Camp {
  #game;
  #campaign;
  #onChange;
  #painted = false;
  #deployed = Promise.resolve();

  /**
   * @param {import('./main.js').Game} game
   * @param {import('./campaign.js').Campaign} campaign
   * @param {() => void} onChange
   */
  constructor(game, campaign, onChange) {
    this.#game = game;
    this.#campaign = campaign;
    this.#onChange = onChange;
  }

  /** Returns once the player gives battle, or asks for a new campaign. @returns {Promise<'fight' | 'restart'>} */
  async run() {
    const { field, pointer } = this.#game;
    document.body.dataset.screen = 'camp';
    byId('story').textContent = this.#campaign.round.story;
    byId('muster').onclick = () => this.#change(() => this.#campaign.muster());
    pointer.gestures = { drag: (from, to) => this.#showPlots(this.#carried(from, to)), drop: (from, to) => this.#place(from, to) };
    field.camera.zoom(0, { x: 0, y: 0 });
    this.#change(() => {});
    /** @type {'fight' | 'restart'} */
    const choice = await new Promise((resolve) => {
      for (const id of /** @type {const} */ (['fight', 'restart'])) byId(id).onclick = () => resolve(id);
    });
    await this.#deployed;
    field.marks = {};
    return choice;
  }

  /** @param {() => void} change */
  #change(change) {
    const { simulation, field, seed, showStrengths } = this.#game;
    change();
    this.#onChange();
    this.#showPanel();
    this.#showPlots();
    this.#deployed = simulation.call('deploy', this.#campaign.progress, seed).then(({ ground, frame }) => {
      if (!this.#painted) field.ground.reset(ground);
      this.#painted = true;
      field.troops.reset();
      field.show(frame);
      showStrengths(frame);
    });
  }

  /** The company under a drag, and where it would land. @param {Point} from @param {Point} to */
  #carried(from, to) {
    const [start, end] = [from, to].map(({ x, y }) => cellOf(hexAtPixel(x, y)));
    const company = this.#campaign.companies.find(({ kind, column, row }) =>
      start.column >= column && start.column < column + this.#campaign.kinds[kind].files && start.row >= row && start.row < row + RANKS);
    if (!company) return undefined;
    // An army's ranks make a rectangle only from an even row.
    const [column, row] = [company.column + end.column - start.column, (company.row + end.row - start.row) & ~1];
    return { company, column, row, fits: this.#campaign.fits(company, column, row) };
  }

  /** @param {Point} from @param {Point} to */
  #place(from, to) {
    const carried = this.#carried(from, to);
    if (carried?.fits) this.#change(() => Object.assign(carried.company, { column: carried.column, row: carried.row }));
    else this.#showPlots();
  }

  /** @param {{company: Company, column: number, row: number, fits: boolean}} [carried] */
  #showPlots(carried) {
    const { kinds, companies } = this.#campaign;
    /** @type {import('./field.js').Plot[]} */
    const plots = [
      ...companies.map((company) => ({ ...company, files: kinds[company.kind].files, colour: 'rgb(255 255 255 / 45%)', label: company.name })),
      ...this.#campaign.enemies().map((company) => ({ ...company, files: kinds[company.kind].files, colour: 'transparent', label: kinds[company.kind].name })),
    ];
    if (carried) plots.push({ ...carried, files: kinds[carried.company.kind].files, colour: carried.fits ? '#b5ffb0' : '#ff5140' });
    this.#game.field.marks = { plots };
  }

  #showPanel() {
    const campaign = this.#campaign;
    const focused = document.activeElement?.ariaLabel;
    byId('gold').textContent = `${count(campaign.progress.gold)} gold`;
    byId('shop').replaceChildren(...Object.entries(campaign.kinds).filter(([, { cost }]) => cost).map(([kind, { name, cost, note }]) => element(
      'button.offer', { ariaLabel: `Buy ${name}`, disabled: !campaign.canBuy(kind), onclick: () => this.#change(() => campaign.buy(kind)) },
      element('b', {}, swatch(liveries.blue[kind]), `${campaign.strength(kind)} ${name}`), element('span.price', {}, `${cost}`), element('small', {}, note),
    )));
    byId('companies').replaceChildren(...campaign.companies.map((company) => this.#row(company)));
    byId('fight').toggleAttribute('disabled', campaign.companies.length === 0);
    [...document.querySelectorAll('button')].find((button) => focused && button.ariaLabel === focused)?.focus();
  }

  /** @param {Company} company */
  #row(company) {
    const campaign = this.#campaign;
    /** @type {(label: string, text: string, price: number, act: () => void) => HTMLElement} */
    const deal = (label, text, price, act) => element('button', {
      ariaLabel: `${label}: ${company.name}`, title: price === Infinity ? '' : `${label}: ${price < 0 ? 'get' : 'pay'} ${Math.abs(price)} gold`,
      disabled: price > campaign.progress.gold, onclick: () => this.#change(act),
    }, text);
    /** @type {(upgrade: import('./campaign.js').Upgrade, label: string) => HTMLElement} */
    const upgrade = (kind, label) => deal(label, `${label} ${'●'.repeat(company[kind]).padEnd(MOST_UPGRADES, '○')}`, campaign.upgradePrice(company, kind), () => campaign.upgrade(company, kind));
    const refill = campaign.refillPrice(company);
    return element(
      'li', {},
      element('b', {}, swatch(liveries.blue[company.kind]), company.name, element('span.rank', { title: 'Battles won' }, '★'.repeat(company.rank))),
      element('span', {}, `${company.men} of ${campaign.strength(company.kind)}`),
      element(
        'div.row', {}, upgrade('weapons', 'Weapons'), upgrade('armour', 'Armour'),
        deal('Refill', 'Refill', refill || Infinity, () => campaign.refill(company)), deal('Dismiss', '✕', -campaign.refund(company), () => campaign.dismiss(company)),
      ),
    );
  }
}

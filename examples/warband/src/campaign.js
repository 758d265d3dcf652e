// What lasts from battle to battle: gold, companies and their upgrades.

import { COLUMNS, FRONT, RANKS, ROWS, rounds } from './rounds.js';

/** @typedef {{name: string, files: number, cost?: number, note: string}} Kind */
/** @typedef {Record<string, Kind>} Kinds */
/** @typedef {{name: string, kind: string, men: number, rank: number, weapons: number, armour: number, column: number, row: number}} Company */
/** @typedef {{round: number, gold: number, raised: number, companies: Company[]}} Progress */
/** @typedef {'weapons' | 'armour'} Upgrade */

export const MOST_UPGRADES = 3;
const LANES = [2, 3, 1, 4, 0, 5];
const laneRow = (/** @type {number} */ lane) => 2 + lane * (RANKS + 2);

export class Campaign {
  /**
   * @param {Kinds} kinds
   * @param {Progress} [progress]
   */
  constructor(kinds, progress = { round: 0, gold: rounds[0].gold, raised: 0, companies: [] }) {
    this.kinds = kinds;
    this.progress = progress;
  }

  get round() {
    return rounds[this.progress.round];
  }

  get companies() {
    return this.progress.companies;
  }

  /** @param {string} kind */
  strength(kind) {
    return this.kinds[kind].files * RANKS;
  }

  /** @param {string} kind */
  price(kind) {
    return this.kinds[kind].cost ?? Infinity;
  }

  /**
   * Whether a company could stand with its north-west corner on a cell. It keeps room for its full strength.
   * @param {Pick<Company, 'kind'>} company
   * @param {number} column
   * @param {number} row
   */
  fits(company, column, row) {
    const { files } = this.kinds[company.kind];
    const apart = (/** @type {Company} */ other) => other === company ||
      Math.abs(other.row - row) >= RANKS || other.column >= column + files || column >= other.column + this.kinds[other.kind].files;
    return column >= 0 && column + files <= FRONT && row >= 0 && row + RANKS <= ROWS && this.companies.every(apart);
  }

  /**
   * The best free place for a new company: riders on the wings, and those who shoot or heal behind the line.
   * @param {string} kind
   */
  roomFor(kind) {
    const { files } = this.kinds[kind];
    const lanes = kind === 'riders' ? LANES.toReversed() : LANES;
    const columns = Array.from({ length: FRONT }, (_, back) => FRONT - files - back);
    const behind = kind === 'archers' || kind === 'healers' ? 17 : 0;
    const places = [...columns.slice(behind), ...columns.slice(0, behind)].flatMap((column) => lanes.map((lane) => ({ column, row: laneRow(lane) })));
    return places.find(({ column, row }) => this.fits({ kind }, column, row));
  }

  /** @param {string} kind */
  canBuy(kind) {
    return this.price(kind) <= this.progress.gold && this.roomFor(kind) !== undefined;
  }

  /** @param {string} kind */
  buy(kind) {
    const place = this.roomFor(kind);
    if (!place || !this.#pay(this.price(kind))) return;
    const name = `${this.kinds[kind].name} ${++this.progress.raised}`;
    this.companies.push({ name, kind, men: this.strength(kind), rank: 0, weapons: 0, armour: 0, ...place });
  }

  /** @param {Company} company */
  refund(company) {
    return Math.floor(this.price(company.kind) * company.men / this.strength(company.kind));
  }

  /** @param {Company} company */
  dismiss(company) {
    this.progress.gold += this.refund(company);
    this.companies.splice(this.companies.indexOf(company), 1);
  }

  /** @param {Company} company */
  refillPrice(company) {
    return this.price(company.kind) - this.refund(company);
  }

  /** @param {Company} company */
  refill(company) {
    if (this.#pay(this.refillPrice(company))) company.men = this.strength(company.kind);
  }

  /**
   * @param {Company} company
   * @param {Upgrade} upgrade
   */
  upgradePrice(company, upgrade) {
    return company[upgrade] < MOST_UPGRADES ? 20 + 10 * company[upgrade] : Infinity;
  }

  /**
   * @param {Company} company
   * @param {Upgrade} upgrade
   */
  upgrade(company, upgrade) {
    if (this.#pay(this.upgradePrice(company, upgrade))) company[upgrade]++;
  }

  /** Spends the gold on a sound army. */
  muster() {
    for (const company of this.companies) this.refill(company);
    const wanted = ['swords', 'pikes', 'swords', 'pikes', 'archers', 'archers', 'swords', 'swords', 'archers', 'riders', 'archers', 'healers', 'riders', 'healers'];
    wanted.forEach((kind, place) => {
      const share = wanted.slice(0, place + 1).filter((each) => each === kind).length;
      if (this.companies.filter((company) => company.kind === kind).length < share) this.buy(kind);
    });
    for (let level = 0; level < MOST_UPGRADES; level++) {
      for (const company of this.companies) {
        this.upgrade(company, 'weapons');
        this.upgrade(company, 'armour');
      }
    }
  }

  /**
   * Moves on from a victory. A third of the fallen recover, in each company that wasn't wiped out.
   * @param {Record<string, number>} survivors by company
   */
  advance(survivors) {
    this.progress.companies = this.companies.filter(({ name }) => survivors[name] > 0);
    for (const company of this.companies) {
      company.men = survivors[company.name] + Math.floor((company.men - survivors[company.name]) / 3);
      company.rank++;
    }
    this.progress.gold += rounds[++this.progress.round].gold;
  }

  /** @returns {Company[]} */
  enemies() {
    return this.round.lanes.flatMap((initials, lane) => {
      let column = COLUMNS - FRONT;
      return [...initials].map((initial, depth) => {
        const kind = /** @type {string} */ (Object.keys(this.kinds).find((each) => each.startsWith(initial)));
        const company = { name: `Red ${kind} ${lane}.${depth}`, kind, men: this.strength(kind), rank: this.round.rank, weapons: 0, armour: 0, column, row: laneRow(lane) };
        column += this.kinds[kind].files + 1;
        return company;
      });
    });
  }

  /** @param {number} gold */
  #pay(gold) {
    if (gold > this.progress.gold) return false;
    this.progress.gold -= gold;
    return true;
  }
}

// One battle, with the game's own rules around it: orders, the meteor, and the rout. It knows nothing of the page.

import { Battle, Content } from 'fray';
import { enemyOrders, reachOf, sorcerersTarget } from './enemy.js';
import { COLUMNS, ROWS, cellOf, hexOf } from './rounds.js';
import { ENEMY, PLAYER, scenarioOf } from './scenario.js';
import { companyOf, gather } from './squads.js';

/** @typedef {import('fray').Hex} Hex */
/** @typedef {import('fray').Command} Command */
/** @typedef {'move' | 'attack_move' | 'hold' | 'free'} Order */
/** @typedef {{area: number, recharge: number, burns: number}} Meteor */

/** A side runs when this share of it is left. */
export const ROUT = 0.2;
const WARNING = 14;

/**
 * What the screens need to know of the rules.
 * @param {string} rules
 * @returns {Promise<{kinds: import('./campaign.js').Kinds, meteor: Meteor}>}
 */
export async function catalogueOf(rules) {
  const content = await Content.create(rules, { name: 'rules.yaml' });
  const { archetypes, skills } = content.scenario();
  content.free();
  return {
    kinds: Object.fromEntries(Object.entries(archetypes).map(([kind, { data }]) => [kind, data])),
    meteor: { area: skills.meteor.area, ...skills.meteor.data },
  };
}

export class Session {
  /** @type {Map<number, Command[]>} by the tick to give them at */
  #later = new Map();
  /** @type {{at: Hex, due: number} | undefined} */
  #omen;
  #meteorReady = 0;
  #splits = 0;
  #round;
  #meteor;
  #characters;
  #squads;
  #opening;

  /**
   * @param {Battle} battle
   * @param {import('./rounds.js').Round} round
   * @param {Meteor} meteor
   */
  constructor(battle, round, meteor) {
    this.battle = battle;
    this.#round = round;
    this.#meteor = meteor;
    this.#characters = battle.characters();
    this.#squads = gather(this.#characters, (_, squad) => squad);
    this.#opening = this.#strengths();
  }

  /**
   * @param {import('./campaign.js').Campaign} campaign
   * @param {string} rules
   * @param {Meteor} meteor
   * @param {number} seed
   */
  static async create(campaign, rules, meteor, seed) {
    const content = await Content.create(scenarioOf(campaign), { includes: { 'rules.yaml': rules } });
    const battle = await Battle.create(content, { seed, events: ['attack', 'charge', 'heal', 'death', 'terrain'] });
    content.free();
    return new Session(battle, campaign.round, meteor);
  }

  /** Plays a tick, and returns its events and those of the commands that fell due. */
  step() {
    const { battle } = this;
    const { tick } = battle;
    const commands = [...this.#later.get(tick) ?? [], ...enemyOrders(this.#squads, tick, this.#round), ...this.#sorcery(tick)];
    this.#later.delete(tick);
    const events = [this.#give(commands)];
    battle.step();
    events.push(battle.events());
    this.#look();
    const left = this.#strengths();
    const [weaker, stronger] = [ENEMY, PLAYER].sort((a, b) => left[a] / this.#opening[a] - left[b] / this.#opening[b]);
    if (battle.outcome === 'active' && left[weaker] < ROUT * this.#opening[weaker]) battle.do({ type: 'end', winner: stronger });
    return events;
  }

  /**
   * Gives an order to some soldiers. Those of one company become one squad, and squads keep their places around the hex.
   * @param {number[]} soldiers
   * @param {Order} order
   * @param {Hex} [at]
   */
  order(soldiers, order, at) {
    const chosen = new Set(soldiers);
    const parts = gather(this.#characters, (id, squad) => (chosen.has(id) ? companyOf(squad) : undefined)).filter(({ faction }) => faction === PLAYER);
    const middle = [0, 1].map((axis) => Math.round(parts.reduce((sum, part) => sum + part.at[axis], 0) / parts.length));
    this.#give(parts.flatMap((part) => {
      const whole = this.#squads.find(({ members }) => members.length === part.members.length && members.every((id, place) => id === part.members[place]));
      const squad = whole?.name ?? `${part.name}/${++this.#splits}`;
      /** @type {Command[]} */
      const joining = whole ? [] : part.members.map((character) => ({ type: 'set_squad', character, squad }));
      const place = at && onMap([at[0] + part.at[0] - middle[0], at[1] + part.at[1] - middle[1]]);
      return [...joining, { type: 'give_order', squad, order, at: place, within: order === 'attack_move' ? reachOf(part.kind) : undefined }];
    }));
    this.#look();
  }

  /**
   * Drops the player's meteor if it is ready, and returns its events.
   * @param {Hex} at
   */
  cast(at) {
    if (this.battle.tick < this.#meteorReady) return [];
    this.#meteorReady = this.battle.tick + this.#meteor.recharge;
    const events = [this.#give([{ type: 'cast', faction: PLAYER, skill: 'meteor', at: onMap(at) }])];
    this.#look();
    return events;
  }

  /**
   * All that the page shows of this moment.
   * @param {import('fray').Records<import('fray').EventRecord>[]} events
   * @param {number} inspected a soldier's id, or 0
   */
  frame(events, inspected) {
    const { battle } = this;
    const soldier = inspected ? battle.character(inspected) : null;
    /** @type {Record<string, number>} */
    const companies = {};
    for (const { name, members } of this.#squads) companies[companyOf(name)] = (companies[companyOf(name)] ?? 0) + members.length;
    const middles = new Map(this.#squads.filter(({ faction }) => faction === PLAYER).map(({ name, at }) => [name, at]));
    return {
      tick: battle.tick, outcome: battle.outcome, winner: battle.winner,
      characters: this.#characters, events, companies,
      squads: battle.ask('squads').flatMap((squad) => {
        const from = middles.get(squad.name);
        return from ? [{ ...squad, from }] : [];
      }),
      strengths: this.#strengths(), opening: this.#opening,
      recharge: Math.max(this.#meteorReady - battle.tick, 0), omen: this.#omen?.at,
      inspected: soldier && { soldier, explanation: battle.explain(inspected), ground: battle.ask('ground', { at: soldier.at }) },
    };
  }

  #look() {
    this.#characters = this.battle.characters(this.#characters);
    this.#squads = gather(this.#characters, (_, squad) => squad);
  }

  #strengths() {
    return Object.fromEntries(this.battle.ask('factions').map(({ name, survivors }) => [name, survivors]));
  }

  /**
   * Gives commands, and sees to it that any fire which they light burns out.
   * @param {Command[]} commands
   */
  #give(commands) {
    this.battle.doAll(commands);
    const events = this.battle.commandEvents();
    for (const { terrain, to_q: q, to_r: r } of events) {
      if (terrain !== 'fire') continue;
      const due = this.battle.tick + this.#meteor.burns - this.battle.random('embers', 10, q * ROWS + r);
      this.#later.set(due, [...this.#later.get(due) ?? [], { type: 'set_terrain', at: [q, r], terrain: 'ash' }]);
    }
    return events;
  }

  /**
   * @param {number} tick
   * @returns {Command[]}
   */
  #sorcery(tick) {
    if (this.#omen?.due === tick) {
      const { at } = this.#omen;
      this.#omen = undefined;
      return [{ type: 'cast', faction: ENEMY, skill: 'meteor', at }];
    }
    const at = this.#round.sorcerer && tick % (2 * this.#meteor.recharge) === 40 && sorcerersTarget(this.#squads);
    if (at) this.#omen = { at: onMap(at), due: tick + WARNING };
    return [];
  }
}

/** @param {Hex} hex */
function onMap(hex) {
  const { column, row } = cellOf(hex);
  return hexOf(Math.min(Math.max(column, 0), COLUMNS - 1), Math.min(Math.max(row, 0), ROWS - 1));
}

/** @typedef {ReturnType<Session['frame']>} Frame */

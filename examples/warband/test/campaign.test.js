// The game's rules, with no browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Campaign } from '../src/campaign.js';
import { cellOf, rounds } from '../src/rounds.js';
import { Session, catalogueOf } from '../src/session.js';

const rules = readFileSync(new URL('../rules.yaml', import.meta.url), 'utf8');
const { kinds, meteor } = await catalogueOf(rules);

test('every round deploys 5,000 or more, with thin companies and a full camp too', async () => {
  const campaign = new Campaign(kinds);
  for (const round of rounds) {
    campaign.muster();
    if (round === rounds.at(-1)) {
      campaign.progress.gold = 1e5;
      for (const kind of Object.keys(kinds)) while (campaign.canBuy(kind)) campaign.buy(kind);
      campaign.companies.forEach((company, place) => (company.men = Math.min(1 + 19 * place, company.men)));
    }
    const { battle } = await Session.create(campaign, rules, meteor, 1);
    assert.ok(battle.population >= 5000, `${round.name} has ${battle.population}`);
    battle.free();
    if (round !== rounds.at(-1)) campaign.advance(Object.fromEntries(campaign.companies.map(({ name }) => [name, 50])));
  }
});

test('a company that is sent into the river marches towards it', async () => {
  const campaign = new Campaign(kinds, { round: 1, gold: 100, raised: 0, companies: [] });
  campaign.buy('swords');
  const session = await Session.create(campaign, rules, meteor, 1);
  const water = [...session.battle.ground()].filter(({ r, terrain }) => r === 45 && terrain === 'water');
  session.order(Array.from({ length: 288 }, (_, place) => place + 1), 'move', [water[2].q, 45]);
  while (session.battle.tick < 24) session.step();
  const [{ from }] = session.frame([], 0).squads;
  assert.ok(cellOf(from).column > 55, `it has come from column 42 only to ${cellOf(from).column}`);
});

test('a meteor waits to recharge, and its fire burns out', async () => {
  const campaign = new Campaign(kinds);
  campaign.buy('swords');
  const session = await Session.create(campaign, rules, meteor, 1);
  const terrains = () => new Set(Array.from(session.battle.changedGround(), ({ terrain }) => terrain));
  assert.equal(session.cast([-500, 5000]).length, 1, 'a click off the map lands on its edge');
  assert.equal(session.cast([0, 0]).length, 0);
  assert.deepEqual(terrains(), new Set(['fire']));
  while (session.battle.tick <= meteor.burns) session.step();
  assert.deepEqual(terrains(), new Set(['ash']));
});

// Plays a script of the corpus from standard input.

import { readFileSync } from 'node:fs';
import { Battle, Content, ONE, Replay } from 'fray';

const fractions = ['stamina', 'max_stamina', 'balance', 'pressure', 'control', 'chance', 'amount', 'value'];
const systems = [];
let battle;
let saved;

function table(records) {
  let digest = 2166136261;
  let rows = 0;
  for (const record of records) {
    const fields = Object.entries(record).filter(([, value]) => value);
    const line = fields.map(([field, value]) => ` ${field}=${fractions.includes(field) ? Math.round(value * ONE) : value === true ? 1 : value}`).join('');
    for (const part of Buffer.from(`${line}\n`)) digest = Math.imul(digest ^ part, 16777619);
    if (rows++ < 3) console.log(`>${line}`);
  }
  console.log(`> ${rows} in all, ${(digest >>> 0).toString(16).padStart(8, '0')}`);
}

const verbs = {
  systems() {
    ['before_decision', 'before_upkeep', 'after_upkeep'].forEach((phase, number) => systems.push({
      name: `bolt-${number}`,
      phase,
      events: ['card_played'],
      update: (own) => own.doAll([{ type: 'damage', character: 1 + own.random('bolt', 7, number), amount: 1 + own.events().length }]),
    }));
  },
  open: (_, [path, seed]) => Battle.create(readFileSync(path, 'utf8'), { seed: BigInt(seed), systems }),
  stock: async (name) => Battle.create(await Content.stock(name), { systems }),
  listen: (_, types) => battle.setEvents(types),
  step: (ticks) => battle.step(Number(ticks)),
  reset: (seed) => battle.reset(seed),
  reload: async (path) => battle.reload(await Content.create(readFileSync(path))),
  do(batch) {
    table(battle.doAll(JSON.parse(batch)).map(({ refusal, character, slot }) => ({ reason: refusal?.reason, character, slot })));
    table(battle.commandEvents());
  },
  ask(question) {
    const { ask, ...fields } = JSON.parse(question);
    console.log(`> ${JSON.stringify(battle.ask(ask, fields))}`);
  },
  checkpoint: () => (saved = battle.checkpoint(saved)),
  rollback: () => battle.rollback(saved),
  record: () => battle.record(),
  fork: () => battle.fork(),
  reopen: () => Battle.fromSnapshot(battle.snapshot(), { systems }),
  async replay() {
    const replay = await Replay.create(battle.replay());
    const again = await Battle.create(replay, { systems });
    while (again.advance(replay));
    return again;
  },
  state() {
    const outcome = ['active', 'victory', 'draw', 'timeout'].indexOf(battle.outcome);
    console.log(`> seed ${battle.seed}, tick ${battle.tick}, outcome ${outcome}, winner [${battle.winner}], population ${battle.population}, hash ${battle.hash()}, handshake ${battle.handshake()}`);
  },
  characters: () => table(battle.characters()),
  cards: () => table(battle.cards()),
  engagements: () => table(battle.engagements()),
  events: () => table(battle.events()),
  ground: () => table(battle.ground()),
  changed: () => table(battle.changedGround()),
  values: (_, [kind, name]) => table(Array.from(battle.values(kind, name), (value) => ({ value }))),
};

for (const line of readFileSync(0, 'utf8').trim().split('\n')) {
  if (line.startsWith('>')) continue;
  console.log(line);
  const [verb, ...words] = line.split(' ');
  const made = await verbs[verb](words.join(' '), words);
  if (made instanceof Battle) {
    battle?.free();
    battle = made;
  }
}

// What the corpus doesn't show. CI runs this outside the checkout, on the package from its tarball.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Battle, Content, FrayError, Replay, hexAtPixel, hexDistance, hexToPixel, load } from 'fray';

const stock = async (name, options) => Battle.create(await Content.stock(name), options);
const hurt = { type: 'damage', character: 1, amount: 5 };

test('a failed load can be tried again', async () => {
  await assert.rejects(load(new URL('missing.wasm', import.meta.url)), /didn't load.*missing\.wasm/);
  await load();
});

test('text, bytes and an object give the same battle, and the options may be left out', async () => {
  const scenario = { characters: [{ name: 'Åsa', faction: 'a', at: [0, 0] }, { faction: 'b', at: [3, 0] }] };
  const text = JSON.stringify(scenario, null, '\t');
  const hashes = new Set();
  for (const source of [scenario, text, `\ufeff${text.replaceAll('\n', '\r\n')}`, Buffer.from(`\ufeff${text}`, 'utf16le'), new TextEncoder().encode(text).buffer]) {
    const battle = await Battle.create(source);
    battle.step();
    assert.equal(battle.characters().at(0).name, 'Åsa');
    hashes.add(battle.hash());
  }
  assert.match([...hashes].join(), /^[0-9a-f]{16}$/);
});

test('mistakes in content come with their places', async () => {
  const error = await Content.create('include: rules.yaml', { includes: { 'rules.yaml': '\nskills: {thrust: {damage: lots of}}' } }).catch((thrown) => thrown);
  assert.ok(error instanceof FrayError);
  assert.equal(error.code, 'bad_content');
  assert.deepEqual(error.problems.map(({ file, line, field }) => [file, line, field]), [['rules.yaml', 2, 'skills.thrust.damage']]);
});

test('overrides, warnings and the whole scenario', async () => {
  const content = await Content.create('conditions: {idle: {}}', { name: 'top.yaml', overrides: { 'skills.thrust.damage': 25, name: 'a: b\nc' } });
  assert.equal(content.scenario().skills.thrust.damage, 25);
  assert.equal(content.scenario().name, 'a: b\nc');
  assert.equal(content.warnings()[0].file, 'top.yaml');
  assert.notEqual(content.fingerprint(), (await Content.create('')).fingerprint());
});

test('a value that WebAssembly would round or wrap is refused', async () => {
  const battle = await stock('duel');
  const refused = { code: 'bad_argument' };
  for (const seed of [-1, 1.5, 2 ** 53, 2n ** 64n, NaN, '', '0x10', null]) await assert.rejects(stock('duel', { seed }), refused);
  for (const options of [{ sead: 1 }, { events: ['deth'] }, { systems: [{ name: 'a' }] }, null]) await assert.rejects(stock('duel', options), refused);
  for (const ticks of [-1, 0.5, 2 ** 32, '3', NaN, null]) assert.throws(() => battle.step(ticks), refused);
  for (const source of [undefined, 7, [], battle]) await assert.rejects(Battle.create(source), refused);
  assert.throws(() => battle.rollback(battle), refused);
  assert.throws(() => battle.do([hurt]), refused);
  assert.throws(() => battle.values('stat', 'none'), refused);
  assert.throws(() => new Battle(), refused);
  assert.equal(battle.tick, 0);
});

test('a refusal throws alone, and is a result in a batch', async () => {
  const battle = await stock('duel');
  const nobody = { ...hurt, character: 9 };
  assert.throws(() => battle.do(nobody), { code: 'refused', reason: 'unknown_character' });
  assert.throws(() => battle.doAll([hurt, { type: 'dammage' }]), { code: 'bad_data', message: /command 1.*dammage/ });
  assert.throws(() => battle.do(''), { code: 'bad_data' });
  assert.equal(battle.character(1).hp, 100);
  assert.deepEqual(battle.doAll([nobody, hurt]).map(({ refusal }) => refusal?.reason), ['unknown_character', undefined]);
  assert.equal(battle.character(1).hp, 95);
  assert.throws(() => battle.explain(9), { code: 'refused', reason: 'unknown_character' });
  assert.equal(battle.character(9), null);
});

test('a choice is ready to give, and a fork is compared with its parent', async () => {
  const battle = await stock('duel');
  const fork = battle.fork();
  const { command } = battle.ask('playable', { character: 1 }).find(({ refusal }) => !refusal);
  assert.deepEqual(battle.preview(command).card, battle.do(command).card);
  assert.notDeepEqual(battle.ask('diff', { battle: fork }), []);
});

test('records outlive growth of the memory, and their battle', async () => {
  const battle = await stock('duel');
  const records = battle.characters();
  const before = [...records];
  const large = await Battle.create({ board: { radius: 300 }, armies: [{ faction: 'a', count: 150_000, at: [0, 0], scatter: 290 }] });
  const many = large.characters();
  assert.equal(many.at(-1).id, 150_000);
  assert.equal(battle.characters(many).data.buffer, many.data.buffer);
  large.free();
  battle.free();
  battle.free();
  assert.deepEqual([...records], before);
  assert.equal(records.data[records.stride + records.offsets.id], 2);
  assert.throws(() => battle.step(), { code: 'bad_handle' });
});

test("a system's exception comes out of the step, and it can't re-enter", async () => {
  let update = () => {
    throw new RangeError('mine');
  };
  const battle = await stock('duel', { systems: [{ name: 'rogue', phase: 'before_upkeep', update: (own) => update(own) }] });
  assert.throws(() => battle.step(5), RangeError);
  for (update of [(own) => own.step(), (own) => own.free(), (own) => own.snapshot()]) assert.throws(() => battle.step(), { code: 'busy' });
  update = async () => {};
  assert.throws(() => battle.step(), /must not be async/);
  const other = await stock('armies');
  update = () => other.step(); // Go's stack grows under the callback.
  battle.step();
  assert.deepEqual([battle.tick, other.tick], [6, 1]);
});

test('a replay names the tick at which it differs, and a cut file is refused', async () => {
  const battle = await stock('duel');
  battle.record();
  battle.step(5);
  const replay = await Replay.create(battle.replay());
  assert.deepEqual(replay.ticks(), { first: 0, last: 5 });
  const again = await Battle.create(replay);
  again.advance(replay);
  again.do(hurt);
  assert.throws(() => again.advance(replay), { code: 'desync', tick: 1 });
  await assert.rejects(Replay.create(battle.replay().subarray(0, 100)), { code: 'bad_data' });
  await assert.rejects(Battle.fromSnapshot(battle.replay()), { code: 'bad_data' });
});

test('deep and broken text leaves the engine working', async () => {
  for (const text of ['['.repeat(100_000), `data: ${'{a: '.repeat(5000)}`, `skills: {thrust: {damage: "${'('.repeat(50_000)}"}}`, 'a: *b', 'a: "\\q"']) {
    await assert.rejects(Battle.create(text), { code: 'bad_content' });
  }
  const battle = await stock('duel');
  assert.throws(() => battle.do('['.repeat(100_000)), { code: 'bad_data' });
});

test('garbage is collected between calls', async () => {
  const content = await Content.stock('siege');
  const churn = async (times) => {
    while (times-- > 0) (await Battle.create(content)).free();
    return process.memoryUsage().rss;
  };
  const before = await churn(50);
  assert.ok(await churn(200) - before < 100e6);
});

test('pixels and hexes go both ways', () => {
  for (let q = -9; q <= 9; q++) {
    for (let r = -9; r <= 9; r++) {
      const [x, y] = hexToPixel([q, r], 10);
      for (let angle = 0; angle < 6.3; angle += 0.4) assert.deepEqual(hexAtPixel(x + 8.5 * Math.cos(angle), y + 8.5 * Math.sin(angle), 10), [q, r]);
    }
  }
  assert.equal(hexDistance([1, -3], [-2, 1]), 4);
});

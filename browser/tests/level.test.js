import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { bench, sandbox, scratch } from '../support/bench.js';
import { punches } from '../support/scenarios.js';

const tiled = {
  'isle.tmx': `<map orientation="hexagonal" width="3" height="2" staggeraxis="y" staggerindex="odd"><tileset firstgid="1" source="tiles.tsx"/>
    <layer width="3" height="2"><data encoding="csv">1,1,2,0,1,2</data></layer></map>`,
  'tiles.tsx': '<tileset name="tiles"><tile id="0" type="grass"/><tile id="1" type="water"/></tileset>',
};

test('a level is painted, manned and given orders, and saved as a person would write it', async (t) => {
  const path = scratch(t, { 'a.yaml': `format: 2 # new\n${punches}` });
  const tab = await bench(t, path('a.yaml'));
  await tab.press('5');
  await tab.type('Board radius', 4);
  await tab.click('wall');
  await tab.drag([0, -2], [0, 1]);
  await tab.type('New terrain', 'forest');
  await tab.type('cost', 2);
  await tab.press('5');
  await tab.click('forest');
  await tab.clickHex([2, 1]);
  await tab.click('Done');

  await tab.click('Add an army');
  await tab.labelled('How many').fill('3');
  await tab.choose('Archetype', 'brawler');
  await tab.labelled('Squad').fill('wing');
  await tab.clickHex([-3, 1]);
  await tab.type('Tick', 2);
  await tab.click('Attack move…');
  await tab.clickHex([2, -2]);
  await tab.shows(tab.labelled('Orders of wing'), /3 on the board · attack move.*tick 2 attack move to \[2, -2\]/);

  await tab.select('Bo');
  await tab.press('2');
  await tab.type('name', 'Bob');
  await tab.type('archetype', 'medic');
  await tab.shows(tab.region('Selected character'), /^Bobred · medic/);
  await tab.click('Save');
  assert.equal(readFileSync(path('a.yaml'), 'utf8'), `format: 2 # new
${punches.replace('Bo,', 'Bob,').replace('[light-punch]}', '[light-punch], archetype: medic}')}board: {radius: 4, blocked: [[0, -2], [0, -1], [0, 1]], hexes: {forest: [[2, 1]]}}
terrain:
  forest: {cost: 2}
armies:
  - {faction: blue, archetypes: [brawler], count: 3, scatter: 1, squad: wing, at: [-3, 1]}
orders:
  - {tick: 2, squad: wing, order: attack_move, at: [2, -2]}
`);
});

test('definitions are built from the schema, with each mistake beside its field', async (t) => {
  const path = scratch(t, { 'a.yaml': punches });
  const tab = await bench(t, path('a.yaml'));
  const mistakeBy = (label) => tab.labelled(label).locator('..').getByRole('alert');
  await tab.press('6');
  await tab.choose('Section', 'stats');
  await tab.type('Add a name to stats', 'spite');
  await tab.type('spite', 3);

  await tab.choose('Section', 'conditions');
  await tab.type('New id in conditions', 'thorns');
  await tab.choose('Add a field', 'reactions');
  await tab.choose('reactions 0 event', 'struck');
  await tab.choose('Add a field to reactions 0 effects 0', 'damage');
  await tab.type('reactions 0 effects 0 damage', 'spit * 2');
  await tab.shows(mistakeBy('reactions 0 effects 0 damage'), /spit.*spite/);
  await tab.type('reactions 0 effects 0 damage', 'spite * 2');

  await tab.choose('Section', 'skills');
  await tab.type('New id in skills', 'spit');
  await tab.choose('action', 'attack');
  await tab.shows(mistakeBy('range'), /needs a range/);
  await tab.type('range', 2);
  await tab.type('damage', 'max(spite, 1) + min(spite, 9)');
  await tab.type('damage', 'max(spite, 1)');

  await tab.select('Ada');
  await tab.press('2');
  await tab.click('Add passives');
  await tab.type('passives 0', 'thorns');
  await tab.press('ArrowRight');
  await tab.shows(tab.region('Forces'), /Ada90.*Bo94/);
  await tab.click('Save');
  assert.equal(readFileSync(path('a.yaml'), 'utf8'), `${punches.replace('hold]}', 'hold], passives: [thorns]}')}stats: {spite: 3}
conditions:
  thorns: {reactions: [{event: struck, effects: [{damage: spite * 2}]}]}
skills:
  spit: {action: attack, range: 2, damage: "max(spite, 1)"}
`);
  sandbox('check', path('a.yaml'));
});

test('a Tiled map becomes the board, or a new scenario', async (t) => {
  const path = scratch(t, { 'a.yaml': punches, ...tiled });
  const tab = await bench(t, path('a.yaml'));
  await tab.press('5');
  await tab.upload([path('isle.tmx'), path('tiles.tsx')], 'Use a Tiled map…');
  await tab.shows(tab.page.locator('.brushes'), /grass.*water/);
  await tab.click('water');
  await tab.clickHex([1, 1]);
  await tab.type('Board columns', 4);
  await tab.click('Save');
  assert.match(readFileSync(path('a.yaml'), 'utf8'), /map: \|2\n +g g w \.\n +# w w \.\n/);

  await tab.upload([path('isle.tmx'), path('tiles.tsx')]);
  await tab.shows(tab.labelled('Scenario'), /isle.yaml/);
  await tab.press('c');
  await tab.labelled('Name').fill('Eve');
  await tab.clickHex([1, 0]);
  await tab.shows(tab.region('Selected character'), /^Eve/);
});

test('a list is optimised and a number is tuned, and each answer is an edit', async (t) => {
  const tab = await bench(t, scratch(t, { 'a.yaml': `${punches.replace('[heavy-punch, hold]', '[hold, heavy-punch, light-punch], hp: 150')}max_ticks: 30\n` })('a.yaml'));
  await tab.select('Ada');
  await tab.press('2');
  await tab.click('Optimise…');
  await tab.labelled('Effort, %').fill('1');
  await tab.click('Run optimise');
  await tab.click('Apply the answer');
  await tab.shows(tab.region('What changed'), /characters.Ada.skills.*wasvictory for red.*nowvictory for blue/);

  await tab.labelled('Starting HP').focus();
  await tab.click('Tune hp…');
  await tab.choose('So that', 'red');
  await tab.labelled('Between').fill('10..150');
  await tab.labelled('Wins').fill('100%');
  await tab.click('Run tune');
  await tab.click('Apply the answer');
  await tab.shows(tab.region('What changed'), /characters.0.hp = .*nowvictory for red/);
});

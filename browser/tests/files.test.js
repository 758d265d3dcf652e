import assert from 'node:assert/strict';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import test from 'node:test';
import { bench, scratch, serve, visit } from '../support/bench.js';
import { punches } from '../support/scenarios.js';

const rules = (damage) => `skills:\n  heavy-punch: {damage: ${damage}}\n`;

test('saving an include by rename replays to the present tick, and a broken save keeps the battle', async (t) => {
  const path = scratch(t, { 'a.yaml': `${punches}include: [rules.yaml]\n`, 'rules.yaml': rules(25) });
  const tab = await bench(t, path('a.yaml'));
  const save = (text) => {
    writeFileSync(path('rules.yaml.tmp'), text);
    renameSync(path('rules.yaml.tmp'), path('rules.yaml'));
  };
  await tab.type('Tick', 4);
  save(rules(40));
  await tab.shows(tab.region('Forces'), /Ada60.*Bo60/);
  await tab.shows(tab.region('What changed'), /Reloaded a.yaml.*First difference: tick 2/);

  save(rules('lots'));
  await tab.shows(tab.page.getByRole('alert'), /rules.yaml:2:\d+.*heavy-punch: \{damage: lots\}/s);
  await tab.press('ArrowRight');
  await tab.shows(tab.region('Forces'), /Ada50.*Bo60/);

  save(rules(30));
  await tab.shows(tab.region('Forces'), /Ada50.*Bo70/);
  assert.equal(await tab.page.getByRole('alert').count(), 0);

  await tab.select('Bo');
  writeFileSync(path('a.yaml'), punches.replace('\n', '\n  - {name: Cy, faction: red, at: [5, 0]}\n'));
  await tab.shows(tab.region('Forces'), /Cy/);
  await tab.shows(tab.region('Selected character'), /^Bo/);
});

test('names stay text', async (t) => {
  const [name, other, faction] = ['<img src=x onerror="console.error(1)">', `</bdi>${'\u202e名'.repeat(20)}`, '<b>__proto__'];
  const scenario = {
    name: '<script>console.error(2)</script>',
    skills: { 'light-punch': { name: '<i onclick=x>jab</i>' } },
    characters: [
      { name, faction, at: [0, 0], skills: ['light-punch'] },
      { name: other, faction: 'constructor', at: [1, 0], skills: ['heavy-punch'] },
    ],
  };
  const path = scratch(t, { 'a.json': JSON.stringify(scenario) });
  const tab = await bench(t, path('a.json'));
  await tab.press('ArrowRight', 'n');
  for (const key of ['1', '3', '4', '2']) await tab.press(key);
  await tab.type('Starting HP', 5);
  await tab.shows(tab.region('What changed'), /victory for constructor/);
  for (const region of ['Forces', 'Events', 'Selected character', 'What changed']) assert.ok((await tab.region(region).textContent()).includes(name), region);
  await tab.region('Events').locator('.blow').first().click();
  await tab.shows(tab.page.getByRole('dialog'), /<img/);

  writeFileSync(path('a.json'), '{"<img src=y>": 1}');
  await tab.shows(tab.page.locator('.problem'), /<img src=y>/);
  assert.equal(await tab.page.locator('main img, dialog img, main i, main script, .faction b').count(), 0);
  assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test('two tabs work apart, share a reload, and outlive each other', async (t) => {
  const path = scratch(t, { 'a.yaml': punches });
  const server = await serve(t, path('a.yaml'));
  const [first, second] = [await visit(t, server), await visit(t, server)];
  await first.type('Tick', 3);
  await first.select('Ada');
  await first.press('Delete');
  await second.type('Tick', 4);
  await second.shows(second.region('Forces'), /Ada60.*Bo75/);

  writeFileSync(path('a.yaml'), punches.replace('name: Bo', 'hp: 90, name: Bo'));
  await first.shows(first.region('Forces'), /^(?!.*Ada).*Bo90/);
  await first.page.close();
  await second.press('ArrowRight');
  await second.shows(second.region('Forces'), /Ada50.*Bo65/);
});

test('work, undo and a report survive a reload of the page, and a restart of the server under another name', async (t) => {
  const path = scratch(t, { 'a.yaml': punches });
  const server = await serve(t, path('a.yaml'));
  const tab = await visit(t, server, { allowed: /WebSocket connection/ });
  await tab.select('Ada');
  await tab.press('2');
  await tab.type('Starting HP', 500);
  await tab.type('Tick', 3);
  await tab.click('Sweep');
  await tab.click('Run sweep');
  await tab.button('Save report').waitFor();
  await tab.settle();
  await tab.page.reload();
  await tab.shows(tab.region('Selected character'), /Ada.*470\/500/);

  await server.stop();
  await tab.page.getByText('The server has stopped').first().waitFor();
  await serve(t, `${path('.')}/./a.yaml`, '--addr', new URL(server.url).host);
  await tab.shows(tab.page.locator('#topbar .status'), /Reloads on save/);
  await tab.press('ArrowRight');
  await tab.shows(tab.region('Selected character'), /Ada.*460\/500/);
  await tab.click('Sweep');
  assert.deepEqual([await tab.page.locator('iframe').count(), await tab.page.locator('.stale').count()], [1, 0]);
  await tab.press('Escape', 'Control+z');
  await tab.shows(tab.region('Selected character'), /Ada.*60\/100/);
});

test('an opened file keeps its edits through a reload, and saves as a download', async (t) => {
  const path = scratch(t, { 'a.yaml': `# mine\n${punches}` });
  const tab = await bench(t);
  await tab.upload(path('a.yaml'));
  await tab.type('Seed', 7);
  await tab.choose('Scenario', { label: 'duel' });
  await tab.page.reload();
  await tab.choose('Scenario', { label: 'a.yaml' });
  await tab.page.reload();
  await tab.settle();
  const [file] = await Promise.all([tab.page.waitForEvent('download'), tab.press('Control+s')]);
  assert.equal(readFileSync(await file.path(), 'utf8'), `# mine\n${punches}seed: 7\n`);
  assert.equal(readFileSync(path('a.yaml'), 'utf8'), `# mine\n${punches}`);
});

test('the unsaved diff is shown, a conflict is settled, and Save writes the file', async (t) => {
  const text = (hp, seed) => `seed: ${seed} # luck\n${punches.replace('name: Ada', `name: Ada, hp: ${hp}`)}`;
  const path = scratch(t, { 'a.yaml': text(90, 1) });
  const tab = await bench(t, path('a.yaml'));
  await tab.select('Ada');
  await tab.press('2');
  await tab.type('Starting HP', 91);
  await tab.click('1 unsaved edit');
  await tab.shows(tab.labelled('Unsaved diff'), /- +- \{name: Ada, hp: 90.*\+ +- \{name: Ada, hp: 91/);
  await tab.press('Escape');

  writeFileSync(path('a.yaml'), text(92, 2));
  await tab.click('Settle…');
  await tab.shows(tab.region('Conflict at line 3'), /hp: 91.*hp: 92/s);
  await tab.click("Use the page's");
  await tab.click('Merge');
  assert.equal(readFileSync(path('a.yaml'), 'utf8'), text(92, 2));
  await tab.press('Control+s');
  assert.equal(readFileSync(path('a.yaml'), 'utf8'), text(91, 2));
  assert.equal(await tab.page.getByText('unsaved').count(), 0);
});

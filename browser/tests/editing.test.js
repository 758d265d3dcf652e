import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { bench, sandbox, scratch } from '../support/bench.js';
import { fencers, punches } from '../support/scenarios.js';

const hashOf = (path) => JSON.parse(sandbox('run', path, '--output', 'json')).hash;

test('changing a number shows what changed, and undo takes it back', async (t) => {
  const tab = await bench(t, scratch(t, { 'a.yaml': punches })('a.yaml'));
  await tab.type('Tick', 4);
  await tab.press('3');
  await tab.labelled('heavy-punch').locator('.opener').click();
  await tab.type('heavy-punch damage', 60);
  await tab.shows(tab.region('Forces'), /Ada60.*Bo40/);
  await tab.shows(tab.region('What changed'), /wasvictory for red.*nowvictory for blue.*First difference: tick 2.*Ada.*for 25.*for 60/);
  await tab.click('Go there');
  assert.equal(await tab.tick(), 2);

  await tab.type('heavy-punch damage', -1);
  await tab.shows(tab.page.getByRole('status'), /damage/);
  assert.equal(await tab.labelled('heavy-punch damage').inputValue(), '60');
  await tab.press('Control+z');
  assert.equal(await tab.labelled('heavy-punch damage').inputValue(), '25');
  await tab.press('Control+Shift+z');
  assert.equal(await tab.labelled('heavy-punch damage').inputValue(), '60');
});

test('every control of a skill list ends up in a download that runs to the same hash', async (t) => {
  const path = scratch(t, { 'a.yaml': fencers });
  const tab = await bench(t, path('a.yaml'));
  const slot = (place, skill) => tab.labelled(`Slot ${place}: ${skill}`);
  await tab.select('Ada');
  await tab.press('2');

  await slot(4, 'thrust').locator('.opener').click();
  await tab.choose('Criterion', 'lowest_hp');
  await tab.choose('Start', '0.3');
  await tab.click('Add trigger');
  await tab.choose('Test', 'hp_above', tab.labelled('Triggers'));
  await tab.type('Value', 0.1, tab.labelled('Triggers'));
  await tab.click('Add filter');
  await tab.choose('Test', 'channeling', tab.labelled('Filter'));
  await tab.choose('Value', 'action:heal', tab.labelled('Filter'));
  await tab.choose('Is or is not', 'not', tab.labelled('Filter'));
  await tab.shows(slot(4, 'thrust').locator('.opener'), /lowest HP enemy · not channeling heal · if enemy HP above 10% · from 0.3 s/);

  assert.ok(await tab.labelled('Behaviour').isDisabled());
  await tab.shows(tab.labelled('Target').locator('option:disabled'), /ally — .+/);
  await tab.button('Remove', slot(1, 'move')).click({ force: true });
  await tab.shows(tab.page.getByRole('status'), /innate/);

  await tab.click('Duplicate', slot(4, 'thrust'));
  await tab.click('Move up', slot(4, 'thrust'));
  await tab.click('Remove', slot(2, 'stab'));
  await slot(1, 'move').dragTo(slot(4, 'thrust'));
  await slot(4, 'move').locator('.opener').click();
  await tab.choose('Behaviour', 'away');
  await tab.choose('Target', 'hex');
  await tab.clickHex([-1, 0]);
  await tab.labelled('Enable advance').click();
  await tab.click('Assign');
  await tab.click('Assign', tab.labelled('kick'));
  await tab.shows(tab.labelled('Skill list'), /^kick.*thrust.*advance.*thrust.*moveaway \[-1, 0\]/);

  assert.equal(await tab.download('scenario', path('b.yaml')), hashOf(path('b.yaml')));
  assert.notEqual(hashOf(path('b.yaml')), hashOf(path('a.yaml')));
  assert.match(readFileSync(path('b.yaml'), 'utf8'), /skill: advance,\s+enabled: false/);
  assert.equal(readFileSync(path('a.yaml'), 'utf8'), fencers);
});

test('characters are added, moved and removed', async (t) => {
  const tab = await bench(t, scratch(t, { 'a.yaml': punches })('a.yaml'));
  await tab.press('ArrowRight', 'c');
  await tab.choose('Archetype', 'archer');
  await tab.choose('Faction', { label: 'a new faction…' });
  await tab.type('New faction', 'green');
  await tab.clickHex([0, -1]);
  await tab.shows(tab.region('Selected character'), /archer 1green · archer · \[0, -1\]/);
  await tab.shows(tab.region('What changed'), /They start differently.*is absent/);

  await tab.drag([0, -1], [0, 1]);
  await tab.shows(tab.region('Selected character'), /\[0, 1\]/);
  await tab.drag([0, 1], [1, 0]);
  await tab.shows(tab.page.getByRole('status'), /\[1, 0\]/);

  await tab.clickHex([0, 0]);
  await tab.press('Delete');
  assert.deepEqual((await tab.frame()).roster.map(({ label }) => label), ['Bo', 'archer 1']);
});

test('one member of an army of thousands is edited, and downloads to the same hash', async (t) => {
  const path = scratch(t);
  const tab = await bench(t, 'siege');
  await tab.select('800');
  await tab.press('2');
  await tab.type('Starting HP', 7);
  await tab.shows(tab.region('What changed'), /They start differently.*#800.*has 7 HP/);
  assert.equal(await tab.region('What changed').getByText(/has \d+ HP/).count(), 2, 'nobody else starts differently');
  assert.equal(await tab.download('scenario', path('b.yaml')), hashOf(path('b.yaml')));
});

test('cards are laid with valid beats and a preview, and download as a replay', async (t) => {
  const path = scratch(t, { 'a.yaml': fencers });
  const tab = await bench(t, path('a.yaml'));
  await tab.select('Ada');
  await tab.press('4');
  await tab.click('Take control');
  await tab.shows(tab.button('stab'), /reach/);
  await tab.click('advance');
  await tab.shows(tab.region('Preview'), /1.5 stamina, leaving 8.5.*longsword → sabre with Bo/);
  assert.ok(await tab.button('Lay at beat 8').isDisabled());
  await tab.click('Lay at beat 4');

  await tab.click('thrust');
  await tab.shows(tab.region('Preview'), /Damage on a hit20/);
  await tab.button('Lay at beat 5').hover();
  await tab.shows(tab.region('Preview'), /Overlapsadvance.*×1.1Damage on a hit22/);
  await tab.click('Lay at beat 5');
  await tab.click('spare retreat');
  await tab.click('Lay the card');
  await tab.click('Withdraw retreat');
  await tab.click('Play the tick');
  await tab.shows(tab.labelled('Ada, last tick'), /^advancethrust/);
  const played = (await tab.frame()).roster;

  await tab.download('replay', path('game.replay'));
  sandbox('replay', path('game.replay'));
  await tab.upload(path('game.replay'));
  await tab.shows(tab.page.locator('#topbar .status'), /Replay/);
  await tab.press('End');
  assert.deepEqual((await tab.frame()).roster, played);
  assert.ok(await tab.button('Sweep').isDisabled());
});

test('a sweep of the open scenario shows its report', async (t) => {
  const tab = await bench(t, 'duel');
  await tab.click('Sweep');
  await tab.labelled('Runs at each point').fill('40');
  await tab.labelled('Vary').fill('skills.thrust.damag');
  await tab.labelled('Over').fill('10..30:10');
  await tab.click('Run sweep');
  await tab.shows(tab.page.getByRole('alert'), /damag/);
  await tab.labelled('Vary').fill('skills.thrust.damage');
  await tab.click('Run sweep');
  const report = tab.page.frameLocator('iframe');
  await tab.shows(report.locator('body'), /skills\.thrust\.damage/);
  assert.ok((await report.locator('svg, img').count()) > 0);
});

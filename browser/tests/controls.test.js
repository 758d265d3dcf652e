import assert from 'node:assert/strict';
import test from 'node:test';
import { bench, scratch, serve, visit } from '../support/bench.js';
import { fencers } from '../support/scenarios.js';

const laptop = { viewport: { width: 1280, height: 800 } };

test('a double click acts once, Delete in a form stays there, and the focus follows a slot', async (t) => {
  const tab = await bench(t, scratch(t, { 'a.yaml': fencers })('a.yaml'));
  const skills = async () => (await tab.frame()).editor.slots.map(({ skill }) => skill).join(' ');
  await tab.select('Ada');
  await tab.press('2');
  await tab.button('Remove', tab.labelled('Slot 2: stab')).dblclick({ delay: 300 });
  await tab.settle();
  assert.equal(await skills(), 'move advance thrust');

  await tab.button('Move up', tab.labelled('Slot 3: thrust')).focus();
  await tab.press('Enter', 'Enter');
  assert.equal(await skills(), 'thrust move advance');
  await tab.labelled('List changes go to').click();
  await tab.press('Escape');
  await tab.select('Ada');
  await tab.labelled('List changes go to').focus();
  await tab.press('Delete');
  assert.equal((await tab.frame()).roster.length, 2);

  await tab.labelled('Tick').fill('0.2');
  await tab.press('Enter');
  assert.equal(await tab.labelled('Tick').inputValue(), '0');
});

test('a report says that it is out of date until another is finished', async (t) => {
  const tab = await bench(t, 'duel');
  await tab.click('Sweep');
  await tab.labelled('Runs at each point').fill('5');
  await tab.click('Run sweep');
  await tab.button('Save report').waitFor();
  await tab.press('Escape');
  await tab.type('Seed', 2);
  await tab.click('Sweep');
  await tab.labelled('Runs at each point').fill('1e30');
  await tab.click('Run sweep');
  await tab.shows(tab.page.getByRole('alert'), /^runs: .* is too large/);
  await tab.labelled('Runs at each point').fill('900000000');
  await tab.button('Run sweep').dblclick({ delay: 300 });
  await tab.shows(tab.page.locator('.progress'), /of 900,000,000/);
  await tab.click('Stop');
  await tab.button('Run sweep').waitFor();
  await tab.shows(tab.page.getByRole('dialog'), /The battle has changed/);
});

test('on a laptop the preview is in view, and no prompt covers the board', async (t) => {
  const tab = await visit(t, await serve(t, 'duel'), laptop);
  await tab.select('Ada');
  await tab.press('4');
  await tab.click('Take control');
  await tab.click('lunge');
  await tab.click('Lay the card');
  await tab.click('thrust');
  await tab.shows(tab.region('Preview'), /Chance/);
  const [preview, panel] = [await tab.region('Preview').boundingBox(), await tab.page.getByRole('tabpanel').boundingBox()];
  assert.ok(preview.y + preview.height <= panel.y + panel.height);

  await tab.press('c');
  const [banner, board] = [await tab.page.locator('.banner.prompt').boundingBox(), await tab.page.locator('#board').boundingBox()];
  assert.ok(banner.y >= board.y + board.height);
});

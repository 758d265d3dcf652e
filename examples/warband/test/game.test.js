// Plays the game in Chromium with the mouse and the keys. SANDBOX and CHROMIUM name those programs.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { drag, number, pixel, serve, untilTick, visit } from './support.js';

const saved = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('warband-1')));
const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'warband-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('the camp keeps to the budget and the ground, and outlives a reload', async (t) => {
  const page = await visit(t, await serve(t), { saved: '{"round": 99}' });
  assert.equal(await page.isDisabled('#fight'), true);
  await page.getByLabel('Buy Swords').click();
  await page.getByLabel('Buy Archers').click();
  await shows(page, '#blue', '504');
  await page.getByLabel('Armour: Swords 1').click();
  assert.equal(await number(page, '#gold'), 1150 - 100 - 110 - 20);

  const place = async () => (await saved(page)).companies.slice(0, 1).flatMap(({ column, row }) => [column, row]);
  assert.deepEqual(await place(), [34, 42]);
  await drag(page, [40, 50], [90, 50]); // past the front
  await drag(page, [40, 50], [28, 50]); // onto the archers
  assert.deepEqual(await place(), [34, 42]);
  await drag(page, [40, 50], [30, 90]);
  assert.deepEqual(await place(), [24, 82]);

  await page.getByLabel('Dismiss: Archers 2').click();
  await page.reload();
  await shows(page, '#blue', '288');
  assert.equal(await number(page, '#gold'), 1150 - 100 - 20);
  await page.click('#muster');
  assert.equal(await page.isDisabled('[aria-label="Buy Healers"]'), true);
});

test('a battle of 5,000 is fought and won, its replay checks, and the survivors go on', async (t) => {
  const folder = scratch(t);
  const page = await visit(t, await serve(t, join(folder, 'site')), { saved: JSON.stringify({ round: 0, gold: 2000, raised: 0, companies: [] }) });
  await page.click('#muster');
  await shows(page, '#blue', /\d,\d/);
  const mustered = await number(page, '#blue');
  assert.ok(mustered + await number(page, '#red') >= 5000);
  await page.click('#fight');
  await page.click('#pause');

  await page.mouse.click(...await pixel(page, 40, 50));
  await shows(page, '#inspector', /Swords 1.*holding.*sword.*march/);
  assert.equal(await number(page, '#selected'), 288);
  await drag(page, [33.2, 41.4], [52, 50.5]);
  assert.equal(await number(page, '#selected'), 144);
  await page.mouse.click(...await pixel(page, 56, 46), { button: 'right' });
  await shows(page, '.card:has-text("Swords 1")', 'split');
  await page.click('.card:has-text("Swords 1")');
  await page.keyboard.press('h');
  await shows(page, '.card:has-text("Swords 1")', '288 · holding');

  const enemies = await number(page, '#red');
  await page.keyboard.press('m');
  await page.mouse.click(...await pixel(page, 133, 50));
  await shows(page, '#recharge', /\d/);
  assert.ok(await number(page, '#red') < enemies - 50, 'the meteor kills archers');

  await page.keyboard.press('s');
  await page.keyboard.press('s');
  await untilTick(page, 70);
  await page.keyboard.press('a');
  await page.keyboard.press('c');
  await shows(page, '#notice h2', /./);
  assert.equal(await page.textContent('#notice h2'), 'Victory');
  const survivors = await number(page, '#blue');

  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#notice a')]);
  await download.saveAs(join(folder, 'warband.replay'));
  const checked = execFileSync(process.env.SANDBOX, ['replay', join(folder, 'warband.replay')], { encoding: 'utf8' });
  assert.match(checked, new RegExp(`matches its recording over ${await number(page, '#tick')} ticks`));
  assert.ok(checked.includes((await page.getAttribute('#notice a', 'title')).match(/[0-9a-f]{16}/)[0]), checked);

  await page.click('#notice .primary');
  await shows(page, '#round', 'Battle 2');
  await shows(page, '#tick', /^tick 0$/);
  const carried = await number(page, '#blue');
  assert.ok(carried > survivors && carried < mustered);
  assert.ok((await saved(page)).companies.every(({ rank }) => rank === 1));
});

test('a lost battle leaves the army as it was', async (t) => {
  const companies = [{ name: 'Healers 1', kind: 'healers', men: 4, rank: 0, weapons: 0, armour: 0, column: 46, row: 62 }];
  const page = await visit(t, await serve(t), { saved: JSON.stringify({ round: 0, gold: 0, raised: 1, companies }) });
  await page.click('#fight');
  await shows(page, '.card', 'holding');
  await page.keyboard.press('m');
  await page.mouse.click(...await pixel(page, 49, 64));
  await shows(page, '#notice h2', 'Your warband breaks');
  await page.keyboard.press('Enter');
  await shows(page, '#blue', /^4$/);
});

import assert from 'node:assert/strict';
import test from 'node:test';
import { bench, scratch } from '../support/bench.js';
import { fencers, punches, volley } from '../support/scenarios.js';

test('the first screen offers the stock, and says what to try', async (t) => {
  const tab = await bench(t);
  await tab.shows(tab.page.locator('#welcome'), /rivals.*duel.*siege.*Ask why/s);
  await tab.page.getByRole('button', { name: /^duel/ }).click();
  await tab.shows(tab.page.getByRole('tabpanel'), /Things to try/);
  await tab.press('?');
  await tab.shows(tab.page.getByRole('dialog'), /Play or pause/);
  await tab.press('Escape', 'n');

  for (const key of ['1', '2', '3', '4', '5', '6']) {
    await tab.press(key);
    const unlabelled = await tab.page.evaluate(() => [...document.querySelectorAll('button, input, select')]
      .filter((control) => !control.ariaLabel && !control.labels.length && !control.textContent).map((control) => control.outerHTML));
    assert.deepEqual(unlabelled, []);
  }
});

test('time goes forwards and back, by button, key and scrubber', async (t) => {
  const tab = await bench(t, scratch(t, { 'a.yaml': punches })('a.yaml'));
  const forces = tab.region('Forces');
  await tab.click('Step');
  await tab.press('ArrowRight', 'ArrowRight');
  await tab.shows(forces, /Ada70.*Bo75/);
  await tab.press('ArrowLeft');
  await tab.shows(forces, /Ada80.*Bo100/);

  await tab.shows(tab.page.locator('.forecast'), /victory for redat tick 10/);
  const scrubber = await tab.labelled('Scrub').boundingBox();
  await tab.page.mouse.click(scrubber.x + scrubber.width * 0.7, scrubber.y + 10);
  await tab.settle();
  assert.equal(await tab.tick(), 7);

  await tab.press('Home', ']', ']', ']', 'Space');
  await tab.shows(tab.page.locator('.banner'), /Victory for red after 10 ticks/);
  await tab.button('Play the battle').waitFor();
  await tab.shows(tab.region('Events'), /Ada falls/);
  await tab.type('Tick', 999);
  assert.equal(await tab.tick(), 10);
  await tab.select('Ada');
  await tab.click('tick 9');
  await tab.shows(tab.region('Selected character'), /Ada.*10\/100/);
});

test('a character explains its slots, its timeline, its engagement and its attacks', async (t) => {
  const tab = await bench(t, scratch(t, { 'a.yaml': fencers })('a.yaml'));
  await tab.clickHex([0, 0]);
  await tab.shows(tab.labelled('Slots'), /moverejected: disabled.*stabrejected: out of range.*longsword.*advanceselected.*thrustselected/);
  await tab.shows(tab.region('Engagement with Bo').locator('[aria-current]'), /^longsword$/);
  await tab.labelled('Pressure: 70% to 30%').waitFor();

  const box = (who, skill) => tab.labelled(`${who}, coming tick`).locator('.card', { hasText: skill }).boundingBox();
  const [thrust, advance, hold] = [await box('Ada', 'thrust'), await box('Ada', 'advance'), await box('Bo', 'hold')];
  assert.ok(thrust.x === advance.x && advance.x === hold.x, 'cards on one beat line up');
  assert.ok(thrust.y < advance.y && advance.y < hold.y && thrust.width < advance.width);

  await tab.press('ArrowRight');
  const itemised = /thrust55%Bo’s stationary\+10%Chance65%thrust20Ada’s advance×1.1Damage on a hit22/;
  const [x, y] = await tab.pointOf([1, 0]);
  const [beside] = await tab.pointOf([0, 0]);
  for (const open of [
    () => tab.region('Events').locator('.blow').click(),
    () => tab.labelled('Ada, last tick').getByText('thrust').click(),
    () => tab.page.mouse.click(x, y - (x - beside) * 0.34 - 8),
  ]) {
    await open();
    await tab.shows(tab.page.getByRole('dialog'), itemised);
    await tab.press('Escape');
  }
});

test('10,000 agents can be sought, zoomed, picked and followed', async (t) => {
  const tab = await bench(t, 'armies');
  await tab.type('Tick', 30);
  const far = await tab.frame();
  assert.equal(far.tick, 30);
  assert.equal(far.board.dots.length / 4, far.factions[0].survivors + far.factions[1].survivors);
  await tab.shows(tab.region('Events'), /attacks, [\d,]+ damage/);

  const struck = far.board.dots.findIndex((value, index) => index % 4 === 3 && value >= 100);
  await tab.clickHex(far.board.dots.slice(struck - 3, struck - 1));
  await tab.press(...Array(7).fill('+'));
  const near = await tab.frame();
  assert.ok(near.board.pieces.length < 1000 && near.board.pieces.some(({ id }) => id === near.focus.id));
  assert.ok(near.board.intents.length > 0 && near.board.marks.length > 0);

  await tab.choose('Events of', { label: near.focus.label });
  const lines = await tab.region('Events').getByRole('listitem').allTextContents();
  assert.ok(lines.length > 0 && lines.every((line) => line.includes(near.focus.label)));

  const before = await tab.pointOf([0, 0]);
  await tab.page.mouse.move(600, 300);
  await tab.page.mouse.down();
  await tab.page.mouse.move(640, 330);
  await tab.page.mouse.up();
  assert.deepEqual((await tab.pointOf([0, 0])).map((value, axis) => Math.round(value - before[axis])), [40, 30]);
});

test('one character is found before it arrives, and followed through a large battle', async (t) => {
  const tab = await bench(t, 'siege');
  await tab.select('3500');
  await tab.shows(tab.region('Selected character'), /#3500.*It arrives at tick 120/);
  await tab.click('tick 120');
  await tab.press('g');
  await tab.choose('Events of', '3500');
  await tab.type('Tick', 160);
  const { focus, log } = await tab.frame();
  const [[x, y], box] = [await tab.pointOf(focus.at), await tab.page.locator('#board').boundingBox()];
  assert.deepEqual([x - box.x - box.width / 2, y - box.y - box.height / 2].map((off) => Math.abs(off) < 1), [true, true]);
  assert.deepEqual([log.pages[0].tick, log.pages[0].lines[0].type, log.partial], [119, 'spawn', false]);
});

test('every blow behind a number is itemised, with the reactions that it set off', async (t) => {
  const tab = await bench(t, scratch(t, { 'a.yaml': volley })('a.yaml'));
  await tab.press('ArrowRight');
  const [[x, y], [beside]] = [await tab.pointOf([0, 0]), await tab.pointOf([1, 0])];
  await tab.page.mouse.click(x, y - (beside - x) * 0.34 - 6);
  await tab.shows(tab.page.getByRole('dialog'), /24 of 30 blows/);
  await tab.click('Itemise more of the other 6');
  assert.equal(await tab.page.locator('.parties').count(), 30);
  await tab.shows(tab.labelled('Chain'), /Bo's thorns react.*thorns deal 1/);
});

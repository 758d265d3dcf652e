// Takes the manual's screenshots. `npm --prefix browser run screenshots` runs it.

import test from 'node:test';
import { serve, visit } from './support/bench.js';

/** @param {string} name */
const pathOf = (name) => new URL(`../docs/images/workbench-${name}.png`, import.meta.url).pathname;

test('screenshots', async (t) => {
  const tab = await visit(t, await serve(t, 'rivals'));
  /** @param {string} name */
  const take = async (name) => {
    await tab.page.mouse.move(0, 0);
    await tab.shows(tab.page.locator('.forecast'), /at tick/);
    await tab.page.screenshot({ path: pathOf(name) });
  };
  await tab.type('Tick', 3);
  await tab.select('Ada');
  await take('duel');

  await tab.choose('Scenario', { label: 'stock: crossing' });
  await tab.press('5');
  await tab.click('forest');
  await tab.drag([5, 0], [5, 2]);
  await tab.click('Done');
  await tab.type('Tick', 1);
  await tab.shows(tab.region('What changed'), /was.* after .*now.* after /);
  await take('level');

  await tab.type('Tick', 5);
  await tab.select('Bram');
  await tab.press('6');
  await tab.choose('Section', 'conditions');
  await tab.click('retaliation');
  await tab.type('reactions 0 if', 'distance == 1 and hp > max_hp * 75%');
  await tab.shows(tab.region('What changed'), /was.* after .*now.* after /);
  await take('skirmish');

  await tab.choose('Scenario', { label: 'stock: field' });
  await tab.type('Tick', 66);
  await tab.press('f');
  await take('armies');
});

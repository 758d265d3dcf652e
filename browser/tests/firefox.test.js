// What leans most on the browser, in Firefox: saving, reconnecting and downloading. Puppeteer drives it by WebDriver BiDi.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { sandbox, scratch, serve } from '../support/bench.js';
import { punches } from '../support/scenarios.js';

const patience = 60_000;

test('in Firefox, edits are made, kept, merged, saved and downloaded', { skip: !process.env.FIREFOX && 'Firefox is not installed' }, async (t) => {
  const path = scratch(t, { 'a.yaml': `# mine\n${punches}` });
  const server = await serve(t, path('a.yaml'));
  const browser = await puppeteer.launch({
    browser: 'firefox', executablePath: process.env.FIREFOX, timeout: patience, defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': path('.'), 'browser.download.alwaysOpenPanel': false },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(patience);
  page.on('pageerror', (error) => /establish a connection/.test(error.message) || faults.push(error.message));

  const settle = () => page.waitForSelector('body[aria-busy=false]');
  const shows = (selector, text) => page.waitForFunction((where, what) => document.querySelector(where)?.textContent.includes(what), {}, selector, text).then(settle);
  const click = (text) => page.locator(`::-p-xpath(//button[normalize-space()="${text}"])`).click().then(settle);
  const chord = async (key) => {
    await page.keyboard.down('Control');
    await page.keyboard.press(key);
    await page.keyboard.up('Control');
    await settle();
  };
  const type = async (label, text) => {
    await page.locator(`[aria-label="${label}"]`).click();
    await chord('a');
    await page.keyboard.type(`${text}\n`);
    await settle();
  };
  const downloaded = async (name) => {
    for (const began = Date.now(); !existsSync(path(name)) || readFileSync(path(name)).length === 0; await setTimeout(50)) assert.ok(Date.now() - began < patience, name);
    return path(name);
  };

  await page.goto(server.url);
  await settle();
  await type('Find a character', 'Ada');
  await click('Edit');
  await type('Starting HP', 500);
  await click('Level');
  await click('wall');
  const [x, y] = await page.evaluate(async () => {
    const [[across, down], board] = [(await import('/board/camera.js')).pointOf([0, 1]), document.getElementById('board').getBoundingClientRect()];
    return [board.x + across, board.y + down];
  });
  await page.mouse.click(x, y);
  await shows('#topbar', '2 unsaved edits');
  await page.reload();
  await shows('.summary', '500/500');

  await server.stop();
  await page.waitForFunction(() => document.body.textContent.includes('The server has stopped'));
  writeFileSync(path('a.yaml'), `# ours\n${punches}`);
  await serve(t, path('a.yaml'), '--addr', new URL(server.url).host);
  await shows('#topbar', 'Reloads on save');
  const edited = `# ours\n${punches.replace('hold]}', 'hold], hp: 500}')}board: {blocked: [[0, 1]]}\n`;

  await click('Download');
  await click('Download scenario');
  assert.equal(readFileSync(await downloaded('a-edited.yaml'), 'utf8'), edited);
  await click('Download replay');
  sandbox('replay', await downloaded('a-edited-0.replay'));
  await page.keyboard.press('Escape');

  await chord('s');
  await shows('#toast', 'Saved a.yaml');
  assert.equal(readFileSync(path('a.yaml'), 'utf8'), edited);
  await chord('z');
  await shows('#topbar', 'unsaved');
  assert.deepEqual(faults, []);
});

// Starts a workbench and a browser for a test. A test fails if its page logs an error or leaves the server.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { chromium } from 'playwright-core';

const patience = 60_000;

let browser;
after(() => browser?.close());

/** Runs the sandbox, and returns what it prints. */
export function sandbox(...args) {
  return execFileSync(process.env.SANDBOX, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

/** Writes files into a new directory, and returns a function from a name to its path. */
export function scratch(t, files = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'fray-browser-'));
  t.after(() => rmSync(directory, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text);
  return (name) => join(directory, name);
}

/** Starts `sandbox serve` on a free port, unless the arguments name one. */
export async function serve(t, ...args) {
  const server = spawn(process.env.SANDBOX, ['serve', '--addr', '127.0.0.1:0', ...args], { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(server, 'exit');
  const stop = () => {
    server.kill('SIGINT');
    return exited;
  };
  t.after(stop);
  const [line] = await Promise.race([once(server.stdout, 'data'), exited]);
  assert.match(String(line), /^http:/);
  return { url: String(line).trim(), stop };
}

/** Opens a tab on a workbench. */
export async function visit(t, { url }, { viewport = { width: 1440, height: 900 }, allowed = /$^/ } = {}) {
  browser ??= await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-quic'] });
  const context = await browser.newContext({ viewport, reducedMotion: 'reduce' });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(patience);
  page.on('console', (message) => message.type() === 'error' && !allowed.test(message.text()) && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(`asked for ${request.url()}`));
  await page.goto(url);
  const tab = new Tab(page, faults);
  t.after(() => context.close());
  await tab.settle();
  return tab;
}

/** Starts a workbench, and opens a tab on it. */
export async function bench(t, ...args) {
  return visit(t, await serve(t, ...args));
}

/** What a designer does on the page. Each action waits for the page to show its result. */
class Tab {
  constructor(page, faults) {
    this.page = page;
    this.faults = faults;
  }

  async settle() {
    await this.page.waitForSelector('body[aria-busy=false]');
    assert.deepEqual(this.faults, []);
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  labelled(name, within = this.page) {
    return within.getByLabel(name, { exact: true });
  }

  async click(name, within) {
    await this.button(name, within).first().click();
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async type(label, value, within) {
    await this.labelled(label, within).fill(String(value));
    await this.press('Enter');
    await this.page.evaluate(() => document.activeElement.blur());
  }

  async choose(label, option, within) {
    await this.labelled(label, within).selectOption(option);
    await this.settle();
  }

  select(name) {
    return this.type('Find a character', name);
  }

  async tick() {
    return Number(await this.labelled('Tick').inputValue());
  }

  /** Waits until an element's text matches. */
  async shows(locator, pattern) {
    await locator.filter({ hasText: pattern }).first().waitFor({ state: 'attached' }).catch(async (error) => {
      assert.match((await locator.allTextContents()).join('\n'), pattern);
      throw error;
    });
    await this.settle();
  }

  /** Returns the page's own state, for what is drawn only on the canvas. */
  frame() {
    return this.page.evaluate(async () => (await import('/state.js')).state.frame);
  }

  /** Returns where a hex is on the page. */
  async pointOf(at) {
    const [x, y] = await this.page.evaluate(async (hex) => (await import('/board/camera.js')).pointOf(hex), at);
    const box = await this.page.locator('#board').boundingBox();
    return [box.x + x, box.y + y];
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.pointOf(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pointOf(to)), { steps: 3 });
    await this.page.mouse.up();
    await this.settle();
  }

  async clickHex(at) {
    await this.page.mouse.click(...(await this.pointOf(at)));
    await this.settle();
  }

  /** Downloads the scenario or a replay to a path, and returns the hash that the page promised, if any. */
  async download(what, path) {
    await this.shows(this.page.locator('.forecast'), /at tick/);
    await this.click('Download');
    const [hash] = await this.page.locator('.hash').allTextContents();
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.click(`Download ${what}`)]);
    await file.saveAs(path);
    await this.press('Escape');
    return hash;
  }

  async upload(path, name = /^Open/) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.page.getByRole('button', { name }).first().click()]);
    await chooser.setFiles(path);
  }
}

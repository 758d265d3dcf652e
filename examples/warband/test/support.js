// Serves the game as its README does, and opens it in Chromium. A test fails if the page logs an error.

import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** With a folder, it builds the game there and serves that. */
export async function serve(t, outDir) {
  const settings = { root, logLevel: 'error', server: { port: 0 }, preview: { port: 0, host: '127.0.0.1' }, build: { outDir, emptyOutDir: true } };
  if (outDir) await build(settings);
  const server = outDir ? await preview(settings) : await (await createServer(settings)).listen();
  t.after(() => server.close());
  return server.resolvedUrls.local[0];
}

export async function launch(t, viewport = { width: 1440, height: 860 }) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-quic', '--disable-gpu'] });
  const page = await browser.newPage({ viewport });
  const faults = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  page.setDefaultTimeout(240_000);
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.stack));
  return page;
}

export async function visit(t, url, { saved, viewport } = {}) {
  const page = await launch(t, viewport);
  if (saved) await page.addInitScript((text) => localStorage.length === 0 && localStorage.setItem('warband-1', text), saved);
  await page.goto(`${url}?seed=1`);
  await page.locator('#red', { hasText: /\d/ }).waitFor();
  return page;
}

/** The pixel of a column and a row of the map, while the whole of it is in view. */
export async function pixel(page, column, row) {
  const { x, y, width, height } = await page.locator('#field').boundingBox();
  const [across, down] = [159.5 * Math.sqrt(3), 123 * 1.5];
  const scale = Math.min(width / (across + 4), height / (down + 4));
  return [x + width / 2 + (column * Math.sqrt(3) - across / 2) * scale, y + height / 2 + (row * 1.5 - down / 2) * scale];
}

export async function drag(page, from, to) {
  await page.mouse.move(...await pixel(page, ...from));
  await page.mouse.down();
  await page.mouse.move(...await pixel(page, ...to), { steps: 2 });
  await page.mouse.up();
}

export async function number(page, selector) {
  return Number((await page.textContent(selector)).replace(/\D/g, ''));
}

export function untilTick(page, tick) {
  return page.waitForFunction((least) => Number(document.getElementById('tick').textContent.slice(5)) >= least, tick, { polling: 50 });
}

// The package in a page with no bundler, as the manual describes.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { Battle, Content } from 'fray';
import { launch, root } from './support.js';

const html = `<script type="importmap">{"imports": {"fray": "/fray/src/index.js"}}</script>
<script type="module">
  import { Battle, Content } from 'fray';
  const battle = await Battle.create(await Content.stock('skirmish'), { seed: 7 });
  battle.step(1000);
  document.body.append(battle.hash());
</script>`;

test('an import map is enough, and the page agrees with Node', async (t) => {
  const page = await launch(t);
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname.startsWith('/fray/') ? { path: join(root, 'node_modules', pathname) } : { body: html, contentType: 'text/html' });
  });
  await page.goto('http://localhost/'); // Every request is answered above.
  const battle = await Battle.create(await Content.stock('skirmish'), { seed: 7 });
  battle.step(1000);
  assert.equal(await page.locator('body', { hasText: /./ }).textContent(), battle.hash());
});

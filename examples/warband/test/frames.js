// Prints what a frame costs the page's thread in the thick of the first battle. With a path, it saves a picture too.

import { drag, pixel, serve, untilTick, visit } from './support.js';

const endings = [];
const t = { after: (ending) => endings.unshift(ending) };
try {
  const page = await visit(t, await serve(t));
  await page.click('#muster');
  await page.click('#fight');
  await untilTick(page, 1);
  await page.keyboard.press('a');
  await page.keyboard.press('c');
  await untilTick(page, 50);

  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () => (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  const [frames, before, began] = [120, await busy(), performance.now()];
  await page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, frames);
  console.log(`${(frames * 1000 / (performance.now() - began)).toFixed(0)} frames a second, and ${((await busy() - before) / frames).toFixed(1)} ms of CPU time in each`);

  if (process.argv[2]) {
    await page.keyboard.press('m');
    await page.mouse.click(...await pixel(page, 97, 58));
    await page.mouse.click(...await pixel(page, 70, 58));
    await drag(page, [60, 70], [90, 84]);
    await page.mouse.move(...await pixel(page, 82, 60));
    await page.mouse.wheel(0, -230);
    await page.waitForTimeout(1000);
    await page.screenshot({ path: process.argv[2] });
  }
} finally {
  for (const ending of endings) await ending();
}

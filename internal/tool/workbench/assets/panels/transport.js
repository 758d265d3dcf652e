// The controls of time, and a scrubber that charts each faction's HP to the end of the battle.

import { h } from '../dom.js';
import { lookOf } from '../palette.js';
import { state, update } from '../state.js';
import { present, seek, seekEnd, speeds, step, togglePlay } from '../time.js';
import { ending, number } from '../words.js';
import { choice, field, iconButton, input } from './controls.js';

/** @import { Document, Forecast, Frame } from '../protocol.js' */

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function transport(open, frame) {
  const atStart = frame.tick <= open.first ? 'This is the start.' : '';
  const atEnd = frame.ended ? 'The battle has ended.' : '';
  const forecast = state.outlook?.after;
  const rates = speeds.map((speed) => ({ value: String(speed), label: `${speed} / s` }));
  return [
    h('div.buttons', {},
      iconButton('start', 'Go to the start', () => seek(open.first), { keys: 'Home', refusal: atStart }),
      iconButton('back', 'Step back', () => step(-1), { keys: '←', repeats: true, refusal: atStart }),
      iconButton(state.playing ? 'pause' : 'play', state.playing ? 'Pause' : 'Play the battle', togglePlay, { keys: 'Space', class: 'primary' }),
      iconButton('on', 'Step', () => step(1), { keys: '→', repeats: true, refusal: atEnd }),
      iconButton('end', 'Go to the end', seekEnd, { keys: 'End', refusal: atEnd }),
      choice('Ticks a second', rates, String(state.speed), (speed) => update({ speed: Number(speed) }))),
    field('Tick', input('Tick', state.seeking ?? frame.tick, (tick) => seek(Number(tick)), { min: open.first })),
    chart(open, 'Scrub'),
    h('p.forecast', {}, forecast
      ? [h('strong', {}, ending(forecast)), h('span', {}, `at tick ${number(forecast.ticks)}`)]
      : h('span', {}, 'looking ahead…')),
  ];
}

/**
 * @param {Document} open
 * @param {string} label
 */
export function chart({ first, work }, label) {
  const { outlook } = state;
  const compared = outlook && outlook.revision !== state.dismissed ? outlook : null;
  const last = Math.max(state.horizon, compared?.before?.ticks ?? 0, first + 1);
  const along = (/** @type {number} */ tick) => (100 * (Math.min(tick, last) - first)) / (last - first);
  const peak = Math.max(1, ...[outlook?.after, compared?.before].flatMap((forecast) => forecast?.curve.flatMap(({ hp }) => hp) ?? []));
  /** @type {(forecast: Forecast | null | undefined, classes: string) => import('../dom.js').View[] | undefined} */
  const curves = (forecast, classes) => forecast?.factions.map(({ name }, faction) => h('polyline', {
    class: classes, stroke: lookOf(name).colour,
    points: forecast.curve.map(({ tick, hp }) => `${along(tick).toFixed(2)},${(100 - (100 * (hp[faction] ?? 0)) / peak).toFixed(1)}`).join(' '),
  }));
  const ordered = [...new Set(work.orders?.map(({ tick }) => tick))];
  return h('div.scrubber', { title: "Each faction's HP. Dotted lines are the battle before the last change." },
    h('svg', { viewBox: '0 -6 100 112', preserveAspectRatio: 'none', 'aria-hidden': true }, curves(compared?.before, 'was'), curves(outlook?.after, 'now')),
    h('div', {},
      compared?.change?.parted && h('span.parted', { style: `left: ${along(compared.change.tick)}%` }),
      ordered.map((tick) => h('span.ordered', { style: `left: ${along(tick)}%` }))),
    h('span.head', { style: `left: ${along(present())}%` }),
    h('input', {
      type: 'range', 'aria-label': label, min: first, max: last, value: String(present()),
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => seek(Number(target.value)),
    }));
}

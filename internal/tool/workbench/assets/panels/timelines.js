// Channel lanes over ten beats: the selected character above its opponent, in the last tick and the coming one.

import { h } from '../dom.js';
import { lay, withdraw } from '../orders.js';
import { styleOf } from '../palette.js';
import { openAccounts } from '../selection.js';
import { state, update } from '../state.js';
import { count, number, plain, resultsText } from '../words.js';
import { button, who } from './controls.js';
import { chart } from './transport.js';

/** @import { Card, Document, Frame, Hand, Timeline } from '../protocol.js' */

const beats = [...Array(10).keys()];

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function timelines(open, { focus, hand, tick, ended }) {
  if (!focus) return overview(open);
  const { channels } = open.catalogue;
  const choosing = state.card && hand?.beats ? hand : undefined;
  return h('div.chart', {},
    h('span'), h('span'),
    ruler(tick > open.first ? `Tick ${number(tick - 1)}` : 'The start', tick > open.first ? 'just played' : 'nothing played yet'),
    ruler(ended ? 'The end' : `Tick ${number(tick)}`, choosing ? 'click a beat to lay the card' : ended ? '' : 'coming', choosing),
    focus.timelines.map((timeline, index) => {
      const other = focus.timelines[1 - index];
      return [
        h('div.owner', {}, who(timeline.who)),
        h('div.channels', {}, [...channels, 'result'].map((channel) => h('span', {}, plain(channel)))),
        lanes(timeline, 'last', other, channels),
        lanes(timeline, 'coming', other, channels, index === 0 ? choosing?.ghost : undefined),
      ];
    }));
}

/**
 * With nobody selected, the space shows the course of the whole battle.
 * @param {Document} open
 */
function overview(open) {
  return h('div.overview', {},
    h('p.line', {}, h('strong', {}, 'HP of each faction, from start to end'), h('span.note', {}, 'Select a character to see its timeline here.')),
    chart(open, 'Scrub the chart'));
}

/**
 * @param {string} title
 * @param {string} remark
 * @param {Hand} [hand] makes the beats places to lay its chosen card
 */
function ruler(title, remark, hand) {
  const preview = (/** @type {number | undefined} */ hoveredBeat) => () => update({ hoveredBeat });
  return h('div.ruler', {},
    h('p', {}, h('strong', {}, title), h('span', {}, remark)),
    h('div.beats', {}, beats.map((beat) => {
      if (!hand?.beats) return h('span', {}, beat);
      const refusal = hand.beats[beat];
      const [enter, leave] = [preview(refusal ? undefined : beat), preview(undefined)];
      return button(beat, () => lay(beat), {
        refusal, 'aria-label': `Lay at beat ${beat}`, onpointerenter: enter, onfocus: enter, onpointerleave: leave, onblur: leave,
      });
    })));
}

/**
 * @param {Timeline} timeline
 * @param {'last' | 'coming'} when
 * @param {Timeline | undefined} other
 * @param {string[]} channels
 * @param {Card} [ghost]
 */
function lanes(timeline, when, other, channels, ghost) {
  // The other's timed attacks are shaded across these lanes, to show what they meet.
  const whole = timeline[when].some((card) => !card.channels);
  const threats = other?.[when].filter((card) => !whole && card.action === 'attack' && card.channels) ?? [];
  const own = timeline.who.id === state.selected;
  return h('div.lanes', { role: 'group', 'aria-label': `${timeline.who.label}, ${when} tick`, style: `--lanes: ${channels.length}` },
    threats.map(({ start, end }) => h('span.threat', { style: `grid-area: 1 / ${start + 1} / -2 / ${end + 1}` })),
    timeline[when].flatMap((card) => blocks(card, channels, own && card.commanded ? 'commanded' : '')),
    timeline[when].map(result),
    ghost && blocks(ghost, channels, 'ghost'));
}

/**
 * Returns a block for each lane of a card, or one for all the lanes.
 * @param {Card} card
 * @param {string[]} channels
 * @param {string} kind
 */
function blocks(card, channels, kind) {
  const { skill, start, end, left, target } = card;
  const rows = card.channels?.map((channel) => `${channels.indexOf(channel) + 1}`) ?? ['1 / -2'];
  const detail = [!card.channels && target && `target ${target}`, left > 0 && `acts in ${count(left, 'tick')}`].filter(Boolean).join(', ');
  const blows = blowsOf(card);
  const [press, hint] = blows.length > 0 ? [() => openAccounts(blows), 'Click to itemise.'] : kind === 'commanded' ? [() => withdraw(card), 'Click to withdraw.'] : [];
  const title = `${skill}${target ? ` at ${target}` : ''}, from beat ${start} to ${end}. ${hint ?? ''}`.trim();
  return rows.map((row) => h(press ? 'button.card' : 'span.card', {
    class: `${kind} ${card.channels ? '' : 'whole'}`, title, onclick: press && ((/** @type {MouseEvent} */ { detail }) => detail < 2 && press()),
    style: `grid-row: ${row}; grid-column: ${start + 1} / ${end + 1}; --action: ${styleOf(card.action).colour}`,
  }, h('span.name', {}, skill), detail && h('span.detail', {}, detail)));
}

/**
 * Writes what came of a card beneath its beats.
 * @param {Card} card
 */
function result(card) {
  const { results, start, end } = card;
  const blows = blowsOf(card);
  return results && h('span.result', {
    class: `${results.find(({ amount }) => amount)?.kind ?? ''} ${blows.length > 0 ? 'blow' : ''}`, style: `grid-column: ${start + 1} / ${end + 1}`,
    onclick: blows.length > 0 ? () => openAccounts(blows) : undefined,
  }, resultsText(results));
}

/** @param {Card} card */
function blowsOf({ results = [] }) {
  return results.flatMap(({ blow }) => blow ?? []);
}

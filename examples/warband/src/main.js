// Warband: the campaign, from camp to battle and back.

import { Camp } from './camp.js';
import { Campaign } from './campaign.js';
import { Field } from './field.js';
import { Fight } from './fight.js';
import { announce, byId, count, element } from './page.js';
import { Pointer } from './pointer.js';
import { rounds } from './rounds.js';
import { loadCampaign, saveCampaign } from './saving.js';
import { ENEMY, PLAYER } from './scenario.js';
import { Simulation } from './simulation.js';

/** @typedef {import('./session.js').Frame} Frame */
/**
 * What the screens share.
 * @typedef {{simulation: Simulation, field: Field, pointer: Pointer, seed: number, onFrame: (frame: Frame) => void, showStrengths: (frame: Frame) => void}} Game
 */

/** @param {string} message */
function showFault(message) {
  announce('The game has stopped', [message], ['Reload']).then(() => location.reload());
}

/** @param {Frame} frame */
function showStrengths({ strengths, opening, tick }) {
  for (const side of [PLAYER, ENEMY]) {
    byId(side).textContent = count(strengths[side] ?? 0);
    byId(side).style.setProperty('--left', `${opening[side] ? 100 * strengths[side] / opening[side] : 0}%`);
  }
  byId('tick').textContent = `tick ${tick}`;
}

/**
 * Tells how a battle ended, and returns the campaign to go on with.
 * @param {Game} game
 * @param {Campaign} campaign
 * @param {Frame} last
 */
async function conclude(game, campaign, { winner, outcome, strengths, opening, companies, tick }) {
  const { bytes, hash } = await game.simulation.call('replay');
  const href = URL.createObjectURL(new Blob([bytes]));
  const save = [element('a.button', { href, download: 'warband.replay', title: `It ends with the hash ${hash}.` }, 'Save the replay')];
  const toll = `In ${count(tick)} ticks you lost ${count(opening[PLAYER] - strengths[PLAYER])} of ${count(opening[PLAYER])}, ` +
    `and they lost ${count(opening[ENEMY] - strengths[ENEMY])} of ${count(opening[ENEMY])}.`;
  const next = rounds[campaign.progress.round + 1];
  if (winner !== PLAYER) {
    await announce(outcome === 'timeout' ? 'Night falls' : 'Your warband breaks', [toll, 'You have the same army for another try.'], ['Try again'], save);
  } else if (next) {
    campaign.advance(companies);
    saveCampaign(campaign);
    await announce('Victory', [toll, `Each company that still stands gains a rank, and a third of its fallen recover. You take ${count(next.gold)} gold.`], [`On to ${next.name}`], save);
  } else {
    campaign = new Campaign(campaign.kinds);
    saveCampaign(campaign);
    await announce('The war is won', [toll, 'The Red Gate has fallen, and the march is at peace.'], ['New campaign'], save);
  }
  URL.revokeObjectURL(href);
  return campaign;
}

addEventListener('unhandledrejection', ({ reason }) => showFault(String(reason)));

const simulation = new Simulation((frame) => game.onFrame(frame), showFault);
const { kinds, meteor } = await simulation.call('catalogue');
const [below, above] = document.querySelectorAll('canvas');
const field = new Field(below, above, meteor.area);
/** @type {Game} */
const game = { simulation, field, pointer: new Pointer(above, field.camera), seed: 0, onFrame: () => {}, showStrengths };

/** @param {Campaign} campaign */
async function playRound(campaign) {
  byId('round').textContent = `Battle ${campaign.progress.round + 1} of ${rounds.length}: ${campaign.round.name}`;
  game.seed = Number(new URLSearchParams(location.search).get('seed')?.match(/^\d{1,15}$/) ?? Date.now());
  if (await new Camp(game, campaign, () => saveCampaign(campaign)).run() === 'restart') {
    const choice = await announce('Start again?', ['Your companies and your gold will be lost.'], ['Keep playing', 'Start again']);
    return choice === 'Start again' ? new Campaign(kinds) : campaign;
  }
  const last = await new Fight(game, campaign).run();
  return last ? conclude(game, campaign, last) : campaign;
}

for (let campaign = loadCampaign(kinds); ;) campaign = await playRound(campaign);

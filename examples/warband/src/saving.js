// Keeps the campaign in the browser. Where storage is off or holds something else, the game just starts afresh.

import { Campaign, MOST_UPGRADES } from './campaign.js';
import { rounds } from './rounds.js';

const KEY = 'warband-1';

/** @type {(value: number, least: number, most: number) => boolean} */
const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** @param {import('./campaign.js').Kinds} kinds */
export function loadCampaign(kinds) {
  try {
    const campaign = new Campaign(kinds, JSON.parse(localStorage.getItem(KEY) ?? ''));
    const { round, gold, raised, companies } = campaign.progress;
    const sound = within(round, 0, rounds.length - 1) && within(gold, 0, 1e6) && within(raised, 0, 1e6) && companies.every((company) =>
      typeof company.name === 'string' && within(company.men, 1, campaign.strength(company.kind)) && within(company.rank, 0, rounds.length) &&
      within(company.weapons, 0, MOST_UPGRADES) && within(company.armour, 0, MOST_UPGRADES) && campaign.fits(company, company.column, company.row));
    return sound ? campaign : new Campaign(kinds);
  } catch {
    return new Campaign(kinds);
  }
}

/** @param {Campaign} campaign */
export function saveCampaign(campaign) {
  try {
    localStorage.setItem(KEY, JSON.stringify(campaign.progress));
  } catch (error) {
    console.warn("The campaign can't be saved.", error);
  }
}

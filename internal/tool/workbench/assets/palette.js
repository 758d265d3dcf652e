// How factions and actions look. The faction colours are Okabe and Ito's, lightened for a dark ground,
// and each faction has a shape too.

import { state } from './state.js';

/** @typedef {{colour: string, outline: string}} Look */

/** Outlines as SVG paths, from -10 to 10. */
const outlines = [
  'M-8.6 0a8.6 8.6 0 1 0 17.2 0a8.6 8.6 0 1 0-17.2 0z',
  'M0-10.4 10.4 0 0 10.4-10.4 0z',
  'M-7.6-7.6h15.2v15.2H-7.6z',
  'M0-10.6 10 7.4h-20z',
  'M0 10.6 10-7.4h-20z',
  'M0-9.6 9.3-2.8 5.7 8.2H-5.7L-9.3-2.8z',
  'M-4.2-9h8.4v4.8H9v8.4H4.2V9h-8.4V4.2H-9v-8.4h4.8z',
  'M-8-8H3l7 8-7 8H-8z',
];

const colours = Object.entries({
  blue: '#56b4e9', red: '#f0783c', green: '#2fc49a', yellow: '#f0e442',
  purple: '#dc8fbb', orange: '#e6a817', white: '#e4e7ec', indigo: '#7d8cf0',
});

/** For a team, its factions take neighbouring colours: cool ones for the first, warm for the second. */
const teamColours = [[0, 2, 7, 6], [1, 3, 5, 4]];

const stranger = { colour: '#8b95a5', outline: outlines[0] };

/** @type {WeakMap<object, Map<string, Look>>} */
const cache = new WeakMap();

/** @param {import('./protocol.js').Faction[]} factions */
function assign(factions) {
  // A faction named for a colour gets it.
  const places = factions.map(({ name }) => colours.findIndex(([colour]) => colour === name));
  const teams = [...new Set(factions.map(({ team }) => team))];
  factions.forEach(({ team }, index) => {
    const choices = [...(teamColours[teams.indexOf(team)] ?? []), ...Array(2 * colours.length).keys()];
    if (places[index] < 0) places[index] = choices.find((place) => !places.includes(place)) ?? 0;
  });
  return new Map(factions.map(({ name }, index) => {
    const place = places[index];
    const lap = Math.floor(place / colours.length);
    return [name, { colour: colours[place % colours.length][1], outline: outlines[(place + 3 * lap) % outlines.length] }];
  }));
}

/**
 * @param {string} faction
 * @returns {Look}
 */
export function lookOf(faction) {
  const factions = state.frame?.factions ?? [];
  if (!cache.has(factions)) cache.set(factions, assign(factions));
  return cache.get(factions)?.get(faction) ?? stranger;
}

/** @type {Record<string, {colour: string, dash: number[]}>} */
export const actions = {
  attack: { colour: '#ff8fa8', dash: [] },
  charge: { colour: '#f2d15c', dash: [9, 3] },
  interrupt: { colour: '#c7a2ff', dash: [6, 3, 1, 3] },
  heal: { colour: '#74dba6', dash: [1, 4] },
  move: { colour: '#aab6c8', dash: [4, 3] },
  guard: { colour: '#86cfe0', dash: [] },
  cast: { colour: '#e39bf0', dash: [2, 3] },
  manoeuvre: { colour: '#b9c78a', dash: [] },
};

/** @param {string} action */
export function styleOf(action) {
  return actions[action] ?? actions.move;
}

export const ink = {
  outside: '#101318', ground: '#191d25', grid: '#262c37', wall: '#566074', text: '#e4e8ee', dim: '#98a2b3',
  trough: '#0c0e12', health: '#d9dee6', low: '#ff8fa8', stamina: '#d9c27a', selection: '#ffffff', link: '#76829a',
  symbol: '#ffffff30', resource: '#8fb4ff',
};

/** Dark enough for any piece to stand on. A terrain whose name suggests one gets it. */
const grounds = /** @type {[string, RegExp][]} */ ([
  ['#1f4230', /forest|wood|tree|grass|hedge|jungle/i], ['#1b3a5c', /water|river|lake|sea|moat/i], ['#4a3d27', /hill|sand|mud|dune/i], ['#4b4641', /road|bridge|gate/i],
  ['#5c2a20', /fire|lava|flame/i], ['#24494f', /ford|shallow|ice|snow/i], ['#3a4226', /marsh|swamp|bog/i], ['#3b3f4a', /rock|stone|rubble|cliff|mountain/i],
  ['#403054', /^$/], ['#54303f', /^$/], ['#2d3360', /^$/],
]);

/** @type {WeakMap<object, Map<string, string>>} */
const groundCache = new WeakMap();

/** @param {string[]} ids */
function assignGrounds(ids) {
  const colours = new Map([['#', ink.wall], ['.', ink.ground]]);
  const free = new Set(grounds);
  for (const bySuggestion of [true, false]) {
    ids.forEach((id, index) => {
      const ground = [...free].findLast(([, suggests]) => !bySuggestion || suggests.test(id)) ?? (bySuggestion ? null : grounds[index % grounds.length]);
      if (!ground || colours.has(id)) return;
      colours.set(id, ground[0]);
      free.delete(ground);
    });
  }
  return colours;
}

/** @param {string} terrain an id, # or . */
export function groundColour(terrain) {
  const ids = state.document?.catalogue.ids.terrain ?? [];
  if (!groundCache.has(ids)) groundCache.set(ids, assignGrounds(ids));
  return groundCache.get(ids)?.get(terrain) ?? ink.ground;
}

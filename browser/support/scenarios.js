// Scenarios whose figures don't depend on how the stock archetypes are tuned.

/** No chance: Ada's heavy punch lands in ticks 2 and 5, Bo punches every tick, and Ada falls in tick 9. */
export const punches = `characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [heavy-punch, hold]}
  - {name: Bo, faction: red, at: [1, 0], skills: [light-punch]}
`;

/** Ada advances and thrusts at Bo, who stands still: 55% + 10% for 20 × 1.1. */
export const fencers = `characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [{skill: move, enabled: false}, stab, advance, thrust]}
  - {name: Bo, faction: red, at: [1, 0], skills: [{skill: move, enabled: false}, hold]}
engagements: [{between: [Ada, Bo], range: longsword, pressure: 0.7}]
skills:
  thrust: {hit: 0.55, damage: 20, time: 0.2, reach: [mace, longsword]}
  stab: {reach: [clinch, dagger]}
`;

/** Thirty shoot Bo at once, and Bo's thorns answer the first sixteen. */
export const volley = `skills: {dart: {action: attack, range: 9, damage: 2}}
conditions: {thorns: {reactions: [{event: struck, effects: [{damage: 1}]}]}}
characters: [{name: Bo, faction: red, at: [0, 0], control: player, passives: [thorns]}]
armies: [{faction: blue, count: 30, at: [0, 0], scatter: 4, skills: [dart]}]
`;

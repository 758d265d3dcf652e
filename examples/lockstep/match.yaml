# Two captains, who take commands, each with a band that fights by its lists.
format: 2
name: captains
max_ticks: 200
board: {radius: 6}
skills:
  flee: {action: move, behavior: away, if: has(routed)}
conditions:
  routed: {when: hp < max_hp * 25%}
archetypes:
  captain: {hp: 160, control: player, skills: [thrust, block, ranged-attack, move]}
  thug: {hp: 60, skills: [heavy-punch, light-punch, flee, move]}
characters:
  - {name: Ada, faction: blue, at: [-4, 0], archetype: captain}
  - {name: Bo, faction: red, at: [4, 0], archetype: captain}
armies:
  - {faction: blue, archetypes: [thug], count: 6, at: [-3, 0], scatter: 2}
  - {faction: red, archetypes: [thug], count: 6, at: [3, 0], scatter: 2}

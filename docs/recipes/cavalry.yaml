# A cavalry charge, and braced pikes.
format: 2

skills:
  gallop: {action: charge, range: 5, distance: 4, damage: 10 + moved * 5}
  pike: {action: attack, range: 1, damage: 25}
conditions:
  braced:
    reactions: [{event: enemy_moved, within: 1, if: amount >= 2, effects: [{use: pike}]}]
archetypes:
  rider: {skills: [light-punch, gallop]}
  pikeman: {passives: [braced]}

# A battle that shows it.
characters:
  - {name: Rider, faction: red, at: [-4, 0], archetype: rider}
  - {name: Pikeman, faction: blue, at: [0, 0], archetype: pikeman, control: player}

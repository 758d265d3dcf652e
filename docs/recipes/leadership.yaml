# Leadership.
format: 2

conditions:
  led: {when: "allies(1, leader) > 0", damage_mult: 1.3}
archetypes:
  captain: {tags: [leader]}

# A battle that shows it.
characters:
  - {name: Captain, faction: blue, at: [-2, 0], archetype: captain, control: player}
  - {name: Near, faction: blue, at: [-1, 0], skills: [light-punch]}
  - {name: Far, faction: blue, at: [1, 0], skills: [light-punch]}
  - {name: Ogre, faction: red, at: [0, 0], control: player}

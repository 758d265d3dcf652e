# A taunt, and thorns.
format: 2

skills:
  jeer: {action: cast, range: 3, area: 2, cooldown: 6, applies: {condition: taunted, ticks: 2}}
conditions:
  taunted: {taunts: true}
  thorns:
    reactions: [{event: struck, effects: [{damage: amount * 30%}]}]
archetypes:
  guardian: {passives: [thorns], skills: [jeer]}

# A battle that shows it.
characters:
  - {name: Guardian, faction: blue, at: [1, -1], archetype: guardian}
  - {name: Mage, faction: blue, at: [-1, 0], hp: 60, control: player}
  - {name: Ogre, faction: red, at: [0, 0], skills: [{skill: light-punch, criterion: lowest_hp}]}

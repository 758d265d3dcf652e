# A second life.
format: 2

conditions:
  second-life:
    reactions: [{event: dying, effects: [{heal: max_hp * 30%, to: self}, {remove: second-life, to: self}]}]
archetypes:
  phoenix: {conditions: [{condition: second-life, permanent: true}]}

# A battle that shows it.
characters:
  - {name: Phoenix, faction: blue, at: [0, 0], archetype: phoenix, wounds: 90, control: player}
  - {name: Ogre, faction: red, at: [1, 0], skills: [light-punch]}

# Experience and levels.
format: 2

resources:
  xp: {max: 100, start: 0}
conditions:
  learns:
    reactions: [{event: kill, effects: [{gain: {xp: 8}, to: self}]}]
  veteran: {when: xp >= 16, adds: {max_hp: 20}, damage_mult: 1.5}
rules: {passives: [learns]}

# A battle that shows it.
characters:
  - {name: Recruit, faction: blue, at: [0, 0], skills: [light-punch]}
  - {name: Rat, faction: red, at: [1, 0], hp: 10, control: player}
  - {name: Bat, faction: red, at: [0, 1], hp: 10, control: player}
  - {name: Ogre, faction: red, at: [-3, 0], hp: 30, control: player}

# Exploding on death.
format: 2

conditions:
  volatile:
    reactions: [{event: death, effects: [{damage: 25, to: everyone, within: 1}]}]
archetypes:
  keg: {hp: 10, passives: [volatile], skills: [{skill: move, enabled: false}]}

# A battle that shows it.
characters:
  - {name: Sapper, faction: blue, at: [-1, 0], skills: [light-punch]}
  - {name: Guard, faction: red, at: [3, 0], hp: 25, control: player}
armies:
  - {faction: red, archetypes: [keg], count: 3, at: [0, 0], width: 3}

# Raising the dead.
format: 2

conditions:
  plague:
    reactions: [{event: kill, effects: [{spawn: zombie}]}]
archetypes:
  zombie: {hp: 20, passives: [plague], skills: [light-punch]}

# A battle that shows it.
characters:
  - {name: Zombie, faction: dead, at: [0, 0], archetype: zombie}
  - {name: Peasant, faction: living, at: [1, 0], hp: 10, control: player}
  - {name: Miller, faction: living, at: [4, 0], hp: 30, control: player}

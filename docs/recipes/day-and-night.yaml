# Day and night.
format: 2

conditions:
  nocturnal:
    damage_mult: if(tick - floor(tick / 6) * 6 < 3, 0.8, 1.2)
archetypes:
  orc: {passives: [nocturnal], skills: [light-punch]}

# A battle that shows it.
characters:
  - {name: Orc, faction: red, at: [0, 0], archetype: orc}
  - {name: Guard, faction: blue, at: [1, 0], control: player}

# Lifesteal.
format: 2

conditions:
  vampiric:
    reactions: [{event: hit, if: not other.tagged(undead), effects: [{heal: amount * 50%, to: self}]}]
archetypes:
  vampire: {passives: [vampiric], skills: [light-punch]}

# A battle that shows it.
characters:
  - {name: Vampire, faction: red, at: [0, 0], archetype: vampire, wounds: 50}
  - {name: Peasant, faction: blue, at: [1, 0], hp: 10, control: player}
  - {name: Ghoul, faction: blue, at: [-2, 0], hp: 10, tags: [undead], control: player}

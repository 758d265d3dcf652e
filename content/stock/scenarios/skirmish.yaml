# Three a side, with whole-tick skills: punches, arrows, a charge and healing.
name: skirmish
max_ticks: 300
characters:
  - {name: Ada, faction: blue, at: [-3, 0], archetype: brawler}
  - {name: Bram, faction: blue, at: [-4, 2], archetype: archer}
  - {name: Cleo, faction: blue, at: [-4, 0], archetype: medic}
  - {name: Dirk, faction: red, at: [3, 0], archetype: brawler}
  - {name: Edda, faction: red, at: [4, -2], archetype: lancer}
  - {name: Finn, faction: red, at: [4, 0], archetype: archer}

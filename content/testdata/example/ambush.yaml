name: ambush
include: [house-rules.yaml]
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: guard}
  - {name: Bo, faction: red, at: [1, 0], archetype: guard, hp: 80}

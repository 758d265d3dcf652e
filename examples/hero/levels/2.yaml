format: 2
name: The ruined chapel
include: [rules.yaml]
data: {hint: "Get inside the pike's reach. A stone hits a hex (!), so step off it."}
board:
  map: |2
       . . . .
      . . # . .
     . . # . . .
    . . . . . . .
     . . . # . .
      . # . . .
       . . . .
characters:
  - {name: Hero, faction: good, at: [-3, 0], archetype: hero}
  - {name: Pikeman, faction: bad, at: [1, 0], archetype: pikeman}
  - {name: Slinger, faction: bad, at: [3, -2], archetype: slinger}

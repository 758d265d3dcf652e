format: 2
name: The toll bridge
include: [rules.yaml]
data: {hint: "He blocks early and strikes late. Strike after his block, and guard his slash."}
board:
  map: |2
       # # # #
      . # # # .
     . . # # . .
    . . . . . . .
     . . # # . .
      . # # # .
       # # # #
characters:
  - {name: Hero, faction: good, at: [-1, 0], archetype: hero}
  - {name: Bandit, faction: bad, at: [0, 0], archetype: bandit}
engagements: [{between: [Hero, Bandit], range: spear}]

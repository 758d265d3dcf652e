# Retaliation.
format: 2

skills:
  axe: {action: attack, range: 1, damage: 8, tags: [melee]}
  sling: {action: attack, range: 3, damage: 5}
conditions:
  strikes-back:
    reactions: [{event: attacked, if: skill.tagged(melee), effects: [{use: axe}]}]
rules: {passives: [strikes-back]}

# A battle that shows it.
characters:
  - {name: Dwarf, faction: blue, at: [0, 0], control: player}
  - {name: Orc, faction: red, at: [1, 0], skills: [axe]}
  - {name: Slinger, faction: red, at: [-1, 0], skills: [sling]}

# Stakes: a reckless variant of a card.
format: 2

skills:
  cut: {action: attack, time: 0.3, channels: [weapon], stamina: 3, reach: [mace, longsword], hit: 55%, damage: 20}
  reckless-cut: {extends: cut, damage: 35, tags: [reckless]}
conditions:
  commits:
    reactions: [{event: missed, if: skill.tagged(reckless), effects: [{apply: overextended, ticks: 1, to: self}]}]
  overextended: {exposed: 30%, prevents: [guard]}
archetypes:
  gambler:
    passives: [commits]
    skills: [{skill: reckless-cut, where: other.hp <= 35}, {skill: cut, where: other.hp > 35}]

# A battle that shows it.
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: gambler}
  - {name: Bo, faction: red, at: [1, 0], hp: 35, skills: [cut, block]}
engagements:
  - {between: [Ada, Bo], range: sabre}

# Wounds that weaken.
format: 2

conditions:
  flesh:
    reactions: [{event: struck, if: amount >= 15, effects: [{apply: wounded, permanent: true, to: self}]}]
  wounded: {max_stacks: 3, to_hit: -5%, damage_mult: 0.8}
rules: {passives: [flesh]}

# A battle that shows it.
skills:
  axe: {action: attack, range: 1, damage: 15}
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [light-punch]}
  - {name: Ogre, faction: red, at: [1, 0], skills: [axe]}

# Mana, and a spell when it is full.
format: 2

resources:
  mana: {max: 60, start: 0}
skills:
  nova: {action: attack, range: 3, area: 1, damage: 40, cost: {mana: 60}, tags: [spell]}
conditions:
  gathers-mana:
    reactions:
      - {event: hit, if: not skill.tagged(spell), effects: [{gain: {mana: 20}, to: self}]}
      - {event: damaged, effects: [{gain: {mana: amount}, to: self}]}
archetypes:
  mage: {passives: [gathers-mana], skills: [nova, light-punch]}

# A battle that shows it.
characters:
  - {name: Mage, faction: blue, at: [0, 0], archetype: mage}
  - {name: Ogre, faction: red, at: [1, 0], hp: 200, skills: [light-punch]}

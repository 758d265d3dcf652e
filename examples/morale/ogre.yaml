# Peasants march on an ogre. Wounds and the deaths of friends wear their morale down, until they break.
format: 2
board: {radius: 7}

resources:
  morale: {max: 100}
skills:
  flee: {action: move, behavior: away, if: has(routed)}
conditions:
  mortal:
    reactions:
      - {event: damaged, effects: [{gain: {morale: -amount}, to: self}]}
      - {event: ally_death, within: 2, effects: [{gain: {morale: -40}, to: self}]}
  routed: {when: morale < 30}
archetypes:
  peasant: {passives: [mortal], skills: [flee, light-punch]}

characters:
  - name: Ogre
    faction: wild
    at: [0, 0]
    hp: 500
    skills: [light-punch, {skill: move, enabled: false}]
  - {name: Hob, faction: village, at: [0, -1], archetype: peasant, hp: 30}
  - {name: Tib, faction: village, at: [-1, 0], archetype: peasant, hp: 30}
  - {name: Wat, faction: village, at: [4, 0], archetype: peasant}
  - {name: Reeve, faction: village, at: [-7, 0], archetype: peasant}

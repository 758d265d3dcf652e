# Footwork, guards, two blows in a tick and computed conditions.
name: duel
board: {radius: 40}
skills:
  jab: {action: attack, time: 0.2, channels: [weapon], reach: [mace, longsword], hit: 0.6, damage: 15, max_instances: 2}
  cover: {action: guard, time: 0.2, channels: [off_hand], defense: 0.3, outcome: blocked}
characters:
  - name: Ada
    faction: blue
    at: [-4, 0]
    skills:
      - {skill: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: advance, target: enemy, filter: {test: range_above, value: sabre}}
      - jab
      - jab
  - name: Bo
    faction: red
    at: [3, 0]
    hp: 60
    skills:
      - {skill: move, triggers: [{scope: enemy, test: in_range, value: 2, not: true}]}
      - {skill: retreat, target: enemy, filter: {test: range_below, value: longsword}}
      - cover

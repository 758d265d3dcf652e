# Converted from an old save. The stock is off: its cooldowns and innate move would change the battle.
format: 1
stock: false
seed: 7
board: {radius: 5}

skills:
  bite: {name: Bite, action: attack, tick_cost: 1, range: 1, damage: 12}
  bite-2: {name: Bite, action: attack, tick_cost: 1, range: 1, damage: 6}
  heal: {name: Heal, action: heal, tick_cost: 2, range: 3, healing: 5, max_instances: 2}
  heavy-punch: {name: Heavy Punch, action: attack, tick_cost: 2, range: 2, damage: 25}
  move: {name: Move, action: move, tick_cost: 1, max_instances: 2}

characters:
  - name: Warden
    faction: friendly
    at: [-2, 0]
    hp: 70
    max_hp: 100
    skills:
      - {skill: heal, triggers: [{scope: ally, test: in_range, value: 3}], target: enemy}
      - {skill: heavy-punch, criterion: lowest_hp}
      - {skill: heal, target: self}
      - {skill: move, enabled: false}
  - {name: Post, faction: friendly, at: [0, 5]}
  - name: Wolf
    faction: enemy
    at: [2, -1]
    hp: 40
    skills:
      - {skill: bite, triggers: [{scope: enemy, test: in_range, value: 1}], criterion: highest_hp}
      - {skill: bite-2, enabled: false}
      - skill: move
        triggers: [{scope: self, test: hp_below, value: 0.125}, {scope: enemy, test: targeting_me}]
        target: ally
        criterion: furthest
        behavior: away
      - move

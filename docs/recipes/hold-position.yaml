# A sentry walks to its post, and fights from there without giving chase.
characters:
  - name: Sentry
    faction: blue
    at: [-3, 0]
    skills:
      - ranged-attack
      - {skill: move, target: hex, at: [0, -2]}
  - name: Scout
    faction: red
    at: [5, 0]
    hp: 45
    skills: [{skill: move, target: hex, at: [3, -2]}]

version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - dupl
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - makezero
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # These report their first error from Flush.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
    exhaustive:
      # A default doesn't count. These types are no words of the rules, and code picks out a few of their values.
      ignore-enum-types: '^reflect\.Kind$|/(schema\.(kind|Result)|document\.Kind|draft\.Kind|formula\.arguments|grid\.Kind)$'
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      disable:
        - float-compare # results are exact
        - require-error # a table of bad inputs should report every row
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      # A reader of events picks those that concern it, and the reference splits its operations between functions.
      - linters: [exhaustive]
        path: ^(internal/(tool|testkit)|cmd|bindings|examples)/|_test\.go$
        text: type (sim\.EventType|components\.Occurrence|formula\.Op)
      # This switch compares a rung with two variables, and is older than the check.
      - linters: [exhaustive]
        path: ^examples/hero/draw_field\.go$
      # A loop whose condition does the work, and a test that reads better negated whole, are both fine.
      - linters: [revive, staticcheck]
        path-except: ^examples/lockstep/peer\.go$ # It has a directive of its own.
        text: ^(empty-block|QF1001)

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/fraysim/fray]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true

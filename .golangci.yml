version: "2"

run:
  timeout: 10m

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [trifuse]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - dupl
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - godox
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - reassign
    - revive
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go$
        linters: [dupl, forbidigo, gocognit, unparam]
      - path-except: ^(entities|enemies|game/(cards|arena|quest))/
        linters: [forbidigo]

  settings:
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|Tick)$
          msg: rules count ticks, never the wall clock
        - pattern: ^rand\.(Int|Uint|Float|N$|Perm|Shuffle)
          pkg: ^math/rand
          msg: rules draw from a generator in their own state
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      disable: [float-compare, require-error]

    # Imports run one way: main, scenes, game/headless, game, game/internal,
    # the three modes, game/internal/text, enemies, entities, assets.
    depguard:
      rules:
        ebitengine:
          files: ["!${base-path}/scenes/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: only scenes draws }
            - { pkg: github.com/ebitengine, desc: only scenes uses devices }
        browser-size:
          files: ["!$test", "!${base-path}/wasm/**", "!${base-path}/game/headless/**"]
          deny:
            - { pkg: net/http, desc: it adds 1.7 MB to the browser's download }
            - { pkg: github.com/hajimehoshi/ebiten/v2/ebitenutil, desc: it imports net/http }
            - { pkg: golang.org/x/term, desc: terminal code belongs in game/headless }
        scenes:
          files: ["${base-path}/scenes/**"]
          deny:
            - { pkg: trifuse/game/headless, desc: terminal code stays out of the browser }
        game:
          files: ["${base-path}/game/**"]
          deny:
            - { pkg: trifuse/scenes, desc: imports run one way }
        below-headless:
          files: ["${base-path}/game/**", "!${base-path}/game/headless/**"]
          deny:
            - { pkg: trifuse/game/headless, desc: imports run one way }
        below-game:
          files: ["${base-path}/game/internal/**"]
          deny:
            - { pkg: trifuse/game$, desc: imports run one way }
        cards:
          files: ["${base-path}/game/cards/**"]
          deny:
            - { pkg: trifuse/game/arena, desc: the modes never import each other }
            - { pkg: trifuse/game/quest, desc: the modes never import each other }
        arena:
          files: ["${base-path}/game/arena/**"]
          deny:
            - { pkg: trifuse/game/cards, desc: the modes never import each other }
            - { pkg: trifuse/game/quest, desc: the modes never import each other }
        quest:
          files: ["${base-path}/game/quest/**"]
          deny:
            - { pkg: trifuse/game/cards, desc: the modes never import each other }
            - { pkg: trifuse/game/arena, desc: the modes never import each other }
        modes:
          list-mode: lax
          files: ["!$test", "${base-path}/game/{cards,arena,quest}/**"]
          allow: [trifuse/game/internal/text]
          deny:
            - { pkg: trifuse/game$, desc: imports run one way }
            - { pkg: trifuse/game/internal, desc: "rules know nothing of bots, saves or the campaign" }
        text:
          files: ["${base-path}/game/internal/text/**", "!$test"]
          deny:
            - { pkg: trifuse/game, desc: imports run one way }
        enemies:
          files: ["${base-path}/enemies/**"]
          deny:
            - { pkg: trifuse/game, desc: imports run one way }
            - { pkg: trifuse/scenes, desc: imports run one way }
        entities-and-assets:
          files: ["${base-path}/{entities,assets}/**"]
          deny:
            - { pkg: trifuse/enemies, desc: imports run one way }
            - { pkg: trifuse/game, desc: imports run one way }
            - { pkg: trifuse/scenes, desc: imports run one way }
        assets:
          files: ["${base-path}/assets/**"]
          deny:
            - { pkg: trifuse/entities, desc: imports run one way }

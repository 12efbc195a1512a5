package game

import (
	"cmp"
	"fmt"

	"trifuse/game/arena"
)

// Arena is the arena mode: the lobby's set-up, the maps, and the match or the
// solo climb in progress, which saves itself.
type Arena struct {
	profile *Profile
	setup   ArenaSetup // As the lobby left it.
	maps    []ArenaMap
	game    *arenaGame // Nil in the lobby.
}

// arenaGame is a match, or a solo climb.
type arenaGame struct {
	setup   ArenaSetup
	board   ArenaMap // Zero for generated boards.
	seed    uint64
	level   int // Of the current bout.
	match   arena.Match
	bout    *Bout
	newBest bool // The latest bout set a record.
}

// OpenArena loads the remembered set-up, the maps and any unfinished game.
func OpenArena(p *Profile) *Arena {
	a := &Arena{profile: p, setup: DefaultArenaSetup()}
	a.reloadMaps()
	a.load()
	if _, err := a.findMap(a.setup.Map); err != nil {
		a.setup.Map = ""
	}
	return a
}

// Setup returns the lobby's last set-up, for the caller to change.
func (a *Arena) Setup() ArenaSetup { return a.setup.clone() }

// Remember keeps a set-up for the next visit, even one that cannot start yet.
func (a *Arena) Remember(setup ArenaSetup) {
	if setup.validate() != nil {
		return
	}
	a.setup = setup.clone()
	file := setup.stored()
	file.Format = arenaSetupDoc.Format
	a.profile.saveJSON(arenaSetupDoc, file)
}

// Preview returns a board such as the set-up would start on, or says why it
// cannot start. It builds a round, so call it on a change and not every frame.
func (a *Arena) Preview(setup ArenaSetup) (arena.View, error) {
	board, err := a.findMap(setup.Map)
	if err != nil {
		return arena.View{}, err
	}
	config, err := setup.config(board.board)
	if err != nil {
		return arena.View{}, err
	}
	round, err := arena.NewRound(config)
	if err != nil {
		return arena.View{}, err
	}
	return round.View(), nil
}

// Start begins a game in place of any unfinished one.
func (a *Arena) Start(setup ArenaSetup, seed uint64) error {
	board, err := a.findMap(setup.Map)
	if err != nil {
		return err
	}
	return a.begin(&arenaGame{setup: setup.clone(), board: board, seed: seed, level: setup.firstLevel()})
}

func (a *Arena) begin(g *arenaGame) error {
	g.match = arena.Match{BestOf: g.setup.BestOf}
	return a.deal(g)
}

// deal starts the game's next bout.
func (a *Arena) deal(g *arenaGame) error {
	config, err := g.setup.config(g.board.board)
	if err != nil {
		return err
	}
	config.Seed, config.Level, config.Rotation = g.seed, g.level, g.match.Played
	pilots := make([]Pilot, len(g.setup.Seats))
	for player, seat := range g.setup.Seats {
		pilots[player] = seat.Pilot
	}
	if g.bout, err = newBout(a.profile, g.title(), config, pilots); err != nil {
		return err
	}
	g.newBest = false
	a.adopt(g)
	a.autosave()
	return nil
}

func (a *Arena) adopt(g *arenaGame) {
	a.game = g
	g.bout.onAutosave = a.autosave
	g.bout.onDecided = func() { a.score(g) }
}

func (g *arenaGame) title() string {
	place := cmp.Or(g.board.Name, mapName(g.setup.Rules.String()))
	if !g.setup.Solo() {
		return fmt.Sprintf("%s, round %d", place, g.match.Played+1)
	}
	if g.board.board != nil {
		return place + ", solo"
	}
	return fmt.Sprintf("%s solo, level %d", place, g.level)
}

// Bout returns the round in play, or nil if there is no game. After
// [OpenArena] it is the round to resume.
func (a *Arena) Bout() *Bout {
	if a.game == nil {
		return nil
	}
	return a.game.bout
}

// Playing returns the set-up of the game, which must exist. Its seats must not be changed.
func (a *Arena) Playing() ArenaSetup { return a.game.setup }

// Match returns the score of the game, which must exist. It counts a bout as
// soon as that is decided. Solo play keeps no score: it is over at the first
// loss, or has winners once the last level is cleared.
func (a *Arena) Match() arena.Match { return a.game.match }

// Level returns the level of the game's current bout.
func (a *Arena) Level() int { return a.game.level }

// NewRecord reports whether the game's latest bout set a record.
func (a *Arena) NewRecord() bool { return a.game.newBest }

// Next follows a decided bout with another: the next round or level or, once
// the game is over, a rematch. Solo players who lost try their level again.
func (a *Arena) Next() error {
	if a.game == nil || !a.game.bout.Decided() {
		return nil
	}
	const multiplier, increment = 6364136223846793005, 1442695040888963407
	g := *a.game
	g.seed = g.seed*multiplier + increment
	won := g.bout.Outcome().State == arena.Won
	if g.match.Over {
		if won || !g.setup.Solo() {
			g.level = g.setup.firstLevel()
		}
		return a.begin(&g)
	}
	if won && (g.setup.Rules == arena.Classic || g.setup.Solo()) {
		g.level = min(g.level+1, arena.MaxLevel)
	}
	return a.deal(&g)
}

// Abandon throws the game away. To leave it for later, just stop ticking it.
func (a *Arena) Abandon() {
	a.game = nil
	a.autosave()
}

func (a *Arena) score(g *arenaGame) {
	if g.setup.Solo() {
		a.scoreSolo(g)
		return
	}
	g.match.Score(g.bout.View())
	humans, outcome := g.bout.Humans(), g.bout.Outcome()
	if humans.Len() == 1 && outcome.Winners == humans && g.board.board == nil {
		g.newBest = a.profile.submitRecord(Record{
			ID: "arena.round." + g.setup.Rules.String(), Mode: ModeArena, Value: outcome.Ticks, Timed: true,
			Title: fmt.Sprintf("Fastest %s round won against bots", g.setup.Rules),
		})
	}
	if g.match.Over && humans != 0 {
		a.profile.addTally(ArenaMatchesPlayed)
		if g.match.Winners&humans != 0 {
			a.profile.addTally(ArenaMatchesWon)
		}
	}
}

func (a *Arena) scoreSolo(g *arenaGame) {
	outcome, rules := g.bout.Outcome(), g.setup.Rules
	g.match.Played++
	g.match.Over = outcome.State == arena.Lost
	if outcome.State != arena.Won {
		return
	}
	if g.board.board != nil || g.level == arena.MaxLevel {
		g.match.Over, g.match.Winners = true, outcome.Winners
	}
	if g.board.board != nil || g.bout.Humans() != outcome.Winners {
		return
	}
	highest := a.profile.submitRecord(Record{
		ID: "arena.solo." + rules.String(), Mode: ModeArena, Value: g.level,
		Title: fmt.Sprintf("Highest %s solo level cleared", rules),
	})
	fastest := a.profile.submitRecord(Record{
		ID: fmt.Sprintf("arena.solo.%s.%d", rules, g.level), Mode: ModeArena, Value: outcome.Ticks, Timed: true,
		Title: fmt.Sprintf("Fastest %s solo level %d", rules, g.level),
	})
	g.newBest = highest || fastest
}

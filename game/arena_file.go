package game

import (
	"errors"
	"fmt"
	"slices"

	"trifuse/entities"
	"trifuse/game/arena"
	"trifuse/game/internal/store"
)

var arenaDoc = store.Doc{Name: "arena", Format: 1}

// storedArena is an unfinished match or solo climb.
type storedArena struct {
	Format  int              `json:"format"`
	Setup   storedArenaSetup `json:"setup"`
	MapName string           `json:"map_name,omitzero"`
	MapText string           `json:"map_text,omitzero"` // A copy, since the file may change or go.
	Seed    uint64           `json:"seed,string"`
	Level   int              `json:"level"`
	Score   storedScore      `json:"score"`
	Bout    *storedBout      `json:"bout"`
}

type storedScore struct {
	Played  int                                           `json:"played"`
	Draws   int                                           `json:"draws"`
	Wins    [entities.MaxPlayers]int                      `json:"wins"`
	Kills   [entities.MaxPlayers][entities.MaxPlayers]int `json:"kills"`
	Crushed [entities.MaxPlayers]int                      `json:"crushed"`
}

// autosave stores the game, or forgets it if there is nothing left to resume.
func (a *Arena) autosave() {
	g := a.game
	if g == nil || g.match.Over {
		a.profile.store.Delete(arenaDoc)
		a.profile.forgetLastPlayed(ModeArena)
		return
	}
	bout, err := g.bout.stored()
	if err != nil {
		a.profile.store.Notify("The arena game cannot be saved: %v.", err)
		return
	}
	m := &g.match
	a.profile.saveJSON(arenaDoc, storedArena{
		Format: arenaDoc.Format, Setup: g.setup.stored(), MapName: g.board.Name, MapText: g.board.text,
		Seed: g.seed, Level: g.level, Bout: bout,
		Score: storedScore{Played: m.Played, Draws: m.Draws, Wins: m.Wins, Kills: m.Kills, Crushed: m.Crushed},
	})
	a.profile.setLastPlayed(LastPlayed{Mode: ModeArena, Detail: g.bout.title})
}

// load keeps the defaults where a document is missing or damaged. The store
// tells the player of any damage.
func (a *Arena) load() {
	_ = loadJSON(a.profile, arenaSetupDoc, func(f *storedArenaSetup) error {
		setup, err := f.setup()
		if err == nil {
			a.setup = setup
		}
		return err
	})
	_ = loadJSON(a.profile, arenaDoc, func(f *storedArena) error {
		g, err := f.resume(a.profile)
		if err == nil {
			a.adopt(g)
		}
		return err
	})
}

func (f *storedArena) resume(p *Profile) (g *arenaGame, err error) {
	g = &arenaGame{seed: f.Seed, level: f.Level, board: ArenaMap{Name: f.MapName, text: f.MapText}}
	if g.setup, err = f.Setup.setup(); err != nil {
		return nil, err
	}
	if f.MapText != "" {
		if g.board.board, err = arena.ParseMap(f.MapText); err != nil {
			return nil, fmt.Errorf("its map: %w", err)
		}
	}
	if _, err = g.setup.config(g.board.board); err != nil {
		return nil, err
	}
	if g.match, err = f.Score.match(g.setup.BestOf); err != nil {
		return nil, err
	}
	if f.Level < g.setup.firstLevel() || f.Level > arena.MaxLevel {
		return nil, fmt.Errorf("the game cannot be at level %d", f.Level)
	}
	if f.Bout == nil {
		return nil, errors.New("it holds no round")
	}
	if g.bout, err = f.Bout.resume(p); err != nil {
		return nil, err
	}
	if view := g.bout.View(); view.Players() != len(g.setup.Seats) || view.Rules() != g.setup.Rules {
		return nil, errors.New("the round does not fit the set-up")
	}
	return g, nil
}

func (s *storedScore) match(bestOf int) (arena.Match, error) {
	const maxRounds = 1 << 30
	m := arena.Match{BestOf: bestOf, Played: s.Played, Draws: s.Draws, Wins: s.Wins, Kills: s.Kills, Crushed: s.Crushed}
	counts := slices.Concat([]int{s.Played, s.Draws}, s.Wins[:], s.Crushed[:])
	for _, kills := range s.Kills {
		counts = append(counts, kills[:]...)
	}
	if slices.Min(counts) < 0 || slices.Max(counts) > min(s.Played, maxRounds) || slices.Max(s.Wins[:]) >= m.Target() {
		return m, fmt.Errorf("no unfinished match has this score after %d rounds", s.Played)
	}
	return m, nil
}

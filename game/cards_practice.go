package game

import (
	"errors"

	"trifuse/game/cards"
	"trifuse/game/internal/store"
)

var practiceDoc = store.Doc{Name: "practice", Format: 1}

type practiceFile struct {
	Format int         `json:"format"`
	Duel   *storedDuel `json:"duel"`
	// Interrupted is the game to offer for continuing once the round is over.
	Interrupted storedLast `json:"interrupted,omitzero"`
}

// StartPractice deals a round outside any run, such as [cards.Practice] gives.
// It saves itself until it ends, in the place of the last one; a saved run is
// left alone.
func StartPractice(p *Profile, setup cards.Setup) (*Duel, error) {
	duel, err := NewDuel(p, setup)
	if err != nil {
		return nil, err
	}
	autosavePractice(duel, LastPlayed{})
	duel.Save()
	return duel, nil
}

// ResumePractice returns the practice round that was left unfinished. It
// reports false if there is none that can be loaded; of a damaged one, the
// profile has a notice. It reads storage, so do not call it every frame.
func ResumePractice(p *Profile) (duel *Duel, ok bool) {
	err := loadJSON(p, practiceDoc, func(file *practiceFile) (err error) {
		duel, err = file.resume(p)
		return err
	})
	if err != nil {
		leavePractice(p, LastPlayed{})
		return nil, false
	}
	return duel, true
}

func (f *practiceFile) resume(p *Profile) (*Duel, error) {
	if f.Duel == nil {
		return nil, errors.New("it holds no round")
	}
	duel, err := f.Duel.resume(p)
	if err != nil {
		return nil, err
	}
	if duel.round.Over() {
		return nil, errors.New("its round is over")
	}
	autosavePractice(duel, LastPlayed(f.Interrupted))
	return duel, f.Interrupted.validate()
}

func autosavePractice(duel *Duel, interrupted LastPlayed) {
	p := duel.profile
	duel.autosave = func() {
		if duel.round.Over() {
			duel.autosave = nil // The next round may have taken over the file.
			p.store.Delete(practiceDoc)
			leavePractice(p, interrupted)
			return
		}
		if last, _ := p.LastPlayed(); !last.Practice {
			interrupted = last
		}
		p.saveJSON(practiceDoc, &practiceFile{Format: practiceDoc.Format, Duel: duel.store(), Interrupted: storedLast(interrupted)})
		p.setLastPlayed(LastPlayed{Mode: ModeCards, Practice: true, Detail: "Practice"})
	}
}

// leavePractice offers another game to continue in the place of a practice round.
func leavePractice(p *Profile, next LastPlayed) {
	if last, _ := p.LastPlayed(); last.Practice {
		p.setLastPlayed(next)
	}
}

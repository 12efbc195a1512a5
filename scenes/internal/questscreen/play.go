package questscreen

import (
	"slices"

	"trifuse/game"
	"trifuse/game/quest"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
)

// reloadTicks is how often an author's files are checked for edits.
const reloadTicks = 30

// play is an adventure on the stage. It sends the player's commands, and shows
// whichever scene the story then calls for.
type play struct {
	stage   *stage.Stage
	quest   *game.Quest
	art     *gallery
	explore *exploreScene
}

// begin shows an adventure. One that was left in mid-fight or mid-round opens paused.
func begin(st *stage.Stage, q *game.Quest) *play {
	p := &play{stage: st, quest: q, art: newGallery(q.Picture)}
	p.explore = newExploreScene(p)
	p.announce(q.Opening())
	if slices.ContainsFunc(q.Opening(), is[quest.FightStarted]) {
		p.arrive(q.Opening())
		return p
	}
	p.arrive(nil)
	if _, fighting := q.Game().Fight(); fighting {
		st.Pause()
	}
	return p
}

// ask sends a line to the game. It reports false if the line has ended play.
func (p *play) ask(line string) (outputs []quest.Output, ok bool) {
	reply := p.quest.Do(line)
	if reply.Quit {
		p.stage.Home()
		return nil, false
	}
	p.announce(reply.Outputs)
	return reply.Outputs, true
}

func (p *play) announce(outputs []quest.Output) {
	p.stage.Announce(tell(outputs, quest.Title, quest.Story, quest.Listing, quest.Speech, quest.Refusal, quest.Combat, quest.Prompt, quest.Notice))
}

// do sends a line to the game, and shows where it leads.
func (p *play) do(line string) {
	if outputs, ok := p.ask(line); ok {
		p.arrive(outputs)
	}
}

// arrive shows the game as it stands after some outputs. It closes every other
// scene of the adventure, and opens any that a fight, an ending or an encounter needs.
func (p *play) arrive(outputs []quest.Output) {
	st, g := p.stage, p.quest.Game()
	started := slices.IndexFunc(outputs, is[quest.FightStarted])
	if !st.Shows(p.explore) {
		st.Leave(p.explore)
		st.Push(p.explore)
	}
	if started < 0 && len(outputs) > 0 {
		p.explore.react(outputs)
	}
	story := p.quest.Transcript()
	start := startOfNews(story, outputs)
	p.explore.refresh(outputs, start)
	news := story[max(start, startOfNews(story, nil)):] // Of a chain of commands, the last.

	fight, fighting := g.Fight()
	briefing, waiting := p.quest.Encounter()
	switch {
	case started >= 0:
		event, _ := outputs[started].Event.(quest.FightStarted)
		scene := newCombatScene(p, event.Fight, withoutListings(outputs[:started]))
		scene.beats, scene.due = outputs[started:], st.FX.Now()+walkTicks
		st.Push(scene)
	case fighting:
		st.Push(newCombatScene(p, fight, withoutListings(news)))
	case g.Ending().Kind != quest.Playing:
		st.Push(newEndingScene(p, news))
	case waiting:
		p.meet(briefing, news)
	}
}

func withoutListings(outputs []quest.Output) []quest.Output {
	return slices.DeleteFunc(slices.Clone(outputs), func(o quest.Output) bool { return o.Kind == quest.Listing })
}

// watchFiles takes up an author's edits, and reports whether that has changed the scene.
func (p *play) watchFiles() bool {
	if p.stage.FX.Now()%reloadTicks != 0 {
		return false
	}
	reloaded, err := p.quest.Reload()
	switch {
	case err != nil:
		p.showMistakes(err)
	case reloaded:
		p.art = newGallery(p.quest.Picture)
		p.arrive(nil)
		p.stage.Toast("Reloaded " + p.quest.Info().Title + ".")
	}
	return reloaded || err != nil
}

func (p *play) pauseMenu() stage.Scene {
	return menus.Pause(p.stage, "", howToPlay,
		menus.Choice{Label: "Saved games", Icon: "save", Stays: true, Do: func() { showSlots(p) }},
		menus.Choice{Label: "Restart", Icon: "cycle", Stays: true, Do: p.confirmRestart},
	)
}

func (p *play) confirmRestart() {
	menus.Confirm(p.stage, "Restart", "Begin the story again? Saved games are kept.", "Restart", func() { p.do("restart") })
}

// showMistakes lists why an edit did not load, until the player or the next edit closes the list.
func (p *play) showMistakes(err error) {
	const name = "mistakes"
	if p.stage.Info().Name == name {
		p.stage.Pop()
	}
	p.stage.Sound.Play(sound.Refuse)
	menus.Show(p.stage, menus.Dialog{
		Name: name, Title: "Not reloaded", Icon: "hazard-sign", Hue: look.RoseHue,
		Text:   printable(err.Error()) + "\n\nThe last good version plays on.",
		Cancel: "Back", Meanwhile: func() { p.watchFiles() },
	})
}

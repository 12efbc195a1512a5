package arenascreen

import (
	"fmt"
	"slices"

	"trifuse/entities"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

const (
	markerTicks   = 90 // How long into a round people's bugs are pointed out.
	mourningTicks = 50 // Before a button skips: the dying are still pressing them.
)

// playScene is one round being played. It does not know who opened it.
type playScene struct {
	*field

	bout     *game.Bout
	steering *steering
	briefing string // Shown during the countdown.
	// quit is the pause menu's way to abandon the round.
	quit menus.Choice
	// results makes what follows the round.
	results func() *sheet

	pauseButton *ui.Control
	hints       []prompt
	hinted      input.Controller
	pauseReason string
	watched     int  // Ticks for which only bots have been left.
	mashed      bool // Somebody went on pressing buttons after the decision.
}

func newPlay(st *stage.Stage, bout *game.Bout, title string, setup game.ArenaSetup) *playScene {
	p := &playScene{
		field: newField(st, bout.View(), title, setup.Without), bout: bout,
		steering: newSteering(st.Input, bout.Humans(), setup.Seats), pauseButton: ui.PauseButton(st),
	}
	p.castBots(bout)
	p.briefing = p.mission()
	for player, seat := range setup.Seats {
		if !setup.Solo() {
			p.roles[player].team = seat.Team
		}
	}
	return p
}

// open shows the scene: paused, if its round is already under way.
func (p *playScene) open() {
	p.stage.Push(p)
	p.stage.Announce(p.title + ". " + p.briefing + ".")
	if p.view.Tick() > 0 {
		p.stage.Pause()
	}
}

func (p *playScene) Info() stage.Info {
	info := stage.Info{Name: "arena", Music: sound.ArenaTheme, Pace: stage.RealTime}
	switch {
	case p.bout.Decided():
		info.Pace = stage.Still
	case p.bout.Countdown() > 0:
		info.Pace = stage.Turns // It has a countdown of its own to resume.
	}
	return info
}

func (p *playScene) Save() { p.bout.Autosave() }

func (p *playScene) PauseMenu() stage.Scene {
	reason := p.pauseReason
	p.pauseReason = ""
	return menus.Pause(p.stage, reason, guide(p.stage, p.prompted()), p.quit)
}

// wantsThumbs reports whether to show the touch controls. A small screen is
// taken for a phone until a key or a pad says otherwise.
func (p *playScene) wantsThumbs(screen gfx.Screen) bool {
	s := p.steering
	return s.spare != nobody && (s.grip == thumbGrip || s.grip == unknownGrip && screen.Shape != gfx.Wide)
}

// prompted returns the controller whose keys the prompts show.
func (p *playScene) prompted() input.Controller {
	if i := slices.Index(p.steering.owners[:], p.humans.First()); i >= 0 && p.humans != 0 {
		return input.Controller(i)
	}
	return p.steering.inUse
}

func (p *playScene) Layout(screen gfx.Screen) {
	in, modern := p.stage.Input, p.view.Rules() == arena.Modern
	p.layOut(screen, p.wantsThumbs(screen))
	p.steering.touch.layOut(screen, p.stick, p.buttons, modern)
	p.hinted = p.prompted()
	if p.hints = promptsFor(in, p.hinted); !modern {
		p.hints = p.hints[:2]
	}
	for player := range p.view.Players() {
		if c := slices.Index(p.steering.owners[:], player); c >= 0 {
			p.roles[player].pilot = deviceName(in, input.Controller(c))
		} else if p.humans.Has(player) {
			p.roles[player].pilot = "You"
		}
	}
}

func (p *playScene) Update() {
	st := p.stage
	if p.bout.Finished() {
		p.showResults()
		return
	}
	if p.interrupted() {
		st.Pause()
		return
	}
	p.answer(p.steering.read())
	if p.wantsThumbs(p.screen) != p.thumbs || p.prompted() != p.hinted {
		p.Layout(p.screen)
	}
	switch {
	case p.bout.Countdown() > 0:
		p.countDown()
	case p.humans.Len() != 1 || st.Step():
		events := p.bout.Tick(p.steering.commands())
		p.react(events)
		p.rumble(events)
	}
}

// interrupted reports whether the pause button was tapped or a pad pulled out.
func (p *playScene) interrupted() bool {
	if p.bout.Decided() {
		return false
	}
	if pad, player, ok := p.steering.unplugged(); ok {
		p.pauseReason = fmt.Sprintf("%s (seat %d) has lost %s. Plug it back in, or play on with any spare keys.",
			game.PlayerName(player), player+1, deviceName(p.stage.Input, pad))
		return true
	}
	return slices.ContainsFunc(p.stage.Input.Taps, p.pause.Contains)
}

// answer deals with the presses that the rules do not report.
func (p *playScene) answer(pressed [entities.MaxPlayers]arena.Command) {
	in := p.stage.Input
	for player := range p.view.Players() {
		bug := p.view.Player(player)
		if pressed[player]&arena.Action != 0 && bug.Alive && bug.Remote && bug.Laid > 0 {
			p.stage.Sound.Play(sound.Detonate)
		}
		p.mashed = p.mashed || p.bout.Decided() && pressed[player] != 0
	}
	if !p.bout.CanSkip() || p.bout.Countdown() > 0 {
		return
	}
	if p.watched++; p.watched > mourningTicks && (in.StruckKey != input.NoKey || in.StruckButton != input.NoButton || len(in.Taps) > 0) {
		p.stage.Sound.Play(sound.Whoosh)
		p.bout.Skip()
	}
}

func (p *playScene) countDown() {
	if p.bout.Countdown()%ticksPerSecond == 0 {
		p.stage.Sound.Play(sound.CountdownBeep)
	}
	if p.bout.Tick(p.steering.commands()); p.bout.Countdown() == 0 {
		p.stage.Sound.Play(sound.Go)
		p.proclaim("Go!", 0.5)
	}
}

func (p *playScene) rumble(events []arena.Event) {
	for _, e := range events {
		switch e.Kind {
		case arena.PlayerDied:
			p.steering.rumble(e.Player, 1)
		case arena.ShieldBroken, arena.Cursed:
			p.steering.rumble(e.Player, 0.6)
		case arena.BombExploded:
			for player := range p.view.Players() {
				if bug := p.view.Player(player); bug.Alive && bug.Pos.Distance(e.Cell.Centre()) <= (e.Count+2)*entities.CellSize {
					p.steering.rumble(player, 0.3)
				}
			}
		default:
		}
	}
}

func (p *playScene) showResults() {
	const graceTicks = 45
	results := p.results()
	if p.mashed {
		results.deaf = graceTicks
	}
	results.open()
}

func (p *playScene) Draw(c *gfx.Canvas) {
	p.field.Draw(c)
	p.pauseButton.Paint(c, p.pause, ui.State{})
	c.NoteControl(gfx.Control{Label: p.pauseButton.Label, Box: p.pause})
	switch {
	case p.thumbs:
		p.steering.touch.draw(c, p.view.Player(max(p.steering.spare, 0)).Remote)
	case p.humans != 0:
		drawPrompts(c, p.prompts, p.hints)
	}
	if c.Covered || p.bout.Decided() {
		return
	}
	if p.bout.Countdown() > 0 {
		p.drawCountdown(c)
	}
	if p.view.Tick() < markerTicks || p.stage.Paused() {
		p.drawMarkers(c)
	}
	if p.watched > mourningTicks {
		p.drawNote(c, "Press anything to skip to the result", p.window.At(0.5, 1).Add(gfx.Pt(0, -14)))
	}
}

func (p *playScene) drawMarkers(c *gfx.Canvas) {
	for player := range p.view.Players() {
		if (p.humans & p.view.Alive()).Has(player) {
			p.drawMarker(c, player, p.roles[player].pilot)
		}
	}
}

func (p *playScene) drawCountdown(c *gfx.Canvas) {
	left := p.bout.Countdown() - 1
	centre, radius := p.window.Centre(), c.Pick(84, 52, 52)
	p.drawNote(c, p.briefing, centre.Add(gfx.Pt(0, radius+c.Pick(40, 26, 26))))
	stage.DrawBeat(c, p.effects, centre, radius, left/ticksPerSecond+1, 1-float32(left%ticksPerSecond)/ticksPerSecond)
}

func (p *playScene) drawNote(c *gfx.Canvas, words string, at gfx.Point) {
	style := look.Heading(c.Pick(24, 17, 17)).Centred()
	box := at.Box(min(c.TextWidth(words, style)+32, c.Safe.W), style.Size*1.8).Within(c.Safe)
	look.Plate(c, box, look.Gold)
	c.Text(words, box.Pad(12, 2), style)
}

package cardscreen

import (
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// runPage is what the screens between rounds share: a title between the
// round and the purse, and the pause menu.
type runPage struct {
	runFlow

	name, title string
	view        cards.RunView
	menu        *ui.Menu
	pause       *ui.Control

	titleBox, roundBox, purseBox gfx.Rect
}

func newRunPage(flow runFlow, name, title string) runPage {
	return runPage{runFlow: flow, name: name, title: title, view: flow.run.View(), menu: ui.NewMenu(flow.stage), pause: ui.PauseButton(flow.stage)}
}

func (p *runPage) Info() stage.Info {
	return stage.Info{Name: p.name, Music: sound.CardsTheme, Pace: stage.Reading}
}

// PauseMenu implements [stage.Pausable].
func (p *runPage) PauseMenu() stage.Scene {
	return menus.Pause(p.stage, describeRun(&p.view), guide(),
		menus.Choice{Label: "Weapons", Icon: "crossed-swords", Stays: true, Do: p.showWeapons},
		menus.Choice{Label: "Give up", Icon: "flying-flag", Tone: look.Red, Do: func() {
			menus.Confirm(p.stage, "Give up?", lossOfRun, "Give up", p.retire)
		}})
}

func (p *runPage) Update() { p.menu.Update() }

// frame lays out the header, and returns the room that is left.
func (p *runPage) frame(screen gfx.Screen) gfx.Rect {
	room := screen.Safe.Middle(1400, 860)
	header := room.CutTop(screen.Pick(60, ui.Target, ui.Target), screen.Pick(22, 8, 6))
	p.pause.Box = header.CutRight(screen.Pick(52, 46, 46), screen.Pick(12, 6, 6)).Middle(52, 52)
	chips := &header
	if screen.Shape == gfx.Upright {
		chips = new(room.CutTop(42, 10))
	}
	p.roundBox = chips.CutLeft(screen.Pick(290, 200, 200), 8)
	p.purseBox = chips.CutRight(screen.Pick(226, 96, chips.W), 8)
	p.titleBox = header
	return room
}

func (p *runPage) drawFrame(c *gfx.Canvas) {
	look.Felt.Draw(c)
	c.Text(p.title, p.titleBox, look.Heading(c.Pick(46, 28, 30)).Centred())

	// After a round, what matters is the one to prepare for.
	ahead := p.view.Stage
	if p.view.Phase != cards.Choosing {
		ahead = p.view.Difficulty.Stage(ahead.Round + 1)
	}
	look.Panel(c, p.roundBox)
	row := p.roundBox.Pad(c.Pick(16, 10, 10), 6)
	row.CutLeft(c.Text(c.Format("Round %d", ahead.Round), row, look.Heading(c.Pick(26, 18, 18))), 6)
	row.CutRight(c.Text(c.Format("%n", ahead.Target), row, look.Heading(c.Pick(26, 18, 18)).In(look.Gold).Flush()), 6)
	if style := look.Body(c.Pick(18, 16, 16)).In(look.Lilac).Flush(); row.W > 36 {
		c.Text("Target", row, style)
	}

	look.Panel(c, p.purseBox)
	row = p.purseBox.Pad(c.Pick(16, 10, 10), 6)
	coins := look.Heading(c.Pick(28, 22, 22)).In(look.Gold).Centred()
	if c.Shape == gfx.Wide {
		health := p.view.Kit.MaxHealth
		art.Hearts(c, row.CutLeft(100, 6).Middle(100, 30), health, health)
	}
	art.Coins(c, row, c.Format("%n", p.view.Player.Coins), coins)
}

// drawTrack draws the rounds of a run as beads on a string, with a crown for the last.
func drawTrack(c *gfx.Canvas, box gfx.Rect, round, rounds int) {
	bead := func(n int) gfx.Point { return box.Column(min(n, rounds)-1, rounds, 0).Centre() }
	c.Line(bead(1), bead(rounds), 8, look.Ink)
	c.Line(bead(1), bead(round), 4, look.Gold)
	for n := 1; n < rounds; n++ {
		at, radius := bead(n), box.H*0.38
		ground, style := look.PanelTop, look.Label(16).In(look.Cream)
		if n == round {
			radius, style = box.H/2, look.Label(c.Pick(22, 18, 18)).In(look.Ink)
		}
		if n <= round {
			ground = look.Gold
		}
		c.Disc(at, radius, look.Ink)
		c.Disc(at, radius-2.5, ground)
		if n < round {
			look.Tick(c, at.Square(radius*1.4), look.Ink)
		} else {
			c.Text(c.Format("%d", n), at.Square(radius*2), style.Centred())
		}
	}
	if round >= rounds {
		c.Glow(bead(rounds).Square(box.H*2.4), look.Gold)
	}
	c.Sprite(sprite.Crown, bead(rounds).Square(box.H*1.15))
}

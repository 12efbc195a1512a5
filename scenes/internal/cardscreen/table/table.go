// Package table shows one card round: the board, the enemy, the score, the
// clock and the player's belongings, and answers its events with motion and
// sound. It never changes the round, so it serves play and replays alike.
package table

import (
	"strings"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game/cards"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Setting is what surrounds a round.
type Setting struct {
	Round, Rounds int        // Its place in a run, if it has one.
	Foe           *cards.Foe // For the Slayer Reward, if there is one.
	Watched       bool       // Nobody is playing it.
}

// Table is a round on the screen.
type Table struct {
	Setting

	stage *stage.Stage
	round *cards.Round
	board *Board
	view  cards.View
	enemy enemies.Row
	aim   string // The goal, in words.
	at    layout

	hint, finish *ui.Control

	score     float32 // As shown, counting up.
	scoreBar  look.Meter
	levelBar  look.Meter
	goals     []goalMeter
	verdict   verdict
	bumped    [partCount]fx.Moment
	fired     []fx.Moment // For each weapon.
	lastFired int         // The weapon that the last tile shows, when that stands for several.
	ended     fx.Moment
	outcome   string
}

// part is something on the table that swells when it changes.
type part uint8

const (
	scorePart part = iota
	clockPart
	healthPart
	levelPart
	gracePart
	coinPart
	hintPart
	enemyActs
	enemyHit
	goalPart
	partCount
)

type goalMeter struct {
	look.Meter

	unit, format string
}

// New shows a round from wherever it stands.
func New(st *stage.Stage, round *cards.Round, setting Setting) *Table {
	t := &Table{Setting: setting, stage: st, round: round, board: NewBoard(st, round), view: round.View(), enemy: round.Enemy()}
	t.aim, t.score = t.enemy.Goal(), float32(t.view.Score)
	if t.enemy.IsDummy() {
		t.aim = "Find *sets* to reach the target"
	}
	t.goals, t.fired = make([]goalMeter, len(t.view.Goals)), make([]fx.Moment, len(t.view.Weapons))
	t.follow()
	return t
}

// Update follows the round through a tick and its events.
func (t *Table) Update(events []cards.Event) {
	second := t.view.Clock.Ceil()
	t.view = t.round.View()
	t.board.Update(events)
	for i := range events {
		t.react(&events[i])
	}
	if t.hurried() && t.view.Clock.Ceil() < second {
		t.bump(clockPart)
		t.stage.Sound.Play(sound.ClockTick)
	}
	t.follow()
	t.updateButtons()
	t.stage.Sound.Tension(t.tension())
	t.stage.Sound.Loop(sound.Ticking, t.fuseBurns())
}

// follow eases the figures and bars towards the round's.
func (t *Table) follow() {
	v := &t.view
	if t.score = fx.Approach(t.score, float32(v.Score), 0.2); t.score > float32(v.Score)-1 {
		t.score = float32(v.Score)
	}
	t.scoreBar.Follow(share(v.Score, v.Target))
	t.levelBar.Follow(share(v.Level.Have, v.Level.Need))
	for i, goal := range v.Goals {
		meter := &t.goals[i]
		if meter.format == "" || meter.unit != goal.Unit {
			meter.unit, meter.format = goal.Unit, "%n/%n "+strings.ReplaceAll(goal.Unit, "%", "%%")
		}
		if goal.Met {
			goal.Have = goal.Need
		}
		meter.Follow(share(goal.Have, goal.Need))
	}
}

func share[N ~int](part, whole N) float32 { return fx.Clamp(float32(part) / float32(max(whole, 1))) }

func (t *Table) hurried() bool { return !t.view.Untimed && !t.view.Over && t.view.Clock <= urgent }

func (t *Table) tension() float64 {
	v := &t.view
	var tension float32
	if !v.Untimed && !v.CanFinish {
		tension = 1 - share(v.Clock, 25*card.Second)
	}
	if v.Inactivity.Limit > 0 {
		tension = max(tension, 1-share(v.Inactivity.Left, 12*card.Second))
	}
	if v.Health == 1 {
		tension = max(tension, 0.75)
	}
	return float64(tension)
}

func (t *Table) fuseBurns() bool {
	for pos := range t.view.Slots {
		if slot := t.round.Slot(pos); slot.Mark == card.Bomb && slot.Timer <= urgent {
			return !t.view.Over
		}
	}
	return false
}

func (t *Table) bump(p part) { t.bumped[p] = t.stage.FX.Now() }

// swell enlarges what follows, until Pop, if a part has just changed.
func (t *Table) swell(c *gfx.Canvas, p part, box gfx.Rect) {
	const swellTicks = 10
	c.Push()
	if progress := t.stage.FX.Travel(t.bumped[p], swellTicks); progress < 1 {
		size := 1 + 0.15*fx.Hump(progress)
		c.Stretch(box.Centre(), size, size)
	}
}

// Draw draws everything but the buttons that [Table.Controls] returns.
func (t *Table) Draw(c *gfx.Canvas) {
	look.Felt.Draw(c)
	t.drawEnemy(c)
	t.drawScore(c)
	t.drawClock(c)
	t.drawPlayer(c)
	for i := range t.at.badges {
		t.at.badges[i].draw(c)
	}
	if t.Watched {
		t.paintHint(c, t.at.hint, ui.State{})
	}
	c.Push()
	shake := t.stage.FX.Offset()
	c.Move(shake.X, shake.Y)
	t.board.Draw(c)
	c.Pop()
	t.verdict.draw(c, t.at.verdict, t.stage.FX)
	t.drawOutcome(c)
}

func (t *Table) drawOutcome(c *gfx.Canvas) {
	if t.ended == 0 {
		return
	}
	effects, felt := t.stage.FX, t.at.felt
	c.Push()
	c.Fade(effects.Progress(t.ended, fx.FadeTicks))
	c.Round(felt, 16, look.Ink.Alpha(0.55))
	size := 2 - fx.Overshoot(effects.Travel(t.ended, stampTicks))
	c.Stretch(felt.Centre(), size, size)
	c.Turn(felt.Centre(), -4)
	look.Ribbon(c, felt.Middle(c.Pick(560, 360, 340), c.Pick(110, 72, 72)), t.outcome)
	c.Pop()
}

// Outcome says in a few words how a round ended.
func Outcome(result cards.Result, enemy *enemies.Row) string {
	switch {
	case result.Slain() && !enemy.IsDummy():
		return "Enemy slain!"
	case result.Won:
		return "Round won!"
	case result.Ending == cards.OutOfTime:
		return "Out of time"
	case result.Ending == cards.OutOfHealth:
		return "Out of health"
	case result.Ending == cards.Caught:
		return "Caught!"
	default:
		return "Round lost"
	}
}

package table

import (
	"fmt"
	"slices"
	"strings"

	"trifuse/enemies"
	"trifuse/entities/card"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sprite"
)

// react shows what an event does around the board.
func (t *Table) react(e *cards.Event) {
	at, effects, format := &t.at, t.stage.FX, t.stage.Screen.Format
	switch e.Kind {
	case cards.Matched:
		t.pay(e)
		t.bump(enemyHit)
		t.rumble(0.25)
		t.board.say(format("+%n", e.Points), t.board.centre(e.Cards[2].Pos), look.Gold)
		if !t.verdict.forgiven || t.verdict.since != effects.Now() {
			t.verdict = verdict{}
			t.announce(fmt.Sprintf("A set! Score %d of %d.", t.view.Score, t.view.Target))
		}
	case cards.Echoed:
		t.pay(e)
		t.board.say(format("Echo +%n", e.Points), t.board.centre(e.Cards[1].Pos), look.Sky)
	case cards.CardDestroyed:
		t.pay(e)
	case cards.Invalid:
		t.judge(e, false)
	case cards.GraceSpent:
		t.judge(e, true)
		t.bump(gracePart)
	case cards.Damaged:
		t.gain(healthPart, at.hearts, format("−%d", e.Amount), look.Rose)
		effects.Burst(at.hearts.Centre(), pips)
		effects.Shake(8)
		effects.Flash(look.Rose)
		t.rumble(0.8)
	case cards.WeaponFired:
		t.fire(e)
	case cards.TimeGained:
		t.gain(clockPart, at.clock, "+"+e.Time.String(), look.Mint)
	case cards.Healed:
		t.gain(healthPart, at.hearts, "+1 health", look.Mint)
	case cards.GraceGained:
		t.gain(gracePart, at.graces, "+1 grace", look.Mint)
	case cards.HintGained:
		t.gain(hintPart, at.hint, "+1 hint", look.Sky)
	case cards.CoinGained:
		t.gain(coinPart, at.coins, "+1", look.Gold)
	case cards.XPGained:
		t.gain(levelPart, at.level, "+1 XP", look.Epic)
	case cards.LevelReached:
		t.levelBar = look.Meter{} // Starting afresh is no loss, so it leaves no trail.
		t.gain(levelPart, at.level.Move(0, -24), format("Level %d!", e.Amount), look.Epic)
		effects.Burst(at.level.Centre(), shards)
	case cards.TargetReached:
		effects.Burst(at.scoreBar.At(1, 0.5), fx.Sparks)
		t.announce("Target reached. End the round, or play on for more.")
	case cards.GoalMet:
		t.bump(goalPart)
		effects.Shower(at.enemy, sprite.Coin, 12)
		t.announce("Defeat goal met.")
	case cards.GoalFailed:
		t.board.say("Goal missed", at.goal.Centre(), look.Rose)
	case cards.RoundWon, cards.RoundLost:
		t.end()
	default:
		t.reactToEnemy(e)
	}
}

func (t *Table) reactToEnemy(e *cards.Event) {
	at := &t.at
	switch e.Kind {
	case enemies.TimeStolen:
		t.gain(clockPart, at.clock, "−"+e.Time.String(), look.Rose)
		t.stage.FX.Streak(at.clock.Centre(), at.portrait.Centre(), look.Rose)
	case enemies.InactivityWarning:
		t.stage.FX.Ripple(at.inactivity.Centre(), at.inactivity.W/2, look.Rose)
		t.board.say("Match now!", at.inactivity.At(0.5, 0), look.Rose)
		t.announce(fmt.Sprintf("Make a match within %v.", e.Time))
	case enemies.InactivityPenalty:
		t.stage.FX.Streak(at.portrait.Centre(), at.hearts.Centre(), look.Rose)
		t.board.say("Too slow!", at.felt.Centre(), look.Rose)
		t.announce("Too long without a match.")
	case enemies.CountdownExpired:
		t.stage.FX.Streak(t.board.centre(e.Cards[0].Pos), at.hearts.Centre(), look.Rose)
		t.announce("The timed card ran out.")
	case enemies.BombExploded:
		t.rumble(0.5)
	case enemies.PositionsShuffled:
		t.board.say("Shuffle!", at.felt.Centre(), look.Epic)
		t.announce("The cards were shuffled.")
	case enemies.CardRemoved, enemies.AttributeChanged, enemies.CountdownPlaced:
		t.stage.FX.Streak(at.portrait.Centre(), t.board.centre(e.Cards[0].Pos), look.HueNamed(t.enemy.Hue).Middle)
	case enemies.CardBecameDud, enemies.CardBecameFaceDown, enemies.CardBecameTough, enemies.BombPlaced:
	default:
		return
	}
	t.bump(enemyActs)
}

// pay sends points and coins from an event's cards to their counters.
func (t *Table) pay(e *cards.Event) {
	t.bump(scorePart)
	t.bump(coinPart)
	for i, placed := range e.Cards {
		from := t.board.centre(placed.Pos)
		t.stage.FX.Fly(sprite.Star, from, t.at.scoreBar.At(share(t.view.Score, t.view.Target), 0.5), 30, 3*i)
		t.stage.FX.Fly(sprite.Coin, from, t.at.coins.At(0.2, 0.5), 24, 4+3*i)
	}
}

func (t *Table) gain(p part, box gfx.Rect, words string, color gfx.Color) {
	t.bump(p)
	from := box.At(0.5, 0)
	if p == clockPart {
		from = box.At(0.5, 1).Add(gfx.Pt(0, 50)) // There is no room to rise above the clock.
	}
	t.board.say(words, from, color)
}

// fire bounces a weapon's tile, and shoots from it to whatever it works on.
func (t *Table) fire(e *cards.Event) {
	i := slices.IndexFunc(t.view.Weapons, func(held cards.Held) bool { return held.ID == e.Weapon })
	if i < 0 {
		return
	}
	at, tile := &t.at, t.tileOf(i)
	if t.fired[i] = t.stage.FX.Now(); tile == len(at.weapons)-1 {
		t.lastFired = i
	}
	target := t.board.centre(e.From)
	switch e.Stat {
	case enemies.StatTime:
		target = at.clock.Centre()
	case enemies.StatHealing:
		target = at.hearts.Centre()
	case enemies.StatGrace:
		target = at.graces.Centre()
	case enemies.StatHint:
		target = at.hint.Centre()
	case enemies.StatCoin:
		target = at.coins.Centre()
	case enemies.StatXP:
		target = at.level.Centre()
	case enemies.StatGrowth:
		target = t.board.centre(t.view.Slots - 1)
	}
	t.stage.FX.Streak(at.weapons[tile].Centre(), target, look.HueNamed(t.view.Weapons[i].Hue).Middle)
}

func (t *Table) end() {
	result := t.round.Result()
	t.ended, t.outcome = t.stage.FX.Now(), Outcome(result, &t.enemy)
	if result.Won {
		t.stage.FX.Shower(t.stage.Screen.Full, sprite.Coin, 40)
	}
	t.announce(t.outcome + " " + result.Why())
}

func (t *Table) announce(message string) {
	if !t.Watched {
		t.stage.Announce(strings.ReplaceAll(enemies.Plain(message), "\n", " "))
	}
}

func (t *Table) rumble(strength float64) {
	if !t.Watched {
		t.stage.Input.RumbleInUse(strength)
	}
}

func (t *Table) judge(e *cards.Event, forgiven bool) {
	t.verdict = verdict{trio: e.Trio(), words: "Not a set. " + Faults(e), forgiven: forgiven, since: t.stage.FX.Now()}
	if forgiven {
		t.verdict.words = "Saved by a grace. " + Faults(e)
		for i, placed := range e.Cards {
			t.verdict.over[i] = t.board.centre(placed.Pos)
		}
	}
	t.announce(t.verdict.words)
}

// verdict tells why three cards were no set. It never covers the board.
type verdict struct {
	trio     card.Trio
	words    string
	since    fx.Moment
	forgiven bool
	over     [3]gfx.Point // Where a grace's shamrocks land.
}

func (v *verdict) draw(c *gfx.Canvas, box gfx.Rect, effects *fx.Effects) {
	const readingTicks = 240
	opacity := effects.Progress(v.since, fx.FadeTicks) - effects.Progress(v.since+readingTicks, fx.FadeTicks)
	if opacity == 0 {
		return
	}
	edge := look.Rose
	if v.forgiven {
		edge = look.Mint
		v.drawShamrocks(c, effects)
	}
	c.Push()
	c.Fade(opacity)
	look.Plate(c, box, edge)
	box = box.Pad(8, 6)
	if box.H > box.W/2 {
		art.Trio(c, box.CutTop(box.W/2.6, 4), v.trio)
	} else {
		art.Trio(c, box.CutLeft(min(box.H*2.6, box.W*0.38), 8), v.trio)
	}
	c.Caption(v.words, box, look.Body(c.Pick(18, 16, 16)).Marked(edge))
	c.Pop()
}

func (v *verdict) drawShamrocks(c *gfx.Canvas, effects *fx.Effects) {
	left := 1 - effects.Progress(v.since+ghostTicks, ghostTicks)
	if left == 0 {
		return
	}
	away := 1 - fx.EaseOut(effects.Travel(v.since, ghostTicks))
	for _, at := range v.over {
		c.Push()
		c.Fade(left)
		c.Turn(at, 360*away)
		c.Stretch(at, 1+away, 1+away)
		look.Emblem(c, at.Square(c.Pick(72, 44, 44)), "shamrock", look.LeafHue)
		c.Pop()
	}
}

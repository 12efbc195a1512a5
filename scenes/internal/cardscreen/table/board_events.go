package table

import (
	"strings"

	"trifuse/enemies"
	"trifuse/game/cards"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
)

var (
	blast  = fx.Burst{Count: 10, Color: look.Ember, Size: 26, Speed: 8}
	embers = fx.Burst{Count: 8, Sprite: sprite.Flame, Size: 26, Speed: 4, Gravity: -0.15}
	shards = fx.Burst{Count: 9, Sprite: sprite.Spark, Color: look.Epic, Size: 20, Speed: 8}
	smoke  = fx.Burst{Count: 9, Color: look.Lilac.Alpha(0.6), Size: 28, Speed: 4, Gravity: -0.08}
	leaves = fx.Burst{Count: 12, Sprite: sprite.Spark, Color: look.Mint, Size: 20, Speed: 6}
	pips   = fx.Burst{Count: 5, Sprite: sprite.Heart, Size: 18, Speed: 5, Gravity: 0.3}
)

// deal flies in the n-th new card of a tick, after any that it replaces has had its moment.
func (b *Board) deal(dealt cards.Placed, n int) {
	if p := b.find(dealt.ID); p != nil {
		if p.dealt = b.stage.FX.Now() + fx.Moment(2*n); len(b.ghosts) > 0 {
			p.dealt = b.stage.FX.Now() + ghostTicks/3 + fx.Moment(min(2*n, pickTicks))
		}
	}
	b.stage.Sound.Play(sound.Deal)
}

// react shows what an event does to the cards.
func (b *Board) react(e *cards.Event) {
	mixer := b.stage.Sound
	switch e.Kind {
	case cards.CardSelected:
		mixer.PlayPitched(sound.Select, [...]float64{0, 4, 7}[e.Amount-1])
	case cards.Matched:
		mixer.PlayPitched(sound.Match, float64(min(e.Amount-1, 12)))
	case cards.LaserSwept:
		b.sweep(e.From, e.Column)
	case cards.BoardGrew:
		b.stage.FX.Burst(b.centre(e.Amount-1), leaves)
	}
	for _, placed := range e.Cards {
		b.reactOn(e, placed)
	}
	if cue, ok := cues[e.Kind]; ok {
		mixer.Play(cue)
	}
}

// cues are the sounds of the events that always sound the same.
var cues = map[cards.EventKind]sound.Cue{
	cards.CardDeselected: sound.Deselect,
	cards.CardSwapped:    sound.Flip,
	cards.Invalid:        sound.Invalid,
	cards.GraceSpent:     sound.Grace,
	cards.ToughHit:       sound.Crack,
	cards.Damaged:        sound.Damage,
	cards.CardIgnited:    sound.Crackle,
	cards.LaserSwept:     sound.Zap,
	cards.Echoed:         sound.Echo,
	cards.BoardGrew:      sound.Grow,
	cards.TimeGained:     sound.TimeGained,
	cards.Healed:         sound.Heal,
	cards.GraceGained:    sound.Grace,
	cards.HintGained:     sound.Hint,
	cards.CoinGained:     sound.Coin,
	cards.XPGained:       sound.Count,
	cards.AutoHint:       sound.Hint,
	cards.HintShown:      sound.Hint,
	cards.LevelReached:   sound.LevelUp,
	cards.TargetReached:  sound.Unlock,
	cards.GoalMet:        sound.Fanfare,
	cards.GoalFailed:     sound.Refuse,
	cards.RoundWon:       sound.Fanfare,
	cards.RoundLost:      sound.Defeat,

	enemies.CardBecameDud:      sound.Vanish,
	enemies.CardBecameFaceDown: sound.Flip,
	enemies.CardFlipped:        sound.Flip,
	enemies.CardBecameTough:    sound.Crack,
	enemies.AttributeChanged:   sound.Flip,
	enemies.CardRemoved:        sound.Vanish,
	enemies.PositionsShuffled:  sound.Shuffle,
	enemies.InactivityWarning:  sound.Warning,
	enemies.InactivityPenalty:  sound.Thud,
	enemies.CountdownPlaced:    sound.ClockTick,
	enemies.CountdownWarning:   sound.Warning,
	enemies.CountdownExpired:   sound.Thud,
	enemies.BombPlaced:         sound.BombDropped,
	enemies.BombExploded:       sound.Boom,
	enemies.TimeStolen:         sound.TimeLost,
}

func (b *Board) reactOn(e *cards.Event, placed cards.Placed) {
	effects, at := b.stage.FX, b.centre(placed.Pos)
	now, reach := effects.Now(), b.places[placed.Pos].box.W*0.8
	p := b.find(placed.ID)
	if p == nil {
		p = &place{} // The card has gone, so nothing shows its motion.
	}
	leave := func(how fate) {
		if p.id == 0 {
			b.ghosts = append(b.ghosts, ghost{placed, how, now})
		} else {
			p.shaken = now
		}
	}
	switch e.Kind {
	case cards.CardSelected, cards.CardDeselected:
		p.picked = now
	case cards.Matched:
		leave(matched)
		effects.Burst(at, fx.Sparks)
	case cards.Echoed:
		leave(matched)
		effects.Ripple(at, reach, look.Sky)
		effects.Ripple(at, reach*1.5, look.Sky)
	case cards.Invalid:
		leave(rejected)
	case cards.CardDestroyed:
		leave(destroyed)
		b.destroy(e, at, reach)
	case enemies.CardRemoved:
		leave(removed)
		effects.Burst(at, smoke)
	case cards.CardSwapped:
		b.places[placed.Pos].flipped, b.places[placed.Pos].dealt = now, min(now, b.places[placed.Pos].dealt)
	case enemies.CardFlipped:
		p.flipped = now
	case enemies.AttributeChanged:
		p.flipped = now
		b.say("New "+e.Attribute.String(), at, look.Epic)
	case enemies.CardBecameDud:
		effects.Burst(at, smoke)
	case enemies.CardBecameFaceDown:
		effects.Ripple(at, reach, look.Epic)
	case enemies.CardBecameTough, enemies.BombPlaced, enemies.CountdownPlaced:
		p.stamped = max(now, p.dealt+dealTicks/2)
		effects.Ripple(at, reach, look.Rose)
	case cards.ToughHit:
		p.stamped = now
		effects.Burst(signBox(b.places[placed.Pos].box).Centre(), pips)
	case enemies.CountdownWarning:
		p.shaken, p.stamped = now, now
	case enemies.CountdownExpired:
		p.shaken = now
		b.say("Too late!", at, look.Rose)
	case enemies.BombExploded:
		effects.Burst(at, blast)
		effects.Ripple(at, reach*1.4, look.Rose)
		effects.Shake(5)
	case cards.CardIgnited:
		effects.Streak(b.centre(e.From), at, look.Ember)
		effects.Burst(at, embers)
	case cards.HintShown, cards.AutoHint:
		effects.Ripple(at, reach, look.Sky)
	}
}

func (b *Board) destroy(e *cards.Event, at gfx.Point, reach float32) {
	effects, mixer := b.stage.FX, b.stage.Sound
	switch e.Stat {
	case enemies.StatExplosion:
		effects.Burst(at, blast)
		effects.Ripple(at, reach*1.2, look.Ember)
		effects.Shake(4)
		mixer.Play(sound.Boom)
	case enemies.StatFire:
		effects.Burst(at, embers)
		mixer.Play(sound.Crackle)
	case enemies.StatRicochet:
		effects.Streak(b.centre(e.From), at, look.Epic)
		effects.Burst(at, shards)
		mixer.Play(sound.Ricochet)
	default:
		effects.Burst(at, shards)
	}
	b.say(b.stage.Screen.Format("+%n", e.Points), at, look.Gold)
}

func (b *Board) say(words string, at gfx.Point, color gfx.Color) {
	b.stage.FX.Float(words, at, b.stage.Screen.Pick(28, 20, 20), color)
}

// Faults says which attributes keep the cards of an event from being a set.
func Faults(e *cards.Event) string {
	var names, lines []string
	for _, attribute := range e.Wrong {
		name := "*" + gfx.Capital(attribute.String()) + "*"
		names, lines = append(names, name), append(lines, name+": "+e.Trio().Explain(attribute)+".")
	}
	if len(lines) > 2 { // More would not be read in time.
		return strings.Join(names, ", ") + ": each has two alike and one apart."
	}
	return strings.Join(lines, "\n")
}

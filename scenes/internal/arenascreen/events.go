package arenascreen

import (
	"strings"

	"trifuse/entities"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
)

var fuseCues = [...]sound.Cue{1: sound.Fuse1, 2: sound.Fuse2, 3: sound.Fuse3}

// cueFor returns the sound of an event, if it has one.
func cueFor(e *arena.Event) (cue sound.Cue, ok bool) {
	switch e.Kind {
	case arena.BombLaid:
		return sound.SuperBomb, e.Super
	case arena.BombCounted:
		return fuseCues[e.Count], true
	default:
		cue, ok = eventCues[e.Kind]
		return cue, ok
	}
}

var eventCues = map[arena.EventKind]sound.Cue{
	arena.Stepped:       sound.BugStep,
	arena.HitWall:       sound.HitWall,
	arena.HitBrick:      sound.HitBrick,
	arena.BombDropped:   sound.BombDropped,
	arena.BombArmed:     sound.BombArmed,
	arena.BombKicked:    sound.Kick,
	arena.BombExploded:  sound.Fireball,
	arena.BrickBroken:   sound.BrickBroken,
	arena.BonusRevealed: sound.BonusRevealed,
	arena.BonusTaken:    sound.BonusGotten,
	arena.BonusBurned:   sound.BonusBurnt,
	arena.Cursed:        sound.Curse,
	arena.ShieldBroken:  sound.ShieldHit,
	arena.PlayerDied:    sound.DeadBug,
	arena.EnemyDied:     sound.EnemyDefeated,
	arena.BlockBuilt:    sound.Drop,
	arena.SuddenDeath:   sound.SuddenDeath,
	arena.WallFell:      sound.WallDrop,
	arena.RoundDecided:  sound.GameOver,
}

// react turns a tick of the rules into sound and motion.
func (f *field) react(events []arena.Event) {
	f.stepped = f.effects.Now()
	f.follow()
	var heard [256]bool // A cue plays once a tick, however many events call for it.
	for i := range events {
		e := &events[i]
		if cue, ok := cueFor(e); ok && !heard[cue] && f.audible(e) {
			heard[cue] = true
			f.stage.Sound.Play(cue)
		}
		f.tell(e)
		if at := f.box(e.Cell).Centre(); f.window.Contains(at) {
			f.animate(e, at)
		}
	}
	f.stage.Sound.Loop(sound.Ticking, f.view.Ticking())
	f.stage.Sound.Tension(f.tension())
	left, _ := f.view.TicksLeft()
	if left > 0 && left <= 5*ticksPerSecond && left%ticksPerSecond == 0 && f.view.Outcome().State == arena.Playing {
		f.stage.Sound.Play(sound.ClockTick)
	}
}

// audible leaves out the footfalls of bots, which would drown people's own.
func (f *field) audible(e *arena.Event) bool {
	footfall := e.Kind == arena.Stepped || e.Kind == arena.HitWall || e.Kind == arena.HitBrick
	return !footfall || f.humans == 0 || f.humans.Has(e.Player)
}

// tension rises over the clock's last 40 seconds, and when a crowd is down to two.
func (f *field) tension() float64 {
	if f.view.Outcome().State != arena.Playing {
		return 0
	}
	var tension float32
	if left, timed := f.view.TicksLeft(); timed {
		tension = fx.Clamp(1 - float32(left)/(40*ticksPerSecond))
	}
	if f.view.Players() > 2 && f.view.Alive().Len() == 2 {
		tension = max(tension, 0.4)
	}
	return float64(tension)
}

// tell puts the events that matter most into words.
func (f *field) tell(e *arena.Event) {
	switch e.Kind {
	case arena.SuddenDeath:
		f.proclaim("Sudden death!", 0.04)
	case arena.PlayerDied:
		f.stage.Announce(game.PlayerName(e.Player) + " is out. " + fate(e.Player, e.By) + ".")
	default:
	}
}

// fate says how a player died.
func fate(player int, killers entities.PlayerSet) string {
	switch rivals := killers &^ entities.OnlyPlayer(player); {
	case killers == 0:
		return "Crushed by a wall"
	case rivals == 0:
		return "Own bomb"
	case rivals.Len() > 2:
		return "Caught in crossfire"
	default:
		return "Blasted by " + names(rivals)
	}
}

func names(players entities.PlayerSet) string {
	var list []string
	for player := range entities.MaxPlayers {
		if players.Has(player) {
			list = append(list, game.PlayerName(player))
		}
	}
	return strings.Join(list, " and ")
}

// animate starts the particles of an event that happened at a point in sight.
func (f *field) animate(e *arena.Event, at gfx.Point) {
	effects, cell := f.effects, f.cell
	puff := func(at gfx.Point, count int, color gfx.Color) {
		effects.Burst(at, fx.Burst{Count: count, Color: color, Size: cell / 4, Speed: cell / 70 * float32(count), Ticks: 18})
	}
	sparks := func(count int, color gfx.Color) {
		effects.Burst(at, fx.Burst{Count: count, Sprite: sprite.Spark, Color: color, Size: cell / 3, Speed: cell / 7})
	}
	switch e.Kind {
	case arena.Stepped:
		dx, dy := f.view.Player(e.Player).Facing.Delta()
		puff(at.Add(gfx.Pt(-0.8*float32(dx), 0.3-0.8*float32(dy)).Mul(cell)), 2, look.Cream.Alpha(0.55))
	case arena.BombKicked, arena.BlockBuilt, arena.BlockVanished:
		puff(at, 6, look.Cream.Alpha(0.7))
	case arena.BonusBurned:
		puff(at, 6, look.Ink.Alpha(0.6))
	case arena.WallFell:
		puff(at, 7, look.StoneHue.Middle)
		effects.Shake(cell / 20)
	case arena.BombExploded:
		sparks(9, look.Gold)
		effects.Ripple(at, cell*1.3, look.Cream)
		effects.Shake(min(4, cell/10))
	case arena.BrickBroken:
		effects.Burst(at, fx.Burst{Count: 5, Sprite: sprite.Brick, Size: cell / 3.5, Speed: cell / 9, Gravity: cell / 200, Ticks: 28})
		puff(at, 3, brickDust.Alpha(0.6))
	case arena.BonusRevealed:
		effects.Ripple(at, cell*0.9, gfx.White)
	case arena.BonusTaken:
		const flightTicks = 20
		card := f.cards[e.Player]
		effects.Fly(items[e.Bonus].sprite, at, card.Centre(), min(cell, 44), 0)
		f.gained[e.Player] = effects.Now() + flightTicks
		if f.humans.Has(e.Player) && e.Bonus != entities.SkullBonus {
			f.caption(items[e.Bonus].effect, at, look.Cream)
		}
	case arena.Cursed:
		puff(at, 7, look.VioletHue.Dark)
		f.caption(curseNames[f.view.Player(e.Player).Curse], at, look.Epic)
	case arena.ShieldBroken:
		sparks(10, look.Sky)
		effects.Ripple(at, cell*1.6, look.Sky)
	case arena.EnemyDied:
		sparks(8, look.Epic)
	case arena.PlayerDied:
		sparks(14, playerColors[e.Player])
		effects.Shake(min(7, cell/6))
	default:
	}
}

func (f *field) caption(words string, over gfx.Point, color gfx.Color) {
	f.effects.Float(words, over.Add(gfx.Pt(0, -f.cell*0.7)), f.screen.Pick(20, 16, 16), color)
}

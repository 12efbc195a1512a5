// Package arenabot plays the bomb arena, under both rulesets.
//
// A bot sees only an [arena.View] and gives the commands that a person could.
// It thinks again whenever it enters a cell or notices a change in the bombs:
// it forecasts when each cell will burn, searches for where it can get to
// between the fires, and picks the best of those places. Between thoughts it
// only steers.
//
// Bots are deterministic, and allocate nothing once they have seen the board.
package arenabot

import (
	"trifuse/entities"
	"trifuse/game/arena"
)

// Bot plays one seat for one round.
type Bot struct {
	Memory

	// The rest is worked out afresh by every thought.
	skill    skill
	view     arena.View
	tuning   entities.Tuning
	now      int
	me       entities.BomberBug
	board    board
	forecast forecast
	routes   routes
}

// New returns a bot for the given player. The seed sets its whims.
func New(level Level, player int, seed uint64) *Bot {
	return Resume(Memory{level: level, player: player, rand: entities.NewRand(seed, uint64(player)+1)})
}

// Resume returns a bot that goes on exactly as the one whose memory this is.
func Resume(m Memory) *Bot {
	skill, _ := m.level.skill()
	return &Bot{Memory: m, skill: skill}
}

// Command returns the buttons to hold on the round's next tick. Call it once
// for every tick.
func (b *Bot) Command(view arena.View) arena.Command {
	switch {
	case b.level == Idle || !view.Alive().Has(b.player):
		b.held = 0
	case b.level == Random:
		b.held = b.mash()
	default:
		b.held = b.play(view)
	}
	return b.held
}

// mash holds a random direction for a moment, with now and then a bomb.
func (b *Bot) mash() arena.Command {
	const turnOdds, bombOdds = 8, 40
	command := b.held &^ (arena.Bomb | arena.Action)
	if b.rand.IntN(turnOdds) == 0 {
		command = arena.Toward(entities.Direction(b.rand.IntN(int(entities.Right) + 1)))
	}
	switch b.rand.IntN(bombOdds) {
	case 0:
		command |= arena.Bomb
	case 1:
		command |= arena.Action
	}
	return command
}

func (b *Bot) play(view arena.View) arena.Command {
	if b.view != view {
		b.view, b.tuning = view, view.Tuning()
	}
	b.now, b.me = view.Tick(), view.Player(b.player)
	b.watchPlayers()
	var press arena.Command
	if scene := b.scene(); scene != b.lastScene || b.now >= b.thinkAt {
		b.lastScene, b.thinkAt = scene, b.now+b.skill.reaction
		press = b.think()
	}
	return press | b.steer()
}

// scene sums up what the bot's plan rests on: its cell, its curse and the
// bombs that it has noticed.
func (b *Bot) scene() uint32 {
	const mix = 31
	cell := b.me.Cell()
	sum := uint32((cell.Row*mix*mix+cell.Col)*mix + int(b.me.Curse))
	for i := range b.view.Bombs() {
		if bomb := b.view.Bomb(i); b.notices(&bomb) {
			at := bomb.Cell()
			sum = ((sum*mix+uint32(bomb.DueAt))*mix+uint32(at.Row))*mix + uint32(at.Col) + uint32(bomb.Sliding)
		}
	}
	return sum
}

func (b *Bot) notices(bomb *entities.Bomb) bool {
	return bomb.Owner == b.player || b.now-bomb.LaidAt >= b.skill.reaction
}

// steer follows the plan: into the next cell when its time comes, and
// otherwise to the middle of this one.
func (b *Bot) steer() arena.Command {
	way := b.next.way
	entry := b.entryTick(&b.me, way)
	if b.view.Rules() == arena.Classic {
		if way == entities.Nowhere || entry > b.now || b.now < b.next.at {
			return 0
		}
		// The step may fail. Two bugs that want one cell must not ask again together for ever.
		b.next.way, b.thinkAt = entities.Nowhere, b.now+1+b.rand.IntN(b.tuning.StepTicks/2+1)
		return arena.Toward(way)
	}
	if way == entities.Nowhere || entry < b.next.at {
		way = b.wayToCentre()
	}
	if b.me.Curse == entities.ReversedCurse {
		way = way.Opposite()
	}
	return arena.Toward(way)
}

func (b *Bot) wayToCentre() entities.Direction {
	for way := entities.Up; way <= entities.Right; way++ {
		if -b.me.Pos.Past(way) > b.me.Pace(&b.tuning)/2 {
			return way
		}
	}
	return entities.Nowhere
}

// entryTick returns the first tick on which a bug can be in the next cell.
func (b *Bot) entryTick(bug *entities.BomberBug, way entities.Direction) int {
	if b.view.Rules() == arena.Classic {
		return max(b.now, bug.SteppedAt+b.tuning.StepTicks)
	}
	_, drift := bug.Pos.Drift(way)
	distance := drift + entities.CellSize/2 - bug.Pos.Past(way)
	if way == entities.Up || way == entities.Left {
		distance++ // A border belongs to the cell below it, or to its right.
	}
	return b.now + (distance-1)/bug.Pace(&b.tuning)
}

// stepTicks returns the longest that a bug takes to cross a cell. It does not
// count on a fast curse, which may lift.
func (b *Bot) stepTicks(bug *entities.BomberBug) int {
	if b.view.Rules() == arena.Classic {
		return b.tuning.StepTicks
	}
	return entities.CellSize/min(bug.Speed, bug.Pace(&b.tuning)) + 1
}

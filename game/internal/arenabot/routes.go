package arenabot

import (
	"trifuse/entities"
	"trifuse/game/arena"
)

// move is the first step of a route: its direction, and the earliest tick on
// which to arrive.
type move struct {
	way entities.Direction
	at  int
}

// stop is a square at a time: before its danger, or after it. A square that
// nothing threatens has only the first.
type stop int32

func before(s square) stop { return stop(2 * s) }
func after(s square) stop  { return stop(2*s + 1) }

func (p stop) square() square { return square(p / 2) }
func (p stop) isAfter() bool  { return p%2 == 1 }

// routes holds the earliest safe arrival at every stop that a walker can reach.
type routes struct {
	arrival []int32
	first   []move
	reached []stop // In the order found, starting with the walker's own.
	queue   []stop
}

// walker is whoever a search is for.
type walker struct {
	from    square
	entry   [entities.Right + 1]int // The first tick on which it can be in each neighbour.
	step    int                     // Ticks to cross a cell.
	margin  int                     // Ticks to keep in hand when leaving a threatened square.
	blocks  traits
	careful bool // Under threat it never waits, nor counts on a square that may get blocked.
	wary    bool // Rivals, as well as enemies, may block squares.
}

// search finds the walker's routes through the forecast. It stops at the first
// shelter if that is all that is asked, and reports whether there is any.
func (b *Bot) search(w *walker, firstShelter bool) (sheltered bool) {
	r, m, danger := &b.routes, &b.board, b.forecast.danger
	if stops := 2 * len(m.traits); len(r.arrival) != stops {
		r.arrival, r.first = sized(r.arrival, stops), sized(r.first, stops)
		r.reached, r.queue = sized(r.reached, stops)[:0], sized(r.queue, 2*stops)
		fill(r.arrival, never)
	}
	for _, p := range r.reached {
		r.arrival[p] = never
	}
	start := before(w.from)
	r.arrival[start], r.first[start] = int32(b.now), move{}
	r.reached, r.queue = append(r.reached[:0], start), append(r.queue[:0], start)

	for done := 0; done < len(r.queue); { // The queue grows meanwhile.
		here := r.queue[done]
		done++
		safe := b.isShelter(here)
		if sheltered = sheltered || safe; sheltered && firstShelter {
			break
		}
		deadline := never
		if !safe {
			deadline = int(danger[here.square()].from) - w.margin
		}
		for way := entities.Up; way <= entities.Right; way++ {
			if !m.is(here.square()+m.ways[way], w.blocks) {
				b.extend(w, here, way, deadline)
			}
		}
	}
	return sheltered
}

// extend tries the step from here, to be taken by the deadline.
func (b *Bot) extend(w *walker, here stop, way entities.Direction, deadline int) {
	r := &b.routes
	next := here.square() + b.board.ways[way]
	tick := int(r.arrival[here]) + w.step
	if here == r.reached[0] {
		tick = w.entry[way]
	}
	danger, hurried := b.forecast.danger[next], deadline != never
	if tick > deadline || w.careful && (hurried || danger.threatens()) && b.mayGetBlocked(w, next, tick) {
		return
	}
	shunned := danger.shunned && w.careful && !b.forecast.danger[here.square()].shunned
	if tick+w.margin < int(danger.from) && !shunned {
		r.arrive(before(next), here, way, tick)
	}
	if !danger.threatens() || danger.until == never {
		return
	}
	if later := max(tick, int(danger.until)); later == tick || later <= deadline && (!hurried || !w.careful) {
		r.arrive(after(next), here, way, later)
	}
}

func (r *routes) arrive(p, from stop, way entities.Direction, tick int) {
	if int32(tick) >= r.arrival[p] {
		return
	}
	if r.arrival[p] == never {
		r.reached = append(r.reached, p)
	}
	r.arrival[p], r.first[p] = int32(tick), r.first[from]
	if from == r.reached[0] {
		r.first[p] = move{way: way, at: tick}
	}
	r.queue = append(r.queue, p)
}

func (b *Bot) mayGetBlocked(w *walker, s square, tick int) bool {
	m := &b.board
	if tick >= int(m.enemyAt[s]) {
		return true
	}
	lead := w.step / 2
	if m.rivalMoves {
		lead = max(lead, b.skill.reaction) // It may have come closer since it was seen.
	}
	return w.wary && m.toRival[s] != never && int(m.toRival[s])*w.step <= tick-b.now+lead
}

// isShelter reports whether a walker may stay at p for good.
func (b *Bot) isShelter(p stop) bool {
	return p.isAfter() || !b.forecast.danger[p.square()].threatens()
}

// self returns the bot as a careful walker.
func (b *Bot) self() walker {
	const margin = 6
	w := walker{
		from: b.board.square(b.me.Cell()), step: b.stepTicks(&b.me), margin: margin,
		blocks: b.board.blocks | skull, careful: true, wary: b.patient(),
	}
	for way := entities.Up; way <= entities.Right; way++ {
		w.entry[way] = b.entryTick(&b.me, way)
	}
	return w
}

// patient reports whether the round is young enough for the bot to play safe.
// With no sudden death to hurry it, a classic crowd has a third of a duel's patience.
func (b *Bot) patient() bool {
	patience := b.skill.patience[b.view.Rules()]
	if b.view.Rules() == arena.Classic && b.view.Players() > 2 {
		patience /= 3
	}
	return b.now < patience
}

// other returns another player, seen on s, as a walker who sets off after a delay.
func (b *Bot) other(player int, s square, delay int) walker {
	bug := b.view.Player(player)
	w := walker{from: s, step: b.stepTicks(&bug), blocks: b.board.blocks}
	fill(w.entry[:], b.now+delay+w.step/2)
	return w
}

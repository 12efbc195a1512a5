package questscreen

import (
	"image"
	"math"
	"slices"

	"trifuse/game/quest"
	"trifuse/scenes/internal/gfx"
)

// mostCharted bounds the work of drawing a map after each turn.
const mostCharted = 200

// latestRooms returns the rooms found most recently, and the player's.
func latestRooms(rooms []quest.Room, here string) []quest.Room {
	first := max(0, len(rooms)-mostCharted)
	if i := slices.IndexFunc(rooms[:first], func(r quest.Room) bool { return r.ID == here }); i >= 0 {
		return append(slices.Clip(rooms[first:]), rooms[i])
	}
	return rooms[first:]
}

// plan gives each room a cell of a grid.
//
// Rooms joined by compass exits form a floor, and lie as those exits say. Each
// further floor goes, in one piece, as near to its stair or door as there is room.
type plan struct {
	rooms []quest.Room
	index map[string]int
	cells map[int]image.Point
	stubs []stub
	taken map[image.Point]bool
}

// stub is the cell beyond an exit that has not been taken.
type stub struct {
	from int
	cell image.Point
}

func newPlan(rooms []quest.Room, index map[string]int) *plan {
	return &plan{rooms: rooms, index: index, cells: map[int]image.Point{}, taken: map[image.Point]bool{}}
}

// survey lays out rooms that are given in the order of their discovery.
func survey(rooms []quest.Room) *plan {
	p := newPlan(rooms, map[string]int{})
	for i, room := range rooms {
		p.index[room.ID] = i
	}
	for i := range rooms {
		if _, placed := p.cells[i]; !placed {
			p.join(p.floorOf(i), p.entrance(i))
		}
	}
	return p
}

func compassStep(direction string) (step image.Point, ok bool) {
	bearing, known := bearings[direction]
	if !known || bearing.stair {
		return image.Point{}, false
	}
	unit := gfx.Polar(1, bearing.degrees)
	return image.Pt(int(math.Round(float64(unit.X))), int(math.Round(float64(unit.Y)))), true
}

// floorOf lays out, around the origin, a room and the unplaced ones that its compass exits lead to.
func (p *plan) floorOf(first int) *plan {
	floor := newPlan(p.rooms, p.index)
	floor.cells[first], floor.taken[image.Point{}] = image.Point{}, true
	order := []int{first}
	for next := 0; next < len(order); next++ {
		for _, exit := range p.rooms[order[next]].Exits {
			step, level := compassStep(exit.Direction)
			to, known := p.index[exit.To]
			_, placed := p.cells[to]
			if _, reached := floor.cells[to]; level && known && !placed && !reached {
				floor.cells[to] = floor.claim(floor.cells[order[next]], step)
				order = append(order, to)
			}
		}
	}
	for _, from := range order {
		for _, exit := range p.rooms[from].Exits {
			if step, level := compassStep(exit.Direction); level && exit.To == "" {
				floor.stubs = append(floor.stubs, stub{from, floor.claim(floor.cells[from], step)})
			}
		}
	}
	return floor
}

// claim takes the first free cell in a direction.
func (p *plan) claim(from, step image.Point) image.Point {
	for p.taken[from] {
		from = from.Add(step)
	}
	p.taken[from] = true
	return from
}

// entrance returns the cell that a room would best lie in: beside the placed
// room that leads to it, or else beside the one found before it.
func (p *plan) entrance(room int) image.Point {
	for from := range room {
		for _, exit := range p.rooms[from].Exits {
			if exit.To != p.rooms[room].ID {
				continue
			}
			step, level := compassStep(exit.Direction)
			if !level {
				step = image.Pt(1, 1)
				if exit.Direction == "up" {
					step.Y = -1
				}
			}
			return p.cells[from].Add(step)
		}
	}
	return p.cells[room-1]
}

// join adds a floor, with its origin as near to a cell as it fits.
func (p *plan) join(floor *plan, near image.Point) {
	at := p.nearestFit(floor, near)
	for room, cell := range floor.cells {
		p.cells[room] = cell.Add(at)
	}
	for cell := range floor.taken {
		p.taken[cell.Add(at)] = true
	}
	for _, s := range floor.stubs {
		p.stubs = append(p.stubs, stub{s.from, s.cell.Add(at)})
	}
}

func (p *plan) nearestFit(floor *plan, near image.Point) image.Point {
	fits := func(at image.Point) bool {
		for cell := range floor.taken {
			if p.taken[cell.Add(at)] {
				return false
			}
		}
		return true
	}
	for distance := 0; ; distance++ {
		for across := distance; across >= 0; across-- {
			down := distance - across
			for _, by := range [...]image.Point{{-across, down}, {across, down}, {-across, -down}, {across, -down}} {
				if fits(near.Add(by)) {
					return near.Add(by)
				}
			}
		}
	}
}

package questscreen

import (
	"image"
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
)

// room makes a room from pairs of direction and destination.
func room(id string, ways ...string) quest.Room {
	r := quest.Room{ID: id, Title: id}
	for way := range slices.Chunk(ways, 2) {
		r.Exits = append(r.Exits, quest.Exit{Direction: way[0], To: way[1], Command: "go " + way[0]})
	}
	return r
}

func TestRoomsLieAsTheirExitsSay(t *testing.T) {
	p := survey([]quest.Room{
		room("gate", "north", "hall"),
		room("hall", "south", "gate", "up", "attic", "northeast", "library", "west", ""),
		room("attic", "down", "hall"),
		room("library", "southwest", "hall"),
	})
	assert.Equal(t, image.Pt(0, -1), p.cells[1])
	assert.Equal(t, image.Pt(1, -2), p.cells[3], "a compass exit beats a stair that was climbed earlier")
	assert.Equal(t, image.Pt(0, -2), p.cells[2])
	assert.Equal(t, []stub{{from: 1, cell: image.Pt(-1, -1)}}, p.stubs)
}

func TestNoTwoPlacesShareACellHoweverTheExitsTangle(t *testing.T) {
	directions := append(slices.Sorted(maps.Keys(bearings)), "in")
	rapid.Check(t, func(t *rapid.T) {
		rooms := make([]quest.Room, rapid.IntRange(1, 25).Draw(t, "rooms"))
		for i := range rooms {
			var ways []string
			for _, direction := range rapid.SliceOfNDistinct(rapid.SampledFrom(directions), 0, 4, rapid.ID).Draw(t, "exits") {
				to := ""
				if n := rapid.IntRange(-3, len(rooms)-1).Draw(t, "to"); n >= 0 {
					to = strconv.Itoa(n)
				}
				ways = append(ways, direction, to)
			}
			rooms[i] = room(strconv.Itoa(i), ways...)
		}
		p := survey(rooms)
		cells := map[image.Point]bool{}
		for _, cell := range p.cells {
			cells[cell] = true
		}
		for _, s := range p.stubs {
			cells[s.cell] = true
		}
		assert.Len(t, cells, len(rooms)+len(p.stubs))
	})
}

func TestRoutesAreShortestAndKeepToOneWayExits(t *testing.T) {
	m := chart{effects: fx.New(1)}
	m.show([]quest.Room{
		room("loft", "down", "mill"),
		room("mill", "west", "yard", "south", "jetty"),
		room("yard", "southeast", "jetty"),
		room("jetty", "north", "mill"),
	}, "mill", newGallery(nil))
	assert.Equal(t, []chartStep{{"go south", "jetty"}}, m.route(3))
	assert.Nil(t, m.route(0))
}

func TestAHugeMapKeepsThePlayersRoom(t *testing.T) {
	rooms := make([]quest.Room, 3*mostCharted)
	for i := range rooms {
		rooms[i] = room(strconv.Itoa(i), "east", strconv.Itoa(i+1))
	}
	m := chart{effects: fx.New(1)}
	m.show(rooms, "7", newGallery(nil))
	assert.Equal(t, "7", m.rooms[m.here].ID)
	assert.Len(t, m.rooms, mostCharted+1)
	assert.Equal(t, len(rooms), m.found)
}

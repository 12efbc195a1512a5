package cardscreen

import (
	"slices"

	"trifuse/enemies"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// galleryScene shows enemies as shelves of portraits, under a row of controls.
type galleryScene struct {
	name    string
	page    *ui.Page
	scroll  *ui.Scroll
	top     []*ui.Control
	shelves []shelf
}

type shelf struct {
	title   string
	tiles   []*ui.Control
	heading gfx.Rect
}

func newGalleryScene(st *stage.Stage, name, title string) *galleryScene {
	s := &galleryScene{name: name, page: ui.NewPage(st, title, look.Felt)}
	s.scroll = s.page.NewScroll()
	s.scroll.Paint = func(c *gfx.Canvas, _ gfx.Rect) {
		for i := range s.shelves {
			c.Text(s.shelves[i].title, s.shelves[i].heading, look.Heading(c.Pick(28, 22, 22)).In(look.Gold))
		}
	}
	return s
}

// stock adds a shelf for each tier of the roster.
func (s *galleryScene) stock(tile func(*enemies.Row) *ui.Control) {
	titles := [enemies.MaxTier]string{"Tier 1", "Tier 2", "Tier 3", "Bosses"}
	first := len(s.shelves)
	for _, title := range titles {
		s.shelves = append(s.shelves, shelf{title: title})
	}
	for _, enemy := range enemies.Roster() {
		tier := &s.shelves[first+enemy.Tier-1]
		tier.tiles = append(tier.tiles, tile(&enemy))
	}
}

func (s *galleryScene) Info() stage.Info { return stage.Info{Name: s.name} }

func (s *galleryScene) Layout(screen gfx.Screen) {
	s.scroll.View = s.page.Frame(screen)
	room, gap := s.scroll.Inner(), screen.Pick(14, 8, 8)
	all := slices.Clone(s.top)
	columns := len(s.top)
	if screen.Shape != gfx.Wide {
		columns = min(columns, max(1, int(room.W/260)))
	}
	room.Y += ui.Grid(room, columns, screen.Pick(54, ui.Target, ui.Target), gap, s.top...) + gap
	for i := range s.shelves {
		shelf := &s.shelves[i]
		shelf.heading = gfx.Box(room.X+4, room.Y, room.W, screen.Pick(40, 30, 30))
		room.Y += shelf.heading.H + 4
		room.Y += ui.Grid(room, int(room.W/screen.Pick(148, 112, 104)), screen.Pick(164, 128, 128), gap, shelf.tiles...) + gap
		all = append(all, shelf.tiles...)
	}
	s.scroll.Hold(all...)
	s.page.Set(all...)
}

func (s *galleryScene) Update() { s.page.Update() }

func (s *galleryScene) Draw(c *gfx.Canvas) {
	s.page.DrawFrame(c)
	s.page.Draw(c)
}

// enemyTile is an enemy's portrait and name. One that is not known shows neither.
func enemyTile(st *stage.Stage, enemy *enemies.Row, known bool, open func()) *ui.Control {
	return &ui.Control{Label: enemy.Name, OnPress: open, Paint: func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		box = box.Move(0, 3*state.Sunk)
		look.Panel(c, box)
		inside, style := box.Inset(c.Pick(10, 7, 7)), look.Heading(c.Pick(17, 16, 16)).Centred()
		name := inside.CutBottom(40, 2)
		if !known {
			art.Silhouette(c, inside, enemy.Icon)
			c.Text("? ? ?", name, style.In(look.Lilac))
			return
		}
		if state.Focused {
			style = style.In(look.Gold)
		}
		art.Enemy(c, inside, enemy)
		c.Caption(enemy.Name, name, style)
		if entry := st.Profile.Bestiary(enemy.ID); entry.Won > 0 {
			art.Stamp(c, inside.At(1, 0).Square(28).Move(-8, 8), true, entry.Slain > 0)
		}
	}}
}

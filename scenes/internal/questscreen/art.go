package questscreen

import (
	"cmp"
	"image"
	"path"
	"slices"
	"strings"

	"trifuse/assets"
	"trifuse/game/quest"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
)

// figure is how a room, a thing or a fighter looks: a built-in icon, or a
// picture of the author's own.
type figure struct {
	icon    string // Stands in for the picture wherever only an icon will do.
	hue     look.Hue
	picture *gfx.Picture
}

// draw draws the figure free-standing.
func (f figure) draw(c *gfx.Canvas, box gfx.Rect) {
	if f.picture == nil {
		look.Emblem(c, box, f.icon, f.hue)
		return
	}
	c.Cover(f.picture, box.Fit(f.picture.Size()), 0, gfx.White)
}

// portrait draws the figure in a frame of rays.
func (f figure) portrait(c *gfx.Canvas, box gfx.Rect) {
	look.Frame(c, box, f.hue)
	f.draw(c, box.Centre().Square(min(box.W, box.H)*0.78))
}

// gallery finds the pictures that an adventure names, and reads each file once.
type gallery struct {
	read      func(name string) (image.Image, error)
	pictures  map[string]*gfx.Picture
	guesses   map[string]string
	backdrops []string
}

func newGallery(read func(name string) (image.Image, error)) *gallery {
	return &gallery{read: read, pictures: map[string]*gfx.Picture{}, guesses: map[string]string{}, backdrops: assets.RoomBackdrops()}
}

// picture returns an author's PNG, or nil if name is none or cannot be read.
// The loader has already warned the author of that.
func (g *gallery) picture(name string) *gfx.Picture {
	if !strings.EqualFold(path.Ext(name), ".png") {
		return nil
	}
	picture, known := g.pictures[name]
	if !known {
		if decoded, err := g.read(name); err == nil {
			picture, _ = gfx.PictureOf(decoded)
		}
		g.pictures[name] = picture
	}
	return picture
}

// figure looks up an icon's name. Failing that it guesses from an id, and failing that it falls back.
func (g *gallery) figure(name, id, fallback string, hue look.Hue) figure {
	if assets.HasIcon(name) {
		return figure{icon: name, hue: hue}
	}
	guess, known := g.guesses[id]
	if !known {
		guess = guessIcon(id, "")
		g.guesses[id] = guess
	}
	return figure{icon: cmp.Or(guess, fallback), hue: hue, picture: g.picture(name)}
}

// setting is a room's backdrop: the author's picture, or else a painted one.
type setting struct {
	baked   string
	picture *gfx.Picture
}

func painted(name string) setting { return setting{baked: "room-" + name + ".webp"} }

// underground reports whether a fight here suits the combat screen's own cave.
func (s setting) underground() bool { return s == painted("cave") || s == painted("cellar") }

func (s setting) draw(c *gfx.Canvas, box gfx.Rect, radius float32, tint gfx.Color) {
	if c.HighContrast {
		tint = tint.Mix(look.Ink, 0.6)
	}
	picture := s.picture
	if picture == nil {
		picture = c.Baked(s.baked)
	}
	c.Cover(picture, box, radius, tint)
}

// thing is something to point at, with its picture.
type thing struct {
	quest.Thing
	figure
}

var plainIcons = map[quest.ThingKind]string{
	quest.ItemThing: "swap-bag", quest.NPCThing: "hooded-figure", quest.EnemyThing: "goblin-head",
	quest.EntityThing: "rune-stone", quest.SceneryThing: "magnifying-glass",
}

func (g *gallery) thing(t quest.Thing) thing {
	return thing{t, g.figure(t.Icon, t.ID, plainIcons[t.Kind], look.HueNamed(string(t.Hue)))}
}

func (g *gallery) things(all []quest.Thing) []thing {
	things := make([]thing, len(all))
	for i, t := range all {
		things[i] = g.thing(t)
	}
	return things
}

func (g *gallery) fighter(f quest.Fighter) figure {
	if f.ID == quest.HeroID {
		return g.figure(f.Icon, "", "visored-helm", look.SkyHue)
	}
	return g.thing(quest.Thing{ID: f.ID, Kind: quest.EnemyThing, Icon: f.Icon, Hue: f.Hue}).figure
}

func (g *gallery) room(room quest.Room) figure {
	return g.figure(room.Icon, room.ID, "direction-signs", look.VioletHue)
}

func (g *gallery) place(room quest.Room) place {
	p := place{id: room.ID, name: printable(room.Title), figure: g.room(room)}
	switch picture := g.picture(room.Backdrop); {
	case picture != nil:
		p.setting.picture = picture
	case slices.Contains(g.backdrops, room.Backdrop):
		p.setting = painted(room.Backdrop)
	default:
		p.setting = painted(guessBackdrop(room.Title + " " + room.ID))
	}
	return p
}

// shorten returns a name, or its last word if the whole would be too small to read in some width.
func shorten(screen gfx.Screen, name string, width float32) string {
	const smallest = 13
	if screen.TextWidth(name, look.Strong(smallest)) <= width*screen.TextScale {
		return name
	}
	return name[strings.LastIndexByte(name, ' ')+1:]
}

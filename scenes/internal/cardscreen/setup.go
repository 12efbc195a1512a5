package cardscreen

import (
	"fmt"
	"slices"
	"strconv"

	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// seedDigits is the length of the largest seed.
const seedDigits = 20

// setupScene asks who plays a new run, how hard it is, and from which seed.
type setupScene struct {
	stage   *stage.Stage
	page    *ui.Page
	options cards.RunOptions

	characters, levels []*ui.Control
	seed, start        *ui.Control
	character          cards.Character
	weapons            art.Column

	kit, rules, about gfx.Rect
}

func newSetupScene(st *stage.Stage) *setupScene {
	s := &setupScene{stage: st, page: ui.NewPage(st, "New run", look.Felt), options: cards.RunOptions{Difficulty: cards.Medium}}
	for _, character := range cards.Characters() {
		s.characters = append(s.characters, s.characterTile(character))
	}
	var names []string
	for level := range cards.Hard + 1 {
		names = append(names, gfx.Capital(level.String()))
	}
	s.levels = ui.Tabs(names, int(s.options.Difficulty), func(i int) { s.options.Difficulty = cards.Difficulty(i) })
	s.seed = ui.Button("", "rolling-dices", look.Violet, s.askSeed)
	s.seed.Tip = "The same seed and choices give the same run. Press to type one."
	s.start = ui.Button("Start", "crossed-swords", look.Primary, func() { startRun(st, s.options, true) })
	s.setSeed(st.Seed())
	s.choose(cards.Characters()[0])
	return s
}

func (s *setupScene) choose(character cards.Character) {
	s.character, s.options.Character, s.weapons = character, character.ID, nil
	for _, held := range cards.NewPlayer(character).Weapons {
		s.weapons = append(s.weapons, new(art.Entry(held)))
	}
}

func (s *setupScene) setSeed(seed uint64) {
	s.options.Seed, s.seed.Label = seed, fmt.Sprintf("Seed %d", seed)
}

func (s *setupScene) askSeed() {
	question := menus.Question{Title: "Type a seed", Text: strconv.FormatUint(s.options.Seed, 10), Limit: seedDigits, Numeric: true}
	question.Answer = func(typed string) {
		if typed == "" {
			s.setSeed(s.stage.Seed())
		} else if seed, err := cards.ParseSeed(typed); err != nil {
			menus.Problem(s.stage, "That is no seed", err)
		} else {
			s.setSeed(seed)
		}
	}
	menus.Ask(s.stage, question)
}

func (s *setupScene) Info() stage.Info { return stage.Info{Name: "new-run", Music: sound.CardsTheme} }

func (s *setupScene) Layout(screen gfx.Screen) {
	room, gap := s.page.Frame(screen).Middle(1160, 760), screen.Pick(16, 6, 8)
	buttons := room.CutBottom(screen.Pick(64, ui.Target, 52), gap+2)
	ui.Spread(buttons.Middle(760, buttons.H), gap, s.seed, s.start)
	s.seed.Size = screen.Pick(24, 18, 18)
	if screen.Shape == gfx.Upright {
		s.rules, s.kit = room.CutBottom(114, gap+2), room.CutBottom(min(room.H*0.44, 160), gap+2)
		ui.Grid(room, 3, (room.H-gap)/2, gap, s.characters...)
	} else {
		below := room.CutBottom(screen.Pick(196, 136, 0), gap+2)
		s.kit, s.rules = below.Column(0, 2, gap), below.Column(1, 2, gap)
		ui.Spread(room, gap, s.characters...)
	}
	s.about = s.rules.Inset(screen.Pick(16, 10, 10))
	if screen.Shape == gfx.Wide {
		s.about.CutTop(32, 6)
	}
	ui.Spread(s.about.CutTop(screen.Pick(54, ui.Target, ui.Target), 4), gap/2+2, s.levels...)
	first := s.page.Focused() == nil
	s.page.Set(slices.Concat(s.characters, s.levels, []*ui.Control{s.seed, s.start})...)
	if first {
		s.page.Focus(s.start)
	}
}

func (s *setupScene) Update() { s.page.Update() }

func (s *setupScene) Draw(c *gfx.Canvas) {
	s.page.DrawFrame(c)
	look.Panel(c, s.kit)
	look.Panel(c, s.rules)
	kit := s.kit.Inset(c.Pick(16, 10, 10))
	if c.Shape == gfx.Wide {
		rules := s.rules.Inset(16)
		c.Text("Starting weapons", kit.CutTop(32, 6), look.Heading(26))
		c.Text("Difficulty", rules.CutTop(32, 6), look.Heading(26))
	}
	for i, weapon := range s.weapons {
		weapon.Draw(c, kit.Row(i, 2, 4).Middle(kit.W, weapon.Height(c.Screen, kit.W)))
	}
	c.Caption(s.options.Difficulty.Describe(), s.about, look.Prose(c.Pick(20, 16, 16)).Centred())
	s.page.Draw(c)
}

func (s *setupScene) characterTile(character cards.Character) *ui.Control {
	locked := !s.stage.Profile.Unlocked(character)
	tile := &ui.Control{Label: character.Name, Disabled: locked, OnPress: func() { s.choose(character) }}
	name := character.Name
	if locked {
		name = fmt.Sprintf("Win %d runs", character.Wins)
		if character.Wins == 1 {
			name = "Win a run"
		}
		tile.Tip = name + " to unlock *" + character.Name + "*."
	}
	tile.Paint = func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		box = box.Move(0, 3*state.Sunk)
		look.Panel(c, box)
		inside, style := box.Inset(c.Pick(11, 7, 7)), look.Heading(c.Pick(22, 16, 16)).Centred()
		caption := inside.CutBottom(c.Pick(36, 32, 22), 2)
		if locked {
			art.Silhouette(c, inside, character.Icon)
			look.Emblem(c, inside.Centre().Square(min(inside.W, inside.H)*0.36), "padlock", look.GoldHue)
			style = style.In(look.Lilac)
		} else {
			look.Portrait(c, inside, character.Icon, look.HueNamed(character.Hue))
		}
		if character.ID == s.character.ID {
			look.Rim(c, box, look.Gold)
			art.Stamp(c, inside.At(1, 0).Square(c.Pick(34, 24, 24)).Move(-8, 8), true, false)
			style = style.In(look.Gold)
		}
		c.Caption(name, caption, style)
	}
	return tile
}

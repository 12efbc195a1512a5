package ui

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"trifuse/game"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/settings"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
)

// bench is a scene of one menu, and perhaps a field.
type bench struct {
	*Menu

	field   *Field
	pressed []string
}

func newBench() *bench {
	st := stage.New(game.MemoryProfile(), sound.Open(true), nil)
	b := &bench{Menu: NewMenu(st)}
	st.Push(b)
	return b
}

func (b *bench) Info() stage.Info  { return stage.Info{Typing: b.field != nil} }
func (b *bench) Layout(gfx.Screen) {}

func (b *bench) Update() {
	if b.field != nil {
		b.field.Update(b.Menu)
	}
	b.Menu.Update()
}

// grid fills the menu with buttons named by their number.
func (b *bench) grid(count, columns int) []*Control {
	controls := make([]*Control, count)
	for i := range controls {
		controls[i] = &Control{Label: fmt.Sprint(i), OnPress: func() { b.pressed = append(b.pressed, controls[i].Label) }}
	}
	Grid(gfx.Box(0, 0, 300, 0), columns, 50, 10, controls...)
	b.Set(controls...)
	return controls
}

func (b *bench) press(keys ...ebiten.Key) {
	for _, key := range keys {
		b.stage.Update(&input.Snapshot{Keys: []ebiten.Key{key}, Struck: []ebiten.Key{key}})
	}
}

func (b *bench) drag(path ...gfx.Point) {
	for _, at := range path {
		b.stage.Update(&input.Snapshot{Touches: []input.Touch{{At: at}}})
	}
	b.stage.Update(&input.Snapshot{})
}

func TestArrowsMoveTheFocusAndWrap(t *testing.T) {
	b := newBench()
	b.grid(6, 3)
	b.press(ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyEnter)
	b.press(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft, ebiten.KeyEnter)
	assert.Equal(t, []string{"4", "1", "2"}, b.pressed)
}

func TestEveryControlOfAGridCanBeReached(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := newBench()
		controls := b.grid(rapid.IntRange(1, 20).Draw(t, "count"), rapid.IntRange(1, 5).Draw(t, "columns"))
		reached, queue := map[*Control]bool{controls[0]: true}, controls[:1:1]
		for ; len(queue) > 0; queue = queue[1:] {
			for _, heading := range headings {
				b.Focus(queue[0])
				if next := b.neighbour(heading.Point, false); next != nil && !reached[next] {
					reached[next], queue = true, append(queue, next)
				}
			}
		}
		assert.Len(t, reached, len(controls))
	})
}

func TestAPressCountsOnlyIfItEndsWhereItBegan(t *testing.T) {
	b := newBench()
	controls := b.grid(3, 1)
	b.drag(gfx.Pt(10, 10), gfx.Pt(10, 70))
	assert.Empty(t, b.pressed)

	controls[2].Disabled = true
	b.drag(gfx.Pt(10, 130))
	b.drag(gfx.Pt(10, 70), gfx.Pt(200, 80))
	assert.Equal(t, []string{"1"}, b.pressed)
}

func TestTwoFingersOnOneTickBothPressInstantControls(t *testing.T) {
	b := newBench()
	for _, control := range b.grid(2, 1) {
		control.Instant = true
	}
	b.stage.Update(&input.Snapshot{Touches: []input.Touch{{ID: 1, At: gfx.Pt(5, 5)}, {ID: 2, At: gfx.Pt(5, 65)}}})
	b.drag()
	assert.Equal(t, []string{"0", "1"}, b.pressed)
}

func TestDraggingAListScrollsItAndPressesNothing(t *testing.T) {
	b := newBench()
	scroll := b.NewScroll()
	scroll.View = gfx.Box(0, 0, 300, 200)
	scroll.Hold(b.grid(20, 1)...)
	b.drag(gfx.Pt(10, 160), gfx.Pt(10, 130))
	assert.GreaterOrEqual(t, scroll.Offset(), float32(30))
	assert.Empty(t, b.pressed)
}

func TestSliderFollowsKeysAndFingers(t *testing.T) {
	b, volume := newBench(), 50
	slider := Slider("Volume", &volume, settings.Volumes, func() {})
	slider.Box = gfx.Box(0, 0, 500, 50)
	b.Set(slider)
	b.press(ebiten.KeyArrowLeft)
	assert.Equal(t, 45, volume)
	b.drag(gfx.Pt(300, 20), gfx.Pt(900, 20))
	assert.Equal(t, 100, volume)
}

func TestFieldEditsCompletesAndRecalls(t *testing.T) {
	b := newBench()
	b.field = NewField(b.stage, "Command", 12, func(text string) { b.pressed = append(b.pressed, text) })
	b.field.Box, b.field.Recalls = gfx.Box(0, 0, 300, 50), true
	b.field.Complete = func(string) string { return "take lamp" }
	b.Set(&b.field.Control)
	typing := func(text string) { b.stage.Update(&input.Snapshot{Chars: []rune(text)}) }

	typing("ta")
	b.press(ebiten.KeyTab, ebiten.KeyEnter)
	typing("взять")
	b.press(ebiten.KeyArrowLeft, ebiten.KeyBackspace, ebiten.KeyHome, ebiten.KeyDelete, ebiten.KeyEnter)
	b.press(ebiten.KeyArrowUp, ebiten.KeyArrowUp)
	typing("s and more\n")
	assert.Equal(t, []string{"take lamp", "зяь", "take lamps a"}, b.pressed)
}

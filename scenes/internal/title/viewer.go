package title

import (
	"trifuse/game"
	"trifuse/scenes/internal/arenascreen"
	"trifuse/scenes/internal/cardscreen"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/menus"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

const skipTicks = 5 * 60

// speeds are in half ticks of the replay for each Update.
var speeds = []struct {
	halves int
	name   string
}{{2, "×1"}, {4, "×2"}, {8, "×4"}, {1, "×½"}}

// viewer plays a replay above a bar to pause, speed up and seek it.
type viewer struct {
	stage  *stage.Stage
	replay *game.Replay
	view   stage.Spectacle
	menu   *ui.Menu

	back, play, seek, faster *ui.Control
	bar                      gfx.Rect
	paused                   bool
	speed, halves            int
}

// WatchFile opens the viewer on a recording.
func WatchFile(st *stage.Stage, path string) error {
	replay, err := game.ReadReplay(path)
	if err == nil {
		watch(st, replay)
	}
	return err
}

func watchKept(st *stage.Stage, id string) {
	replay, err := st.Profile.OpenReplay(id)
	if err != nil {
		menus.Problem(st, "That did not open", err)
		return
	}
	watch(st, replay)
}

func watch(st *stage.Stage, replay *game.Replay) {
	v := &viewer{stage: st, replay: replay, menu: ui.NewMenu(st)}
	v.menu.OnBack = st.Pop
	v.back = ui.BackButton(st.Pop)
	v.play = &ui.Control{Label: "Play or pause", OnPress: v.toggle, Paint: v.paintPlay}
	v.faster = &ui.Control{Label: "Speed", OnPress: func() { v.speed = ui.Cycle(v.speed, 1, len(speeds)) }}
	v.faster.Paint = func(c *gfx.Canvas, box gfx.Rect, state ui.State) {
		look.Legend(c, look.Button(c, box, look.Blue, state.Sunk), look.Blue, "", look.Hue{}, speeds[v.speed].name, 22)
	}
	v.seek = ui.Scrubber("Seek", v.position, func(step int) { v.seekTo(replay.Tick() + step*skipTicks) },
		func(share float32) { v.seekTo(int(share * float32(replay.Info().Ticks))) })
	v.seek.Tip = "Left and right skip *5 s*. Up and down leave the bar."
	v.rewatch()
	st.Announce("Replay: " + replay.Info().Title)
	st.Push(v)
}

// rewatch starts the picture afresh from wherever the replay stands.
func (v *viewer) rewatch() {
	if v.replay.Info().Mode == game.ModeArena {
		v.view = arenascreen.Watch(v.stage, v.replay)
	} else {
		v.view = cardscreen.Watch(v.stage, v.replay)
	}
}

func (v *viewer) position() float32 {
	return float32(v.replay.Tick()) / float32(max(v.replay.Info().Ticks, 1))
}

func (v *viewer) seekTo(tick int) {
	if tick = min(max(tick, 0), v.replay.Info().Ticks); tick == v.replay.Tick() {
		return
	}
	v.replay.Seek(tick)
	v.stage.FX.Clear()
	v.rewatch()
	v.Layout(v.stage.Screen)
}

func (v *viewer) toggle() {
	if v.paused = !v.paused; !v.paused && v.replay.Done() {
		v.seekTo(0)
	}
	v.stage.Sound.StopLoops()
}

func (v *viewer) Info() stage.Info {
	if v.replay.Info().Mode == game.ModeArena {
		return stage.Info{Name: "replay", Music: sound.ArenaTheme}
	}
	return stage.Info{Name: "replay", Music: sound.CardsTheme}
}

func (v *viewer) Layout(screen gfx.Screen) {
	v.bar = screen.Safe.CutBottom(screen.Pick(60, ui.Target+4, ui.Target+12), 6).Middle(900, 60)
	row := v.bar.Pad(8, (v.bar.H-ui.Target)/2)
	v.back.Box, v.play.Box, v.faster.Box = row.CutLeft(48, 6), row.CutLeft(52, 8), row.CutRight(56, 4)
	row.CutRight(52, 6)
	v.seek.Box = row
	v.menu.Set(v.play, v.seek, v.faster, v.back)
	v.view.Layout(screen)
}

func (v *viewer) Update() {
	if !v.paused {
		for v.halves += speeds[v.speed].halves; v.halves >= 2 && !v.replay.Done(); v.halves -= 2 {
			v.view.Step()
		}
		if v.replay.Done() {
			v.finish()
		}
	}
	v.menu.Update()
}

func (v *viewer) finish() {
	v.paused, v.halves = true, 0
	v.stage.Sound.StopLoops()
	if err := v.replay.Err(); err != nil {
		menus.Problem(v.stage, "The replay stops here", err)
		return
	}
	v.stage.Toast("End of the replay. " + v.replay.Info().Result)
}

func (v *viewer) Draw(c *gfx.Canvas) {
	v.view.Draw(c)
	look.Panel(c, v.bar)
	time := gfx.Box(v.seek.Box.Right()+6, v.bar.Y, 52, v.bar.H)
	c.Text(clock(v.stage, v.replay.Tick()), time, look.Heading(20).Centred())
	v.menu.Draw(c)
}

func (v *viewer) paintPlay(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	face := look.Button(c, box, look.Green, state.Sunk)
	if v.paused {
		look.InkedArrow(c, face.Centre(), 18, 0, look.Cream)
	} else {
		look.PauseSign(c, face)
	}
}

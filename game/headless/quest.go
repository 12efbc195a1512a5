//go:build !js

package headless

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/pflag"

	"trifuse/game"
	"trifuse/game/internal/text"
	"trifuse/game/quest"
)

const questDetails = `DIR is a folder or a zip; without it, the campaign is played. Type help for the
game's commands and /help for the others.

At a keyboard the game is saved after every command, and resumes next time.
--seed starts a new game, and leaves an unfinished one as it is. A script, or
piped input, plays a new game and writes to disk only on /save. A failed
"/expect TEXT" line gives status 1.`

type questFlags struct {
	seed         uint64
	seeded       bool
	script, data string
	json, trace  bool
}

func questCommand() command {
	return command{
		name:    "quest",
		args:    "[DIR]",
		summary: "Play an adventure in the terminal",
		details: questDetails,
		define: func(flags *pflag.FlagSet) action {
			var f questFlags
			seed := seedFlag(flags, "start a new game with seed `N` (default: 0 for a script, otherwise random)")
			flags.StringVar(&f.script, "script", "", "read the commands from `FILE`")
			asJSON := jsonFlag(flags)
			flags.BoolVar(&f.trace, "trace", false, "show why each rule won or lost")
			flags.StringVar(&f.data, "data", "", "keep saves in `DIR`")
			return func(c *console, args []string) error {
				if flags.Changed("script") && f.script == "" {
					return usagef("--script needs a FILE")
				}
				f.seed, f.seeded, f.json = *seed, flags.Changed("seed"), *asJSON
				return playQuest(c, adventureIn(args), f)
			}
		},
	}
}

// adventureIn returns the adventure that the optional DIR argument names.
func adventureIn(args []string) string {
	if len(args) == 0 {
		return game.Campaign
	}
	return args[0]
}

func playQuest(c *console, adventure string, f questFlags) error {
	var script string
	if f.script != "" {
		var err error
		if script, err = text.ReadFile(f.script, text.FileLimit); err != nil {
			return err
		}
	}
	atKeyboard := f.script == "" && isTerminal(c.stdin)
	if f.script == "" && !f.seeded {
		f.seed = rand.Uint64()
	}

	profile := game.OpenProfile(f.data)
	session, err := game.OpenQuest(profile, adventure, game.QuestOptions{
		Seed: int64(f.seed), Seeded: f.seeded, Resume: atKeyboard && !f.seeded, Autosave: atKeyboard, Terminal: true, Trace: f.trace,
		SkipCheckpoints: f.script != "" && !strings.Contains(strings.ToLower(script), "/checkpoint"),
	})
	if err != nil {
		return err
	}

	// Standard output is the JSON's alone, so a story that someone is reading moves aside.
	story := c.stdout
	if f.json {
		story = io.Discard
		if f.trace || atKeyboard {
			story = c.stderr
		}
	}
	p := &questPlayer{console: c, profile: profile, session: session, screen: newScreen(story), atKeyboard: atKeyboard}
	p.showOpening()
	if f.script != "" {
		p.runScript(f.script, script)
	} else {
		err = p.runInput(newPrompt(c.stdin, story, session.Complete))
	}
	_ = profile.Flush() // A failure becomes the warning that is shown next.
	p.showStorageTrouble()

	if err = errors.Join(err, p.screen.out.Flush()); err == nil && f.json {
		err = c.printJSON(session.Game().State())
	}
	if err == nil && p.failed {
		return errReported
	}
	return err
}

// questPlayer carries lines to a session, and its replies to the screen.
type questPlayer struct {
	console *console
	profile *game.Profile
	session *game.Quest
	screen  *screen

	atKeyboard bool   // Somebody is typing, so the commands are on the screen already.
	warning    string // The last warning about storage that was shown.
	failed     bool   // An /expect has failed.
}

func (p *questPlayer) showOpening() {
	p.screen.banner(p.session.Info())
	p.screen.show(p.session, p.session.Opening())
	p.showStorageTrouble()
}

func (p *questPlayer) runScript(name, script string) {
	for number, line := range text.Lines(script) {
		if quit := p.do(name, number, line); quit {
			return
		}
	}
}

func (p *questPlayer) runInput(prompt prompt) error {
	for number := 1; ; number++ {
		if p.atKeyboard {
			p.screen.newline()
		}
		if err := p.screen.out.Flush(); err != nil {
			return err
		}
		line, err := prompt()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}

		if p.atKeyboard {
			p.screen.measure()
			p.reload()
		}
		if quit := p.do("standard input", number, line); quit {
			return nil
		}
	}
}

// reload picks up the edits that an author has saved since the last command.
func (p *questPlayer) reload() {
	if reloaded, err := p.session.Reload(); err != nil {
		p.complain("%v\nThe last good version is still being played.\n", err)
	} else if reloaded {
		p.screen.write(quest.Output{Kind: quest.Notice, Text: "The adventure has changed, and was reloaded."})
	}
}

func (p *questPlayer) do(source string, number int, line string) (quit bool) {
	reply := p.session.Do(line)
	if !p.atKeyboard && reply.Outputs != nil {
		p.screen.echo(line)
	}
	p.screen.show(p.session, reply.Outputs)
	if reply.Unmet != nil {
		p.failed = true
		p.complain("%s:%d: %v\n", source, number, reply.Unmet)
	}
	p.showStorageTrouble()
	return reply.Quit
}

func (p *questPlayer) showStorageTrouble() {
	for _, notice := range p.profile.Notices() {
		p.complain("%s\n", notice)
	}
	if warning := p.profile.Warning(); warning != p.warning {
		if p.warning = warning; warning != "" {
			p.complain("%s\n", warning)
		}
	}
}

// complain writes to standard error, after the story so far.
func (p *questPlayer) complain(format string, args ...any) {
	_ = p.screen.out.Flush() // The error sticks, so the last flush reports it.
	p.console.warnf(format, args...)
}

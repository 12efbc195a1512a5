package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"trifuse/game/internal/text"
	"trifuse/game/quest"
)

// longestMeta is the limit on any command. The rules refuse a longer line.
const longestMeta = 4096

// metaCommand is a command about the game rather than in it.
type metaCommand struct {
	name, argument string
	help           string
	terminalOnly   bool
	// run is nil for the commands that [Quest.meta] answers itself.
	run func(q *Quest, argument string) ([]quest.Output, error)
}

func (q *Quest) metaCommands() []metaCommand {
	all := []metaCommand{
		{name: "/save", argument: "[NAME]", help: "save the game, as " + defaultSlot + " unless named", run: (*Quest).metaSave},
		{name: "/load", argument: "[NAME]", help: "go back to a saved game", run: (*Quest).metaLoad},
		{name: "/saves", help: "list the saved games", run: (*Quest).metaSaves},
		{name: "/checkpoint", help: "go back to before the latest encounter", run: (*Quest).metaCheckpoint},
		{name: "/win", help: "win the waiting duel or arena", terminalOnly: true, run: (*Quest).metaWin},
		{name: "/lose", help: "lose it", terminalOnly: true, run: (*Quest).metaLose},
		{name: "/auto", help: "let a bot play it", terminalOnly: true, run: (*Quest).metaAuto},
		{name: "/state", help: "show the stats, flags and counters", run: (*Quest).metaState},
		{name: "/trace", help: "show or hide why each rule won or lost", run: (*Quest).metaTrace},
		{name: "/expect", argument: "TEXT", help: "fail a script unless the last reply holds TEXT", terminalOnly: true},
		{name: "/help", help: "list these commands", run: (*Quest).metaHelp},
		{name: "/quit", help: "leave; so does /exit"},
	}
	return slices.DeleteFunc(all, func(c metaCommand) bool { return c.terminalOnly && !q.options.Terminal })
}

func (q *Quest) meta(line string) Reply {
	name, argument := line, ""
	if space := strings.IndexFunc(line, unicode.IsSpace); space >= 0 {
		name, argument = line[:space], strings.TrimSpace(line[space:])
	}
	switch name = strings.ToLower(name); {
	case name == "/quit", name == "/exit":
		return Reply{Quit: true}
	case name == "/expect" && q.options.Terminal:
		return Reply{Unmet: q.expect(argument)}
	}

	q.echo(line)
	outputs, err := q.runMeta(name, argument)
	if err != nil {
		outputs = []quest.Output{refusal(err)}
		q.record(outputs)
	}
	return Reply{Outputs: outputs}
}

func (q *Quest) runMeta(name, argument string) ([]quest.Output, error) {
	var names []string
	for _, command := range q.metaCommands() {
		if command.name == name {
			return command.run(q, argument)
		}
		names = append(names, command.name)
	}
	if nearest, likely := text.Nearest(name, names); likely {
		return nil, fmt.Errorf("unknown command %.40s; did you mean %s?", name, nearest)
	}
	return nil, fmt.Errorf("unknown command %.40s; /help lists them", name)
}

// say answers a meta command that leaves the game as it is.
func (q *Quest) say(lines ...string) ([]quest.Output, error) {
	outputs := []quest.Output{notice(strings.Join(lines, "\n"))}
	q.record(outputs)
	return outputs, nil
}

func (q *Quest) metaSave(name string) ([]quest.Output, error) {
	saved, err := q.Save(name)
	if err != nil {
		return nil, err
	}
	return q.say(fmt.Sprintf("Game saved as %s.", saved))
}

func (q *Quest) metaLoad(name string) ([]quest.Output, error) { return q.Load(name) }

func (q *Quest) metaCheckpoint(string) ([]quest.Output, error) { return q.loadCheckpoint() }

func (q *Quest) metaSaves(string) ([]quest.Output, error) {
	var lines []string
	for _, slot := range q.Slots() {
		lines = append(lines, slot.Name+": "+slot.Detail)
	}
	if lines == nil {
		return q.say("There are no saved games yet.")
	}
	return q.say(lines...)
}

func (q *Quest) metaTrace(string) ([]quest.Output, error) {
	q.options.Trace = !q.options.Trace
	q.game.SetTrace(q.options.Trace)
	if q.options.Trace {
		return q.say("Trace is on.")
	}
	return q.say("Trace is off.")
}

func (q *Quest) metaHelp(string) ([]quest.Output, error) {
	var lines []string
	for _, command := range q.metaCommands() {
		lines = append(lines, fmt.Sprintf("%-13s %s", command.name+" "+command.argument, command.help))
	}
	return q.say(append(lines, "Type help, with no slash, for the commands of the game itself.")...)
}

func (q *Quest) metaState(string) ([]quest.Output, error) {
	state := q.game.State()
	lines := []string{
		fmt.Sprintf("Turn: %d (seed %d)", state.Turn, q.game.Seed()),
		"Location: " + state.Location,
		"Inventory: " + listOf(state.Inventory),
		"Stats: " + listOf(pairs(state.Stats)),
		"Flags: " + listOf(state.Flags),
		"Counters: " + listOf(pairs(state.Counters)),
	}
	if fight, ok := q.game.Fight(); ok {
		lines = append(lines, fmt.Sprintf("Fighting: %s, %d/%d HP, round %d",
			fight.Enemy.ID, fight.Enemy.HP, fight.Enemy.MaxHP, fight.Round))
	}
	return q.say(lines...)
}

func listOf(words []string) string {
	if len(words) == 0 {
		return "none"
	}
	return strings.Join(words, ", ")
}

func pairs(values map[string]int) []string {
	var words []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		words = append(words, fmt.Sprintf("%s=%d", name, values[name]))
	}
	return words
}

// expect fails unless the last reply holds want, whatever its case and line
// breaks. Traces do not count, so --trace cannot change a script's result.
func (q *Quest) expect(want string) error {
	if want == "" {
		return errors.New("/expect needs the text to look for")
	}
	var words []string
	for _, output := range q.lastReply {
		if output.Kind != quest.Trace && output.Kind != quest.Echo {
			words = append(words, strings.Fields(output.Text)...)
		}
	}
	reply := strings.Join(words, " ")
	if strings.Contains(strings.ToLower(reply), strings.ToLower(strings.Join(strings.Fields(want), " "))) {
		return nil
	}
	return fmt.Errorf("expected %q, but the reply was %.400q", want, reply)
}

func (q *Quest) completeMeta(line string) []string {
	var lines []string
	for _, command := range q.metaCommands() {
		lines = append(lines, command.name)
	}
	if name, _, ok := strings.Cut(strings.ToLower(line), " "); ok && (name == "/load" || name == "/save") {
		for _, slot := range q.slotNames() {
			lines = append(lines, name+" "+slot)
		}
	}
	return slices.DeleteFunc(lines, func(whole string) bool {
		return !strings.HasPrefix(strings.ToLower(whole), strings.ToLower(line))
	})
}

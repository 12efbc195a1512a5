package game

import (
	"image"
	"slices"
	"strings"

	"trifuse/game/internal/bundle"
	"trifuse/game/internal/campaign"
	"trifuse/game/quest"
)

// transcriptLength is how many paragraphs of the story are kept, at least.
const transcriptLength = 400

// QuestOptions says how an adventure is played.
type QuestOptions struct {
	// Seed seeds a new game.
	Seed int64
	// Seeded means that the player asked for that seed. An unfinished game with
	// another seed is then not resumed, and none is overwritten.
	Seeded bool
	// Resume continues from the autosave, if there is one.
	Resume bool
	// Autosave saves after every command. Without it nothing is written but
	// the slots that the player names.
	Autosave bool
	// Terminal describes duels and arenas in words, and allows /win, /lose
	// and /auto to settle them.
	Terminal bool
	// Trace explains why each rule won or lost.
	Trace bool
	// SkipCheckpoints spares a long script the cost of a save before each fight.
	SkipCheckpoints bool
}

// A Quest is an adventure being played. It adds to the rules of [quest.Game]
// what needs the outside world: files, saves, meta commands, and the duels
// and arenas that the other modes play.
type Quest struct {
	profile *Profile
	options QuestOptions
	source  questSource

	adventure *quest.Adventure
	game      *quest.Game

	opening    []quest.Output
	transcript []quest.Output
	lastReply  []quest.Output // What /expect searches.
	checkpoint []byte         // The save from before the latest fight, duel or arena.
	round      questRound     // The duel or arena in play, if any.
	tallied    bool           // This game's victory has been counted.
}

// A Reply is the answer to one line of input.
type Reply struct {
	Outputs []quest.Output
	// Quit reports that the player has asked to leave.
	Quit bool
	// Unmet is why an /expect failed, or nil.
	Unmet error
}

// OpenQuest starts or resumes an adventure. Its id is [Campaign], an ID from
// [Profile.Adventures], or the path of a folder or a zip. The error lists
// every mistake that keeps the adventure from loading.
func OpenQuest(p *Profile, id string, options QuestOptions) (*Quest, error) {
	q, err := loadQuest(p, id, options)
	if err != nil {
		return nil, err
	}
	q.begin()
	return q, nil
}

// OpenGoblinFight starts the campaign in the fight with the Cave Goblin. It
// leaves the campaign's autosave alone.
func OpenGoblinFight(p *Profile, seed int64) (*Quest, error) {
	q, err := loadQuest(p, Campaign, QuestOptions{Seed: seed})
	if err != nil {
		return nil, err
	}
	if q.game, q.opening, err = q.adventure.NewFight(seed, "secret_passage", "cave_goblin"); err != nil {
		return nil, err
	}
	q.record(q.opening)
	return q, nil
}

func loadQuest(p *Profile, id string, options QuestOptions) (*Quest, error) {
	source, err := p.findAdventure(id)
	if err != nil {
		return nil, err
	}
	adventure, err := source.load()
	if err != nil {
		return nil, err
	}
	return &Quest{profile: p, options: options, source: source, adventure: adventure}, nil
}

// CheckAdventure validates an adventure, named as for [OpenQuest].
func CheckAdventure(id string) quest.Report {
	source, err := MemoryProfile().findAdventure(id)
	if err != nil {
		problem := quest.Problem{Pos: quest.Pos{File: id}, Message: strings.TrimPrefix(err.Error(), id+": ")}
		return quest.Report{Errors: []quest.Problem{problem}}
	}
	_, report := campaign.Load(source.files)
	return report
}

func (q *Quest) begin() {
	var saved questState
	var found bool
	if q.options.Resume || q.options.Seeded && q.options.Autosave {
		saved, found = q.unfinished()
	}
	if found && q.options.Resume && (!q.options.Seeded || saved.game.Seed() == q.options.Seed) {
		q.adopt(saved)
		q.opening = append([]quest.Output{notice("Continuing your game. Type restart to begin again.")}, q.describe()...)
		q.lastReply = q.opening
		if len(q.transcript) == 0 {
			q.record(q.opening)
		}
		return
	}
	var intro []quest.Output
	q.game, intro = q.adventure.NewGame(q.options.Seed)
	q.game.SetTrace(q.options.Trace)
	if found {
		q.options.Autosave = false
		intro = slices.Insert(intro, 0, notice("Your unfinished game is kept, so this one is saved only when you ask."))
	}
	q.opening = q.withEncounter(intro)
	q.record(q.opening)
}

// Info returns the adventure's title, author and version.
func (q *Quest) Info() quest.Info { return q.adventure.Info() }

// IsCampaign reports whether the adventure is the built-in campaign.
func (q *Quest) IsCampaign() bool { return q.source.id == Campaign }

// Game returns the rules' own game, to be looked at but not commanded.
// Loading and reloading replace it, so ask for it each time.
func (q *Quest) Game() *quest.Game { return q.game }

// Opening returns what greets the player: the introduction, or where a
// resumed game stands.
func (q *Quest) Opening() []quest.Output { return q.opening }

// Transcript returns the latest few hundred paragraphs of the story, with the
// player's commands as [quest.Echo]. It is saved with the game, and is valid
// until the Quest next changes.
func (q *Quest) Transcript() []quest.Output { return q.transcript }

// Picture decodes a PNG file that the adventure names as an icon or backdrop.
func (q *Quest) Picture(name string) (image.Image, error) {
	return bundle.Picture(q.source.files, name)
}

// Complete returns the whole lines that line might be the start of.
func (q *Quest) Complete(line string) []string {
	if strings.HasPrefix(line, "/") {
		return q.completeMeta(line)
	}
	return q.game.Complete(line)
}

// Do answers one line: commands for the game, or a meta command such as /save.
func (q *Quest) Do(line string) Reply {
	line = strings.TrimSpace(line)
	if line == "" || line[0] == '#' {
		return Reply{}
	}
	if line[0] == '/' && len(line) <= longestMeta {
		return q.meta(line)
	}

	q.echo(line)
	outputs := q.game.Do(line)
	for _, output := range outputs {
		if rewound, ok := output.Event.(quest.Rewound); ok {
			q.round = questRound{}
			if rewound.Restarted {
				q.checkpoint, q.tallied = nil, false
			}
		}
	}
	if !q.options.SkipCheckpoints {
		if save, ok := q.game.Checkpoint(); ok {
			q.checkpoint = save
		}
	}
	outputs = q.withEncounter(outputs)
	q.advance(outputs)
	return Reply{Outputs: outputs}
}

// Reload takes up an author's edits, if a Lua file has changed since the last
// call: it loads the adventure again and replays the commands so far, which
// rewrites the transcript. On an error, given once for each edit, the last
// good version plays on. It looks at the disk, so call it about twice a second.
func (q *Quest) Reload() (reloaded bool, err error) {
	if q.InRound() || !q.source.changed() {
		return false, nil
	}
	adventure, err := q.source.load()
	if err != nil {
		return false, err
	}
	game, outputs := adventure.Replay(q.game.Seed(), q.game.Log())
	game.SetTrace(q.options.Trace)
	q.adventure, q.game, q.transcript = adventure, game, nil
	if q.source.dropped {
		q.keepFiles()
	}
	q.advance(outputs)
	return true, nil
}

// describe says where the game stands, at no cost in turns.
func (q *Quest) describe() []quest.Output { return q.withEncounter(q.game.Describe()) }

// advance follows every change to the game.
func (q *Quest) advance(outputs []quest.Output) {
	q.record(outputs)
	q.Autosave()
}

func (q *Quest) echo(line string) {
	const longest = 200
	if len(line) > longest {
		line = strings.ToValidUTF8(line[:longest], "") + "…"
	}
	q.transcript = append(q.transcript, quest.Output{Kind: quest.Echo, Text: line})
}

func (q *Quest) record(outputs []quest.Output) {
	q.lastReply = outputs
	for _, output := range outputs {
		if output.Text != "" {
			q.transcript = append(q.transcript, quest.Output{Kind: output.Kind, Text: output.Text})
		}
	}
	// Trimming in batches keeps the cost of a command constant. It copies,
	// because an autosave may still be reading the old paragraphs.
	if len(q.transcript) > 2*transcriptLength {
		latest := q.transcript[len(q.transcript)-transcriptLength:]
		q.transcript = append(make([]quest.Output, 0, cap(q.transcript)), latest...)
	}
}

func notice(words string) quest.Output { return quest.Output{Kind: quest.Notice, Text: words} }

// refusal words an error as a sentence of the game's.
func refusal(err error) quest.Output {
	words := err.Error()
	if !strings.HasSuffix(words, "?") {
		words += "."
	}
	return quest.Output{Kind: quest.Refusal, Text: strings.ToUpper(words[:1]) + words[1:]}
}

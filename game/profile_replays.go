package game

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"trifuse/game/internal/replay"
	"trifuse/game/internal/store"
)

// replayStamp names a replay by when it ended, so that names sort by age.
const replayStamp = "2006-01-02T15-04-05.000000"

// A ReplayInfo describes a recorded round.
type ReplayInfo struct {
	ID     string // For [Profile.OpenReplay]. Empty for a replay from elsewhere.
	Mode   Mode   // ModeCards or ModeArena, also for a round of the campaign.
	Title  string
	Result string
	Ticks  int
	When   time.Time // When the round ended. Zero for a replay from elsewhere.
}

func describeReplay(id string, r *replay.Recording) ReplayInfo {
	info := ReplayInfo{ID: id, Mode: ModeCards, Title: r.Title, Result: r.Result, Ticks: r.Ticks()}
	if r.Kind == replay.Arena {
		info.Mode = ModeArena
	}
	info.When, _ = time.Parse(replayStamp, id) // A file copied into the folder may have any name.
	return info
}

func replayDoc(id string) store.Doc {
	return store.Doc{Name: store.Replays + "/" + id, Format: replay.Format}
}

// Replays lists the latest 50 recorded rounds, newest first. It reads them
// all, so call it once for a screen and not for every frame.
func (p *Profile) Replays() []ReplayInfo {
	names, err := p.store.List(store.Replays)
	if err != nil {
		p.store.Notify("The replays cannot be listed: %v.", err)
	}
	var list []ReplayInfo
	for _, name := range names {
		id := strings.TrimPrefix(name, store.Replays+"/")
		if r, err := p.loadRecording(id); err == nil {
			list = append(list, describeReplay(id, r))
		}
	}
	slices.SortStableFunc(list, func(a, b ReplayInfo) int { return b.When.Compare(a.When) })
	return list[:min(len(list), store.MaxReplays)]
}

func (p *Profile) loadRecording(id string) (r *replay.Recording, err error) {
	err = p.store.Load(replayDoc(id), func(data []byte) error {
		r, err = replay.Decode(data)
		return err
	})
	return r, err
}

// ExportReplay returns a listed replay as a file for [DecodeReplay] and
// "trifuse replay", and a name for that file.
func (p *Profile) ExportReplay(id string) (name string, data []byte, err error) {
	if data, err = p.store.Read(replayDoc(id)); err != nil {
		return "", nil, fmt.Errorf("replay %s: %w", id, err)
	}
	return "trifuse-replay-" + path.Base(id) + ".json", data, nil
}

// keepReplay adds a [replay.Recording.Snapshot] to the list, and drops the
// oldest ones past 50. Like any save it only queues the work.
func (p *Profile) keepReplay(r *replay.Recording) {
	// Browsers round the clock, and a bot can finish two rounds within a step of it.
	stamp := p.now().UTC().Truncate(time.Microsecond)
	if !stamp.After(p.lastReplay) {
		stamp = p.lastReplay.Add(time.Microsecond)
	}
	p.lastReplay = stamp
	p.store.Save(replayDoc(stamp.Format(replayStamp)), func() ([]byte, error) { return json.Marshal(r) })
}

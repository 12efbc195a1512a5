package loader

import (
	lua "github.com/yuin/gopher-lua"

	"trifuse/game/quest/internal/world"
)

const defaultStake = 4

func (t table) duel(id string) {
	t.checkFields("name", "enemy", "target", "attributes", "clock", "stake")
	duel := &world.Duel{
		Pos:        t.pos,
		ID:         id,
		Name:       t.text("name"),
		Enemy:      t.text("enemy"),
		Target:     t.amount("target"),
		Attributes: t.amount("attributes"),
		Clock:      t.amount("clock"),
		Stake:      t.number("stake", defaultStake),
	}
	if row := t.sub("enemy"); row.exists() {
		duel.Row = []byte(row.content().String())
	}
	if first := t.world.Duels[id]; first != nil {
		t.warnRepeat(label("duel", id), first.Pos)
	}
	t.world.Duels[id] = duel
}

func (t table) arena(id string) {
	t.checkFields("name", "rules", "goal", "map", "bots", "seconds", "stake")
	arena := &world.Arena{
		Pos:     t.pos,
		ID:      id,
		Name:    t.text("name"),
		Rules:   t.text("rules"),
		Goal:    t.text("goal"),
		Map:     t.text("map"),
		Bots:    t.sub("bots").texts(),
		Seconds: t.amount("seconds"),
		Stake:   t.number("stake", defaultStake),
	}
	if first := t.world.Arenas[id]; first != nil {
		t.warnRepeat(label("arena", id), first.Pos)
	}
	t.world.Arenas[id] = arena
}

// amount reads a number for which 0 stands for "left out", and so may not be given.
func (t table) amount(key string) int {
	n := t.number(key, 0)
	if n == 0 && t.get(key).Type() == lua.LTNumber {
		t.errorf(t.pos, "%s must be at least 1", key).nearField(key)
	}
	return n
}

func (l *loader) checkStake(pos world.Pos, name string, stake int) {
	_, hasHealth := l.world.Game.Stats[world.HP]
	switch {
	case stake < 0:
		l.errorf(pos, "%s has the stake %d, which cannot be negative", name, stake).nearField("stake")
	case stake > 0 && !hasHealth && !l.mayDefine("player_stats"):
		l.errorf(pos, "%s has a stake of %d hp, but Game has no player_stats with hp; add them, or set stake = 0", name, stake).nearField("stake")
	}
}

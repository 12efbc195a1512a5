package loader

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"trifuse/game/quest/internal/world"
)

var entityKinds = map[string]world.Kind{"Item": world.Item, "NPC": world.NPC, "Entity": world.Fixture, "Enemy": world.Enemy}

var (
	entityFields = []string{
		"name", "description", "location", "takeable", "fallbacks", "rules", "topics", "icon", "aliases", "details",
	}
	enemyFields   = []string{"stats", "behavior", "loot"}
	combatActions = []string{"attack", "defend", "flee"}
)

const maxChance = 100

func (t table) entity(id string, kind world.Kind) {
	if first := t.world.Entities[id]; first != nil {
		t.warnRepeat(label("entity", id), first.Pos)
	}
	entity := &world.Entity{
		Pos:       t.pos,
		ID:        id,
		Kind:      kind,
		Props:     map[string]world.Value{},
		Aliases:   t.sub("aliases").texts(),
		Details:   t.sub("details").details(),
		Topics:    t.sub("topics").topics(),
		Fallbacks: t.sub("fallbacks").textMap(),
	}
	if kind == world.Item {
		entity.Props[world.Takeable] = world.Bool(true)
	}
	for _, key := range t.keys() {
		if key != "rules" && key != "topics" && (kind != world.Enemy || !slices.Contains(enemyFields, key)) {
			entity.Props[key] = t.value(t.get(key))
		}
	}
	if kind == world.Enemy {
		t.enemy(entity)
	}
	for _, rule := range t.ownedRules() {
		rule.OwnerEntity = id
	}
	t.world.Entities[id] = entity
}

func (t table) topics() []world.Topic {
	var topics []world.Topic
	for _, key := range t.keys() {
		if topic := t.sub(key); topic.exists() {
			topic.checkFields("text", "requires", "effects")
			topics = append(topics, world.Topic{
				Key:      key,
				Text:     topic.text("text"),
				Requires: topic.sub("requires").conditions(),
				Effects:  topic.sub("effects").effects(),
			})
		}
	}
	return topics
}

func (t table) enemy(enemy *world.Entity) {
	name := label("enemy", enemy.ID)
	if !t.has(world.Alive) {
		enemy.Props[world.Alive] = world.Bool(true)
	}
	for stat, amount := range t.sub("stats").stats() {
		enemy.Props[stat] = world.Int(amount)
	}
	for _, stat := range combatStats {
		if amount, ok := enemy.Props[stat].Int(); !ok {
			t.errorf(t.pos, "%s is missing the stat %q", name, stat).nearField("stats")
		} else if amount < 1 {
			t.errorf(t.pos, "%s has %s = %d, but stats start at 1", name, stat, amount).nearField(stat)
		}
	}
	hp, _ := enemy.Props[world.HP].Int()
	maxHP, _ := enemy.Props[world.MaxHP].Int()
	t.checkHealth(t.pos, name, hp, maxHP)

	if enemy.Behavior = t.sub("behavior").behavior(name); len(enemy.Behavior) == 0 {
		t.warnf(t.pos, "%s has no behavior, so it always attacks", name)
	}

	loot := t.sub("loot")
	loot.checkFields("items", "gold")
	enemy.Gold = loot.number("gold", 0)
	for entry := range loot.sub("items").tables() {
		entry.checkFields("id", "chance")
		drop := world.Drop{Item: entry.text("id"), Chance: entry.number("chance", 0)}
		if drop.Chance < 1 || drop.Chance > maxChance {
			t.errorf(t.pos, "%s drops %q with chance %d, which must be from 1 to %d", name, drop.Item, drop.Chance, maxChance).near(drop.Item)
		}
		enemy.Loot = append(enemy.Loot, drop)
	}
}

func (l *loader) checkHealth(pos world.Pos, name string, hp, maxHP int) {
	if hp > maxHP && maxHP > 0 {
		l.warnf(pos, "%s has hp %d, above its max_hp of %d", name, hp, maxHP).nearField(world.HP)
	}
}

func (t table) behavior(name string) []world.Behavior {
	var list []world.Behavior
	total := 0
	for entry := range t.tables() {
		entry.checkFields("action", "weight")
		b := world.Behavior{Action: entry.text("action"), Weight: entry.number("weight", 0)}
		if action, ok := entry.raw.RawGetInt(1).(lua.LString); ok && b == (world.Behavior{}) {
			weight, _ := entry.raw.RawGetInt(2).(lua.LNumber)
			b = world.Behavior{Action: t.textOf(action), Weight: world.Truncate(float64(weight))}
		}
		if !slices.Contains(combatActions, b.Action) {
			t.errorf(t.pos, "%s has the behavior action %q, which must be attack, defend or flee", name, b.Action).near(b.Action)
		}
		if b.Weight < 1 {
			t.errorf(t.pos, "%s gives %q the weight %d, but weights start at 1", name, b.Action, b.Weight).near(b.Action)
		}
		total = world.Add(total, max(b.Weight, 0))
		list = append(list, b)
	}
	if total == math.MaxInt {
		t.errorf(t.pos, "the behavior weights of %s overflow: their total is too large", name).nearField("behavior")
	}
	return list
}

package quest

import (
	"cmp"
	"strings"

	"trifuse/game/quest/internal/world"
)

// builtin carries out a command that no rule answers.
type builtin func(*Game, *plan)

// builtinFor returns the built-in that can act on a command whose nouns are in
// reach, or nil.
func (g *Game) builtinFor(p *plan) builtin {
	when := func(possible bool, do builtin) builtin {
		if possible {
			return do
		}
		return nil
	}
	switch id := p.object.id; p.intent.verb {
	case "go":
		return when(g.exit(id) != nowhere, (*Game).walk)
	case "look":
		return when(id == "", func(g *Game, _ *plan) { g.describeRoom() })
	case "examine", "read":
		return when(id != "", (*Game).examine)
	case "take":
		return when(id != "" && g.canTake(id), (*Game).take)
	case "drop":
		return when(g.carries(id), (*Game).drop)
	case "inventory":
		return func(g *Game, _ *plan) { g.describeInventory() }
	case "wait":
		return func(g *Game, _ *plan) { g.say(Story, "Time passes.") }
	case "talk":
		return when(g.topicFor(p) != nil, (*Game).talk)
	case "attack", "defend", "flee":
		return when(g.inCombat(), func(g *Game, p *plan) { g.cornered = g.combatDefault(p.intent) })
	}
	return nil
}

func (g *Game) walk(p *plan) {
	g.travel([]world.Clause{{Op: world.MovePlayer, Room: g.exit(p.object.id)}}, p.intent)
}

func (g *Game) examine(p *plan) {
	id := p.object.id
	description := cmp.Or(g.description(id), g.world.Entities[id].Fallbacks[p.intent.verb])
	if description == "" {
		description = "You see nothing special about " + g.the(id) + "."
	}
	g.say(Story, description)
}

func (s *state) canTake(id string) bool { return s.prop(id, world.Takeable).IsTrue() && !s.carries(id) }

func (g *Game) take(p *plan) {
	g.say(Story, "You take "+g.the(p.object.id)+".")
	g.pass([]world.Clause{{Op: world.GiveItem, ID: p.object.id}}, p.intent)
}

func (g *Game) drop(p *plan) {
	id := p.object.id
	g.say(Story, "You drop "+g.the(id)+".")
	g.pass([]world.Clause{{Op: world.RemoveItem, ID: id}, {Op: world.MoveEntity, ID: id, Room: g.location}}, p.intent)
}

// openTopics returns the topics of an entity whose conditions hold.
func (s *state) openTopics(id string) []*world.Topic {
	entity := s.world.Entities[id]
	if entity == nil {
		return nil
	}
	var open []*world.Topic
	for i := range entity.Topics {
		if topic := &entity.Topics[i]; s.isOpen(id, topic) {
			open = append(open, topic)
		}
	}
	return open
}

func (s *state) isOpen(listener string, topic *world.Topic) bool {
	return s.holds(topic.Requires, intent{verb: "talk", object: listener}, nil)
}

// topicFor returns the open topic that a command asks for, or the first if it
// asks for none.
func (s *state) topicFor(p *plan) *world.Topic {
	for _, topic := range s.openTopics(p.object.id) {
		if p.command.Target == "" || p.command.Target == topic.Key {
			return topic
		}
	}
	return nil
}

func (g *Game) talk(p *plan) {
	topic := g.topicFor(p)
	g.say(Speech, topic.Text)
	g.pass(topic.Effects, p.intent)
	if g.over() || g.engaged() || !g.inReach(p.object.id) {
		return
	}
	if open := g.openTopics(p.object.id); len(open) > 1 || len(open) == 1 && open[0] != topic {
		g.offerTopics(p.object.id, p.command.Target == "")
	}
}

// offerTopics makes an entity's open topics the choices, and may list them too.
func (g *Game) offerTopics(id string, list bool) {
	g.choices = g.Topics(id)
	var labels []string
	for _, choice := range g.choices {
		labels = append(labels, strings.ToLower(choice.Label))
	}
	if list {
		g.sayList("You can ask about: ", labels)
	}
}

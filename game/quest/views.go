package quest

import (
	"cmp"
	"slices"

	"trifuse/game/quest/internal/parser"
	"trifuse/game/quest/internal/world"
)

// An Icon or a Backdrop in a view is a built-in picture's name or a PNG file's
// path, as the author wrote it. Where it is empty or unknown, the screen picks a
// default from the id and the kind.

// Hue is the colour that a thing is drawn in.
type Hue string

// The hues.
const (
	Gold   Hue = "gold"
	Ember  Hue = "ember"
	Rose   Hue = "rose"
	Violet Hue = "violet"
	Sky    Hue = "sky"
	Leaf   Hue = "leaf"
	Stone  Hue = "stone"
)

// ThingKind tells what sort of thing something is.
type ThingKind string

// The kinds of thing. Scenery is a word that rules answer to, but no entity.
const (
	ItemThing    ThingKind = "item"
	NPCThing     ThingKind = "npc"
	EntityThing  ThingKind = "entity"
	EnemyThing   ThingKind = "enemy"
	SceneryThing ThingKind = "scenery"
)

var defaultHues = map[ThingKind]Hue{ItemThing: Gold, NPCThing: Sky, EnemyThing: Ember}

// Thing is something that the player can point at.
type Thing struct {
	ID, Name string
	Kind     ThingKind
	Icon     string
	Hue      Hue
	Count    int // How many are carried.
	Dead     bool
}

func (s *state) thing(id string) Thing {
	thing := Thing{
		ID:    id,
		Name:  cmp.Or(s.prop(id, world.Name).Text(), spaced(id)),
		Kind:  cmp.Or(ThingKind(s.kind(id)), SceneryThing),
		Icon:  s.prop(id, world.Icon).Text(),
		Count: s.carried[id],
		Dead:  s.dead(id),
	}
	thing.Hue = cmp.Or(defaultHues[thing.Kind], Stone)
	if hue := s.prop(id, world.Hue).Text(); slices.Contains(world.Hues, hue) {
		thing.Hue = Hue(hue)
	}
	return thing
}

// Things returns the entities in the room, sorted by id.
func (g *Game) Things() []Thing {
	var things []Thing
	for _, entity := range g.within(g.location) {
		things = append(things, g.thing(entity.ID))
	}
	return things
}

// Inventory returns what is carried, in the order of taking, with copies counted.
func (g *Game) Inventory() []Thing {
	var things []Thing
	listed := map[string]bool{}
	for _, id := range g.inventory {
		if !listed[id] {
			listed[id] = true
			things = append(things, g.thing(id))
		}
	}
	return things
}

// Room is a place as the player knows it.
type Room struct {
	ID, Title      string
	Icon, Backdrop string
	Exits          []Exit
}

// Exit is a way out of a room. To and Title are empty until the player has been
// to the room beyond.
type Exit struct {
	Direction string
	To, Title string
	Command   string
}

// Room returns the player's room. Its exits include the compass directions that
// only a rule answers to.
func (g *Game) Room() Room {
	room := g.roomView(g.location)
	for _, rule := range g.buttonRules() {
		_, isDirection := parser.Direction(rule.Object)
		listed := slices.ContainsFunc(room.Exits, func(e Exit) bool { return e.Direction == rule.Object })
		if rule.Verb == "go" && isDirection && !listed && g.isLocal(rule) {
			room.Exits = append(room.Exits, Exit{Direction: rule.Object, Command: "go " + rule.Object})
		}
	}
	return room
}

// Map returns the visited rooms in the order of discovery, with their exits as
// they are now.
func (g *Game) Map() []Room {
	rooms := make([]Room, len(g.visited))
	for i, id := range g.visited {
		rooms[i] = g.roomView(id)
	}
	return rooms
}

func (s *state) roomView(id string) Room {
	room := s.world.Rooms[id]
	view := Room{ID: id, Title: roomTitle(room), Icon: room.Icon, Backdrop: room.Backdrop}
	for _, way := range s.exitsOf(id) {
		exit := Exit{Direction: way.Direction, Command: "go " + way.Direction}
		if s.seen[way.To] {
			exit.To, exit.Title = way.To, roomTitle(s.world.Rooms[way.To])
		}
		view.Exits = append(view.Exits, exit)
	}
	return view
}

// Hero is the player's character.
type Hero struct {
	Name, Icon                 string
	HasStats                   bool // False in an adventure without health.
	HP, MaxHP, Attack, Defense int
	Gold                       int
}

// Hero returns the player's character.
func (g *Game) Hero() Hero {
	_, hasHealth := g.world.Game.Stats[world.HP]
	f := g.fighter(HeroID)
	return Hero{f.Name, f.Icon, hasHealth, f.HP, f.MaxHP, f.Attack, f.Defense, g.counters[world.Gold]}
}

// Fighter is one side of a fight. HP may be above MaxHP; a bar stops at full.
type Fighter struct {
	ID, Name, Icon             string
	Hue                        Hue
	HP, MaxHP, Attack, Defense int
	Guarding                   bool
}

// Fight is a fight in progress.
type Fight struct {
	Round       int // How many rounds are complete.
	Hero, Enemy Fighter
}

// Fight returns the fight that is on, if any.
func (g *Game) Fight() (Fight, bool) {
	if !g.inCombat() {
		return Fight{}, false
	}
	return Fight{g.fight.round, g.fighter(HeroID), g.fighter(g.fight.enemy)}, true
}

func (s *state) fighter(id string) Fighter {
	look := Thing{Name: cmp.Or(s.world.Game.HeroName, "Adventurer"), Icon: s.world.Game.HeroIcon, Hue: Sky}
	if id != HeroID {
		look = s.thing(id)
	}
	hp := s.stat(id, world.HP)
	return Fighter{
		ID: id, Name: look.Name, Icon: look.Icon, Hue: look.Hue,
		HP: hp, MaxHP: cmp.Or(s.stat(id, world.MaxHP), s.world.Game.Stats[world.HP], hp),
		Attack: s.stat(id, world.Attack), Defense: s.stat(id, world.Defense),
		Guarding: s.guarding(id),
	}
}

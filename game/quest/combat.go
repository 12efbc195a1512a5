package quest

import (
	"fmt"
	"strings"

	"trifuse/game/quest/internal/world"
)

const (
	dieSides   = 6
	lootSides  = 100
	guardBonus = 2
	fleeRoll   = 4 // The least that escapes.

	combatActions = "(attack, defend, use <item>, flee)"
)

// allowedInCombat reports whether the player may use a verb during a fight.
func allowedInCombat(verb string) bool {
	switch verb {
	case "attack", "defend", "flee", "use", "inventory", "look":
		return true
	}
	return false
}

func (g *Game) startCombat(id string) {
	enemy := g.world.Entities[id]
	if enemy == nil || enemy.Kind != world.Enemy || g.dead(id) || len(g.world.Game.Stats) == 0 {
		return
	}
	if g.fight.enemy != id {
		g.endFight(false)
	}
	if room, moved := g.places[id]; moved && room == nowhere && !g.carries(id) {
		g.move(id, g.location) // It had fled.
	}
	g.fight = fight{enemy: id}
	g.setProp(id, world.Defending, world.Bool(false))
	view, _ := g.Fight()
	g.report(Combat, FightStarted{view}, "You face "+g.the(id)+"!")
	g.emit(world.CombatStarted, world.String(id))
}

// endFight closes the fight, if there is one.
func (g *Game) endFight(won bool) {
	if g.inCombat() {
		g.finished = append(g.finished, Finished{CombatKind, g.fight.enemy, won})
		g.announce(FightEnded{g.fight.enemy, won})
		g.fight = fight{}
	}
}

func (g *Game) damage(id string, amount int) {
	if id != world.Player && g.dead(id) {
		return
	}
	hp := max(0, world.Add(g.stat(id, world.HP), -amount))
	g.setStat(id, world.HP, hp)
	g.announce(Damaged{id, amount, hp, g.stat(id, world.MaxHP)})
	g.emit(world.EntityDamaged, world.String(id), world.Int(amount), world.Int(hp))
	switch {
	case hp > 0:
	case id == world.Player:
		g.killPlayer()
	default:
		g.setProp(id, world.Alive, world.Bool(false))
		g.report(Combat, Defeated{id}, capitalize(g.the(id))+" is defeated!")
		g.endFight(id == g.fight.enemy)
		g.kills = append(g.kills, id)
		g.emit(world.EnemyDefeated, world.String(id))
		g.emit(world.CombatEnded)
	}
}

func (g *Game) killPlayer() {
	killer := g.fight.enemy
	if g.ending.Kind != Defeat {
		g.ending = Ending{Defeat, "You have died."}
		if killer != "" {
			g.ending.Text = "You were slain by " + g.the(killer) + "."
		}
		g.report(Combat, Defeated{HeroID}, g.ending.Text)
	}
	put(&g.journal, g.flags, world.GameOver, true)
	g.endFight(false)
	g.emit(world.PlayerDefeated, world.String(killer))
}

func (g *Game) heal(id string, amount int) {
	before, maxHP := g.stat(id, world.HP), g.stat(id, world.MaxHP)
	hp := world.Add(before, amount)
	if maxHP > 0 {
		hp = min(hp, max(maxHP, before))
	}
	g.setStat(id, world.HP, hp)
	g.announce(Healed{id, world.Add(hp, -before), hp, maxHP})
	g.emit(world.EntityHealed, world.String(id), world.Int(amount), world.Int(hp))
}

// payForKills awards the loot of everything killed since it last ran.
func (g *Game) payForKills(in intent) {
	// A kill by a handler of loot_awarded pays too, but its event, like any
	// handler's, reaches no handler.
	for _, reachHandlers := range []bool{true, false} {
		kills := g.kills
		g.kills = nil
		for _, id := range kills {
			if g.kind(id) != world.Enemy {
				continue
			}
			if event := g.awardLoot(g.world.Entities[id]); reachHandlers {
				g.signals = append(g.signals, event)
				g.dispatch(in)
			}
		}
	}
}

func (g *Game) awardLoot(enemy *world.Entity) signal {
	loot := Looted{Gold: max(enemy.Gold, 0)}
	var (
		ids    []string
		values []world.Value
	)
	for _, drop := range enemy.Loot {
		roll, outcome := g.dice.roll(lootSides), "no luck"
		if roll <= drop.Chance {
			g.give(drop.Item)
			loot.Things = append(loot.Things, g.thing(drop.Item))
			ids, values, outcome = append(ids, drop.Item), append(values, world.String(drop.Item)), "a find"
		}
		g.sayf(Combat, "Loot roll: %d, needing %d or less: %s.", roll, drop.Chance, outcome)
	}
	g.payOut(loot)
	event := newSignal(world.LootAwarded, world.List(values), world.Int(loot.Gold))
	event.items = ids
	return event
}

// payOut adds the gold, and tells of it and of the things already given.
func (g *Game) payOut(loot Looted) {
	var found []string
	for _, thing := range loot.Things {
		found = append(found, thing.Name)
	}
	if loot.Gold > 0 {
		g.addToCounter(world.Gold, loot.Gold)
		found = append(found, fmt.Sprintf("%d gold", loot.Gold))
	}
	if len(found) > 0 {
		g.report(Combat, loot, "You gain: "+strings.Join(found, ", ")+".")
	}
}

// enemyTurn lets the enemy act through the same rules as the player, and ends
// the round.
func (g *Game) enemyTurn(mustAttack bool) {
	enemy := g.world.Entities[g.fight.enemy]
	in := intent{verb: g.chooseAction(enemy), byEnemy: true}
	if mustAttack {
		in.verb = "attack"
	}
	if g.guarding(enemy.ID) {
		g.setProp(enemy.ID, world.Defending, world.Bool(false))
	}
	rule := g.findRule(in)
	g.traceRules(in, rule)
	if rule != nil {
		g.pass(rule.Effects, in)
	} else {
		g.combatDefault(in)
	}
	if g.inCombat() {
		g.fight.round++
		g.fight.defending = false
		g.pass(nil, in, newSignal(world.CombatRoundEnd, world.Int(g.fight.round)))
	}
}

func (g *Game) chooseAction(enemy *world.Entity) string {
	total := 0
	for _, behavior := range enemy.Behavior {
		total += behavior.Weight
	}
	if total > 0 {
		draw := g.dice.roll(total)
		for _, behavior := range enemy.Behavior {
			if draw -= behavior.Weight; draw <= 0 {
				return behavior.Action
			}
		}
	}
	return "attack"
}

// combatDefault does what attack, defend and flee do when no rule answers them.
// It reports whether that was an escape that failed.
func (g *Game) combatDefault(in intent) (cornered bool) {
	actor, opponent := world.Player, g.fight.enemy
	if in.byEnemy {
		actor, opponent = opponent, actor
	}
	switch in.verb {
	case "attack":
		g.attack(actor, opponent, in)
	case "defend":
		g.defend(actor)
	default:
		return !g.flee(actor, in)
	}
	return false
}

func (s *state) guarding(id string) bool {
	if id == world.Player {
		return s.fight.defending
	}
	return s.prop(id, world.Defending).IsTrue()
}

// does starts a sentence such as "You roll" or "The eel rolls".
func (g *Game) does(id, verb string) string {
	if id == world.Player {
		return "You " + verb
	}
	return capitalize(g.the(id)) + " " + verb + "s"
}

func (g *Game) attack(attacker, defender string, in intent) {
	blow := Attacked{
		Attacker: attacker,
		Defender: defender,
		Roll:     g.dice.roll(dieSides),
		Attack:   g.stat(attacker, world.Attack),
		Defense:  g.stat(defender, world.Defense),
	}
	terms := fmt.Sprintf("%d + %d attack - %d defense", blow.Roll, blow.Attack, blow.Defense)
	if g.guarding(defender) {
		blow.Guard = guardBonus
		terms += fmt.Sprintf(" - %d guard", guardBonus)
	}
	sum := world.Add(world.Add(blow.Attack, -blow.Defense), blow.Roll-blow.Guard)
	blow.Damage = max(1, sum)
	if sum < 1 {
		terms += fmt.Sprintf(" = %d, raised to", sum)
	} else {
		terms += " ="
	}
	g.report(Combat, blow, fmt.Sprintf("%s %d: %s %d damage.", g.does(attacker, "roll"), blow.Roll, terms, blow.Damage))
	g.pass([]world.Clause{{Op: world.Damage, ID: defender, Amount: blow.Damage}}, in)
}

func (g *Game) defend(id string) {
	text := "You brace yourself"
	if id == world.Player {
		g.fight.defending = true
	} else {
		g.setProp(id, world.Defending, world.Bool(true))
		text = g.does(id, "brace") + " for your blow"
	}
	defense := g.stat(id, world.Defense)
	g.report(Combat, Guarded{id, defense, guardBonus},
		fmt.Sprintf("%s: defense %d + %d = %d.", text, defense, guardBonus, world.Add(defense, guardBonus)))
}

func (g *Game) flee(id string, in intent) (escaped bool) {
	roll := g.dice.roll(dieSides)
	escaped = roll >= fleeRoll
	outcome := "no escape!"
	if escaped {
		outcome = "a clean escape!"
	}
	g.report(Combat, Fled{id, roll, fleeRoll, escaped},
		fmt.Sprintf("%s %d to flee, needing %d or more: %s", g.does(id, "roll"), roll, fleeRoll, outcome))
	switch {
	case !escaped:
	case id == world.Player:
		room := g.previous
		if room == nowhere {
			room = g.location
		}
		g.travel([]world.Clause{{Op: world.EndCombat}, {Op: world.MovePlayer, Room: room}}, in)
	default:
		g.pass([]world.Clause{{Op: world.EndCombat}, {Op: world.MoveEntity, ID: id, Room: nowhere}}, in,
			newSignal(world.EnemyFled, world.String(id)))
	}
	return escaped
}

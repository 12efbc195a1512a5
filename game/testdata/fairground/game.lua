-- One of each encounter. The stored saves in ../saves-1 belong to it.
Game { title = "Fairground", start = "gate", player_stats = { hp = 10, max_hp = 10, attack = 1, defense = 1 } }

Room "gate" { name = "The Gate", description = "Bunting everywhere.", exits = { north = "den" } }
Room "den" { description = "Straw and bones.", exits = { south = "gate" } }
Item "ticket" { location = "gate" }

Enemy "lion" {
  location = "den", stats = { hp = 99, max_hp = 99, attack = 4, defense = 1 },
  behavior = { { action = "attack", weight = 1 } },
}
On("room_entered", { conditions = { InRoom("den") }, effects = { StartCombat("lion") } })

Duel "cards" { enemy = "Junk Rat", target = 100, stake = 3 }
Arena "maze" { goal = "escape", seconds = 60, stake = 20, map = "1r.>" }

Rule("gamble", When { verb = "gamble" }, Then { StartDuel("cards") })
Rule("crawl", When { verb = "crawl" }, Then { StartArena("maze") })
Rule("leave", When { verb = "leave" }, Then { Win("You go home.") })
Rule("finale", When { verb = "dare" }, Then { SetFlag("daring", true), StartDuel("cards") })
On("duel_won", { conditions = { FlagSet("daring") }, effects = { StartArena("maze") } })

-- Places, and what is in them. "trifuse icons" lists the pictures.

Room "shore" {
  name = "The Shore", icon = "lighthouse", backdrop = "shore",
  description = "Waves drag at the shingle. The lighthouse door is to the north.",
  exits = { down = "cellar" },
  fallbacks = { swim = "Not in this weather." },
}

Room "cellar" {
  name = "The Cellar", icon = "cellar-barrels", backdrop = "cellar",
  description = "Barrels stand in an inch of seawater.",
  exits = { up = "shore" },
}

Room "tower" {
  name = "The Lamp Room", backdrop = "tower",
  description = "Ninety steps end in a room made of windows.",
  exits = { south = "shore" },
}

NPC "keeper" {
  name = "old keeper", icon = "captain-hat-profile", location = "shore",
  description = "She has one slipper on, and no key.",
  topics = {
    key = { text = "'A rat took it down to the cellar. A large rat.'" },
    lamp = {
      text = "'You will want these.' She hands you her matches.",
      requires = { Not(HasItem("matches")) },
      effects = { GiveItem("matches") },
    },
  },
}

Entity "door" {
  name = "lighthouse door", icon = "wooden-door", location = "shore",
  description = "Oak, with a brass lock.",
  fallbacks = { open = "It takes a key." },
}

Entity "lamp" {
  name = "great lamp", icon = "old-lantern", location = "tower",
  description = "The wick is trimmed and wants only a flame.",
}

-- An item with no location is nowhere until an effect, or loot, hands it over.
Item "key" { name = "brass key", icon = "skeleton-key", description = "A little chewed." }
Item "matches" { name = "box of matches", icon = "matchbox", description = "Dry, for a wonder." }

Enemy "rat" {
  name = "Cellar Rat", icon = "rat", location = "cellar",
  description = "The size of a terrier, and sitting on a key.",
  stats = { hp = 8, max_hp = 8, attack = 1, defense = 1 },
  behavior = { { action = "attack", weight = 3 }, { action = "defend", weight = 1 } },
  loot = { items = { { id = "key", chance = 100 } }, gold = 2 },
}

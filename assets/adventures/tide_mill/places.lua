Room "jetty" {
  name = "The Jetty", icon = "wooden-pier", backdrop = "shore",
  description = "Weed hangs from the planks. A bell swings on a post.",
  exits = { north = "yard" },
  fallbacks = { swim = "Not on this tide." },
  rules = {
    Rule("ring_bell", When { verb = "ring", object = "bell" }, { CounterLt("rings", 2) },
      Then { Say("Gulls scatter."), IncCounter("rings", 1) }),
    Rule("ring_bell_too_often", When { verb = "ring", object = "bell" },
      Then { Say("The clapper drops on your foot."), Damage("player", 2), SetCounter("rings", 10) }),
  },
}

Room "yard" {
  name = "Mill Yard", icon = "wheelbarrow", backdrop = "market",
  description = "Empty carts wait in a row.",
  exits = { south = "jetty", east = "mill" },
}

Room "mill" {
  name = "Grinding Floor", icon = "stone-wheel", backdrop = "kitchen",
  description = "Two millstones sit idle beneath a hopper.",
  exits = { west = "yard", up = "loft" },
  fallbacks = { default = "Dust sifts down, and nothing else happens." },
}

Room "loft" {
  name = "Grain Loft", icon = "ladder", backdrop = "cellar",
  description = "Low beams. A chute slants toward the yard.",
  exits = { down = "mill" },
}

Room "pit" {
  name = "Wheel Pit", icon = "water-mill", backdrop = "cave",
  description = "Black water slaps the paddles.",
  exits = { up = "mill" },
}

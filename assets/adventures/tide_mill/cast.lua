Item "boathook" { name = "long boathook", icon = "spear-hook", description = "Ash, tipped with iron.", location = "jetty" }
Item "oil_can" { name = "oil can", icon = "oil-can", description = "It sloshes.", location = "loft", slick = true }
Item "oat_cake" { name = "oat cake", icon = "cake-slice", description = "The last one in the village.", location = "yard" }
Item "crank" { name = "iron crank", icon = "lever", description = "Square at one end." }
Item "pearl" { name = "grey pearl", icon = "oyster-pearl", description = "Lopsided, but a pearl." }
Item "eel_skin" { name = "eel skin", icon = "animal-hide", description = "Tough enough for bootlaces." }

for _, grain in ipairs { "rye", "barley" } do
  Item(grain .. "_sack") {
    name = grain .. " sack", icon = "flour", description = "Full of " .. grain .. ".", location = "loft",
  }
end

Entity "winch" {
  name = "sluice winch", icon = "pulley-hook", description = "It lifts the grate over the wheel pit.",
  location = "mill", rusted = true,
  fallbacks = { default = "The winch wants oil, then a crank." },
  rules = {
    Rule("oil_winch", When { verb = "use", target = "winch", object_prop = { slick = true } },
      { HasItem("oil_can"), PropIs("winch", "rusted", true) },
      Then { Say("You empty the {object.name} over the {target.name}."), RemoveItem("{object}"),
             SetProp("winch", "rusted", false), Award(5) }),
    Rule("crank_winch", When { verb = "use", object = "crank", target_prop = { rusted = false } },
      { HasItem("crank"), FlagIs("grate_up", false) },
      Then { Say("The grate rattles upward."), SetFlag("grate_up", true),
             OpenExit("mill", "down", "pit"), EmitEvent("grate_lifted") }),
  },
}

NPC "miller" {
  name = "Miller Oda", icon = "farmer", description = "Floury, and short of sleep.", location = "yard",
  topics = {
    about_time = { text = "'Help at last. Ask me about the wheel.'",
      requires = { FlagNot("hired") }, effects = { SetFlag("hired", true) } },
    wheel = { text = "'Something is coiled in it. You will need this.'",
      requires = { FlagSet("hired"), Not(HasItem("crank")) }, effects = { GiveItem("crank") } },
  },
}

Enemy "crab" {
  name = "Bucket Crab", icon = "crab", description = "It wears a pail for a shell.", location = "jetty",
  stats = { hp = 10, max_hp = 10, attack = 1, defense = 2 },
  loot = { items = { { id = "pearl", chance = 60 } }, gold = 2 },
}

Enemy "eel" {
  name = "Wheel Eel", icon = "eel", description = "As thick as a mooring post.", location = "pit",
  stats = { hp = 20, max_hp = 20, attack = 4, defense = 1 },
  behavior = {
    { action = "attack", weight = 7 }, { action = "defend", weight = 2 }, { action = "flee", weight = 1 },
  },
  loot = { items = { { id = "eel_skin", chance = 100 }, { id = "pearl", chance = 25 } }, gold = 9 },
}

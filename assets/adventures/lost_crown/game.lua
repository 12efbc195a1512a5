-- The Lost Crown. This file runs first, and the rest follow in the order of their numbers:
--
--   0_helpers    shorthand that every other file uses
--   1_castle     act 1, in two files: walking, taking, talking, and one encounter of each kind
--   2_town       the roads between the three jewels, the merchant and the inn
--   3_thornwood  act 2, at cards
--   4_mines      act 2, with bombs
--   5_keep       act 2, with dice
--   6_tower      act 3, and both endings
--   7_anywhere   commands that work in every room
--   8_hints      the main path, a step at a time

Game {
  title = "The Lost Crown",
  author = "Trifuse",
  version = "1.0",
  start = "castle_gates",
  intro = "The coronation is at dawn, and the crown is gone. Somebody has to have done it, and you were seen "
    .. "going about the castle after dark with a ladder. You are the lamplighter. You do that every night.",
  hero = { name = "Lamplighter", icon = "lantern-flame" },
  player_stats = { hp = 20, max_hp = 20, attack = 5, defense = 2 },
}

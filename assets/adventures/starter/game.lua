-- This file runs first; the other .lua files follow in the order of their names.
--
--   trifuse --adventure .                       play; saving a file reloads it
--   trifuse check .                             find mistakes
--   trifuse quest . --script walkthrough.txt    test that it can be won

Game {
  title = "The Dark Lighthouse",
  author = "Your name",
  version = "1.0",
  start = "shore",
  intro = "A ship is due at midnight, and the lighthouse is dark.",
  player_stats = { hp = 15, max_hp = 15, attack = 3, defense = 2 },
}

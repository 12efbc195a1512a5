Hint {
  requires = { FlagNot("hired") },
  texts = { "Somebody in the yard has been waiting for help.", "Go north from the jetty and talk to Oda." },
}
Hint {
  requires = { FlagNot("grate_up"), Not(HasItem("crank")) },
  texts = { "Oda knows what is wrong with the wheel.", "Ask Oda about the wheel." },
}
Hint {
  requires = { PropIs("winch", "rusted", true) },
  texts = { "The winch in the mill is rusted solid.", "Fetch the oil can from the loft, and use it on the winch." },
}
Hint {
  requires = { FlagNot("grate_up") },
  texts = { "The winch will turn now, given a handle.", "Use the crank on the winch." },
}
Hint {
  requires = { FlagNot("pit_clear") },
  texts = {
    "Do not go down to the pit empty-handed.",
    "Take the boathook from the jetty and use it. The oat cake heals, even in a fight.",
  },
}
Hint { texts = { "The wheel only needs a start.", "Push the paddles in the pit." } }

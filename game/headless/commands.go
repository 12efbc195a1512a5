//go:build !js

package headless

// commands lists the sub-commands in the order that help shows them.
func commands() []command {
	return []command{
		// Adventures.
		questCommand(),
		checkCommand(),
		newCommand(),
		iconsCommand(),

		// Cards.
		enemiesCommand(),
		simCardsCommand(),

		// Arena.
		simArenaCommand(),

		// Recordings.
		replayCommand(),

		// The program.
		shotCommand(),
		versionCommand(),
	}
}

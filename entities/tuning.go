package entities

// Tuning holds the numbers that shape a round. A round carries its own copy,
// so rebalancing the game does not change a saved or recorded one.
type Tuning struct {
	StartBombs, MaxBombs   int // A maximum of zero is no cap.
	StartRadius, MaxRadius int

	StepTicks                       int // Classic: the least time between two steps.
	StartSpeed, SpeedGain, MaxSpeed int // Modern: units a tick.
	SlowSpeed, FastSpeed            int // Under a curse.
	KickSpeed                       int
	CornerSlack                     int // How far off-centre a walker must be to round a corner.

	FuseTicks       int
	RemoteFuseTicks int
	ChainTicks      int // The most fuse that a struck bomb keeps.
	FireTicks       int
	CrumbleTicks    int // How long a broken brick stays solid.
	SafeTicks       int // The grace after a shield breaks.
	CurseTicks      int

	WallOdds int // One in so many of a BlockBug's blocks is a wall.

	StallTicks    int // A round with no blast for this long is a draw; zero is never.
	SurvivalTicks int // How long the last side must outlive the others.
	SuddenDeathAt int // The tick on which the first walls fall; zero is never.
	FallTicks     int // The time between one fall and the next.
	ShadowTicks   int // The warning before a fall.
}

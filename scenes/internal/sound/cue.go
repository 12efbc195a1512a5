package sound

import "fmt"

// A Cue is a sound effect, named for the event that it goes with.
type Cue uint8

// The cues. Any mode may use any of them.
const (
	// Menus and every mode.

	Focus         Cue = iota // The focus moves.
	Press                    // A button is pressed.
	Back                     // A screen is left.
	Refuse                   // The action is not allowed now.
	Whoosh                   // The screen changes.
	Pause                    // The game pauses.
	CountdownBeep            // Three, two, one.
	Go                       // Play starts or resumes.
	Type                     // A character is typed.
	Notice                   // A message appears.
	Count                    // A number counts up by a step.
	Coin                     // A coin is gained.
	Buy                      // Something is bought.
	Heal                     // Health is regained.
	Unlock                   // A character, a record or a reward is earned.
	Fanfare                  // A goal is met or a round is won.
	Victory                  // A run, a match or an adventure is won.
	Defeat                   // A round, a run or an adventure is lost.

	// Cards.

	Deal       // A card is dealt.
	Select     // A card is picked; raise the pitch for each pick.
	Deselect   // A pick is taken back.
	Match      // A set is matched; raise the pitch with the streak.
	Invalid    // Three cards are not a set.
	Damage     // A heart is lost.
	Grace      // A grace forgives a near miss.
	Flip       // A card turns over or changes.
	Shuffle    // Cards are shuffled, or offers rerolled.
	Hint       // A hint is shown.
	ClockTick  // One of the last five seconds passes.
	Warning    // An enemy's timer is about to run out.
	Zap        // A laser fires.
	Crackle    // A card catches fire or burns away.
	Boom       // A card explodes.
	Ricochet   // A shard bounces to another card.
	Echo       // An echo matches another set.
	Grow       // The board gains a card.
	Vanish     // A card is removed.
	Crack      // A tough card takes a hit.
	TimeGained // The clock gains time.
	TimeLost   // The clock loses time.
	LevelUp    // A level is reached.

	// Arena.

	BugStep       // A bug takes a step.
	DeadBug       // A bug dies.
	HitWall       // A bug bumps into a wall.
	HitBrick      // A bug bumps into a brick.
	BombDropped   // A bomb is laid.
	BombArmed     // A bug steps off its bomb.
	SuperBomb     // A super bomb is laid.
	Ticking       // A fuse burns; loop it.
	Fuse3         // A bomb shows 3.
	Fuse2         // A bomb shows 2.
	Fuse1         // A bomb shows 1.
	Fireball      // A bomb goes off.
	BrickBroken   // A brick crumbles.
	BonusRevealed // An item appears.
	BonusGotten   // An item is picked up.
	BonusBurnt    // An item is destroyed.
	Kick          // A bomb is kicked.
	Detonate      // A remote is pressed.
	ShieldHit     // A shield absorbs a hit.
	Curse         // A skull takes hold or spreads.
	SuddenDeath   // The walls start to close in.
	WallDrop      // A wall lands.
	GameOver      // A round is decided.

	// Adventures.

	Footsteps     // The player walks to another room.
	Take          // An item is taken.
	Drop          // An item is put down or given away.
	Talk          // Somebody speaks.
	Door          // A way opens or shuts.
	Discover      // A secret or a puzzle gives way.
	CombatStart   // A fight begins.
	DieRattle     // The die tumbles.
	DieLand       // The die comes to rest.
	Slash         // The player strikes.
	Thud          // The player is struck.
	Guard         // Somebody defends.
	Flee          // Somebody runs away.
	EnemyDefeated // An enemy falls.
	Loot          // Loot is found.

	cueCount
)

// String returns the name of the cue's constant.
func (c Cue) String() string {
	if c >= cueCount {
		return fmt.Sprintf("Cue(%d)", uint8(c))
	}
	return effects()[c].name
}

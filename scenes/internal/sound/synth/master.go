package synth

// ceiling is the level, 1 dB below full scale, that no sample exceeds.
const ceiling = 0.89

// A limiter keeps the mix under the ceiling without distorting it. It holds
// each block back until it has seen the next, so the gain is already down when
// a peak arrives.
type limiter struct {
	held      stereo
	heldPeak  float32
	reduction float32 // One minus the gain.
}

// process swaps mix for the block before it, limited.
func (l *limiter) process(mix *stereo) {
	const recovery = float32(blockTime / 0.4) // Gain regained in a block.

	var peak float32
	for i := range blockFrames {
		left, right := mix.left[i], mix.right[i]
		// Comparisons are much cheaper than max, which has to care for NaN.
		if left > peak || -left > peak || right > peak || -right > peak {
			peak = max(left, -left, right, -right)
		}
	}

	gain := 1 - l.reduction
	target := min(gain+recovery, ceiling/max(ceiling, peak, l.heldPeak))
	step := (target - gain) / blockFrames
	for i := range blockFrames {
		mix.left[i], l.held.left[i] = l.held.left[i]*gain, mix.left[i]
		mix.right[i], l.held.right[i] = l.held.right[i]*gain, mix.right[i]
		gain += step
	}
	l.heldPeak, l.reduction = peak, 1-target
}

const (
	roomSize = 1 << 12 // A power of two above the longest delay.

	// roomTailBlocks is how long the room takes to fall silent.
	roomTailBlocks = 2 * SampleRate / blockFrames
)

// A room adds a short, soft reverberation: four delay lines of unrelated
// lengths that feed each other.
type room struct {
	lines    [4][roomSize]float32
	position uint32
	muffled  float32
}

func (r *room) process(mix *stereo) {
	const (
		wrap     = roomSize - 1
		feedback = 0.34 // The mixing below doubles this.
		send     = 0.11
		muffling = 0.3
		// Without a floor the tail sinks into denormal numbers, which are slow.
		floor = 1e-12
	)
	at, muffled := r.position, r.muffled
	for i := range blockFrames {
		muffled += muffling * ((mix.left[i]+mix.right[i])*send + floor - muffled)
		a, b := r.lines[0][(at-1499)&wrap], r.lines[1][(at-1997)&wrap]
		c, d := r.lines[2][(at-2647)&wrap], r.lines[3][(at-3323)&wrap]
		r.lines[0][at&wrap] = feedback*(a+b+c+d) + muffled
		r.lines[1][at&wrap] = feedback*(a-b+c-d) + muffled
		r.lines[2][at&wrap] = feedback * (a + b - c - d)
		r.lines[3][at&wrap] = feedback * (a - b - c + d)
		mix.left[i] += 0.7 * (a + d)
		mix.right[i] += 0.7 * (b - c)
		at++
	}
	r.position, r.muffled = at, muffled
}

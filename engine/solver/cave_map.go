package solver

import (
	"rockfall/engine"
	"rockfall/engine/classic"
)

// A terrain is what a cell means to the cave search, as a sum of these flags.
// It comes from the cell's look, so it serves every rule set. It only guides the
// search: what really happens is up to the rules.
type terrain uint16

const (
	isEmpty terrain = 1 << iota
	isSoil
	isGem
	isItem // a key, a switch or a tool
	isExit
	isCreature
	isMoving // anything else that will soon be gone
	isRock   // can be pushed
	isLoose  // may fall or be moved, but is in the way now
	isBrick  // a blast removes it
	isSieve
	isMoss
	isBat // bursts into gems
	hidesGem
	isBox // is pushed any way, with fire held

	walkable = isEmpty | isSoil | isGem | isItem | isExit | isCreature | isMoving
)

var terrains = func() (t [engine.LookCount]terrain) {
	for kind, looks := range map[terrain][]engine.Look{
		isEmpty:            {engine.LookEmpty},
		isSoil:             {engine.LookDirt, engine.LookClay, engine.LookSoftWall, engine.LookSoftBrick, engine.LookMudBall, engine.LookSand, engine.LookDirtSlope},
		isGem:              {engine.LookGem, engine.LookFloatingGem},
		isGem | isMoving:   {engine.LookGemForming},
		isItem:             {engine.LookKey1, engine.LookKey2, engine.LookKey3, engine.LookCageKey, engine.LookClock, engine.LookSweet, engine.LookBomb, engine.LookFossil, engine.LookDrill, engine.LookFlareGun, engine.LookTeleporter},
		isItem | isLoose:   {engine.LookCreatureSwitch, engine.LookWallSwitch, engine.LookReplicatorSwitch, engine.LookGravitySwitch, engine.LookBeltSwitch, engine.LookBeltReverser, engine.LookCauldron},
		isExit:             {engine.LookOpenExit},
		isExit | isLoose:   {engine.LookExit},
		isCreature:         {engine.LookBeetle, engine.LookSpider, engine.LookCrab, engine.LookWasp, engine.LookChaser, engine.LookWanderer},
		isCreature | isBat: {engine.LookBat, engine.LookJelly},
		isMoving:           {engine.LookHero, engine.LookHeroWithBomb, engine.LookHeroWithFlareGun, engine.LookBlast, engine.LookGrub, engine.LookTrilobite},
		isRock | isLoose:   {engine.LookRock, engine.LookKeg, engine.LookPumice, engine.LookDozingRock, engine.LookBubble},
		isLoose:            {engine.LookHeavyRock, engine.LookHangingBrick, engine.LookDoor1, engine.LookDoor2, engine.LookDoor3},
		isBrick:            {engine.LookBrick, engine.LookSlab, engine.LookCrackedWall, engine.LookGrowingBrick, engine.LookSlime, engine.LookPackedDirt, engine.LookStuckRock, engine.LookBrickSlope},
		isSieve | isBrick:  {engine.LookSieve, engine.LookActiveSieve},
		isMoss | isBrick:   {engine.LookMoss, engine.LookMould},
		hidesGem | isLoose: {engine.LookCagedGem},

		hidesGem | isRock | isLoose: {engine.LookGeode},
		isBox | isRock | isLoose:    {engine.LookBox},
	} {
		for _, look := range looks {
			t[look] = kind
		}
	}
	return t
}()

// yields reports whether a push to one side moves the thing, if it has room.
func (t terrain) yields(side int) bool { return t&isRock != 0 && side >= leftOf || t&isBox != 0 }

// The sides of a cave's cell, in the order of the directions.
const (
	above = iota
	below
	leftOf
	rightOf
	nowhere
)

const (
	// obstacleCost is the distance through a cell that is in the way.
	obstacleCost = 1 << 10
	unreached    = 1 << 30
)

// A caveMap measures distances in a cave as if nothing in it moved. Cells are
// numbered in reading order.
type caveMap struct {
	budget   *budget
	tiles    []engine.TileInfo // of a classic cave, without their disguises
	next     [][4]int32        // the neighbours of each cell
	terrain  []terrain
	present  terrain // all of it together
	distance []int32
	order    []int32 // the cells last measured, nearest first
	deferred []int32
}

// newCaveMap joins the edges of the cave to one another, as the classic rules do.
func newCaveMap(b *budget, grid engine.Grid) *caveMap {
	n, w := int32(len(grid.Cells)), int32(grid.Size.X)
	m := &caveMap{
		budget: b, next: alloc[[4]int32](b, int(n)), terrain: alloc[terrain](b, int(n)),
		distance: alloc[int32](b, int(n)), order: alloc[int32](b, int(n)), deferred: alloc[int32](b, int(n)),
	}
	if tiles := classic.Tiles(); tiles[0] == grid.Tiles[0] { // only a classic cave has this tile for an empty cell
		m.tiles = tiles
	}
	for c := range n {
		row := c - c%w
		m.next[c] = [...]int32{(c + n - w) % n, (c + w) % n, row + (c+w-1)%w, row + (c+1)%w}
	}
	return m
}

// grid returns a game's grid without disguises, so that a hidden exit is an exit.
func (m *caveMap) grid(game engine.Game) engine.Grid {
	grid := game.Grid()
	if m.tiles != nil {
		grid.Tiles = m.tiles
	}
	return grid
}

// read takes the terrain from a game. A door is open to a player who has its key.
func (m *caveMap) read(game engine.Game) {
	byLook, grid := terrains, m.grid(game)
	for i, keys := range game.State().Keys {
		if keys > 0 {
			byLook[engine.LookDoor1+engine.Look(i)] = isSoil
		}
	}
	present, cells := terrain(0), m.terrain[:len(grid.Cells)]
	for c, tile := range grid.Cells {
		cells[c] = byLook[grid.Tiles[tile].Look]
		present |= cells[c]
	}
	m.present = present
	m.budget.count(len(grid.Cells) >> 3)
}

// measure finds the distances from a cell, or with backwards set to it, until
// it comes to a cell that stop accepts. Obstacles says which cells may be
// crossed at a high cost.
func (m *caveMap) measure(from int32, backwards bool, obstacles terrain, stop func(int32) bool) {
	distance, order, deferred := m.distance, m.order[:len(m.distance)], m.deferred
	distance[0] = unreached
	for n := 1; n < len(distance); n *= 2 {
		copy(distance[n:], distance[:n]) // much faster than a cell at a time
	}
	order[0], distance[from] = from, 0
	found, waiting := 1, 0 // of order and deferred; append would slow the loop
	for i := 0; i < found && (stop == nil || !stop(order[i])); i++ {
		c := order[i]
		for side, n := range &m.next[c] {
			if distance[n] != unreached {
				continue
			}
			t, beyond := m.terrain[n], m.next[n][side]
			if backwards {
				beyond = c
			}
			switch {
			case t&walkable != 0 && t&isLoose == 0, t.yields(side) && m.terrain[beyond]&isEmpty != 0:
				distance[n], order[found], found = distance[c]+1, n, found+1
			case t&obstacles != 0:
				distance[n], deferred[waiting], waiting = distance[c]+obstacleCost, n, waiting+1
			}
		}
		if i == found-1 {
			found, waiting = found+copy(order[found:], deferred[:waiting]), 0
		}
	}
	m.order = order[:found]
	m.budget.count(found + len(distance)>>4)
}

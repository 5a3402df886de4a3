package solver

import "rockfall/engine/internal/warehouse"

// Most nodes never get past their first few moves, so only those are stored.
const (
	firstBatch = 4
	laterBatch = 32
)

// A move takes one box any distance while the others stand still.
type move struct {
	rank      rank
	from, to  cell // to is Wall if the box leaves the board
	player    cell
	bestOfBox bool // no other move of this box has a better score
	checked   bool // the position after it has passed the deadlock tests
}

// A node is what a search knows about a position.
type node struct {
	bucket score // picks the node's cell of feature space
	// The moves in hand are a range of the search's list. If more is set,
	// there are others, which are generated again when these run out.
	next, end int32
	weight    uint16 // of the path here
	more      bool
}

// A guide scores a position, and then the moves from it.
type guide interface {
	enter(l *layout) score
	// movable returns the boxes worth moving, and whether they are forced.
	movable(l *layout) (set, bool)
	// offer appends the moves that take a box to its destinations, ranked by score.
	// Apart is the number of areas that do not touch the box.
	offer(moves []move, box cell, dests []warehouse.Destination, apart int) []move
	// isLost reports whether a position is not worth going on from.
	isLost(l *layout) bool
}

// A featureSearch grows a tree of positions along a direction. In each cell of feature
// space it plays the move of least weight. Every move is played in the end, so
// a search that runs out of them has seen all that it could reach.
type featureSearch struct {
	*direction
	guide    guide
	strategy strategy

	tree
	nodes     chunkedList[node] // by number in positions
	moves     chunkedList[move]
	frontier  frontier
	best      int32 // the node with the best score, or none
	bestScore score

	// Scratch.
	here, there *layout
	child       position
	candidates  []move
}

func newFeatureSearch(s board) *featureSearch {
	return &featureSearch{
		tree: newTree(s), frontier: frontier{budget: s.budget, byKey: map[score]int{}},
		here: newLayout(s), there: newLayout(s), child: s.newPosition(),
	}
}

// begin starts afresh from the direction's roots, in the memory of the last search.
func (s *featureSearch) begin(c *direction, g guide, how strategy) {
	s.direction, s.guide, s.strategy, s.best = c, g, how, none
	s.reset()
	s.nodes.length, s.moves.length = 0, 0
	s.frontier.reset()
	for _, root := range c.roots {
		s.here.load(root.boxes(), root.player())
		s.visit(none, move{})
	}
}

// step tries one move. It returns the node that it added, or none, and whether
// there was a move left to try.
func (s *featureSearch) step() (added int32, ok bool) {
	id := s.frontier.next(s.strategy.bestTurns)
	if id == none {
		return none, false
	}
	s.budget.count(64)
	n, p := s.nodes.at(id), s.positions.at(id)
	if n.next == n.end {
		s.here.load(p.boxes(), p.player())
		s.expand(id, false)
		return none, true
	}
	m := *s.moves.at(n.next)
	n.next++
	if n.next < n.end {
		s.frontier.add(n.bucket, s.moves.at(n.next).rank, id)
	} else if n.more {
		s.frontier.add(n.bucket, max(m.rank, newRank(int(n.weight)+1, 0)), id)
	}
	if s.isKnown(p, m) {
		return none, true
	}
	s.here.load(s.child.boxes(), m.player)
	return s.visit(id, m), true
}

// isKnown reports whether a move leads to a position that has been visited. It
// leaves that position in s.child.
func (s *featureSearch) isKnown(p position, m move) bool {
	copy(s.child, p)
	s.child.boxes().flip(m.from)
	if m.to != warehouse.Wall {
		s.child.boxes().flip(m.to)
	}
	s.child.setPlayer(m.player)
	return s.positions.find(s.child) != none
}

// visit adds the position in s.here, which a move led to from parent. It
// returns the new node, or none if the position is known or lost.
func (s *featureSearch) visit(parent int32, m move) int32 {
	id := s.add(s.here.position, parent)
	if id == none {
		return none
	}
	s.nodes.add(s.budget, node{weight: uint16(m.rank.weight())})
	if !m.checked && s.guide.isLost(s.here) {
		return none
	}
	s.expand(id, true)
	return id
}

// expand gives the node in s.here its next batch of moves.
func (s *featureSearch) expand(id int32, first bool) {
	n := s.nodes.at(id)
	now := s.guide.enter(s.here) &^ s.strategy.ignored
	forced := s.generate()
	n.next = s.moves.length
	batch := laterBatch
	if first {
		s.assignCell(id, now)
		s.advise(now, int(n.weight), forced)
		batch = firstBatch
	}
	s.weigh(now, int(n.weight))
	s.keepBest(batch)
	n.end, n.more = s.moves.length, len(s.candidates) > 0
	if n.next < n.end {
		s.frontier.add(n.bucket, s.moves.at(n.next).rank, id)
	}
}

// assignCell finds a new node its cell of feature space.
func (s *featureSearch) assignCell(id int32, now score) {
	n := s.nodes.at(id)
	n.bucket = now
	if parent := *s.parents.at(id); parent != none && s.strategy.keepsBestCell {
		n.bucket = min(now, s.nodes.at(parent).bucket)
	}
	if s.best == none || now < s.bestScore {
		s.best, s.bestScore = id, now
	}
}
